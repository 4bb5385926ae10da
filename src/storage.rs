//! The one way to files. The game names what it wants, and the platform decides where that is kept.

use std::any::Any;
use std::io;
use std::path::{Path, PathBuf};

use crate::problem::Problem;

pub const MEGABYTE: u64 = 1 << 20;
pub const LARGEST_TEXT: u64 = 16 * MEGABYTE;

/// What is at a path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    File {
        bytes: u64,
        modified: WriteTime,
    },
    Folder,
    /// A device or a pipe, which might never end if it were read.
    Special,
}

/// When a file was written. It serves only to tell which of two is the newer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct WriteTime(pub u128);

/// Keeps other games out until it is dropped, or its process ends in any way.
pub type FileLock = Box<dyn Any + Send>;

/// A place for files. Whatever writes a file also makes the folders above it. One that is only read, such as a
/// cartridge, leaves the methods that write as they are here.
pub trait Storage: Send + Sync {
    /// There is none if nothing is at the path.
    fn entry(&self, path: &Path) -> io::Result<Option<Entry>>;

    /// The paths of what a folder holds, in any order.
    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>>;

    /// The whole file, however large. [`read`] checks its size first.
    fn read_whole(&self, path: &Path) -> io::Result<Vec<u8>>;

    /// Writes a file so that a kill or a full disk leaves either the old one or the new one, whole.
    /// The old one moves to `backup`, if that is given. Two games must not replace one file at once.
    fn replace(&self, _path: &Path, _bytes: &[u8], _backup: Option<&Path>) -> io::Result<()> {
        read_only()
    }

    /// Writes a file that appears whole or not at all. It fails with `AlreadyExists` if the name is taken.
    fn create(&self, _path: &Path, _bytes: &[u8]) -> io::Result<()> {
        read_only()
    }

    /// Empties a file, and opens it to be written bit by bit.
    fn stream(&self, _path: &Path) -> io::Result<Box<dyn io::Write + Send>> {
        read_only()
    }

    fn rename(&self, _from: &Path, _to: &Path) -> io::Result<()> {
        read_only()
    }

    /// Takes the lock that this path names. It fails with `WouldBlock` if another game has it.
    fn try_lock(&self, _path: &Path) -> io::Result<FileLock> {
        read_only()
    }

    /// Takes the lock that this path names, and waits for it if need be. It must be held only briefly.
    fn lock(&self, _path: &Path) -> io::Result<FileLock> {
        read_only()
    }

    /// The one name of a file or folder, by whichever path it is reached.
    fn canonical(&self, path: &Path) -> io::Result<PathBuf>;
}

fn read_only<T>() -> io::Result<T> {
    Err(io::Error::new(io::ErrorKind::ReadOnlyFilesystem, "a cartridge cannot be changed"))
}

/// Reads a file, unless it holds over `limit` bytes. A missing one is an error of the kind `NotFound`.
pub fn read(storage: &dyn Storage, path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    match storage.entry(path)? {
        None => Err(io::Error::new(io::ErrorKind::NotFound, "there is no such file")),
        Some(Entry::Folder | Entry::Special) => Err(io::Error::other("it is not a file")),
        Some(Entry::File { bytes, .. }) if bytes > limit => {
            let message = format!("the file is over the limit of {} MB", limit / MEGABYTE);
            Err(io::Error::new(io::ErrorKind::FileTooLarge, message))
        }
        Some(Entry::File { .. }) => storage.read_whole(path),
    }
}

pub fn read_text(storage: &dyn Storage, path: &Path) -> Result<String, Problem> {
    let bytes = read(storage, path, LARGEST_TEXT).map_err(|error| Problem::in_file(path, error))?;
    decode_text(&path.display().to_string(), &bytes)
}

/// UTF-8 text, or UTF-16 with a byte-order mark. The mark is dropped, and every line ends in a line feed.
pub fn decode_text(file: &str, bytes: &[u8]) -> Result<String, Problem> {
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    if is_malformed {
        let line = text.lines().take_while(|line| !line.contains(char::REPLACEMENT_CHARACTER)).count() + 1;
        return Err(Problem::error(file, "this is not UTF-8 text: save it with that encoding").at_line(line));
    }
    Ok(if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text.into_owned() })
}
