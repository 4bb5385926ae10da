//! The show that each event puts on.

mod blows;
mod cones;
mod deeds;
mod place;

use crate::field::{Event, Field};
use crate::view::effects::Effects;

/// Each part picks out the events that are its own.
pub fn stage(event: &Event, field: &Field, effects: &mut Effects) {
    deeds::stage(event, &field.hero, effects);
    cones::stage(event, &field.stage.terrain, effects);
    blows::stage(event, field, effects);
    place::stage(event, field, effects);
}
