//! Spinner: hangs back while its threads shield its allies. The answer is to get through to it first.

use serde::Serialize;

use super::{Brain, Intent, Turn};
use crate::field::Pose;
use crate::field::dice::Seconds;
use crate::rules::{Degrees, Ticks};

const RANGE: f32 = 240.0;
const STAND_OFF: f32 = 140.0;
const REAR_TIME: Ticks = Ticks(40.0);
const THROW_TIME: Ticks = Ticks(16.0);
const BULLETS: u16 = 5;
const SPREAD: Degrees = Degrees(16.0);
const BULLET_SPEED: f32 = 1.3;
/// How long it skulks before its next throw.
const RESPITE: Seconds = 2.0..3.0;

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub enum Spinner {
    #[default]
    Skulking,
    Rearing,
    Throwing,
}

impl Brain for Spinner {
    fn think(&mut self, turn: &mut Turn) -> Intent {
        let mut intent = match self {
            Self::Skulking => {
                if turn.is_due() && turn.can_attack(RANGE) {
                    *self = turn.begin(Self::Rearing, REAR_TIME);
                }
                Intent::moving(Pose::Moving, turn.keep_at(STAND_OFF))
            }
            Self::Rearing if turn.is_due() => {
                turn.next_round();
                *self = turn.begin(Self::Throwing, THROW_TIME);
                Intent::still(Pose::Firing).doing(turn.fan(turn.toward(), BULLETS, SPREAD, BULLET_SPEED))
            }
            Self::Rearing => Intent::still(Pose::WindUp),
            Self::Throwing => {
                if turn.is_due() {
                    *self = turn.linger(Self::Skulking, RESPITE);
                }
                Intent::still(Pose::Firing)
            }
        };
        intent.stance.wards = true;
        intent.facing(turn.toward())
    }
}
