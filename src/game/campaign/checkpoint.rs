//! The places that the party can be sent to.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::game::World;
use crate::level::{Level, ObjectId};

/// Where the party stands on arriving at a waystone, in pixels from its middle.
const WAYSTONE_STEP: Vec2 = Vec2::new(0.0, 18.0);

/// Where a death or a saved game goes on from.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Checkpoint {
    pub area: String,
    /// With no waystone, play goes on from the area's start.
    pub waystone: Option<ObjectId>,
}

impl Checkpoint {
    pub(super) fn start_of(area: &str) -> Self {
        Self { area: area.into(), waystone: None }
    }

    /// Whether the world still has its map and its waystone.
    pub(super) fn is_in(&self, world: &World) -> bool {
        world.level(&self.area).is_some_and(|level| self.waystone.is_none_or(|id| level.find(id).is_some()))
    }

    pub(super) fn destination(&self, world: &World) -> Destination {
        Destination::at_waystone(world, &self.area, self.waystone)
    }
}

/// Where the party will be once the field has faded out.
#[derive(Clone, Debug, Serialize)]
pub(super) struct Destination {
    pub area: String,
    /// A point in world pixels. With none, the party arrives at the area's start.
    pub arrival: Option<Vec2>,
}

impl Destination {
    /// A waystone that the map no longer has leads to the area's start.
    pub fn at_waystone(world: &World, area: &str, waystone: Option<ObjectId>) -> Self {
        let beside = |level: &Level| Some(level.thing(level.find(waystone?)?).pos() + WAYSTONE_STEP);
        Self { area: area.into(), arrival: world.level(area).and_then(|level| beside(level)) }
    }
}
