//! Loads a game's files, and remembers enough that loading again reads only what has changed.

mod assembly;
mod parts;

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use glam::IVec2;
use rustc_hash::FxHashSet;

use super::cached::Cached;
use super::cartridge::{Cartridge, is_trespass};
use super::charset::{ArtFile, ArtworkCache};
use super::files::Files;
use super::job::Job;
use super::language;
use super::letter_case::folded;
use super::looks::Looks;
use super::manifest::Manifest;
use super::paint_folder::PaintFolder;
use super::png::Verify;
use super::reader::FileReader;
use super::tiled::{Map, MapFile, TilesetCache};
use super::wording::Wording;
use super::{Content, Source, built_in};
use crate::console::{Charset, PageKey};
use crate::problem::{Problem, Severity};
use crate::sound::Library;
use crate::storage::Storage;

/// The content and its warnings, or the first error.
pub type Loaded = Result<(Content, Vec<Problem>), Problem>;

/// All that the looks depend on in the charset.
#[derive(Clone, PartialEq, Eq)]
struct PageFacts {
    /// The size in cells of each file.
    sizes: BTreeMap<String, IVec2>,
    /// Whether every file that the built-in looks may name could be read.
    is_whole: bool,
    repainted: FxHashSet<PageKey>,
}

/// A clone remembers as much, and shares what has been read.
#[derive(Clone)]
pub struct Loader {
    files: Files,
    /// The cartridge that `files` are in, if they are in one, and the storage that has its file.
    cartridge: Option<(Arc<Cartridge>, Arc<dyn Storage>)>,
    /// The folder or cartridge, as it was named.
    game: Option<PathBuf>,
    /// The art that nothing used at the last load.
    unused: Vec<PathBuf>,
    loose_map: Option<MapFile>,
    /// A map that is read even if a game of its own does not lead to it.
    wanted_map: Option<String>,
    /// The folded names of the maps that may be in play: the one that is wanted, and any that has ever been read whole.
    /// Until a map has been asked for, or none has, any map may be.
    maps_in_play: Option<BTreeSet<String>>,
    verify: Verify,
    /// Whether the rooms that have not been edited are read at once too.
    reads_every_room: bool,
    manifest: Option<Cached<(), Arc<Manifest>>>,
    artworks: ArtworkCache,
    tilesets: TilesetCache,
    charset: Option<Cached<Vec<ArtFile>, Arc<Charset>>>,
    wording: Option<Cached<Vec<PathBuf>, Arc<Wording>>>,
    looks: Option<Cached<PageFacts, Arc<Looks>>>,
    /// Every map by its name, with no value if it could not be read.
    maps: BTreeMap<String, Cached<MapFile, Option<Map>>>,
    sounds: Option<Cached<Vec<PathBuf>, Arc<Library>>>,
}

impl Content {
    /// The files that are built into the binary, and no others.
    pub fn built_in() -> Self {
        Loader::of(Files::BuiltIn, None).load().expect("the built-in files pass `check`").0
    }
}

impl Loader {
    pub fn new(storage: Arc<dyn Storage>, source: Source) -> Self {
        let cartridge = source.cartridge(&*storage).map(Cartridge::at);
        let holder = cartridge.clone().map_or(Arc::clone(&storage), |cartridge| cartridge);
        let files = source.folder.clone().map_or(Files::BuiltIn, |folder| Files::Folder(holder, folder));
        let loose_map = source.map.map(|path| MapFile::at_origin(Files::Loose(Arc::clone(&storage)), path));
        Self { cartridge: cartridge.zip(Some(storage)), game: source.folder, ..Self::of(files, loose_map) }
    }

    /// The same for a player, whose profile holds what they have painted on the built-in game and on cartridges.
    pub fn for_profile(storage: Arc<dyn Storage>, source: Source, profile: &Path) -> Self {
        let paint = PaintFolder::of(Arc::clone(&storage), profile, source.folder.as_deref());
        let mut loader = Self::new(storage, source);
        if let Some(paint) = paint {
            loader.files = Files::Painted(Box::new(loader.files), paint);
        }
        loader
    }

    fn of(files: Files, loose_map: Option<MapFile>) -> Self {
        let (artworks, tilesets, charset, looks, wording, maps, sounds) = Default::default();
        Self {
            files,
            cartridge: None,
            game: None,
            unused: Vec::new(),
            loose_map,
            wanted_map: None,
            maps_in_play: None,
            manifest: None,
            verify: Verify::Edited,
            reads_every_room: false,
            artworks,
            tilesets,
            charset,
            looks,
            wording,
            maps,
            sounds,
        }
    }

