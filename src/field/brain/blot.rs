//! Blot: ink that closes in from all sides, spatters, and splits when killed. The answer is anything wide.

use serde::Serialize;

use super::{Brain, Intent, Turn};
use crate::field::dice::Seconds;
use crate::field::{Capsule, Pose, ZoneKind, turned};
use crate::rules::{Degrees, Ticks};

/// How far round the hero it may bear while it is still far off.
const FLANKING: Degrees = Degrees(55.0);
/// Nearer than this, it comes straight on.
const CLOSING_RANGE: f32 = 56.0;
/// A spatter reaches this many times its own radius.
const SPATTER: f32 = 3.4;
const SWELL_TIME: Ticks = Ticks(32.0);
const SPREAD_TIME: Ticks = Ticks(10.0);
/// How long it keeps to one bearing.
const BEARING_TIME: Seconds = 1.0..2.0;

#[derive(Clone, Copy, Debug, Serialize)]
pub enum Blot {
    Oozing { bearing: Degrees },
    Swelling,
    Spattering,
}

impl Default for Blot {
    fn default() -> Self {
        Self::Oozing { bearing: Degrees::ZERO }
    }
}

impl Brain for Blot {
    fn think(&mut self, turn: &mut Turn) -> Intent {
        let spatter = Capsule::circle(turn.me.pos, turn.me.radius() * SPATTER);
        match *self {
            Self::Oozing { bearing } => {
                if turn.can_attack(spatter.radius) {
                    *self = turn.begin(Self::Swelling, SWELL_TIME);
                } else if turn.is_due() {
                    let bearing = Degrees(turn.dice.spread(FLANKING.0));
                    *self = turn.linger(Self::Oozing { bearing }, BEARING_TIME);
                }
                let flanks = turn.distance() > CLOSING_RANGE || turn.me.bumped;
                let heading = if flanks { turned(turn.toward(), bearing) } else { turn.toward() };
                Intent::moving(Pose::Moving, heading * turn.speed())
            }
            Self::Swelling if turn.is_due() => {
                *self = turn.begin(Self::Spattering, SPREAD_TIME);
                Intent::still(Pose::Attacking).doing([turn.zone(ZoneKind::Slam, spatter)])
            }
            Self::Swelling => Intent::still(Pose::WindUp).threatening(spatter),
            Self::Spattering => {
                if turn.is_due() {
                    *self = turn.begin(Self::default(), Ticks::ZERO);
                }
                Intent::still(Pose::Attacking)
            }
        }
    }
}
