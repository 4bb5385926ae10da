//! One thing that lies on the ground to be collected.

use glam::Vec2;
use serde::Serialize;

use crate::level::ThingId;
use crate::rules::pickups::DROP_LIFE;
use crate::rules::{Build, Item, Ticks, Vitals};

#[derive(Clone, Debug, Serialize)]
pub struct Pickup {
    pub item: Item,
    pub pos: Vec2,
    /// The map's thing that it is, unless it was dropped.
    pub thing: Option<ThingId>,
    pub age: Ticks,
    /// The place that a sentence is pulling it to.
    pub(super) drawn_to: Option<Vec2>,
}

impl Pickup {
    pub(super) fn dropped(item: Item, pos: Vec2) -> Self {
        Self { item, pos, thing: None, age: Ticks::ZERO, drawn_to: None }
    }

    /// How long until it fades, if it will.
    pub(crate) fn time_left(&self) -> Option<Ticks> {
        self.thing.is_none().then(|| DROP_LIFE - self.age)
    }

    /// A heart that the map placed waits for a hero who needs it.
    pub(crate) fn is_wanted_by(&self, vitals: &Vitals, build: &Build) -> bool {
        let unhurt = vitals.health >= build.loadout().max_health();
        !(unhurt && self.thing.is_some() && matches!(self.item, Item::Heart(_)))
    }
}
