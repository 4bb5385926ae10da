//! Saves, scores, settings, pictures and replays: their formats, and how they are kept in a `Storage`.

mod album;
mod aside;
mod bindings;
mod buttons;
pub mod gif;
mod halves;
mod import;
mod keys;
mod profile;
mod rematch;
pub mod replay;
mod runs;
mod saves;
mod scores;
mod settings;
mod table_file;

pub use album::encode_png;
pub use buttons::PadKind;
pub use import::Import;
pub use profile::Profile;
pub use settings::Settings;

pub(crate) use album::Album;
pub(crate) use bindings::Bindings;
pub(crate) use buttons::{PadButton, PadChord};
pub(crate) use keys::Key;
pub(crate) use rematch::RematchRecords;
pub(crate) use runs::{RunRecords, UnfinishedRun};
pub(crate) use saves::{SlotContents, SlotWriter};
pub(crate) use scores::Scores;
