//! The words of the menus and the rules, from the Fluent files in `levels/text/`.

mod line;
mod phrasebook;
mod read;

pub(crate) use line::Line;
pub use phrasebook::Wording;

pub(super) use read::{list, read};

#[cfg(test)]
mod tests;
