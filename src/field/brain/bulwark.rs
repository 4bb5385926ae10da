//! Bulwark: advances behind a shield and turns slowly. The answer is to get round it, bait its slam, or use Bolt.

use serde::Serialize;

use super::{Brain, Intent, Turn};
use crate::field::dice::Seconds;
use crate::field::{Capsule, Guard, Pose, ZoneKind};
use crate::rules::{Degrees, Ticks};

/// How far it turns in a tick.
const TURNING: Degrees = Degrees(1.2);
const SLAM_RANGE: f32 = 44.0;
/// How far ahead of it the slam lands, and how far round that it reaches.
const SLAM_RADIUS: f32 = 22.0;
/// The cosine within which the hero counts as ahead.
const AHEAD: f32 = 0.6;
const RAISE_TIME: Ticks = Ticks(40.0);
const SLAM_TIME: Ticks = Ticks(10.0);
const STUCK_TIME: Ticks = Ticks::secs(1.2);
/// How long it advances before it may slam again.
const RESPITE: Seconds = 0.5..0.9;

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub enum Bulwark {
    #[default]
    Advancing,
    Raising,
    Slamming,
    /// Its shield is stuck in the floor.
    Stuck,
}

impl Brain for Bulwark {
    fn think(&mut self, turn: &mut Turn) -> Intent {
        let facing = turn.me.facing;
        let slam = Capsule::circle(turn.me.pos + facing * SLAM_RADIUS, SLAM_RADIUS);
        match self {
            Self::Advancing => {
                let ahead = facing.dot(turn.toward());
                if turn.is_due() && ahead > AHEAD && turn.can_attack(SLAM_RANGE) {
                    *self = turn.begin(Self::Raising, RAISE_TIME);
                }
                let facing =
                    facing.rotate_towards(turn.toward(), TURNING.radians() * turn.elapsed.0).normalize();
                Intent::moving(Pose::Moving, facing * turn.speed() * ahead.max(0.0))
                    .facing(facing)
                    .guarding(Guard::Front)
            }
            Self::Raising if turn.is_due() => {
                *self = turn.begin(Self::Slamming, SLAM_TIME);
                Intent::still(Pose::Attacking).doing([turn.zone(ZoneKind::Slam, slam)])
            }
            Self::Raising => Intent::still(Pose::WindUp).guarding(Guard::Front).threatening(slam),
            Self::Slamming => {
                if turn.is_due() {
                    *self = turn.begin(Self::Stuck, STUCK_TIME);
                }
                Intent::still(Pose::Attacking)
            }
            Self::Stuck => {
                if turn.is_due() {
                    *self = turn.linger(Self::Advancing, RESPITE);
                }
                Intent::still(Pose::Dazed)
            }
        }
    }
}
