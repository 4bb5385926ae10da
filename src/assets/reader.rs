//! Reads the files of one thing, such as a map with its tilesets, within a limit on their size together.

use std::collections::BTreeMap;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use xxhash_rust::xxh3::xxh3_64;

use super::files::{FileBytes, Files, without_dots};
use super::job::pause;
use super::png::LARGEST_FILE;
use crate::problem::Problem;
use crate::storage::{self, LARGEST_TEXT, MEGABYTE};

/// The most bytes that one reader reads. A map can name any number of large files, or one any number of times.
const MOST_BYTES: u64 = 128 * MEGABYTE;

/// The folders of the shipped scenery, whose files a new version may rename.
const SCENERY_FOLDERS: [&str; 2] = ["levels/tilesets", "charset/level"];

/// It remembers what it read, so that what was made from the files can be kept until they change.
#[derive(Clone)]
pub struct FileReader {
    pub files: Files,
    /// All that has been found wrong with the files so far.
    pub problems: Vec<Problem>,
    /// The digest of each file that was asked for, if it could be read.
    digests: BTreeMap<PathBuf, Option<u64>>,
    bytes_read: u64,
}

impl FileReader {
    pub fn new(files: &Files) -> Self {
        Self { files: files.clone(), problems: Vec::new(), digests: BTreeMap::new(), bytes_read: 0 }
    }

    /// A PNG's bytes, and their digest.
    pub fn png(&mut self, path: &Path) -> Result<(FileBytes, u64), Problem> {
        self.read(path, LARGEST_FILE)
    }

    pub fn text(&mut self, path: &Path) -> Result<String, Problem> {
        let (bytes, _) = self.read(path, LARGEST_TEXT)?;
        storage::decode_text(&self.files.name(path), &bytes)
    }

    /// Notes the fault of one part, so that the rest can still be checked.
    pub fn or_report<T>(&mut self, part: Result<T, Problem>) -> Option<T> {
        part.map_err(|problem| self.problems.push(problem)).ok()
    }

    pub fn has_error(&self) -> bool {
        self.problems.iter().any(Problem::is_error)
    }

    /// The files that it has read, or looked for.
    pub fn paths(&self) -> impl Iterator<Item = &Path> {
        self.digests.keys().map(PathBuf::as_path)
    }

    /// Whether every one of those files is as it was.
    pub async fn is_up_to_date(&self) -> bool {
        for (path, &digest) in &self.digests {
            if self.files.read(path, LARGEST_FILE).ok().map(|bytes| xxh3_64(&bytes)) != digest {
                return false;
            }
            pause().await;
        }
        true
    }

    fn read(&mut self, path: &Path, limit: u64) -> Result<(FileBytes, u64), Problem> {
        self.digests.insert(path.into(), None);
        let refused = |message: String| Problem::error(&self.files.name(path), message);
        // A file that is over its own limit is refused for that, below.
        let size = self.files.size(path);
        if size <= limit && self.bytes_read + size > MOST_BYTES {
            let most = MOST_BYTES / MEGABYTE;
            return Err(refused(format!(
                "it takes the files read with it over the limit of {most} MB in all"
            )));
        }
        let bytes = self.files.read(path, limit).map_err(|error| match error.kind() {
            ErrorKind::NotFound if is_scenery(path) => {
                refused(format!("{error}; if an earlier version had it, CHANGELOG.md says where it went"))
            }
            _ => refused(error.to_string()),
        })?;
        let digest = xxh3_64(&bytes);
        self.bytes_read += bytes.len() as u64;
        self.digests.insert(path.into(), Some(digest));
        Ok((bytes, digest))
    }
}

/// A map that is played from inside `levels/` names its tilesets from `tilesets/`, with no `levels/` before it.
fn is_scenery(path: &Path) -> bool {
    let is_its_folder = |folder: &Path| {
        folder == "tilesets" || SCENERY_FOLDERS.iter().any(|scenery| folder.ends_with(scenery))
    };
    without_dots(path).ancestors().any(is_its_folder)
}
