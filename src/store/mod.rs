//! Saves, scores, settings, pictures and replays on disk.

mod album;
mod bindings;
mod disk;
pub mod replay;
mod saves;
mod scores;
mod settings;

use std::path::{Path, PathBuf};

use directories::{ProjectDirs, UserDirs};

pub use settings::Settings;

pub(crate) use album::{Album, write_png};
pub(crate) use bindings::{Bindings, Button, Chord, Key};
pub(crate) use saves::{Found, Saves};
pub(crate) use scores::Scores;

/// Where one player's files are kept. Nothing is made on disk until something is written.
#[derive(Clone, Debug)]
pub struct Profile {
    folder: PathBuf,
    pictures: PathBuf,
}

impl Profile {
    pub fn at(folder: &Path) -> Self {
        Self { folder: folder.into(), pictures: folder.join("pictures") }
    }

    /// The platform's own place. A user with no home has none.
    pub(crate) fn of_user() -> Option<Self> {
        let mut profile = Self::at(ProjectDirs::from("", "", "Glyphbound")?.data_dir());
        if let Some(pictures) = UserDirs::new()?.picture_dir() {
            profile.pictures = pictures.join("Glyphbound");
        }
        Some(profile)
    }

    pub(crate) fn settings_file(&self) -> PathBuf {
        self.folder.join("settings.toml")
    }

    pub fn saves(&self) -> Saves<'_> {
        Saves::new(&self.folder)
    }

    pub(crate) fn scores(&self) -> Scores {
        Scores::new(&self.folder)
    }

    pub(crate) fn album(&self) -> Album {
        Album::new(&self.pictures)
    }
}
