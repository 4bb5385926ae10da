//! A cartridge as a storage, in which its file has become a folder and there is nothing else.

use std::io::{self, ErrorKind};
use std::path::{Component, Path, PathBuf};
use std::sync::{Arc, OnceLock};

use super::archive::Archive;
use super::refusal::{LARGEST_FILE, Refusal};
use crate::assets::job::pause;
use crate::problem::Problem;
use crate::storage::{self, Entry, Storage};

/// How every message about a path that leads out of a cartridge begins.
const OUTSIDE: &str = "it is outside the cartridge";

pub struct Cartridge {
    path: PathBuf,
    /// It is empty until the cartridge has been opened.
    archive: OnceLock<Archive>,
}

impl Cartridge {
    /// One that is still to be opened.
    pub fn at(path: &Path) -> Arc<Self> {
        Arc::new(Self { path: path.into(), archive: OnceLock::new() })
    }

    pub(super) fn holding(archive: Archive, path: &Path) -> Arc<Self> {
        Arc::new(Self { path: path.into(), archive: archive.into() })
    }

    /// Reads its file from `storage` and verifies it, unless that has been done.
    pub async fn open(&self, storage: &dyn Storage) -> Result<(), Problem> {
        if self.archive.get().is_none() {
            let refused = |refusal| Problem::in_file(&self.path, refusal);
            let bytes = read_file(storage, &self.path)?;
            pause().await;
            let mut archive = Archive::open(bytes).map_err(refused)?;
            pause().await;
            archive.verify().await.map_err(refused)?;
            self.archive.get_or_init(|| archive);
        }
        Ok(())
    }

    /// The archive, and the path in it.
    fn find<'a>(&self, path: &'a Path) -> io::Result<(&Archive, &'a Path)> {
        let outside = || {
            let name = self.path.display();
            io::Error::other(format!("{OUTSIDE} {name}, which can name no file but its own"))
        };
        Ok((self.archive.get().ok_or(ErrorKind::NotFound)?, within(&self.path, path).ok_or_else(outside)?))
    }
}

/// Whether a problem is that a cartridge names a file outside itself.
pub fn is_trespass(problem: &Problem) -> bool {
    problem.message.contains(OUTSIDE)
}

pub fn read_file(storage: &dyn Storage, path: &Path) -> Result<Vec<u8>, Problem> {
    storage::read(storage, path, LARGEST_FILE).map_err(|error| match error.kind() {
        ErrorKind::FileTooLarge => Problem::in_file(path, Refusal::TooLarge),
        _ => Problem::in_file(path, error),
    })
}

/// `path` from `folder`, if it only goes down from there.
pub(super) fn within<'a>(folder: &Path, path: &'a Path) -> Option<&'a Path> {
    let inner = path.strip_prefix(folder).ok()?;
    inner.components().all(|part| matches!(part, Component::Normal(_))).then_some(inner)
}

impl Storage for Cartridge {
    fn entry(&self, path: &Path) -> io::Result<Option<Entry>> {
        self.find(path).map(|(archive, inner)| archive.entry(inner))
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        let (archive, inner) = self.find(folder)?;
        Ok(archive.list(inner).map(|path| self.path.join(path)).collect())
    }

    fn read_whole(&self, path: &Path) -> io::Result<Vec<u8>> {
        self.find(path).and_then(|(archive, inner)| archive.read(inner))
    }

    /// Its files have no name anywhere else, so nothing watches them for changes.
    fn canonical(&self, _: &Path) -> io::Result<PathBuf> {
        Err(ErrorKind::Unsupported.into())
    }
}
