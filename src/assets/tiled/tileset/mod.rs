//! The tilesets of a map or a template, with their images opened: which glyphs of which sheet each tile shows.

mod opening;

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use glam::IVec2;

pub use opening::{ImageOpener, TilesetCache};

use super::data::Gid;
use super::tsx::{Traits, Tsx};
use crate::assets::png::Verify;
use crate::assets::sheet::Sheet;
use crate::console::{Flip, Rect};
use crate::problem::Problem;

/// Where a tile's picture is, or an image layer's.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct TileImage {
    /// The sheet's place in [`Tilesets::sheets`].
    pub sheet: usize,
    /// Its glyphs on that sheet.
    pub glyphs: Rect,
    /// Its size in pixels, which may end part of the way through its last glyphs.
    pub size: IVec2,
}

/// A tile as a layer or an object needs it.
#[derive(Clone, Copy)]
pub struct Tile<'a> {
    pub tileset: &'a Tileset,
    pub id: u32,
    pub flip: Flip,
    /// Its picture, or that of its first frame.
    pub image: TileImage,
    pub traits: Option<&'a Traits>,
}

impl Tile<'_> {
    /// What tells it from the map's other tiles.
    pub fn key(&self) -> (usize, u32) {
        (self.tileset.index, self.id)
    }

    pub fn for_object(&self) -> ObjectTile {
        let Tileset { tsx, path, .. } = self.tileset;
        ObjectTile { tsx: Arc::clone(tsx), path: Arc::clone(path), id: self.id, flip: self.flip }
    }
}

/// The tile that an object shows. One that comes from a template may be of a tileset that the map does not list.
#[derive(Clone)]
pub struct ObjectTile {
    tsx: Arc<Tsx>,
    path: Arc<Path>,
    id: u32,
    flip: Flip,
}

pub struct Tileset {
    pub tsx: Arc<Tsx>,
    /// The file that holds it.
    path: Arc<Path>,
    /// Its place among the map's tilesets.
    index: usize,
    /// In a tileset of one image, that image.
    sheet: Option<Result<OpenSheet, Absent>>,
    /// In a collection of images, each one by its tile's id.
    collection: BTreeMap<u32, Result<TileImage, Absent>>,
}

struct OpenSheet {
    /// The picture of its first tile.
    first: TileImage,
    /// Its columns and rows of tiles.
    tiles: IVec2,
    /// Its file and both its sizes, if it is no longer the size that the tileset was saved with.
    change: Option<String>,
}

/// Why a tileset or an image could not be opened.
#[derive(Clone, Copy)]
enum Absent {
    /// It has been reported.
    Broken,
    /// Its place in [`Tilesets::lost`].
    Lost(usize),
}

/// A file that is missing, or of a kind that is not read. That matters only if one of its tiles is wanted.
struct LostFile {
    problem: Problem,
    is_wanted: AtomicBool,
}

impl Tileset {
    pub fn image(&self, id: u32) -> Option<TileImage> {
        self.find(id)?.ok()
    }

    fn find(&self, id: u32) -> Option<Result<TileImage, Absent>> {
        match self.sheet {
            Some(Ok(OpenSheet { first, tiles, .. })) if id < tiles.element_product() as u32 => {
                let place = IVec2::new(id as i32 % tiles.x, id as i32 / tiles.x);
                Some(Ok(TileImage { glyphs: first.glyphs.moved(place * first.glyphs.size()), ..first }))
            }
            Some(Err(absent)) => Some(Err(absent)),
            _ => self.collection.get(&id).copied(),
        }
    }

    /// Ends a sentence about a tile that it does not have.
    fn lack(&self) -> String {
        let change = self.sheet.as_ref().and_then(|sheet| sheet.as_ref().ok()?.change.as_ref());
        change.map_or(String::new(), |change| format!("; {change}"))
    }

    fn check_animations(&self) -> Result<(), Problem> {
        for Traits { frames, .. } in self.tsx.traits.values() {
            let mut first_size = None;
            for frame in frames {
                let fault = |message: &str| self.tsx.line.error(message).at_line(frame.line);
                let (id, what) = (frame.tile, "which the tileset does not have");
                let missing = || fault(&format!("the animation shows tile {id}, {what}{}", self.lack()));
                if let Ok(image) = self.find(id).ok_or_else(missing)?
                    && *first_size.get_or_insert(image.size) != image.size
                {
                    return Err(fault("the frames of an animation must all be the same size"));
                }
            }
        }
        Ok(())
    }
}

pub struct Tilesets {
    sets: Vec<Result<Tileset, Absent>>,
    /// The number of each listed tileset's first tile, in order, with its place in `sets`.
    numbered: Vec<(u32, usize)>,
    /// The place in `sets` of each tileset, by the address of its `Tsx`.
    by_address: BTreeMap<usize, usize>,
    sheets: Vec<Arc<Sheet>>,
    lost: Vec<LostFile>,
    verify: Verify,
    pixels_left: u64,
    /// How many glyphs the pages of `sheets` have room for.
    glyphs: u64,
}

impl Tilesets {
    /// Gives nothing for a tile of a file that could not be opened. A refusal is the end of a sentence about a tile
    /// that no tileset has.
    pub fn tile(&self, gid: Gid) -> Result<Option<Tile<'_>>, String> {
        let before = self.numbered.partition_point(|(first, _)| *first <= gid.number());
        let &(first, index) = self.numbered[..before].last().ok_or_else(String::new)?;
        self.tile_of(index, gid.number() - first, gid.flip())
    }

    /// Gives nothing unless the tile's set is the map's own, or has been [adopted](Opener::adopt).
    pub fn object_tile(&self, tile: &ObjectTile) -> Option<Tile<'_>> {
        self.tile_of(*self.by_address.get(&Arc::as_ptr(&tile.tsx).addr())?, tile.id, tile.flip).ok()?
    }

    pub fn sheets(&self) -> &[Arc<Sheet>] {
        &self.sheets
    }

    /// The faults of the files that are lost: an error for each whose tiles have been asked for.
    pub fn losses(&self) -> impl Iterator<Item = Problem> {
        self.lost.iter().map(|LostFile { problem, is_wanted }| match is_wanted.load(Ordering::Relaxed) {
            true => problem.clone(),
            false => problem.clone().survived("none of its tiles is used"),
        })
    }

    fn tile_of(&self, index: usize, id: u32, flip: Flip) -> Result<Option<Tile<'_>>, String> {
        let Some(tileset) = self.wanted(self.sets[index].as_ref().map_err(|&absent| absent)) else {
            return Ok(None);
        };
        let (own, traits) = (tileset.find(id).ok_or_else(|| tileset.lack())?, tileset.tsx.traits.get(&id));
        let first_frame = traits.and_then(|traits| tileset.find(traits.frames.first()?.tile));
        // Only a collection can lose some frames and keep others.
        if let Some(traits) = traits.filter(|_| tileset.sheet.is_none() && !self.lost.is_empty()) {
            traits
                .frames
                .iter()
                .filter_map(|frame| tileset.find(frame.tile))
                .for_each(|frame| _ = self.wanted(frame));
        }
        Ok(self.wanted(first_frame.unwrap_or(own)).map(|image| Tile { tileset, id, flip, image, traits }))
    }

    fn wanted<T>(&self, part: Result<T, Absent>) -> Option<T> {
        if let Err(Absent::Lost(index)) = part {
            self.lost[index].is_wanted.store(true, Ordering::Relaxed);
        }
        part.ok()
    }
}
