//! Ladle: keeps away, and lobs molten metal over walls to where the hero stands. The answer is to keep moving, and
//! run it down or quench it. A champion pours three times over.

use serde::Serialize;

use super::{Brain, Intent, Turn};
use crate::field::dice::Seconds;
use crate::field::{Capsule, Pose, ZoneKind};
use crate::rules::Ticks;

const RANGE: f32 = 260.0;
const STAND_OFF: f32 = 140.0;
const TIP_TIME: Ticks = Ticks(32.0);
/// How long one pour takes. The metal leaves at its start.
const POUR_TIME: Ticks = Ticks(22.0);
const CHAMPION_POURS: u16 = 3;
const POOL_RADIUS: f32 = 20.0;
/// How long it picks its way about between pours.
const RESPITE: Seconds = 1.5..2.3;

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub enum Ladle {
    #[default]
    Stepping,
    Tipping,
    Pouring,
}

impl Brain for Ladle {
    const HAS_TRICK: bool = true;

    fn think(&mut self, turn: &mut Turn) -> Intent {
        let pours = if turn.me.champion { CHAMPION_POURS } else { 1 };
        let intent = match self {
            Self::Stepping => {
                if turn.is_due() && turn.can_attack_over_walls(RANGE) {
                    *self = turn.begin(Self::Tipping, TIP_TIME);
                }
                Intent::moving(Pose::Moving, turn.keep_at(STAND_OFF))
            }
            Self::Tipping => {
                if turn.is_due() {
                    *self = turn.begin(Self::Pouring, POUR_TIME * f32::from(pours));
                }
                Intent::still(Pose::WindUp)
            }
            Self::Pouring => {
                let pool = Capsule::circle(turn.prey, POOL_RADIUS);
                let pour = turn.beat(POUR_TIME).filter(|&pour| pour < pours);
                let lob = pour.map(|_| turn.zone_from(turn.me.pos, ZoneKind::Molten, pool));
                if turn.is_due() {
                    turn.next_round();
                    *self = turn.linger(Self::Stepping, RESPITE);
                }
                Intent::still(Pose::Firing).doing(lob)
            }
        };
        intent.facing(turn.toward())
    }
}
