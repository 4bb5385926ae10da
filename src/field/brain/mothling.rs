//! Mothling: one of the Moth Queen's brood. They circle the hero, and dart at him. The answer is anything wide.

use serde::Serialize;

use super::{Brain, Intent, Turn};
use crate::field::Pose;
use crate::field::dice::Seconds;
use crate::rules::Ticks;

const ORBIT: f32 = 60.0;
const RANGE: f32 = 90.0;
const POISE_TIME: Ticks = Ticks(34.0);
const DART_LENGTH: f32 = 104.0;
const DART_SPEED: f32 = 3.6;
const WINDED_TIME: Ticks = Ticks::secs(0.7);
/// How far inside the screen it keeps while it circles.
const MARGIN: f32 = 16.0;
/// How long it circles before its next dart.
const RESPITE: Seconds = 1.2..3.0;

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub enum Mothling {
    #[default]
    Circling,
    Poising,
    Darting,
    Winded,
}

impl Brain for Mothling {
    fn think(&mut self, turn: &mut Turn) -> Intent {
        let facing = turn.me.facing;
        match self {
            Self::Circling => {
                if turn.is_due() && turn.can_attack(RANGE) {
                    turn.next_round();
                    *self = turn.begin(Self::Poising, POISE_TIME);
                }
                let next = turn.stage.screen().grown(-MARGIN).nearest(turn.me.pos + turn.keep_at(ORBIT));
                Intent::moving(Pose::Moving, (next - turn.me.pos).clamp_length_max(turn.speed()))
                    .facing(turn.toward())
            }
            Self::Poising => {
                if turn.is_due() {
                    *self = turn.begin(Self::Darting, Ticks(DART_LENGTH / DART_SPEED));
                }
                Intent::still(Pose::WindUp).threatening(turn.lane(facing, DART_LENGTH))
            }
            Self::Darting => {
                if turn.is_due() {
                    *self = turn.begin(Self::Winded, WINDED_TIME);
                }
                Intent::moving(Pose::Attacking, facing * DART_SPEED)
            }
            Self::Winded => {
                if turn.is_due() {
                    *self = turn.linger(Self::Circling, RESPITE);
                }
                Intent::still(Pose::Dazed)
            }
        }
    }
}
