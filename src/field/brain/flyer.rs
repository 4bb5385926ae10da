//! Flyer: crosses the room on a curve that passes the hero, from outside to outside.

use glam::Vec2;
use serde::Serialize;

use super::{Brain, Intent, Turn};
use crate::field::Pose;
use crate::field::dice::Seconds;
use crate::field::shape::heading;
use crate::rules::Ticks;

/// How far outside the screen a crossing ends.
const OUTSIDE: f32 = 20.0;
/// How far the far end swings to either side of straight on, as a share of the way there.
const SWERVE: [f32; 2] = [0.3, 0.7];
/// How long it waits off screen between crossings.
const RESPITE: Seconds = 0.4..1.2;

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub enum Flyer {
    #[default]
    Waiting,
    /// It flies along the quadratic curve that these three points define.
    Crossing { from: Vec2, pull: Vec2, to: Vec2 },
}

impl Brain for Flyer {
    fn think(&mut self, turn: &mut Turn) -> Intent {
        match *self {
            Self::Waiting => {
                if turn.is_due() {
                    *self = Self::plan(turn);
                }
                Intent::still(Pose::Idle)
            }
            Self::Crossing { from, pull, to } => {
                let along = turn.progress();
                if turn.is_due() {
                    *self = turn.linger(Self::Waiting, RESPITE);
                }
                let point = from.lerp(pull, along).lerp(pull.lerp(to, along), along);
                Intent::moving(Pose::Moving, turn.approach(point, 2.0 * turn.speed()))
            }
        }
    }
}

impl Flyer {
    fn plan(turn: &mut Turn) -> Self {
        let (from, border) = (turn.me.pos, turn.stage.screen().grown(OUTSIDE));
        let through = turn.stage.screen().grown(-OUTSIDE).nearest(turn.prey);
        let onward = heading(from, through);
        let side = if turn.dice.chance(0.5) { onward.perp() } else { -onward.perp() };
        let to = border.exit(through, onward + side * turn.dice.between(SWERVE[0], SWERVE[1]));
        // The control point that takes the curve through `through`, as far along as that lies.
        let length = from.distance(through) + through.distance(to);
        let share = (from.distance(through) / length).clamp(0.25, 0.75);
        let pull = (through - from * (1.0 - share) * (1.0 - share) - to * share * share)
            / (2.0 * share * (1.0 - share));
        let time = Ticks(length / turn.speed());
        turn.begin(Self::Crossing { from, pull, to }, time)
    }
}
