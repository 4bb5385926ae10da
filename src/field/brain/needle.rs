//! Needle: shows a line, stitches along it, and leaves a thread across the room. The answer is to pick a side.

use glam::Vec2;
use serde::Serialize;

use super::{Brain, Intent, Turn};
use crate::field::dice::Seconds;
use crate::field::{Capsule, Pose, ZoneKind};
use crate::rules::Ticks;

const RANGE: f32 = 230.0;
const STAND_OFF: f32 = 130.0;
/// How far past the hero a stitch goes.
const OVERSHOOT: f32 = 70.0;
const SIGHT_TIME: Ticks = Ticks(44.0);
const STITCH_SPEED: f32 = 9.0;
const STUCK_TIME: Ticks = Ticks::secs(1.2);
const THREAD_RADIUS: f32 = 1.5;
/// How long it circles before its next stitch.
const RESPITE: Seconds = 0.8..1.8;

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub enum Needle {
    #[default]
    Circling,
    Sighting {
        length: f32,
    },
    Stitching {
        from: Vec2,
    },
    Stuck,
}

impl Brain for Needle {
    fn think(&mut self, turn: &mut Turn) -> Intent {
        let facing = turn.me.facing;
        match *self {
            Self::Circling => {
                if turn.is_due() && turn.can_attack(RANGE) {
                    turn.next_round();
                    *self = turn.begin(Self::Sighting { length: turn.distance() + OVERSHOOT }, SIGHT_TIME);
                }
                Intent::moving(Pose::Moving, turn.keep_at(STAND_OFF)).facing(turn.toward())
            }
            Self::Sighting { length } => {
                if turn.is_due() {
                    *self = turn.begin(Self::Stitching { from: turn.me.pos }, Ticks(length / STITCH_SPEED));
                }
                Intent::still(Pose::WindUp).threatening(turn.lane(facing, length))
            }
            Self::Stitching { from } if turn.is_due() || turn.me.bumped => {
                *self = turn.begin(Self::Stuck, STUCK_TIME);
                let thread = Capsule { from, to: turn.me.pos, radius: THREAD_RADIUS };
                Intent::still(Pose::Dazed).doing([turn.trail(ZoneKind::Thread, thread)])
            }
            Self::Stitching { .. } => Intent::moving(Pose::Attacking, facing * STITCH_SPEED),
            Self::Stuck => {
                if turn.is_due() {
                    *self = turn.linger(Self::Circling, RESPITE);
                }
                Intent::still(Pose::Dazed)
            }
        }
    }
}
