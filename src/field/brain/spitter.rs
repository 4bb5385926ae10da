//! Spitter: a rooted flower that spits fans of three. The answer is to slip between them, or sweep them back.

use serde::Serialize;

use super::{Brain, Intent, Turn};
use crate::field::Pose;
use crate::field::dice::Seconds;
use crate::rules::{Degrees, Ticks};

const RANGE: f32 = 240.0;
const SWELL_TIME: Ticks = Ticks(36.0);
const SPIT_TIME: Ticks = Ticks(12.0);
const BULLETS: u16 = 3;
const SPREAD: Degrees = Degrees(20.0);
const BULLET_SPEED: f32 = 1.7;
/// How long it rests before it spits again.
const RESPITE: Seconds = 1.3..2.0;

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub enum Spitter {
    #[default]
    Resting,
    Swelling,
    Spitting,
}

impl Brain for Spitter {
    fn think(&mut self, turn: &mut Turn) -> Intent {
        let intent = match self {
            Self::Resting => {
                if turn.is_due() && turn.can_attack(RANGE) {
                    *self = turn.begin(Self::Swelling, SWELL_TIME);
                }
                Intent::still(Pose::Idle)
            }
            Self::Swelling if turn.is_due() => {
                *self = turn.begin(Self::Spitting, SPIT_TIME);
                Intent::still(Pose::Firing).doing(turn.fan(turn.toward(), BULLETS, SPREAD, BULLET_SPEED))
            }
            Self::Swelling => Intent::still(Pose::WindUp),
            Self::Spitting => {
                if turn.is_due() {
                    *self = turn.linger(Self::Resting, RESPITE);
                }
                Intent::still(Pose::Firing)
            }
        };
        intent.facing(turn.toward())
    }
}
