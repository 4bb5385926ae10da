//! Cinder: hops after the hero and leaves fire where it took off. The answer is water.

use serde::Serialize;

use super::{Brain, Intent, Turn};
use crate::field::dice::Seconds;
use crate::field::{Capsule, Pose, ZoneKind, turned};
use crate::rules::enemies::TELL;
use crate::rules::{Degrees, Ticks};

const RANGE: f32 = 260.0;
const HOP_TIME: Ticks = Ticks(24.0);
const HOP_HEIGHT: f32 = 12.0;
/// How far to either side a hop from afar may stray.
const WAYWARDNESS: Degrees = Degrees(35.0);
const FLAME_RADIUS: f32 = 6.0;
/// How long it flickers between hops.
const RESPITE: Seconds = 0.2..0.7;

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub enum Cinder {
    #[default]
    Flickering,
    Crouching,
    Hopping,
}

impl Brain for Cinder {
    fn think(&mut self, turn: &mut Turn) -> Intent {
        let (facing, reach) = (turn.me.facing, turn.speed() * HOP_TIME.0);
        match self {
            Self::Flickering if turn.is_due() && turn.can_attack(RANGE) => {
                *self = turn.begin(Self::Crouching, TELL);
                let stray = if turn.distance() > reach { turn.dice.spread(WAYWARDNESS.0) } else { 0.0 };
                Intent::still(Pose::WindUp).facing(turned(turn.toward(), Degrees(stray)))
            }
            Self::Flickering => Intent::still(Pose::Idle),
            Self::Crouching if turn.is_due() => {
                *self = turn.begin(Self::Hopping, HOP_TIME);
                Intent::still(Pose::Attacking)
                    .doing([turn.trail(ZoneKind::Flame, Capsule::circle(turn.me.pos, FLAME_RADIUS))])
            }
            Self::Crouching => Intent::still(Pose::WindUp).threatening(turn.lane(facing, reach)),
            Self::Hopping => {
                let mut hop = Intent::moving(Pose::Attacking, facing * turn.speed());
                hop.stance.height = 4.0 * HOP_HEIGHT * turn.progress() * (1.0 - turn.progress());
                if turn.is_due() {
                    *self = turn.linger(Self::Flickering, RESPITE);
                }
                hop
            }
        }
    }
}
