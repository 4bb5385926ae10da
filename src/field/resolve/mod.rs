//! The hit pipeline. Every queued hit is applied here, and nothing here asks what struck.

mod enemy;
mod ground;
mod hero;
mod kill;

use super::hit::Hit;
use super::outbox::Outbox;
use super::{Crowd, Decoy, FieldAssists, Party, Pickup, Stage, Target, Zone};
use crate::level::{ThingId, ThingKind};

/// All that a hit can land on.
pub struct Victims<'a> {
    pub stage: &'a mut Stage,
    pub crowd: &'a mut Crowd,
    pub party: &'a mut Party,
    pub decoys: &'a mut [Decoy],
    pub zones: &'a mut Vec<Zone>,
}

impl Victims<'_> {
    /// Applies the queued hits in order, and then those that they cause.
    pub fn take_hits(mut self, assists: FieldAssists, out: &mut Outbox) {
        while let Some(hit) = out.hits.pop_front() {
            match hit.target {
                Target::Hero(id) => hero::take(&hit, id, &mut self, assists, out),
                Target::Enemy(id) => enemy::take(&hit, id, &mut self, out),
                Target::Thing(id) => strike_thing(&hit, id, self.stage, out),
                Target::Decoy(index) => self.decoys[index].wound(hit.attack.payload.damage),
                Target::Ground(area) => ground::take(&hit, area, &mut self, out),
            }
        }
    }
}

fn strike_thing(hit: &Hit, id: ThingId, stage: &mut Stage, out: &mut Outbox) {
    let payload = &hit.attack.payload;
    let thing = stage.level().thing(id);
    match thing.kind {
        ThingKind::Mechanism { kind, .. } => {
            if let Some(on) = payload.element.and_then(|element| kind.answer(element)) {
                stage.switch(id, on, out);
            }
        }
        ThingKind::Breakable { kind, holds } if !stage.props[id].on && kind.yields_to(payload) => {
            out.drops.extend(holds.map(|item| Pickup::dropped(item, thing.pos())));
            stage.switch(id, true, out);
        }
        _ => {}
    }
}
