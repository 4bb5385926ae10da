//! The tilesets of a map or a template, with their images opened: which glyphs of which sheet each tile shows.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Weak};

use glam::IVec2;

use super::data::Gid;
use super::tsx::{Image, MOST_TILES, SheetImage, SingleImage, Traits, Tsx, check_held};
use super::xml::{XmlElement, XmlFile};
use crate::assets::files::has_extension;
use crate::assets::job::pause;
use crate::assets::png::{MOST_PIXELS, Png, Verify};
use crate::assets::reader::FileReader;
use crate::assets::sheet::{Sheet, SheetCache, SheetLayout};
use crate::console::{Bank, Flip, GLYPH, Rect};
use crate::problem::Problem;

/// The most glyphs in a map's level pages. Each image takes whole pages, so many small images take more memory than
/// their pixels suggest.
const MOST_GLYPHS: u64 = MOST_TILES * 5 / 4;

/// Lets maps share the tilesets and sheets that they have in common.
#[derive(Clone, Default)]
pub struct TilesetCache {
    /// Each tileset file that a map holds, by its name and the digest of its text.
    files: BTreeMap<(String, u64), Weak<Tsx>>,
    sheets: SheetCache,
}

impl TilesetCache {
    /// Forgets what no map holds any more.
    pub fn tidy(&mut self) {
        self.files.retain(|_, file| file.strong_count() > 0);
        self.sheets.tidy();
    }

    fn parse(&mut self, file: &XmlFile) -> Result<Arc<Tsx>, Problem> {
        let known = self.files.entry(file.identity()).or_default();
        if let Some(tsx) = known.upgrade() {
            return Ok(tsx);
        }
        let tsx = Arc::new(Tsx::read(file.parse("tileset")?.top())?);
        *known = Arc::downgrade(&tsx);
        Ok(tsx)
    }
}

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
    /// Reads the `<tileset>` children of `parent`. One that fails is reported, and the rest still read.
    /// What their tiles' traits hold is added to `bytes_held`, which has a limit.
    pub async fn read(
        parent: XmlElement<'_>,
        verify: Verify,
        bytes_held: &mut usize,
        cache: &mut TilesetCache,
        reader: &mut FileReader,
    ) -> Result<Self, Problem> {
        let (sets, numbered, by_address, sheets, lost) = Default::default();
        let mut tilesets =
            Self { sets, numbered, by_address, sheets, lost, verify, pixels_left: MOST_PIXELS, glyphs: 0 };
        let mut numbered = BTreeMap::new();
        for element in Vec::from_iter(parent.children("tileset")) {
            numbered.insert(element.require::<u32>("firstgid")?, tilesets.sets.len());
            ImageOpener { tilesets: &mut tilesets, cache, reader }.listed(element, bytes_held).await;
            pause().await;
        }
        Ok(Self { numbered: numbered.into_iter().collect(), ..tilesets })
    }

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

/// Opens the images of one map, within the limit that they share.
pub struct ImageOpener<'a> {
    pub tilesets: &'a mut Tilesets,
    pub cache: &'a mut TilesetCache,
    pub reader: &'a mut FileReader,
}

