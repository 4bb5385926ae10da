//! Tangle: a rooted knot, whose snarls creep over the ground after the hero. Blades and bullets only snag in it. The
//! answer is Flame, which runs along its snarls and burns it. It cannot creep while it burns.

use glam::Vec2;
use serde::Serialize;

use super::{Brain, Intent, Turn};
use crate::field::dice::Seconds;
use crate::field::shape::heading;
use crate::field::{Capsule, Pose, ZoneKind};
use crate::rules::elements::Status;
use crate::rules::{Degrees, Ticks};

const RANGE: f32 = 240.0;
const STRAIN_TIME: Ticks = Ticks(36.0);
const CREEP_TIME: Ticks = Ticks::secs(3.0);
/// It lays a snarl this often, this many pixels on from the last. That is a little slower than a hero walks.
const SNARL_INTERVAL: Ticks = Ticks(10.0);
const SNARL_GAP: f32 = 14.0;
const SNARL_RADIUS: f32 = 9.0;
/// How far the line of snarls can bend at each one.
const BEND: Degrees = Degrees(40.0);
/// How long it rests before it creeps again.
const RESPITE: Seconds = 1.2..1.8;

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub enum Tangle {
    #[default]
    Resting,
    Straining,
    /// Its last snarl lies at `tip`, and points along `way`.
    Creeping {
        tip: Vec2,
        way: Vec2,
    },
}

impl Brain for Tangle {
    fn think(&mut self, turn: &mut Turn) -> Intent {
        match *self {
            _ if turn.me.ailments.has(Status::Burning) => {
                *self = Self::Resting;
                Intent::still(Pose::Dazed)
            }
            Self::Resting => {
                if turn.is_due() && turn.can_attack(RANGE) {
                    *self = turn.begin(Self::Straining, STRAIN_TIME);
                }
                Intent::still(Pose::Idle)
            }
            Self::Straining => {
                if turn.is_due() {
                    *self = turn.begin(Self::Creeping { tip: turn.me.pos, way: turn.toward() }, CREEP_TIME);
                }
                Intent::still(Pose::WindUp).facing(turn.toward())
            }
            Self::Creeping { tip, way } if turn.beat(SNARL_INTERVAL).is_some() => {
                let way = way.rotate_towards(heading(tip, turn.prey), BEND.radians()).normalize();
                let next = tip + way * SNARL_GAP;
                if turn.is_due() || !turn.stage.terrain.sees(tip, next) {
                    *self = turn.linger(Self::Resting, RESPITE);
                    return Intent::still(Pose::Firing);
                }
                *self = Self::Creeping { tip: next, way };
                let snarl = Capsule::circle(next, SNARL_RADIUS);
                Intent::still(Pose::Firing).doing([turn.zone_from(tip, ZoneKind::Snarl, snarl)])
            }
            Self::Creeping { .. } => Intent::still(Pose::Firing),
        }
    }
}
