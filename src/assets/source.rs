//! Which files to read, as the command line or a recording names them.

use std::path::{Path, PathBuf};

use super::files::is_folder;
use super::{letter_case, manifest};
use crate::problem::Problem;
use crate::storage::{Entry, Storage};

/// The default is the built-in files alone.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Source {
    /// A folder whose `charset/` and `levels/` replace built-in files, or add to them; or a cartridge or a zip of one.
    pub folder: Option<PathBuf>,
    /// One more map, from anywhere. It lies at the world's origin and is named by [`map_name`](super::map_name).
    pub map: Option<PathBuf>,
}

impl Source {
    /// The folder, if it is really a file.
    pub(crate) fn cartridge(&self, storage: &dyn Storage) -> Option<&Path> {
        self.folder.as_deref().filter(|path| matches!(storage.entry(path), Ok(Some(Entry::File { .. }))))
    }

    /// Says so if the folder has no `charset/`, `levels/` or `cart.toml`, and so would change nothing.
    pub(crate) fn mistaken_folder(&self, storage: &dyn Storage) -> Option<Problem> {
        let folder = self.folder.as_ref().filter(|_| self.cartridge(storage).is_none())?;
        let spelt = |name: &str| letter_case::find(storage, folder, name.as_ref());
        let is_bare = !["charset", "levels"].iter().any(|top| is_folder(storage, &spelt(top)))
            && !matches!(storage.entry(&spelt(manifest::FILE)), Ok(Some(_)));
        let message = match storage.entry(folder) {
            Ok(None) => "there is no such folder or cartridge",
            _ => "there is no charset/ or levels/ folder there: name the folder that holds them",
        };
        is_bare.then(|| Problem::warning(&folder.display().to_string(), message))
    }
}
