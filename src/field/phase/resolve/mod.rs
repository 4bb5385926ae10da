//! The hit pipeline. Every queued hit is applied here, and nothing here asks what struck.

mod arcs;
mod enemy;
mod ground;
mod hero;
mod kill;
mod victims;

use self::arcs::Arcs;
use crate::field::hit::Hit;
use crate::field::outbox::Outbox;
use crate::field::{FieldAssists, Pickup, Stage, Target};
use crate::level::{ThingId, ThingKind};

pub use victims::Victims;

/// Applies the queued hits in order, and then those that they cause.
pub fn run(mut victims: Victims, assists: FieldAssists, out: &mut Outbox) {
    let mut arcs = Arcs::default();
    while let Some(hit) = out.hits.pop_front() {
        match hit.target {
            Target::Hero(id) => hero::take(&hit, id, &mut victims, assists, out),
            Target::Enemy(id) => enemy::take(&hit, id, &mut victims, &mut arcs, out),
            Target::Thing(id) => strike_thing(&hit, id, victims.stage, out),
            Target::Decoy(index) => victims.decoys[index].wound(hit.attack.payload.damage),
            Target::Ground(area) => ground::take(&hit, area, &mut victims, out),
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
