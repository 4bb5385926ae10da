//! Charger: shakes, then charges in a straight line. The answer is to leave the line, and hit it while it is winded.

use serde::Serialize;

use super::{Brain, Intent, Turn};
use crate::field::Pose;
use crate::field::dice::Seconds;
use crate::rules::Ticks;

const RANGE: f32 = 190.0;
const SHAKE_TIME: Ticks = Ticks(38.0);
const CHARGE_TIME: Ticks = Ticks(48.0);
const CHARGE_SPEED: f32 = 4.2;
const WINDED_TIME: Ticks = Ticks::secs(0.8);
/// How long it stalks before its next charge.
const RESPITE: Seconds = 0.7..1.5;

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub enum Charger {
    #[default]
    Stalking,
    Shaking,
    Charging,
    Winded,
}

impl Brain for Charger {
    fn think(&mut self, turn: &mut Turn) -> Intent {
        let facing = turn.me.facing;
        match self {
            Self::Stalking => {
                if turn.is_due() && turn.can_attack(RANGE) {
                    *self = turn.begin(Self::Shaking, SHAKE_TIME);
                }
                Intent::moving(Pose::Moving, turn.toward() * turn.speed())
            }
            Self::Shaking => {
                if turn.is_due() {
                    *self = turn.begin(Self::Charging, CHARGE_TIME);
                }
                Intent::still(Pose::WindUp).threatening(turn.lane(facing, CHARGE_SPEED * CHARGE_TIME.0))
            }
            Self::Charging if turn.is_due() || turn.me.bumped => {
                *self = turn.begin(Self::Winded, WINDED_TIME);
                Intent::still(Pose::Dazed)
            }
            Self::Charging => Intent::moving(Pose::Attacking, facing * CHARGE_SPEED),
            Self::Winded => {
                if turn.is_due() {
                    *self = turn.linger(Self::Stalking, RESPITE);
                }
                Intent::still(Pose::Dazed)
            }
        }
    }
}
