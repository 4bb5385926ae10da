//! Blot: ink that closes in from all sides, flops onto the hero, and splits when killed. The answer is anything wide.

use glam::Vec2;
use serde::Serialize;

use super::{Brain, Intent, Turn};
use crate::field::dice::Seconds;
use crate::field::{Capsule, Pose, ZoneKind, turned};
use crate::rules::{Degrees, Ticks};

/// How far round the hero it may bear while it is still far off.
const FLANKING: Degrees = Degrees(55.0);
/// Nearer than this, it comes straight on.
const CLOSING_RANGE: f32 = 72.0;
/// A spatter reaches this many times its own radius.
const SPATTER: f32 = 3.4;
/// How far it flops, which is farther than a sabre can hold it off.
const FLOP_RANGE: f32 = 56.0;
const FLOP_TIME: Ticks = Ticks(10.0);
const SWELL_TIME: Ticks = Ticks(32.0);
const SPREAD_TIME: Ticks = Ticks::secs(0.6);
/// How long it keeps to one bearing.
const BEARING_TIME: Seconds = 1.0..2.0;

#[derive(Clone, Copy, Debug, Serialize)]
pub enum Blot {
    Oozing { bearing: Degrees },
    Swelling { mark: Vec2 },
    Flopping { mark: Vec2 },
    Spread,
}

impl Default for Blot {
    fn default() -> Self {
        Self::Oozing { bearing: Degrees::ZERO }
    }
}

impl Brain for Blot {
    fn think(&mut self, turn: &mut Turn) -> Intent {
        let reach = turn.me.radius() * SPATTER;
        match *self {
            Self::Oozing { bearing } => {
                if turn.can_attack(FLOP_RANGE) {
                    *self = turn.begin(Self::Swelling { mark: turn.prey }, SWELL_TIME);
                } else if turn.is_due() {
                    let bearing = Degrees(turn.dice.spread(FLANKING.0));
                    *self = turn.linger(Self::Oozing { bearing }, BEARING_TIME);
                }
                let flanks = turn.distance() > CLOSING_RANGE || turn.me.bumped;
                let heading = if flanks { turned(turn.toward(), bearing) } else { turn.toward() };
                Intent::moving(Pose::Moving, heading * turn.speed())
            }
            Self::Swelling { mark } => {
                if turn.is_due() {
                    *self = turn.begin(Self::Flopping { mark }, FLOP_TIME);
                }
                Intent::still(Pose::WindUp).threatening(Capsule::circle(mark, reach))
            }
            Self::Flopping { mark } if turn.is_due() => {
                *self = turn.begin(Self::Spread, SPREAD_TIME);
                Intent::still(Pose::Dazed).doing([turn.zone(ZoneKind::Slam, Capsule::circle(mark, reach))])
            }
            Self::Flopping { mark } => {
                Intent::moving(Pose::Attacking, turn.approach(mark, FLOP_RANGE / FLOP_TIME.0))
                    .threatening(Capsule::circle(mark, reach))
            }
            Self::Spread => {
                if turn.is_due() {
                    *self = turn.begin(Self::default(), Ticks::ZERO);
                }
                Intent::still(Pose::Dazed)
            }
        }
    }
}
