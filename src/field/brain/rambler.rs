//! Rambler: walks straight, turns toward the hero now and then, and butts him when he is close ahead.

use serde::Serialize;

use super::{Brain, Intent, Turn};
use crate::field::Pose;
use crate::field::dice::Seconds;
use crate::rules::Ticks;
use crate::rules::enemies::TELL;

const BUTTING_RANGE: f32 = 34.0;
const BUTT_SPEED: f32 = 2.4;
const BUTT_TIME: Ticks = Ticks(14.0);
/// The cosine within which the hero counts as ahead.
const AHEAD: f32 = 0.7;
/// The chance that it turns toward the hero each time that it stops to think.
const INTEREST: f32 = 0.75;
/// How long it walks before it thinks of turning.
const RAMBLE_TIME: Seconds = 0.8..1.8;
/// How long it rests after a butt.
const RESPITE: Seconds = 0.4..0.7;

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub enum Rambler {
    #[default]
    Walking,
    Crouching,
    Butting,
    Resting,
}

impl Brain for Rambler {
    fn think(&mut self, turn: &mut Turn) -> Intent {
        let facing = turn.me.facing;
        match self {
            Self::Walking if facing.dot(turn.toward()) > AHEAD && turn.can_attack(BUTTING_RANGE) => {
                *self = turn.begin(Self::Crouching, TELL);
                Intent::still(Pose::WindUp).facing(turn.toward())
            }
            Self::Walking => {
                let mut heading = if turn.me.bumped { turn.dice.direction() } else { facing };
                if turn.is_due() {
                    *self = turn.linger(Self::Walking, RAMBLE_TIME);
                    if turn.dice.chance(INTEREST) {
                        heading = turn.toward();
                    }
                }
                Intent::moving(Pose::Moving, heading * turn.speed())
            }
            Self::Crouching => {
                if turn.is_due() {
                    *self = turn.begin(Self::Butting, BUTT_TIME);
                }
                Intent::still(Pose::WindUp).threatening(turn.lane(facing, BUTT_SPEED * BUTT_TIME.0))
            }
            Self::Butting => {
                if turn.is_due() {
                    *self = turn.linger(Self::Resting, RESPITE);
                }
                Intent::moving(Pose::Attacking, facing * BUTT_SPEED)
            }
            Self::Resting => {
                if turn.is_due() {
                    *self = turn.begin(Self::Walking, Ticks::ZERO);
                }
                Intent::still(Pose::Idle)
            }
        }
    }
}
