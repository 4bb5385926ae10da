//! Words as the interface shows them: a tile, a card, and a sentence read out in plain language.

mod card;
mod reading;
mod tiles;

pub use card::card;
pub use reading::{PAGE_COLUMNS, write_out};
pub use tiles::{kind_colour, kind_name, outline, small_tile, socket, strike_out, tile};

#[cfg(test)]
mod tests;
