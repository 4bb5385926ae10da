//! Where files come from: a storage, the copies built into the binary, or the one before the other.
//! In all of them, the letter case of a name makes no difference.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use super::built_in;
use super::letter_case::{self, folded};
use super::paint_folder::{PaintFolder, PaintedCopies};
use crate::problem::Problem;
use crate::storage::{self, Entry, Storage};

/// A file's contents. They are borrowed if it is the built-in file, or an exact copy of it such as `export` writes.
pub type FileBytes = Cow<'static, [u8]>;

#[derive(Clone)]
pub enum Files {
    /// Paths start at `charset/` or `levels/`.
    BuiltIn,
    /// Paths start at the folder's `charset/` or `levels/`. A file that the folder lacks is the built-in one.
    Folder(Arc<dyn Storage>, PathBuf),
    /// Paths are the storage's own, as they are for a map that is played from anywhere.
    Loose(Arc<dyn Storage>),
    /// Other files, but for the pictures of which the painter keeps a copy.
    Painted(Box<Files>, PaintFolder),
}

impl Files {
    /// The path that a link in the file `from` leads to.
    pub fn follow(&self, from: &Path, link: &str) -> PathBuf {
        let joined = from.parent().unwrap_or(from).join(link);
        // There is no real folder to climb out of among the built-in files.
        if self.is_loose() { joined } else { without_dots(&joined) }
    }

    /// The storage that would hold the file, and its path there.
    pub fn stored(&self, path: &Path) -> Option<(&dyn Storage, PathBuf)> {
        match self {
            Self::BuiltIn => None,
            Self::Folder(storage, folder) => Some(located(storage.as_ref(), folder, path)),
            Self::Loose(storage) => Some(located(storage.as_ref(), Path::new(""), path)),
            Self::Painted(files, _) => files.stored(path),
        }
    }

    pub fn is_loose(&self) -> bool {
        matches!(self, Self::Loose(_))
    }

    pub fn paint(&self) -> Option<&PaintFolder> {
        if let Self::Painted(_, paint) = self { Some(paint) } else { None }
    }

    pub fn painted_copies(&self) -> PaintedCopies {
        self.paint().map(PaintFolder::copies).unwrap_or_default()
    }

    pub fn unpainted(&self) -> &Self {
        if let Self::Painted(files, _) = self { files } else { self }
    }

    /// What messages call the file.
    pub fn name(&self, path: &Path) -> String {
        self.read_from(path).map_or_else(|| path.into(), |(_, stored)| stored).display().to_string()
    }

    /// The files of one kind in a folder, in order of name.
    pub fn list(&self, folder: &str, extension: &str) -> Result<Vec<PathBuf>, Problem> {
        let folder = Path::new(folder);
        let built_in = built_in::built_in().filter(|(path, _)| path.parent() == Some(folder));
        let mut paths: BTreeSet<PathBuf> = built_in.map(|(path, _)| path.into()).collect();
        paths.extend(self.list_stored(folder).map_err(|error| Problem::error(&self.name(folder), error))?);
        paths.retain(|path| has_extension(path, extension));
        // Of names that differ only in letter case, the last is nearest to lower case.
        let distinct: BTreeMap<_, _> = paths.into_iter().map(|path| (folded(&path), path)).collect();
        Ok(BTreeSet::from_iter(distinct.into_values()).into_iter().collect())
    }

    /// What the storage has in a folder. Hidden files, which editors leave behind, are left out. One that
    /// stands in for a built-in file is given under that file's name.
    pub fn list_stored(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        let stored = self.stored(folder).filter(|(storage, stored)| is_folder(*storage, stored));
        let listed = stored.map(|(storage, stored)| storage.list(&stored)).transpose()?.unwrap_or_default();
        let shown = listed.iter().filter(|path| !stem(path).starts_with('.'));
        let paths: BTreeSet<_> = shown.filter_map(|path| Some(folder.join(path.file_name()?))).collect();
        let respelt = |path: &PathBuf| {
            let shipped =
                built_in::spelling(path).filter(|&shipped| !self.is_loose() && !paths.contains(shipped));
            shipped.unwrap_or(path).to_owned()
        };
        Ok(paths.iter().map(respelt).collect())
    }

    /// What the storage has at a path, if it has anything there and can say so.
    pub fn entry(&self, path: &Path) -> Option<Entry> {
        self.read_from(path).and_then(|(storage, stored)| storage.entry(&stored).ok()?)
    }

    /// Whether anything is at a path, stored or built in.
    pub fn has(&self, path: &Path) -> bool {
        self.built_in(path).is_some() || self.entry(path).is_some()
    }

    /// Says so if the path leads out of the assets and their storage forbids that, as a cartridge does.
    pub fn trespass(&self, path: &Path) -> Option<Problem> {
        let leads_out = path.components().any(|part| !matches!(part, Component::Normal(_)));
        let (storage, stored) = (leads_out && !self.is_loose()).then(|| self.stored(path))??;
        storage.entry(&stored).err().map(|error| Problem::in_file(&stored, error))
    }

    /// How many bytes reading the file would give. A missing file has none.
    pub fn size(&self, path: &Path) -> u64 {
        match self.entry(path) {
            Some(Entry::File { bytes, .. }) => bytes,
            _ => self.built_in(path).map_or(0, |bytes| bytes.len() as u64),
        }
    }

    /// Reads a file, unless it holds over `limit` bytes. A missing one is an error of the kind `NotFound`.
    pub fn read(&self, path: &Path, limit: u64) -> io::Result<FileBytes> {
        let built_in = self.built_in(path);
        match self.read_from(path).map(|(storage, stored)| storage::read(storage, &stored, limit)) {
            Some(Err(error)) if error.kind() == io::ErrorKind::NotFound => {}
            Some(Ok(bytes)) if built_in == Some(&bytes) => {}
            Some(read) => return read.map(Cow::Owned),
            None => {}
        }
        built_in
            .map(Cow::Borrowed)
            .ok_or_else(|| io::Error::new(io::ErrorKind::NotFound, "there is no such file"))
    }

    /// The painter's copy of the file if there is one, and else [`Self::stored`].
    fn read_from(&self, path: &Path) -> Option<(&dyn Storage, PathBuf)> {
        let copy = self.paint().and_then(|paint| Some((paint.storage.as_ref(), paint.copy_of(path)?)));
        copy.or_else(|| self.stored(path))
    }

    fn built_in(&self, path: &Path) -> Option<&'static [u8]> {
        built_in::file(path).filter(|_| !self.is_loose())
    }
}

fn located<'a>(storage: &'a dyn Storage, top: &Path, path: &Path) -> (&'a dyn Storage, PathBuf) {
    (storage, letter_case::find(storage, top, path))
}

pub fn is_folder(storage: &dyn Storage, path: &Path) -> bool {
    matches!(storage.entry(path), Ok(Some(Entry::Folder)))
}

pub fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension))
}

/// A file's name without its folder and extension: what pages, pictures and maps are known by.
pub fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

/// The path with each `.` left out, and each `..` cancelling the name before it.
pub fn without_dots(path: &Path) -> PathBuf {
    let mut plain = PathBuf::new();
    for part in path.components() {
        match part {
            Component::ParentDir if plain.file_name().is_some() => drop(plain.pop()),
            Component::CurDir => {}
            part => plain.push(part),
        }
    }
    plain
}
