//! Turret: fixed and invulnerable, it fires one bullet at intervals.

use serde::Serialize;

use super::{Brain, Intent, Turn};
use crate::field::Pose;
use crate::level::Placement;
use crate::rules::Ticks;

const PAUSE_TIME: Ticks = Ticks::secs(1.5);
const GLOW_TIME: Ticks = Ticks::secs(0.5);
const BULLET_SPEED: f32 = 2.0;

/// A `fixed` turret fires the way that the map faced it; any other aims.
#[derive(Clone, Copy, Debug, Serialize)]
pub enum Turret {
    Waiting { fixed: bool },
    Glowing { fixed: bool },
}

impl Default for Turret {
    fn default() -> Self {
        Self::Waiting { fixed: false }
    }
}

impl Brain for Turret {
    fn first(placed: Placement) -> Self {
        Self::Waiting { fixed: placed.facing.is_some() }
    }

    fn think(&mut self, turn: &mut Turn) -> Intent {
        let (Self::Waiting { fixed } | Self::Glowing { fixed }) = *self;
        let direction = if fixed { turn.me.facing } else { turn.toward() };
        let intent = match self {
            Self::Waiting { .. } => {
                if turn.is_due() && turn.me.is_announced() {
                    *self = turn.begin(Self::Glowing { fixed }, GLOW_TIME);
                }
                Intent::still(Pose::Idle)
            }
            Self::Glowing { .. } if turn.is_due() => {
                *self = turn.begin(Self::Waiting { fixed }, PAUSE_TIME);
                Intent::still(Pose::Firing).doing(turn.ring(direction, 1, BULLET_SPEED))
            }
            Self::Glowing { .. } => Intent::still(Pose::WindUp),
        };
        intent.facing(direction)
    }
}
