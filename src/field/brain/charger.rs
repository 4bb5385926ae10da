//! Charger: shakes, then charges in a straight line. The answer is to leave the line, and hit it while it is winded.
//! A champion wheels round and charges three times running.

use serde::Serialize;

use super::{Brain, Intent, Turn};
use crate::field::Pose;
use crate::field::dice::Seconds;
use crate::rules::Ticks;
use crate::rules::enemies::TELL;

const RANGE: f32 = 190.0;
const SHAKE_TIME: Ticks = Ticks(38.0);
const CHARGE_TIME: Ticks = Ticks(48.0);
const CHARGE_SPEED: f32 = 4.2;
const CHAMPION_CHARGES: u8 = 3;
/// How long it is winded, for each charge that it has made running.
const WINDED_TIME: Ticks = Ticks::secs(0.8);
/// How long it stalks before its next charge.
const RESPITE: Seconds = 0.7..1.5;

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub enum Charger {
    #[default]
    Stalking,
    /// It has made this many charges running before the one that it now announces or makes.
    Shaking(u8),
    Charging(u8),
    Winded,
}

impl Brain for Charger {
    const HAS_TRICK: bool = true;

    fn think(&mut self, turn: &mut Turn) -> Intent {
        let facing = turn.me.facing;
        match *self {
            Self::Stalking => {
                if turn.is_due() && turn.can_attack(RANGE) {
                    *self = turn.begin(Self::Shaking(0), SHAKE_TIME);
                }
                Intent::moving(Pose::Moving, turn.toward() * turn.speed())
            }
            Self::Shaking(made) => {
                if turn.is_due() {
                    *self = turn.begin(Self::Charging(made), CHARGE_TIME);
                }
                Intent::still(Pose::WindUp).threatening(turn.lane(facing, CHARGE_SPEED * CHARGE_TIME.0))
            }
            Self::Charging(before) if turn.is_due() || turn.me.bumped => {
                let made = before + 1;
                if turn.me.champion && made < CHAMPION_CHARGES && turn.me.is_announced() {
                    *self = turn.begin(Self::Shaking(made), TELL);
                    return Intent::still(Pose::WindUp).facing(turn.toward());
                }
                *self = turn.begin(Self::Winded, WINDED_TIME * f32::from(made));
                Intent::still(Pose::Dazed)
            }
            Self::Charging(_) => Intent::moving(Pose::Attacking, facing * CHARGE_SPEED),
            Self::Winded => {
                if turn.is_due() {
                    *self = turn.linger(Self::Stalking, RESPITE);
                }
                Intent::still(Pose::Dazed)
            }
        }
    }
}
