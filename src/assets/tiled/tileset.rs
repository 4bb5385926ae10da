//! The tilesets of a map or a template, with their images opened: which glyphs of which sheet each tile shows.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::{Arc, Weak};

use glam::{IVec2, Vec2};

use super::data::Gid;
use super::tsx::{Image, MOST_TILES, SheetImage, SingleImage, Traits, Tsx, check_held};
use super::xml::{XmlElement, XmlFile};
use crate::assets::job::pause;
use crate::assets::png::{MOST_PIXELS, Png, Verify};
use crate::assets::reader::FileReader;
use crate::assets::sheet::{Layout, Sheet, SheetCache};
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

/// Where a tile's picture is.
#[derive(Clone, Copy)]
pub struct TileImage {
    /// The sheet's place in [`Tilesets::sheets`].
    pub sheet: usize,
    /// The tile's glyphs on that sheet. There are none if its size is not a whole number of them.
    pub glyphs: Rect,
}

pub struct Tileset {
    tsx: Arc<Tsx>,
    /// In a tileset of one image, that sheet's place in [`Tilesets::sheets`], and how its tiles lie.
    sheet: Option<(usize, Layout)>,
    /// In a collection of images, each one by its tile's id.
    collection: BTreeMap<u32, TileImage>,
}

impl Tileset {
    pub fn image(&self, id: u32) -> Option<TileImage> {
        match self.sheet {
            Some((sheet, Layout { tiles, tile_size, .. })) if id < tiles.element_product() as u32 => {
                let place = IVec2::new(id as i32 % tiles.x, id as i32 / tiles.x);
                Some(TileImage { sheet, glyphs: Rect::at(place * tile_size, tile_size) })
            }
            _ => self.collection.get(&id).copied(),
        }
    }

    pub fn traits(&self, id: u32) -> Option<&Traits> {
        self.tsx.traits.get(&id)
    }

    /// How far its tiles are drawn from their places, in cells.
    pub fn offset(&self) -> IVec2 {
        self.tsx.offset
    }

    /// The point of a tile object that its position gives, as a fraction of its size.
    pub fn anchor(&self) -> Vec2 {
        self.tsx.anchor
    }

    fn check_animations(&self) -> Result<(), Problem> {
        for Traits { frames, .. } in self.tsx.traits.values() {
            let mut first_size = None;
            for frame in frames {
                let fault = |message: &str| self.tsx.line.error(message).at_line(frame.line);
                let id = frame.tile;
                let missing =
                    || fault(&format!("the animation shows tile {id}, which the tileset does not have"));
                let size = self.image(id).ok_or_else(missing)?.glyphs.size();
                if *first_size.get_or_insert(size) != size {
                    return Err(fault("the frames of an animation must all be the same size"));
                }
            }
        }
        Ok(())
    }
}

pub struct Tilesets {
    /// Each tileset after the number of its first tile, in order. One that is missing was broken, and is reported.
    numbered: Vec<(u32, Option<Tileset>)>,
    sheets: Vec<Arc<Sheet>>,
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
        let (mut numbered, sheets) = (BTreeMap::new(), Vec::new());
        let mut opener =
            Opener { reader, cache, verify, bytes_held, sheets, pixels_left: MOST_PIXELS, glyphs: 0 };
        for element in Vec::from_iter(parent.children("tileset")) {
            let first = element.require("firstgid")?;
            let tileset = match element.text("source") {
                None => opener.embedded(element).await,
                Some(link) => {
                    let path = opener.reader.files.follow(element.path(), link);
                    opener
                        .external(&path)
                        .await
                        .map_err(|problem| element.error(format!("tileset {problem}")))
                }
            };
            numbered.insert(first, opener.reader.or_report(tileset));
            pause().await;
        }
        Ok(Self { numbered: numbered.into_iter().collect(), sheets: opener.sheets })
    }

    /// The tileset that a tile's number falls in, unless that is broken, and the tile's id there.
    pub fn find(&self, gid: Gid) -> Option<(Option<&Tileset>, u32)> {
        let before = self.numbered.partition_point(|(first, _)| *first <= gid.number());
        let (first, tileset) = self.numbered[..before].last()?;
        Some((tileset.as_ref(), gid.number() - first))
    }

    pub fn sheets(&self) -> &[Arc<Sheet>] {
        &self.sheets
    }
}

