//! Onimaru's spells. A spell is a name in `names` and a row in `rows`, written in the terms of `delivery`.

mod delivery;
mod names;
mod rows;

pub use delivery::{Bubble, Delivery, Hologram, SpellRow};
pub use names::Spell;
pub use rows::BLAST_DAMAGE;
