//! Bellows: swells and draws the hero in, then blasts a wide cone of fire and hangs flat. The answer is to go
//! sideways and not back, or to choke it with Frost.

use serde::Serialize;

use super::{Brain, Intent, Turn};
use crate::field::dice::Seconds;
use crate::field::{Area, AttackFigure, Pose};
use crate::rules::{Degrees, Ticks};

const RANGE: f32 = 110.0;
const BLAST_REACH: f32 = 96.0;
const BLAST_ARC: Degrees = Degrees(76.0);
const SWELL_TIME: Ticks = Ticks(56.0);
const BLAST_TIME: Ticks = Ticks(32.0);
const FLAT_TIME: Ticks = Ticks::secs(1.5);
/// How long it plods before it swells again.
const RESPITE: Seconds = 0.5..1.0;

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub enum Bellows {
    #[default]
    Plodding,
    Swelling,
    Blasting,
    Flat,
}

impl Brain for Bellows {
    fn think(&mut self, turn: &mut Turn) -> Intent {
        let cone =
            Area { centre: turn.me.pos, reach: BLAST_REACH, direction: turn.me.facing, arc: BLAST_ARC };
        match self {
            Self::Plodding => {
                if turn.is_due() && turn.can_attack(RANGE) {
                    *self = turn.begin(Self::Swelling, SWELL_TIME);
                }
                Intent::moving(Pose::Moving, turn.toward() * turn.speed())
            }
            Self::Swelling => {
                if turn.is_due() {
                    *self = turn.begin(Self::Blasting, BLAST_TIME);
                }
                Intent::still(Pose::WindUp).tracing(AttackFigure::Breath(cone))
            }
            Self::Blasting => {
                if turn.is_due() {
                    *self = turn.begin(Self::Flat, FLAT_TIME);
                }
                Intent::still(Pose::Firing).tracing(AttackFigure::Breath(cone))
            }
            Self::Flat => {
                if turn.is_due() {
                    *self = turn.linger(Self::Plodding, RESPITE);
                }
                Intent::still(Pose::Dazed)
            }
        }
    }
}