/// Opens the images of one map's tilesets, within the limit that they share.
struct Opener<'a> {
    reader: &'a mut FileReader,
    cache: &'a mut TilesetCache,
    verify: Verify,
    bytes_held: &'a mut usize,
    sheets: Vec<Arc<Sheet>>,
    pixels_left: u64,
    /// How many glyphs the pages of `sheets` have room for.
    glyphs: u64,
}

impl Opener<'_> {
    async fn embedded(&mut self, element: XmlElement<'_>) -> Result<Tileset, Problem> {
        self.open(Arc::new(Tsx::read(element)?), element.path()).await
    }

    async fn external(&mut self, path: &Path) -> Result<Tileset, Problem> {
        let tsx = self.cache.parse(&XmlFile::read(self.reader, path)?)?;
        self.open(tsx, path).await
    }

    /// `path` is the file that holds the tileset.
    async fn open(&mut self, tsx: Arc<Tsx>, path: &Path) -> Result<Tileset, Problem> {
        *self.bytes_held += tsx.bytes_held;
        check_held(*self.bytes_held, &tsx.line)?;
        self.reader.problems.extend_from_slice(&tsx.warnings);
        let sheet =
            tsx.sheet.as_ref().map(|sheet| self.add(&sheet.image, path, |size| sheet_layout(sheet, size)));
        let (sheet, mut collection) = (sheet.transpose()?, BTreeMap::new());
        for single in &tsx.collection {
            let (sheet, layout) = self.add(&single.image, path, |size| single_layout(single, size))?;
            collection.insert(single.id, TileImage { sheet, glyphs: Rect::at(IVec2::ZERO, layout.glyphs()) });
            pause().await;
        }
        let tileset = Tileset { tsx, sheet, collection };
        tileset.check_animations().map(|()| tileset)
    }

    /// Adds an image to `sheets`, and gives its place there and its layout. `layout` is told its size in pixels.
    fn add(
        &mut self,
        image: &Image,
        from: &Path,
        layout: impl FnOnce(IVec2) -> Layout,
    ) -> Result<(usize, Layout), Problem> {
        if self.glyphs > MOST_GLYPHS {
            return Err(image
                .line
                .error("the map has more images than fit the limit of 4096x4096 pixels in whole pages"));
        }
        let path = self.reader.files.follow(from, &image.link);
        let (sheet, layout) =
            self.read_sheet(&path, layout).map_err(|problem| image.line.error(format!("image {problem}")))?;
        let page = Bank::Level.page_size().element_product() as u64;
        self.glyphs += (layout.glyphs().element_product() as u64).next_multiple_of(page);
        self.sheets.push(sheet);
        Ok((self.sheets.len() - 1, layout))
    }

    fn read_sheet(
        &mut self,
        path: &Path,
        layout: impl FnOnce(IVec2) -> Layout,
    ) -> Result<(Arc<Sheet>, Layout), Problem> {
        let (name, file) = (self.reader.files.name(path), self.reader.png(path)?);
        let size = Png::open(&name, &file.0)
            .and_then(|png| png.charge(&mut self.pixels_left).map(|()| png.size()))?;
        let layout = layout(size);
        Ok((self.cache.sheets.get(name, file, layout, self.verify)?, layout))
    }
}

/// Tiles are counted on the image as it is now, as Tiled counts them, whatever its size when the tileset was saved.
fn sheet_layout(&SheetImage { ref image, tile_size, margin, spacing }: &SheetImage, size: IVec2) -> Layout {
    let tiles = ((size - margin + spacing) / (tile_size * GLYPH + spacing)).max(IVec2::ZERO);
    Layout { tiles, tile_size, corner: IVec2::splat(margin), spacing, key_colour: image.key_colour }
}

fn single_layout(single: &SingleImage, size: IVec2) -> Layout {
    let wanted = IVec2::new(single.size[0].unwrap_or(size.x), single.size[1].unwrap_or(size.y));
    let part = Rect::at(single.corner, wanted).intersect(Rect::at(IVec2::ZERO, size));
    let is_whole = !part.is_empty() && part.size() % GLYPH == IVec2::ZERO;
    let tile_size = if is_whole { part.size() / GLYPH } else { IVec2::ZERO };
    Layout { tiles: IVec2::ONE, tile_size, corner: part.min, spacing: 0, key_colour: single.image.key_colour }
}
