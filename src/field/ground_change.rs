//! What elements and bridges make of a cell of ground.

use serde::Serialize;

use crate::level::Ground;
use crate::rules::Ticks;
use crate::rules::hazards::{COOLED_TIME, FROZEN_TIME, GRASS_BURN_TIME};

/// What has become of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum GroundChange {
    Burning,
    Burnt,
    Melted,
    Frozen,
    Cooled,
    Bridged,
}

impl GroundChange {
    pub(super) fn ground(self) -> Ground {
        match self {
            Self::Burning | Self::Burnt | Self::Cooled | Self::Bridged => Ground::Floor,
            Self::Melted => Ground::Water,
            Self::Frozen => Ground::Ice,
        }
    }

    /// How long it lasts, unless it is for good.
    pub fn time(self) -> Option<Ticks> {
        match self {
            Self::Burning => Some(GRASS_BURN_TIME),
            Self::Frozen => Some(FROZEN_TIME),
            Self::Cooled => Some(COOLED_TIME),
            Self::Burnt | Self::Melted | Self::Bridged => None,
        }
    }
}
