//! All the pickups of a field, both those that lie in sight and those that the map still holds back.

use serde::Serialize;

use super::{Pickup, Stage};
use crate::level::{ThingId, ThingKind};

#[derive(Clone, Debug, Serialize)]
pub struct Pickups {
    pub(super) lying: Vec<Pickup>,
    /// Placed pickups whose `when` has not held yet.
    waiting: Vec<Pickup>,
}

impl Pickups {
    pub(super) fn new(stage: &Stage) -> Self {
        let mut pickups = Self { lying: Vec::new(), waiting: Vec::new() };
        stage.level().things().for_each(|(id, _)| pickups.place(id, stage));
        pickups.reveal(stage);
        pickups
    }

    /// Adds one of the map's things, if it is a pickup that is still to be taken.
    pub(super) fn place(&mut self, id: ThingId, stage: &Stage) {
        let thing = stage.level().thing(id);
        if let ThingKind::Pickup(item) = thing.kind
            && !stage.props[id].on
        {
            self.waiting.push(Pickup { thing: Some(id), ..Pickup::dropped(item, thing.pos()) });
        }
    }

    /// Takes one of the map's things away, if it is here.
    pub(super) fn withdraw(&mut self, id: ThingId) {
        for list in [&mut self.lying, &mut self.waiting] {
            list.retain(|pickup| pickup.thing != Some(id));
        }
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
