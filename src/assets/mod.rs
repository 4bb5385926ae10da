//! Turns the files in `charset/` and `levels/`, built in or stored, into the content that a game reads.
//!
//! Loading and decoding are [`Job`]s, so the platform can run them all at once, on a thread, or a slice a frame.

mod built_in;
mod cached;
pub mod cartridge;
mod charset;
mod check;
mod content;
mod files;
mod flipbook;
mod job;
mod language;
mod language_code;
mod letter_case;
mod loader;
pub mod looks;
mod manifest;
mod mention;
mod paint_folder;
mod picture_files;
mod png;
pub mod project;
mod reachable;
mod reader;
mod references;
mod rooms;
mod scenery;
mod sheet;
mod sounds;
mod source;
mod stand_in;
mod starter;
mod stored_picture;
pub mod story;
mod strays;
mod tiled;
mod unused;
pub mod wording;

pub use content::Content;
pub use job::{Job, pause};
pub use language::Languages;
pub use language_code::LanguageCode;
pub use loader::{Loaded, Loader};
pub use looks::Looks;
pub use manifest::{FILE as MANIFEST_FILE, Manifest};
pub use source::Source;

pub(crate) use built_in::built_in;
pub(crate) use check::check;
pub(crate) use files::stem as map_name;
pub(crate) use flipbook::Flipbook;
pub(crate) use manifest::LONGEST_TITLE;
pub(crate) use picture_files::PictureFile;
pub(crate) use png::read_picture;
pub(crate) use scenery::Scenery;
pub(crate) use stand_in::load_with_stand_ins;
pub(crate) use starter::starter;
pub(crate) use stored_picture::StoredPicture;

#[cfg(test)]
mod tests;
