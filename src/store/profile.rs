//! Where one player's files are kept.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::album::Album;
use super::rematch::RematchFile;
use super::runs::RunFiles;
use super::saves::Saves;
use super::scores::Scores;
use super::settings::SettingsFile;
use crate::assets::Content;
use crate::storage::Storage;

/// Nothing is made in the storage until something is to be written.
#[derive(Clone)]
pub struct Profile {
    storage: Arc<dyn Storage>,
    folder: PathBuf,
    /// Where the saves and scores are: `folder`, or for a game of its own, one under it.
    progress: PathBuf,
    pictures: PathBuf,
    /// The most bytes that the replays of the Unwritten's best runs may come to.
    room_for_replays: u64,
}

impl Profile {
    pub fn at(storage: Arc<dyn Storage>, folder: &Path) -> Self {
        let (pictures, progress) = (folder.join("pictures"), folder.into());
        Self { storage, folder: folder.into(), progress, pictures, room_for_replays: u64::MAX }
    }

    /// The same profile, with the saves and scores of this content. A game of its own has its own.
    pub fn for_content(self, content: &Content) -> Self {
        let own = content.manifest.game_id().map(|id| self.folder.join("games").join(id));
        Self { progress: own.unwrap_or_else(|| self.folder.clone()), ..self }
    }

    pub(crate) fn has_saves_of(&self, other: &Self) -> bool {
        self.progress == other.progress
    }

    pub(crate) fn with_pictures_in(self, pictures: PathBuf) -> Self {
        Self { pictures, ..self }
    }

    /// Limits the kept replays, for a storage so small that they could crowd the saves out of it.
    pub fn with_room_for_replays(self, bytes: u64) -> Self {
        Self { room_for_replays: bytes, ..self }
    }

    pub(crate) fn folder(&self) -> &Path {
        &self.folder
    }

    pub(crate) fn settings(&self) -> SettingsFile<'_> {
        SettingsFile::new(&*self.storage, self.folder.join("settings.toml"))
    }

    pub fn saves(&self) -> Saves {
        Saves::new(Arc::clone(&self.storage), self.progress.clone())
    }

    pub(crate) fn scores(&self) -> Scores<'_> {
        Scores::new(&*self.storage, self.progress.join("scores.json"))
    }

    pub(crate) fn rematch(&self) -> RematchFile<'_> {
        RematchFile::new(&*self.storage, self.progress.join("rematch.json"))
    }

    pub(crate) fn runs(&self) -> RunFiles<'_> {
        RunFiles::new(&*self.storage, &self.progress, self.room_for_replays)
    }

    /// The cartridges and zips in `carts/`, in order of name. None of them is opened.
    pub(crate) fn cartridges(&self) -> Vec<PathBuf> {
        let name = |path: &PathBuf| path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        let is_cartridge =
            |name: &str| !name.starts_with('.') && (name.ends_with(".png") || name.ends_with(".zip"));
        let mut paths = self.storage.list(&self.folder.join("carts")).unwrap_or_default();
        paths.retain(|path| is_cartridge(&name(path)));
        paths.sort_by_cached_key(|path| (name(path), path.clone()));
        paths
    }

    pub(crate) fn album(&self) -> Album {
        Album::new(Arc::clone(&self.storage), self.pictures.clone())
    }
}
