//! The words and lines that the party has earned but not picked up: in a save from before words, or in one made as a
//! boss died. Each is the party's as soon as its `when` holds in what is remembered.

use std::sync::Arc;

use super::progress::Progress;
use crate::game::World;
use crate::level::ThingId;
use crate::rules::Item;

impl Progress {
    /// Marks all that is owed in the maps that have been visited as taken, and returns it.
    pub(super) fn claim_gifts(&mut self, world: &World) -> Vec<Item> {
        let mut items = Vec::new();
        for level in &world.levels {
            let Some(visit) = self.visits.get_mut(&level.name).map(Arc::make_mut) else { continue };
            let level = level.after(&self.seen);
            for thing in level.things.iter().filter(|thing| thing.is_there_on(self.difficulty)) {
                let is_on = |id: ThingId| {
                    let other = level.thing(id);
                    other.kind.starts_on() != visit.memory.0.contains(&other.object)
                };
                if let Some(item) = thing.gift().filter(|_| thing.when.holds(is_on))
                    && visit.memory.0.insert(thing.object)
                {
                    items.push(item);
                }
            }
        }
        items
    }
}
