//! Where the painter keeps its work on a game whose own files cannot be written.

use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use xxhash_rust::xxh3::xxh3_64;

use super::cartridge;
use crate::storage::{Entry, Storage};

/// A folder of the profile. Its pictures stand in for those of the built-in game, or of one cartridge.
#[derive(Clone)]
pub struct PaintFolder {
    pub storage: Arc<dyn Storage>,
    pub path: PathBuf,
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
        Some(Self { storage, path: profile.join(name) })
    }

    /// Where the painted copy of a file would be. Only a PNG inside the game's folders can have one.
    pub fn place_of(&self, file: &Path) -> Option<PathBuf> {
        let name = file.to_string_lossy().to_lowercase();
        let is_inside = file.components().all(|part| matches!(part, Component::Normal(_)));
        (is_inside && name.ends_with(".png")).then(|| self.path.join(name))
    }

    /// The painted copy of a file, if there is one.
    pub fn copy_of(&self, file: &Path) -> Option<PathBuf> {
        self.place_of(file).filter(|place| matches!(self.storage.entry(place), Ok(Some(Entry::File { .. }))))
    }
}
