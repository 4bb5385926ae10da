//! The words of the menus and the rules, from the Fluent files in `levels/text/`.

mod gathering;
mod line;
mod phrasebook;
mod read;
mod translate;

pub(crate) use line::Line;
pub use phrasebook::Wording;

pub(super) use read::{list, read};
pub(super) use translate::translate;

#[cfg(test)]
mod tests;
