//! Lets the window open while a picture, a tune or the looks are broken, with the built-in file standing in. Live
//! reload then shows the error and takes the repair. No map or text is stood in for: a save made on it would be wrong.

use std::collections::BTreeSet;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard};

use super::files::has_extension;
use super::job::Job;
use super::letter_case::folded;
use super::{Content, Loader, looks, sounds};
use crate::problem::Problem;
use crate::storage::{Entry, FileLock, Storage};

/// How often the files are loaded. One fault can hide another, as a sheet's does the next in its map.
const MOST_TRIES: usize = 8;

/// What `loader` makes of `storage` without its broken files, if that is enough.
pub fn load_with_stand_ins(
    storage: Arc<dyn Storage>,
    loader: impl Fn(Arc<dyn Storage>) -> Loader,
) -> Option<Content> {
    let sieve = Arc::new(Sieve { storage, files: Mutex::default() });
    for _ in 0..MOST_TRIES {
        let (content, mut errors) = Job::new(loader(Arc::clone(&sieve) as _).read()).finish().ok()?;
        errors.retain(Problem::is_error);
        if errors.is_empty() {
            return Some(content);
        }
        if !sieve.hide_causes(&errors) {
            break;
        }
    }
    None
}

fn has_stand_in(path: &Path) -> bool {
    let spelt = folded(path);
    ["png", "ftl"].iter().any(|kind| has_extension(path, kind))
        || spelt.ends_with(looks::FILE)
        || Path::new(&spelt).parent().is_some_and(|folder| folder.ends_with(sounds::FOLDER))
}

/// A storage, less some of its files.
struct Sieve {
    storage: Arc<dyn Storage>,
    files: Mutex<Sieved>,
}

#[derive(Default)]
struct Sieved {
    /// The files that have been looked at, and that the game could do without.
    seen: BTreeSet<PathBuf>,
    hidden: BTreeSet<PathBuf>,
}

impl Sieve {
    fn files(&self) -> MutexGuard<'_, Sieved> {
        self.files.lock().expect("no earlier look at a file has panicked")
    }

    /// Hides the files that these errors name, and says whether there were any.
    fn hide_causes(&self, errors: &[Problem]) -> bool {
        let is_named = |path: &PathBuf| errors.iter().any(|error| error.names(path));
        let mut files = self.files();
        let causes = Vec::from_iter(files.seen.extract_if(.., is_named));
        files.hidden.extend(causes.iter().cloned());
        !causes.is_empty()
    }
}

impl Storage for Sieve {
    fn entry(&self, path: &Path) -> io::Result<Option<Entry>> {
        if self.files().hidden.contains(path) {
            return Ok(None);
        }
        let entry = self.storage.entry(path)?;
        self.files().seen.extend(entry.filter(|_| has_stand_in(path)).map(|_| path.to_owned()));
        Ok(entry)
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        let files = self.files();
        Ok(self.storage.list(folder)?.into_iter().filter(|path| !files.hidden.contains(path)).collect())
    }

    fn read_whole(&self, path: &Path) -> io::Result<Vec<u8>> {
        self.storage.read_whole(path)
    }

    fn replace(&self, path: &Path, bytes: &[u8], backup: Option<&Path>) -> io::Result<()> {
        self.storage.replace(path, bytes, backup)
    }

    fn create(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        self.storage.create(path, bytes)
    }

    fn stream(&self, path: &Path) -> io::Result<Box<dyn io::Write + Send>> {
        self.storage.stream(path)
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        self.storage.rename(from, to)
    }

    fn try_lock(&self, path: &Path) -> io::Result<FileLock> {
        self.storage.try_lock(path)
    }

    fn lock(&self, path: &Path) -> io::Result<FileLock> {
        self.storage.lock(path)
    }

    fn canonical(&self, path: &Path) -> io::Result<PathBuf> {
        self.storage.canonical(path)
    }
}