impl ImageOpener<'_> {
    /// Opens a tileset that only a template lists, so that its tile can be drawn.
    pub async fn adopt(&mut self, tile: &ObjectTile) {
        if !self.tilesets.by_address.contains_key(&Arc::as_ptr(&tile.tsx).addr()) {
            let tileset = self.open(Arc::clone(&tile.tsx), &tile.path).await;
            self.tilesets.sets.push(self.reader.or_report(tileset).ok_or(Absent::Broken));
        }
    }

    /// Opens an image layer's image. One that is lost is left out, with a warning.
    pub fn whole_image(&mut self, image: &Image, from: &Path) -> Option<TileImage> {
        let added = self.add(image, from, |size| part_layout(image, Rect::at(IVec2::ZERO, size)));
        match self.reader.or_report(added)? {
            Ok((picture, ..)) => Some(picture),
            Err(lost) => {
                self.reader.problems.push(lost.survived("its layer is not shown"));
                None
            }
        }
    }

    async fn listed(&mut self, element: XmlElement<'_>, bytes_held: &mut usize) {
        let link = element.text("source").map(|link| self.reader.files.follow(element.path(), link));
        let from_map = |problem: Problem| match link {
            Some(_) => element.error(format!("tileset {problem}")),
            None => problem,
        };
        let tsx = match &link {
            Some(path) => XmlFile::read(self.reader, path).and_then(|file| self.cache.parse(&file)),
            None => Tsx::read(element).map(Arc::new),
        };
        let tsx = tsx.and_then(|tsx| {
            *bytes_held += tsx.bytes_held;
            check_held(*bytes_held, &tsx.line).map(|()| tsx)
        });
        let lost_before = self.tilesets.lost.len();
        let tileset = match tsx {
            Ok(tsx) => self.open(tsx, link.as_deref().unwrap_or(element.path())).await.map(Ok),
            Err(problem) if link.as_ref().is_some_and(|path| !self.reader.files.has(path)) => {
                Ok(Err(self.lose(problem)))
            }
            Err(problem) => Err(problem),
        };
        for lost in &mut self.tilesets.lost[lost_before..] {
            lost.problem = from_map(lost.problem.clone());
        }
        self.tilesets
            .sets
            .push(self.reader.or_report(tileset.map_err(from_map)).unwrap_or(Err(Absent::Broken)));
    }

    /// `path` is the file that holds the tileset. The caller must add what this gives to the sets.
    async fn open(&mut self, tsx: Arc<Tsx>, path: &Path) -> Result<Tileset, Problem> {
        let index = self.tilesets.sets.len();
        self.tilesets.by_address.insert(Arc::as_ptr(&tsx).addr(), index);
        self.reader.problems.extend_from_slice(&tsx.warnings);
        let sheet = tsx.sheet.as_ref().map(|sheet| self.sheet(sheet, path)).transpose()?;
        let mut collection = BTreeMap::new();
        for single in &tsx.collection {
            let added = self.add(&single.image, path, |size| single_layout(single, size))?;
            let picture = added.and_then(|(picture, _, size)| match picture.size {
                IVec2::ZERO => Err(single.image.line.error(format!(
                    "tile {} lies outside {}, which is {}x{} pixels",
                    single.id, single.image.link, size.x, size.y
                ))),
                _ => Ok(picture),
            });
            collection.insert(single.id, picture.map_err(|lost| self.lose(lost)));
            pause().await;
        }
        let tileset = Tileset { tsx, path: path.into(), index, sheet, collection };
        tileset.check_animations().map(|()| tileset)
    }

    fn sheet(&mut self, sheet: &SheetImage, from: &Path) -> Result<Result<OpenSheet, Absent>, Problem> {
        let (first, tiles, size) = match self.add(&sheet.image, from, |size| sheet_layout(sheet, size))? {
            Ok(added) => added,
            Err(lost) => return Ok(Err(self.lose(lost))),
        };
        let change = sheet.saved_size.filter(|&saved| saved != size).map(|saved| {
            let name = self.reader.files.name(&self.reader.files.follow(from, &sheet.image.link));
            let was = format!("was {}x{} when its tileset was saved", saved.x, saved.y);
            format!("{name} is {}x{} pixels, but {was}", size.x, size.y)
        });
        // A sheet of one row can grow or shrink to the right, and keep its numbers.
        if let Some((saved, change)) =
            sheet.saved_size.map(|saved| sheet.tiles_in(saved)).zip(change.as_ref())
            && saved.x != tiles.x
            && saved.y > 1
        {
            let advice = "put its width back and add to it at the bottom, or let Tiled adjust the maps";
            self.reader
                .problems
                .push(sheet.image.line.warning(format!("{change}, which renumbers its tiles: {advice}")));
        }
        Ok(Ok(OpenSheet { first, tiles, change }))
    }

    fn lose(&mut self, problem: Problem) -> Absent {
        self.tilesets.lost.push(LostFile { problem, is_wanted: AtomicBool::new(false) });
        Absent::Lost(self.tilesets.lost.len() - 1)
    }

    /// Adds an image to the sheets, and gives its first tile, its columns and rows of tiles, and its size in pixels.
    /// `cut` is told that size. The inner fault is that of a file that is lost.
    fn add(
        &mut self,
        image: &Image,
        from: &Path,
        cut: impl FnOnce(IVec2) -> (SheetLayout, IVec2),
    ) -> Result<Result<(TileImage, IVec2, IVec2), Problem>, Problem> {
        let path = self.reader.files.follow(from, &image.link);
        let from_tileset = |problem: Problem| image.line.error(format!("image {problem}"));
        let name = self.reader.files.name(&path);
        let opened = self.reader.png(&path).and_then(|file| Ok((Png::open(&name, &file.0)?.size(), file)));
        let (size, file) = match opened.map_err(from_tileset) {
            Ok(opened) => opened,
            Err(problem) if !has_extension(&path, "png") || !self.reader.files.has(&path) => {
                return Ok(Err(problem));
            }
            Err(problem) => return Err(problem),
        };
        Png::charge_for(&name, size, &mut self.tilesets.pixels_left).map_err(from_tileset)?;
        let (layout, tile_pixels) = cut(size);
        let page = Bank::Level.page_size().element_product() as u64;
        self.tilesets.glyphs += (layout.glyphs().as_u64vec2().element_product()).next_multiple_of(page);
        if self.tilesets.glyphs > MOST_GLYPHS {
            return Err(image
                .line
                .error("the map has more images than fit the limit of 4096x4096 pixels in whole pages"));
        }
        let sheet = self.cache.sheets.get(name, file, layout, self.tilesets.verify).map_err(from_tileset)?;
        let first = TileImage {
            sheet: self.tilesets.sheets.len(),
            glyphs: Rect::at(IVec2::ZERO, layout.tile_size),
            size: tile_pixels,
        };
        self.tilesets.sheets.push(sheet);
        Ok(Ok((first, layout.tiles, size)))
    }
}

