//! The show that each event puts on.

mod blows;
mod bosses;
mod cones;
mod deeds;
mod place;

pub use bosses::sustain;

use super::knots;
use crate::assets::looks::Looks;
use crate::field::{Event, Field};
use crate::view::effects::Effects;

/// Each part picks out the events that are its own.
pub fn show(event: &Event, field: &Field, looks: &Looks, effects: &mut Effects) {
    if let Event::Hero(hero, event) = *event {
        deeds::show(event, &field.party.heroes[hero], looks, effects);
        knots::show(event, &field.party.heroes[hero], looks, effects);
        cones::show(event, &field.stage.terrain, looks, effects);
    }
    blows::show(event, field, looks, effects);
    bosses::show(event, field, looks, effects);
    place::show(event, field, looks, effects);
}
