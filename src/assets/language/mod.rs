//! The languages in the folders under `levels/text/`. Each is laid over the English, and is read only when it is wanted.

mod list;
mod titles;
mod translation;

pub use list::Languages;

pub(super) use list::folders;
pub(super) use translation::{EnglishOriginal, Translation};