/// How to cut an image of `size` pixels, and the size in pixels of its tiles. They are counted on the image as it is
/// now, as Tiled counts them, whatever its size when the tileset was saved.
fn sheet_layout(sheet: &SheetImage, size: IVec2) -> (SheetLayout, IVec2) {
    let (layout, pixels) = part_layout(&sheet.image, Rect::at(IVec2::splat(sheet.margin), sheet.tile_size));
    let spacing = sheet.spacing + pixels - layout.tile_size * GLYPH;
    (SheetLayout { tiles: sheet.tiles_in(size), spacing, ..layout }, pixels)
}

fn single_layout(single: &SingleImage, size: IVec2) -> (SheetLayout, IVec2) {
    let wanted = IVec2::new(single.size[0].unwrap_or(size.x), single.size[1].unwrap_or(size.y));
    let part = Rect::at(single.corner, wanted).intersect(Rect::at(IVec2::ZERO, size));
    part_layout(&single.image, if part.is_empty() { Rect::new(0, 0, 0, 0) } else { part })
}

/// The layout of one tile that shows these pixels of an image.
fn part_layout(image: &Image, part: Rect) -> (SheetLayout, IVec2) {
    let (tile_size, key_colour) = ((part.size() + GLYPH - 1) / GLYPH, image.key_colour);
    (
        SheetLayout { tiles: IVec2::ONE, tile_size, corner: part.min, spacing: IVec2::ZERO, key_colour },
        part.size(),
    )
}
