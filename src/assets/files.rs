//! Where files come from: a folder on disk, the copies built into the binary, or the one before the other.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::{Component, Path, PathBuf};
use std::sync::{Arc, LazyLock};

use include_dir::{Dir, DirEntry, include_dir};
use xxhash_rust::xxh3::xxh3_64;

use crate::problem::Problem;
use crate::storage::{self, Entry, LARGEST_TEXT, MEGABYTE, Storage};

static BUILT_IN: [(&str, Dir); 2] = [
    ("charset", include_dir!("$CARGO_MANIFEST_DIR/charset")),
    ("levels", include_dir!("$CARGO_MANIFEST_DIR/levels")),
];

pub const LARGEST_PICTURE: u64 = 64 * MEGABYTE;
/// For one reader, since a map can name the same large file any number of times.
const MOST_READ: u64 = 128 * MEGABYTE;

/// Every built-in file, under its path from the top of the assets.
pub fn built_in() -> impl Iterator<Item = (PathBuf, &'static [u8])> {
    BUILT_IN.iter().flat_map(|(top, dir)| {
        let mut pending: Vec<_> = dir.entries().iter().rev().collect();
        std::iter::from_fn(move || {
            loop {
                match pending.pop()? {
                    DirEntry::Dir(dir) => pending.extend(dir.entries().iter().rev()),
                    DirEntry::File(file) => return Some((Path::new(top).join(file.path()), file.contents())),
                }
            }
        })
    })
}

static BY_PATH: LazyLock<BTreeMap<PathBuf, &[u8]>> = LazyLock::new(|| built_in().collect());

#[derive(Clone)]
pub(super) enum Files {
    /// Paths start at `charset/` or `levels/`.
    BuiltIn,
    /// Paths start at the folder's `charset/` or `levels/`. A file that the folder lacks is the built-in one.
    Folder(Arc<dyn Storage>, PathBuf),
    /// Paths are the storage's own.
    Loose(Arc<dyn Storage>),
}

impl Files {
    /// The path that a link in the file `from` leads to.
    pub fn follow(&self, from: &Path, link: &str) -> PathBuf {
        let joined = from.parent().unwrap_or(from).join(link);
        if self.is_loose() {
            return joined;
        }
        // There is no real folder to climb out of among the built-in files.
        let mut path = PathBuf::new();
        for part in joined.components() {
            match part {
                Component::ParentDir if path.file_name().is_some() => drop(path.pop()),
                Component::CurDir => {}
                part => path.push(part),
            }
        }
        path
    }

    /// Where the file would be on disk.
    pub fn on_disk(&self, path: &Path) -> Option<PathBuf> {
        match self {
            Self::BuiltIn => None,
            Self::Folder(_, folder) => Some(folder.join(path)),
            Self::Loose(_) => Some(path.into()),
        }
    }

    pub fn storage(&self) -> Option<&dyn Storage> {
        match self {
            Self::BuiltIn => None,
            Self::Folder(storage, _) | Self::Loose(storage) => Some(storage.as_ref()),
        }
    }

    pub fn is_loose(&self) -> bool {
        matches!(self, Self::Loose(_))
    }

    fn stored(&self, path: &Path) -> Option<(&dyn Storage, PathBuf)> {
        self.storage().zip(self.on_disk(path))
    }

    /// What messages call the file.
    pub fn name(&self, path: &Path) -> String {
        self.on_disk(path).unwrap_or_else(|| path.into()).display().to_string()
    }

    /// The files of one kind in a folder, by name. Hidden files, which editors leave behind, are left out.
    pub fn list(&self, folder: &str, extension: &str) -> Result<Vec<PathBuf>, Problem> {
        let folder = Path::new(folder);
        let mut paths: BTreeSet<_> =
            BY_PATH.keys().filter(|path| path.parent() == Some(folder)).cloned().collect();
        let unreadable = |error| Problem::error(&self.name(folder), error);
        if let Some((storage, stored)) =
            self.stored(folder).filter(|(storage, stored)| is_folder(*storage, stored))
        {
            let listed = storage.list(&stored).map_err(unreadable)?;
            paths.extend(listed.iter().filter_map(|path| Some(folder.join(path.file_name()?))));
        }
        let wanted = |path: &PathBuf| {
            path.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension))
                && !stem(path).starts_with('.')
        };
        Ok(paths.into_iter().filter(wanted).collect())
    }

    /// Borrowed if it is the built-in file, or an exact copy of it such as `export` writes.
    fn read(&self, path: &Path, limit: u64) -> io::Result<Cow<'static, [u8]>> {
        let built_in = self.built_in(path);
        match self.stored(path).map(|(storage, path)| storage::read(storage, &path, limit)) {
            Some(Err(error)) if error.kind() == io::ErrorKind::NotFound => {}
            Some(Ok(bytes)) if built_in == Some(&bytes) => {}
            Some(read) => return read.map(Cow::Owned),
            None => {}
        }
        built_in.map(Cow::Borrowed).ok_or_else(|| io::Error::other("there is no such file"))
    }

    pub fn built_in(&self, path: &Path) -> Option<&'static [u8]> {
        BY_PATH.get(path).copied().filter(|_| !self.is_loose())
    }

    fn digest(&self, path: &Path) -> Option<u64> {
        self.read(path, LARGEST_PICTURE).ok().map(|bytes| xxh3_64(&bytes))
    }
}

pub fn is_folder(storage: &dyn Storage, path: &Path) -> bool {
    matches!(storage.entry(path), Ok(Some(Entry::Folder)))
}

/// A file's name without its folder and extension: what pages, pictures and maps are known by.
pub fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

/// Reads files and remembers what it read, so that what was made from them can be kept until they change.
pub(super) struct Reader {
    pub files: Files,
    seen: BTreeMap<PathBuf, Option<u64>>,
    /// Whether it has read nothing but built-in files.
    pub is_all_built_in: bool,
    bytes_read: u64,
}

impl Reader {
    pub fn new(files: &Files) -> Self {
        Self { files: files.clone(), seen: BTreeMap::new(), is_all_built_in: true, bytes_read: 0 }
    }

    pub fn png(&mut self, path: &Path) -> Result<Cow<'static, [u8]>, Problem> {
        self.read(path, LARGEST_PICTURE)
    }

    pub fn text(&mut self, path: &Path) -> Result<String, Problem> {
        storage::decode_text(&self.files.name(path), &self.read(path, LARGEST_TEXT)?)
    }

    pub fn is_up_to_date(&self) -> bool {
        self.seen.iter().all(|(path, digest)| self.files.digest(path) == *digest)
    }

    /// Where the files that it has read, or looked for, would be on disk.
    pub fn on_disk(&self) -> impl Iterator<Item = PathBuf> {
        self.seen.keys().filter_map(|path| self.files.on_disk(path))
    }

    fn read(&mut self, path: &Path, limit: u64) -> Result<Cow<'static, [u8]>, Problem> {
        if self.bytes_read > MOST_READ {
            let message = format!("the files read with it are over the limit of {} MB", MOST_READ / MEGABYTE);
            return Err(Problem::error(&self.files.name(path), message));
        }
        let read = self.files.read(path, limit);
        self.bytes_read += read.as_ref().map_or(0, |bytes| bytes.len() as u64);
        self.is_all_built_in &= matches!(read, Ok(Cow::Borrowed(_)));
        self.seen.insert(path.into(), read.as_ref().ok().map(|bytes| xxh3_64(bytes)));
        read.map_err(|error| Problem::error(&self.files.name(path), error))
    }
}
