//! Words as the interface shows them: a tile, a card, and a sentence read out in plain language.

mod card;
mod reading;
mod tiles;

pub use card::card;
pub use reading::{PAGE_COLUMNS, reading, write_out};
pub use tiles::{kind_colour, kind_name, outline, sentence_tiles, small_tile, socket, tile};

#[cfg(test)]
mod tests;
