//! The show that each event puts on.

mod blows;
mod cones;
mod deeds;
mod place;

use crate::field::{Event, Field};
use crate::view::effects::Effects;

/// Each part picks out the events that are its own.
pub fn show(event: &Event, field: &Field, effects: &mut Effects) {
    if let Event::Hero(hero, event) = *event {
        deeds::show(event, &field.party.heroes[hero], effects);
        cones::show(event, &field.stage.terrain, effects);
    }
    blows::show(event, field, effects);
    place::show(event, field, effects);
}
