//! Turret: fixed and invulnerable, it fires one bullet at intervals.

use serde::Serialize;

use super::{Intent, Pose, Turn};
use crate::rules::Ticks;

const PAUSE: Ticks = Ticks::secs(1.5);
const GLOW: Ticks = Ticks::secs(0.5);
const BULLET_SPEED: f32 = 2.0;

/// A `fixed` turret fires the way that the map faced it; any other aims.
#[derive(Clone, Copy, Debug, Serialize)]
pub enum Turret {
    Waiting { fixed: bool },
    Glowing { fixed: bool },
}

impl Turret {
    pub fn think(&mut self, turn: &mut Turn) -> Intent {
        let (Self::Waiting { fixed } | Self::Glowing { fixed }) = *self;
        let direction = if fixed { turn.me.facing } else { turn.toward() };
        let intent = match self {
            Self::Waiting { .. } => {
                if turn.is_due() && turn.me.is_announced() {
                    *self = turn.begin(Self::Glowing { fixed }, GLOW);
                }
                Intent::still(Pose::Idle)
            }
            Self::Glowing { .. } if turn.is_due() => {
                *self = turn.begin(Self::Waiting { fixed }, PAUSE);
                Intent::still(Pose::Firing).doing(turn.ring(direction, 1, BULLET_SPEED))
            }
            Self::Glowing { .. } => Intent::still(Pose::WindUp),
        };
        intent.facing(direction)
    }
}
