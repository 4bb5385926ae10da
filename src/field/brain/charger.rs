//! Charger: shakes, then charges in a straight line. The answer is to leave the line, and hit it while it is winded.

use serde::Serialize;

use super::{Intent, Pose, Turn};
use crate::rules::Ticks;

const RANGE: f32 = 190.0;
const SHAKE: Ticks = Ticks(38.0);
const CHARGE: Ticks = Ticks(48.0);
const CHARGE_SPEED: f32 = 4.2;
const WINDED: Ticks = Ticks::secs(0.8);

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub enum Charger {
    #[default]
    Stalking,
    Shaking,
    Charging,
    Winded,
}

impl Charger {
    pub fn think(&mut self, turn: &mut Turn) -> Intent {
        let facing = turn.me.facing;
        match self {
            Self::Stalking => {
                if turn.is_due() && turn.can_attack(RANGE) {
                    *self = turn.begin(Self::Shaking, SHAKE);
                }
                Intent::moving(Pose::Moving, turn.toward() * turn.speed())
            }
            Self::Shaking => {
                if turn.is_due() {
                    *self = turn.begin(Self::Charging, CHARGE);
                }
                Intent::still(Pose::WindUp).threatening(turn.lane(facing, CHARGE_SPEED * CHARGE.0))
            }
            Self::Charging if turn.is_due() || turn.me.bumped => {
                *self = turn.begin(Self::Winded, WINDED);
                Intent::still(Pose::Dazed)
            }
            Self::Charging => Intent::moving(Pose::Attacking, facing * CHARGE_SPEED),
            Self::Winded => {
                if turn.is_due() {
                    *self = turn.linger(Self::Stalking, 0.7, 1.5);
                }
                Intent::still(Pose::Dazed)
            }
        }
    }
}
