//! Sort: a piece of type. A pack spreads out round the hero, just past his sabre, and topples in from all sides at
//! once. The answer is to break out of the ring, or Bolt, or a swing all the way round.

use serde::Serialize;

use super::{Brain, Intent, Turn};
use crate::field::Pose;
use crate::field::dice::Seconds;
use crate::rules::Ticks;

/// How far from the hero the pack stands.
const RING: f32 = 60.0;
/// One that is farther than this is too far to topple.
const RANGE: f32 = 84.0;
/// How long it has to get to its post. The first to run out of time sets the others off.
const MUSTER_TIME: Ticks = Ticks::secs(1.3);
/// The share of that time which it must have had, to be set off.
const READY: f32 = 0.4;
const TEETER_TIME: Ticks = Ticks(32.0);
const TOPPLE_SPEED: f32 = 4.5;
const TOPPLE_TIME: Ticks = Ticks(20.0);
/// How long it lies on its face.
const FALLEN_TIME: Seconds = 0.7..0.9;

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub enum Sort {
    #[default]
    Rising,
    Mustering,
    Teetering,
    Toppling,
    Fallen,
}

impl Brain for Sort {
    fn think(&mut self, turn: &mut Turn) -> Intent {
        let facing = turn.me.facing;
        match self {
            Self::Rising => {
                *self = turn.begin(Self::Mustering, MUSTER_TIME);
                Intent::still(Pose::Idle)
            }
            Self::Mustering => {
                let follows = turn.pack.is_winding_up && turn.progress() > READY;
                if (turn.is_due() || follows) && turn.can_attack(RANGE) {
                    *self = turn.begin(Self::Teetering, TEETER_TIME);
                }
                Intent::moving(Pose::Moving, turn.flank(turn.post(), RING)).facing(turn.toward())
            }
            Self::Teetering => {
                if turn.is_due() {
                    *self = turn.begin(Self::Toppling, TOPPLE_TIME);
                }
                Intent::still(Pose::WindUp).threatening(turn.lane(facing, TOPPLE_SPEED * TOPPLE_TIME.0))
            }
            Self::Toppling => {
                if turn.is_due() || turn.me.bumped {
                    *self = turn.linger(Self::Fallen, FALLEN_TIME);
                }
                Intent::moving(Pose::Attacking, facing * TOPPLE_SPEED)
            }
            Self::Fallen => {
                if turn.is_due() {
                    *self = Self::Rising;
                }
                Intent::still(Pose::Dazed)
            }
        }
    }
}
