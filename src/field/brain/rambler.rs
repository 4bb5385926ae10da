//! Rambler: walks straight, turns toward the hero now and then, and butts him when he is close ahead.
//! A champion butts from farther off, and then shakes a ring of spores from its cap.

use serde::Serialize;

use super::{Brain, Intent, Turn};
use crate::field::Pose;
use crate::field::dice::Seconds;
use crate::rules::Ticks;
use crate::rules::enemies::TELL;

/// How far it butts, in lengths of its own radius. It sets off from just past a sabre's reach.
const BUTT_LENGTH: f32 = 6.0;
const BUTT_TIME: Ticks = Ticks(16.0);
const SHAKE_TIME: Ticks = Ticks(34.0);
const PUFF_TIME: Ticks = Ticks(14.0);
const SPORES: u16 = 12;
const SPORE_SPEED: f32 = 1.4;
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
    Shaking,
    Puffing,
    Resting,
}

impl Brain for Rambler {
    const HAS_TRICK: bool = true;

    fn think(&mut self, turn: &mut Turn) -> Intent {
        let (facing, length) = (turn.me.facing, turn.me.radius() * BUTT_LENGTH);
        match self {
            Self::Walking if facing.dot(turn.toward()) > AHEAD && turn.can_attack(length) => {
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
                Intent::still(Pose::WindUp).threatening(turn.lane(facing, length))
            }
            Self::Butting => {
                if turn.is_due() {
                    *self = if turn.me.champion {
                        turn.begin(Self::Shaking, SHAKE_TIME)
                    } else {
                        turn.linger(Self::Resting, RESPITE)
                    };
                }
                Intent::moving(Pose::Attacking, facing * length / BUTT_TIME.0)
            }
            Self::Shaking if turn.is_due() => {
                *self = turn.begin(Self::Puffing, PUFF_TIME);
                Intent::still(Pose::Firing).doing(turn.ring(turn.toward(), SPORES, SPORE_SPEED))
            }
            Self::Shaking => Intent::still(Pose::WindUp),
            Self::Puffing => {
                if turn.is_due() {
                    *self = turn.linger(Self::Resting, RESPITE);
                }
                Intent::still(Pose::Firing)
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
