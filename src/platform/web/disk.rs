//! Storage in the page's files, which its scripts hold in memory and copy to the browser's storage.

use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::page::page;
use crate::storage::{Entry, FileLock, MEGABYTE, Storage, WriteTime};
use crate::store::Profile;

/// A browser gives a page about 5 MB in all.
const ROOM_FOR_REPLAYS: u64 = 2 * MEGABYTE;

#[derive(Clone, Copy, Debug)]
pub struct Disk;

pub fn users_profile() -> Option<Profile> {
    Some(Profile::at(Arc::new(Disk), Path::new("")).with_room_for_replays(ROOM_FOR_REPLAYS))
}

impl Storage for Disk {
    fn entry(&self, path: &Path) -> io::Result<Option<Entry>> {
        let (files, name) = (page().files(), path.to_string_lossy());
        let modified = WriteTime(files.modified(&name) as u128);
        Ok(files.size(&name).map(|bytes| Entry::File { bytes: bytes as u64, modified }))
    }

    fn list(&self, _: &Path) -> io::Result<Vec<PathBuf>> {
        Err(io::Error::new(ErrorKind::NotFound, "a page has no folders"))
    }

    fn read_whole(&self, path: &Path) -> io::Result<Vec<u8>> {
        page().files().read(&path.to_string_lossy()).ok_or(ErrorKind::NotFound.into())
    }

    fn replace(&self, path: &Path, bytes: &[u8], backup: Option<&Path>) -> io::Result<()> {
        if let Some(backup) = backup {
            write(backup, &self.read_whole(path)?);
        }
        write(path, bytes);
        Ok(())
    }

    fn create(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        match self.entry(path)? {
            Some(_) => Err(ErrorKind::AlreadyExists.into()),
            None => self.replace(path, bytes, None),
        }
    }

    fn stream(&self, path: &Path) -> io::Result<Box<dyn Write + Send>> {
        write(path, &[]);
        Ok(Box::new(Stream(path.into())))
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        write(to, &self.read_whole(from)?);
        page().files().remove(&from.to_string_lossy());
        Ok(())
    }

    /// No other game shares these files: the scripts let only one tab copy them to the browser's storage.
    fn try_lock(&self, _: &Path) -> io::Result<FileLock> {
        Ok(Box::new(()))
    }

    fn lock(&self, path: &Path) -> io::Result<FileLock> {
        self.try_lock(path)
    }

    fn canonical(&self, path: &Path) -> io::Result<PathBuf> {
        Ok(path.into())
    }
}

fn write(path: &Path, bytes: &[u8]) {
    page().files().write(&path.to_string_lossy(), bytes);
}

struct Stream(PathBuf);

impl Write for Stream {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        page().files().append(&self.0.to_string_lossy(), bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
