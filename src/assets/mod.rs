//! Turns the files in `charset/` and `levels/`, built in or on disk, into the content that a game reads.

mod charset;
mod check;
mod files;
mod loader;
pub mod looks;
mod png;
mod scenery;
mod tiled;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use image::RgbaImage;

pub use loader::Loader;
pub use looks::Looks;

pub(crate) use check::check;
pub(crate) use files::{built_in, stem as map_name};
pub(crate) use scenery::Scenery;

use crate::console::{Charset, Framebuffer};
use crate::game::World;
use crate::problem::Problem;
use crate::sound::Library;
use crate::storage::{self, Storage};

/// Which files to read. The default is the built-in ones.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Source {
    /// A folder whose `charset/` and `levels/` replace built-in files, or add to them.
    pub folder: Option<PathBuf>,
    /// One more map, from anywhere. It lies at the world's origin and is named by [`map_name`].
    pub map: Option<PathBuf>,
}

impl Source {
    /// Says so if the folder has neither `charset/` nor `levels/`, and so would change nothing.
    pub(crate) fn mistaken_folder(&self, storage: &dyn Storage) -> Option<Problem> {
        let folder = self.folder.as_ref()?;
        let is_bare = !["charset", "levels"].iter().any(|top| files::is_folder(storage, &folder.join(top)));
        let message = "there is no charset/ or levels/ folder there: name the folder that holds them";
        is_bare.then(|| Problem::warning(&folder.display().to_string(), message))
    }
}

/// How much of the built-in files is read on loading. Any other file is read in full, so a bad one is refused at once.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Rigour {
    /// What the rules need. Pictures and scenery wait until they are first shown.
    Quick,
    /// Everything, to find every problem.
    Thorough,
}

/// Everything read from the files. It never changes, and a clone shares it.
#[derive(Clone)]
pub struct Content {
    pub world: Arc<World>,
    pub charset: Arc<Charset>,
    pub looks: Arc<Looks>,
    /// The same `Arc` from one load to the next, unless a file of it has changed.
    pub sounds: Arc<Library>,
    /// Of the maps and the text: all that can change how a replay plays.
    pub digest: u64,
    maps: BTreeMap<String, tiled::Map>,
}

impl Content {
    /// The files that are built into the binary, and no others.
    pub fn built_in() -> Self {
        Loader::built_in().load().expect("the built-in files pass `check`").0
    }

    /// Whether nothing had changed between the two loads that gave these.
    pub(crate) fn is_same_as(&self, other: &Self) -> bool {
        let sceneries =
            |content: &Self| content.maps.values().map(|map| Arc::as_ptr(&map.scenery)).collect::<Vec<_>>();
        self.digest == other.digest
            && Arc::ptr_eq(&self.charset, &other.charset)
            && Arc::ptr_eq(&self.looks, &other.looks)
            && Arc::ptr_eq(&self.sounds, &other.sounds)
            && sceneries(self) == sceneries(other)
    }

    /// Decodes all that would otherwise wait until it is first shown. Any thread can, while another draws.
    pub(crate) fn prepare(&self) {
        let boards: Vec<_> = self.maps.values().map(|map| map.scenery.framebuffer()).collect();
        self.charset.prepare();
        boards.into_iter().for_each(Framebuffer::prepare);
    }

    pub fn scenery(&self, area: &str) -> Option<&Arc<Scenery>> {
        self.maps.get(area).map(|map| &map.scenery)
    }
}

/// Reads any PNG as the game reads its own.
pub(crate) fn read_picture(storage: &dyn Storage, path: &Path) -> Result<RgbaImage, Problem> {
    let file = path.display().to_string();
    let bytes =
        storage::read(storage, path, files::LARGEST_PICTURE).map_err(|error| Problem::error(&file, error))?;
    let png = png::Png::open(&file, &bytes)?;
    png.charge(&mut { png::MOST_PIXELS })?;
    png.decode()
}

#[cfg(test)]
mod tests;
