//! A game in one file: a picture followed by a zip, or a plain zip.
//!
//! It comes from a stranger. It is held in memory, and read through a [`Storage`](crate::storage::Storage) that has
//! nothing else in it.

mod archive;
mod directory;
mod game_files;
mod gather;
mod label;
mod mount;
mod names;
mod refusal;
mod write;

pub use game_files::GameFiles;
pub use gather::{Gathered, gather};
pub use label::Label;

pub(crate) use directory::ends_in_zip;
pub(crate) use label::{SCALE, SCREEN, THUMBNAIL, shell_among};
pub(super) use mount::{Cartridge, is_trespass, read_file};
pub(crate) use write::{append_zip, load_zip};
