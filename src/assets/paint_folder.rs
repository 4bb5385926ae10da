//! Where the painter keeps its work on a game whose own files cannot be written.

use std::collections::BTreeMap;
use std::path::{Component, Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard};

use xxhash_rust::xxh3::xxh3_64;

use super::{built_in, cartridge};
use crate::problem::Problem;
use crate::storage::{Entry, Storage};

/// A folder of the profile. Its pictures stand in for those of the built-in game, or of one cartridge.
#[derive(Clone)]
pub struct PaintFolder {
    pub storage: Arc<dyn Storage>,
    pub path: PathBuf,
    /// The copies that could not be used, by their places. Every clone of the folder shares them.
    broken: Arc<Mutex<BTreeMap<PathBuf, BrokenCopy>>>,
}

/// Which of the built-in pictures had been painted at one time, and when.
#[derive(Default, PartialEq, Eq)]
pub struct PaintedCopies(Vec<(&'static Path, Entry)>);

/// A painted copy that is passed over until it is written again, so that it keeps no game from opening.
struct BrokenCopy {
    entry: Entry,
    warning: Problem,
}

impl PaintFolder {
    /// The folder for the game at `assets`. There is none for a folder of assets, which is painted in place.
    pub fn of(storage: Arc<dyn Storage>, profile: &Path, assets: Option<&Path>) -> Option<Self> {
        let name = match assets {
            None => "painted".into(),
            Some(cartridge) if matches!(storage.entry(cartridge), Ok(Some(Entry::File { .. }))) => {
                // It goes by the cartridge's bytes, since many are called `game.png`.
                let bytes = cartridge::read_file(&*storage, cartridge).ok()?;
                format!("painted-{:08x}", xxh3_64(&bytes) >> 32)
            }
            Some(_) => return None,
        };
        Some(Self { storage, path: profile.join(name), broken: Arc::default() })
    }

    /// Where the painted copy of a file would be. Only a PNG inside the game's folders can have one.
    pub fn place_of(&self, file: &Path) -> Option<PathBuf> {
        let name = file.to_string_lossy().to_lowercase();
        let is_inside = file.components().all(|part| matches!(part, Component::Normal(_)));
        (is_inside && name.ends_with(".png")).then(|| self.path.join(name))
    }

    /// The painted copy of a file, if there is one that is not known to be broken.
    pub fn copy_of(&self, file: &Path) -> Option<PathBuf> {
        self.place_of(file).filter(|place| self.file_at(place).is_some() && !self.is_broken(place))
    }

    pub fn copies(&self) -> PaintedCopies {
        let copy = |(file, _)| Some((file, self.file_at(&self.place_of(file)?)?));
        PaintedCopies(built_in().filter_map(copy).collect())
    }

    pub fn is_broken(&self, place: &Path) -> bool {
        self.broken().get(place).is_some_and(|copy| self.file_at(place) == Some(copy.entry))
    }

    /// Passes over the copies of those `files` that an error among `problems` names, and says whether there were any.
    pub fn pass_over<'a>(&self, files: impl Iterator<Item = &'a Path>, problems: &[Problem]) -> bool {
        let errors = Vec::from_iter(problems.iter().filter(|problem| problem.is_error()));
        if errors.is_empty() {
            return false;
        }
        let blame = |place: PathBuf| {
            let error = errors.iter().find(|error| error.names(&place))?;
            let warning = (*error).clone().survived("the unpainted picture is used");
            Some((place.clone(), BrokenCopy { entry: self.file_at(&place)?, warning }))
        };
        let found = Vec::from_iter(files.filter_map(|file| self.copy_of(file)).filter_map(blame));
        let is_any = !found.is_empty();
        self.broken().extend(found);
        is_any
    }

    /// A warning of each copy that is being passed over.
    pub fn warnings(&self) -> Vec<Problem> {
        let mut broken = self.broken();
        broken.retain(|place, copy| self.file_at(place) == Some(copy.entry));
        broken.values().map(|copy| copy.warning.clone()).collect()
    }

    fn file_at(&self, place: &Path) -> Option<Entry> {
        self.storage.entry(place).ok()?.filter(|entry| matches!(entry, Entry::File { .. }))
    }

    fn broken(&self) -> MutexGuard<'_, BTreeMap<PathBuf, BrokenCopy>> {
        self.broken.lock().expect("nothing panics while it looks at the broken copies")
    }
}