    /// Makes it read the map of this name, and all that it leads to, wherever the game starts. Any other map
    /// that is broken, and that nothing leads to, is then only a warning.
    pub fn also_reading(self, wanted_map: Option<String>) -> Self {
        Self { maps_in_play: Some(wanted_map.iter().map(folded).collect()), wanted_map, ..self }
    }

    /// Makes it verify the built-in pictures too, and unless the folder is a game of its own, read the built-in rooms.
    pub(super) fn verifying_everything(self) -> Self {
        Self { verify: Verify::Everything, ..self }
    }

    /// Loads the files as they are now, all at once.
    pub fn load(&mut self) -> Loaded {
        Job::new(self.read_or_refuse()).finish()
    }

    /// [`Self::load`] as a job, which gives the loader back for the next load.
    pub fn load_in_steps(mut self) -> Job<'static, (Self, Loaded)> {
        Job::new(async move {
            let loaded = self.read_or_refuse().await;
            (self, loaded)
        })
    }

    /// The stored folders that hold, or could come to hold, a file that is read. None need be watched recursively.
    pub(crate) fn folders(&self) -> BTreeSet<PathBuf> {
        let read = self.files_of_maps();
        let built_in = built_in().filter_map(|(path, _)| self.files.stored(path));
        let languages = language::folders(&self.files).into_values();
        let parents: BTreeMap<_, _> = read
            .chain(built_in)
            .filter_map(|(storage, file)| Some((Path::new(".").join(file.parent()?), storage)))
            .chain(
                languages.filter_map(|folder| self.files.stored(&folder)).map(|(storage, at)| (at, storage)),
            )
            .chain(self.files.stored(Path::new("")).map(|(storage, top)| (top, storage)))
            .collect();
        // A folder that is missing will first show in the nearest one above it.
        let nearest = |(folder, storage): (PathBuf, &dyn Storage)| {
            folder.ancestors().find_map(|above| storage.canonical(above).ok())
        };
        parents.into_iter().filter_map(nearest).collect()
    }

    /// The folder or cartridge that it loads. The built-in game has none.
    pub(crate) fn game(&self) -> Option<&Path> {
        self.game.as_deref()
    }

    /// Where the storage has the art that nothing used at the last load.
    pub(super) fn unused_files(&self) -> BTreeSet<PathBuf> {
        self.unused.iter().filter_map(|path| Some(self.files.stored(path)?.1)).collect()
    }

    /// The stored files that the maps are made of.
    pub(super) fn files_of_maps(&self) -> impl Iterator<Item = (&dyn Storage, PathBuf)> {
        let readers = self.maps.values().map(|map| &map.reader);
        readers.flat_map(|reader| reader.paths().filter_map(|path| reader.files.stored(path)))
    }

    pub(super) fn files(&self) -> &Files {
        &self.files
    }

    /// Whether there is a map of this name, whether or not it could be read.
    pub(super) fn knows_of(&self, map: &str) -> bool {
        self.maps.contains_key(map)
    }

    /// As much of the content as can be read, and every problem met on the way.
    pub(super) async fn read(&mut self) -> Loaded {
        if let Some((cartridge, storage)) = &self.cartridge {
            cartridge.open(storage.as_ref()).await?;
        }
        let (content, mut problems) = loop {
            let read_every_room = self.reads_every_room;
            let (content, problems) = self.read_once().await?;
            if !self.pass_over_broken_paint(&problems) && self.reads_every_room == read_every_room {
                break (content, problems);
            }
        };
        problems.extend(self.files.paint().into_iter().flat_map(PaintFolder::warnings));
        // A folder's missing template costs it only an object, but a cartridge that reaches outside is refused.
        for problem in problems.iter_mut().filter(|problem| is_trespass(problem)) {
            problem.severity = Severity::Error;
        }
        Ok((content, problems))
    }

    /// Says whether any of these errors was in a painted copy, which the next reading will do without.
    fn pass_over_broken_paint(&self, problems: &[Problem]) -> bool {
        let of_charset = self.charset.iter().map(|charset| &charset.reader);
        let readers = of_charset.chain(self.maps.values().map(|map| &map.reader));
        self.files.paint().is_some_and(|paint| paint.pass_over(readers.flat_map(FileReader::paths), problems))
    }

    async fn read_or_refuse(&mut self) -> Loaded {
        let (content, problems) = self.read().await?;
        match problems.iter().find(|problem| problem.is_error()) {
            Some(error) => Err(error.clone()),
            None => Ok((content, problems)),
        }
    }
}
