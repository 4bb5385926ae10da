//! All the pickups of a field, both those that lie in sight and those that the map still holds back.

use serde::Serialize;

use super::{Pickup, Stage};
use crate::level::ThingKind;

#[derive(Clone, Debug, Serialize)]
pub struct Pickups {
    pub(super) lying: Vec<Pickup>,
    /// Placed pickups whose `when` has not held yet.
    waiting: Vec<Pickup>,
}

impl Pickups {
    pub(super) fn new(stage: &Stage) -> Self {
        let untaken = stage.level().things().filter(|&(id, _)| !stage.props[id].on);
        let placed = untaken.filter_map(|(id, thing)| match thing.kind {
            ThingKind::Pickup(item) => Some(Pickup { thing: Some(id), ..Pickup::dropped(item, thing.pos()) }),
            _ => None,
        });
        let mut pickups = Self { lying: Vec::new(), waiting: placed.collect() };
        pickups.reveal(stage);
        pickups
    }

    pub fn iter(&self) -> impl Iterator<Item = &Pickup> {
        self.lying.iter()
    }

    /// Lays out the placed pickups whose `when` now holds.
    pub(super) fn reveal(&mut self, stage: &Stage) {
        let is_due = |pickup: &mut Pickup| {
            pickup.thing.is_none_or(|id| stage.props.holds(&stage.level().thing(id).when))
        };
        self.lying.extend(self.waiting.extract_if(.., is_due));
    }
}
