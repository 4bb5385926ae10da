//! Spitter: a rooted flower that spits fans of three. The answer is to slip between them, or sweep them back.

use serde::Serialize;

use super::{Intent, Pose, Turn};
use crate::rules::{Degrees, Ticks};

const RANGE: f32 = 240.0;
const SWELL: Ticks = Ticks(36.0);
const SPIT: Ticks = Ticks(12.0);
const SPREAD: Degrees = Degrees(20.0);
const BULLET_SPEED: f32 = 1.7;

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub enum Spitter {
    #[default]
    Resting,
    Swelling,
    Spitting,
}

impl Spitter {
    pub fn think(&mut self, turn: &mut Turn) -> Intent {
        let intent = match self {
            Self::Resting => {
                if turn.is_due() && turn.can_attack(RANGE) {
                    *self = turn.begin(Self::Swelling, SWELL);
                }
                Intent::still(Pose::Idle)
            }
            Self::Swelling if turn.is_due() => {
                *self = turn.begin(Self::Spitting, SPIT);
                Intent::still(Pose::Firing).doing(turn.fan(turn.toward(), 3, SPREAD, BULLET_SPEED))
            }
            Self::Swelling => Intent::still(Pose::WindUp),
            Self::Spitting => {
                if turn.is_due() {
                    *self = turn.linger(Self::Resting, 1.3, 2.0);
                }
                Intent::still(Pose::Firing)
            }
        };
        intent.facing(turn.toward())
    }
}
