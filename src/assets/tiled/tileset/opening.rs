//! Reads a map's tilesets and opens their images, within the limits that they share.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Weak};

use glam::IVec2;

use super::{Absent, LostFile, ObjectTile, OpenSheet, TileImage, Tileset, Tilesets};
use crate::assets::files::has_extension;
use crate::assets::job::pause;
use crate::assets::png::{MOST_PIXELS, Png, Verify};
use crate::assets::reader::FileReader;
use crate::assets::sheet::{SheetCache, SheetLayout};
use crate::assets::tiled::tsx::{Image, MOST_TILES, SheetImage, SingleImage, Tsx, check_held};
use crate::assets::tiled::xml::{XmlElement, XmlFile};
use crate::console::{Bank, GLYPH, Rect};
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
