//! A map's tilesets: their images cut into level pages, and what each tile says about itself.

use std::collections::BTreeMap;
use std::path::Path;

use glam::{IVec2, Vec2};
use image::RgbaImage;

use super::data::Gid;
use super::objects::{self, Properties};
use super::xml::{Element, XmlFile};
use super::{Detail, Session, tile_size};
use crate::assets::png::{MOST_PIXELS, Png};
use crate::assets::scenery::Frame;
use crate::console::{Bank, Block, GLYPH, Pages, Rect, Rgb};
use crate::level::Ground;
use crate::problem::Problem;

const MOST_TILES: u64 = MOST_PIXELS / (GLYPH * GLYPH) as u64;
/// Each image takes whole pages, so many small ones take more glyph memory than their pixels suggest.
const MOST_GLYPHS: usize = MOST_TILES as usize * 5 / 4;

/// What a `<tile>` element adds to a tile.
#[derive(Default)]
pub struct Traits {
    pub class: String,
    pub ground: Option<Ground>,
    pub properties: Properties,
    pub frames: Vec<Frame>,
}

#[derive(Default)]
pub struct Tileset {
    /// By tile id, in a tileset of one image.
    sheet: Vec<Block>,
    /// By tile id, in a collection of images. One that is not a whole number of glyphs is empty.
    collection: BTreeMap<u32, Block>,
    traits: BTreeMap<u32, Traits>,
    /// How far its tiles are drawn from their places, in cells.
    pub offset: IVec2,
    /// The point of a tile object that its position gives, as a fraction of its size.
    pub anchor: Vec2,
    /// It could not be read, which has been reported, so its tiles are passed over.
    pub is_broken: bool,
}

impl Tileset {
    pub fn glyphs(&self, id: u32) -> Option<Block> {
        self.sheet.get(id as usize).or_else(|| self.collection.get(&id)).copied()
    }

    pub fn traits(&self, id: u32) -> Option<&Traits> {
        self.traits.get(&id)
    }
}

/// The tilesets of a map or a template, by the number of their first tile.
#[derive(Default)]
pub struct Tilesets(Vec<(u32, Tileset)>);

impl Tilesets {
    /// Reads the `<tileset>` children of `parent`. One that fails is reported, and the rest still read.
    pub fn read(parent: Element, pages: &mut Pages, session: &mut Session) -> Result<Self, Problem> {
        let mut tilesets = BTreeMap::new();
        for element in parent.children("tileset") {
            let first = element.require("firstgid")?;
            let tileset = match element.text("source") {
                None => read(element, pages, session),
                Some(link) => {
                    let path = session.reader.files.follow(element.path(), link);
                    XmlFile::read(session.reader, &path)
                        .and_then(|file| file.parse("tileset", |top| read(top, pages, session)))
                        .map_err(|problem| element.error(format!("tileset {problem}")))
                }
            };
            let broken = |problem| {
                session.problems.push(problem);
                Tileset { is_broken: true, ..Tileset::default() }
            };
            tilesets.insert(first, tileset.unwrap_or_else(broken));
        }
        Ok(Self(tilesets.into_iter().collect()))
    }

    /// The tileset that a tile's number falls in, and its id there.
    pub fn find(&self, gid: Gid) -> Option<(&Tileset, u32)> {
        let (first, tileset) =
            self.0[..self.0.partition_point(|(first, _)| *first <= gid.number())].last()?;
        Some((tileset, gid.number() - first))
    }
}

fn read(element: Element, pages: &mut Pages, session: &mut Session) -> Result<Tileset, Problem> {
    if let Some(count) = element.get::<u64>("tilecount")?.filter(|&count| count > MOST_TILES) {
        return Err(element.error(format!("tilecount {count} is more tiles than the limit of {MOST_TILES}")));
    }
    if element.text("tilerendersize") == Some("grid") {
        session.problems.push(element.warning("tiles are drawn at their own size, not scaled to the grid"));
    }
    let mut tileset = Tileset { anchor: anchor(element), ..Tileset::default() };
    if let Some(offset) = element.child("tileoffset") {
        let pixels = Vec2::new(offset.number("x")?.unwrap_or(0.0), offset.number("y")?.unwrap_or(0.0));
        tileset.offset = session.whole_cells(offset, pixels);
    }
    if let Some(image) = element.child("image") {
        tileset.sheet = cut_sheet(element, image, pages, session)?;
    }
    for tile in element.children("tile") {
        if let Some(image) = tile.child("image") {
            tileset.collection.insert(tile.require("id")?, cut_single(tile, image, pages, session)?);
        }
    }
    for tile in element.children("tile") {
        let class = tile.class().unwrap_or_default().trim();
        let traits = Traits {
            class: class.into(),
            ground: class.parse().ok(),
            properties: objects::properties(tile),
            frames: frames(tile, &tileset)?,
        };
        tileset.traits.insert(tile.require("id")?, traits);
    }
    Ok(tileset)
}

fn anchor(tileset: Element) -> Vec2 {
    let name = tileset.text("objectalignment").filter(|&name| name != "unspecified").unwrap_or("bottomleft");
    let along = |start, end| match (name.contains(start), name.contains(end)) {
        (true, _) => 0.0,
        (_, true) => 1.0,
        _ => 0.5,
    };
    Vec2::new(along("left", "right"), along("top", "bottom"))
}

/// Tiles are counted on the image as it is now, as Tiled counts them, whatever its size when it was saved.
fn cut_sheet(
    tileset: Element,
    image: Element,
    pages: &mut Pages,
    session: &mut Session,
) -> Result<Vec<Block>, Problem> {
    let tile = tile_size(tileset)?;
    let margin = i32::from(tileset.get::<u16>("margin")?.unwrap_or(0));
    let spacing = i32::from(tileset.get::<u16>("spacing")?.unwrap_or(0));
    let image = Image::read(image, pages, session)?;
    let pitch = tile * GLYPH + spacing;
    let grid = ((image.size - margin + spacing) / pitch).max(IVec2::ZERO);
    let corner = |glyph: IVec2| margin + glyph / tile * pitch + glyph % tile * GLYPH;
    let all = image.cut(pages, grid * tile, corner);
    Ok(Rect::at(IVec2::ZERO, grid).points().map(|place| all.part(Rect::at(place * tile, tile))).collect())
}

fn cut_single(
    tile: Element,
    image: Element,
    pages: &mut Pages,
    session: &mut Session,
) -> Result<Block, Problem> {
    let image = Image::read(image, pages, session)?;
    let whole = Rect::at(IVec2::ZERO, image.size);
    let get =
        |attribute, otherwise| tile.get::<u16>(attribute).map(|value| value.map_or(otherwise, i32::from));
    let part = Rect::new(get("x", 0)?, get("y", 0)?, get("width", whole.max.x)?, get("height", whole.max.y)?);
    let part = part.intersect(whole);
    if part.is_empty() || part.size() % GLYPH != IVec2::ZERO {
        return Ok(Block::EMPTY);
    }
    Ok(image.cut(pages, part.size() / GLYPH, |glyph| part.min + glyph * GLYPH))
}

/// A tileset's PNG.
struct Image {
    file: String,
    size: IVec2,
    /// Nothing, if only the map's rules are being read.
    picture: Option<RgbaImage>,
}

impl Image {
    fn read(element: Element, pages: &Pages, session: &mut Session) -> Result<Self, Problem> {
        if pages.slots() > MOST_GLYPHS {
            return Err(element
                .error("the map has more images than fit the limit of 4096x4096 pixels in whole pages"));
        }
        let link = element
            .text("source")
            .ok_or_else(|| element.error("the image must be a PNG file, not embedded"))?;
        let path = session.reader.files.follow(element.path(), link);
        let mut image =
            Self::open(&path, session).map_err(|problem| element.error(format!("image {problem}")))?;
        if let (Some((Rgb(r, g, b), _)), Some(picture)) = (element.colour("trans")?, &mut image.picture) {
            picture
                .pixels_mut()
                .filter(|pixel| pixel.0 == [r, g, b, u8::MAX])
                .for_each(|pixel| pixel.0 = [0; 4]);
        }
        Ok(image)
    }

    fn open(path: &Path, session: &mut Session) -> Result<Self, Problem> {
        let (file, bytes) = (session.reader.files.name(path), session.reader.png(path)?);
        let png = Png::open(&file, &bytes)?;
        png.charge(&mut session.pixels)?;
        let size = png.size();
        let picture = (session.detail == Detail::Looks).then(|| png.decode()).transpose()?;
        Ok(Self { file, size, picture })
    }

    /// Adds `size` glyphs to `pages`, asking `corner` at which pixel each begins.
    fn cut(&self, pages: &mut Pages, size: IVec2, corner: impl Fn(IVec2) -> IVec2) -> Block {
        let cut = |picture| pages.cut(&self.file, Bank::Level, picture, size, corner);
        self.picture.as_ref().map_or(Block::measure(size), cut)
    }
}

fn frames(tile: Element, tileset: &Tileset) -> Result<Vec<Frame>, Problem> {
    let mut frames: Vec<Frame> = Vec::new();
    for frame in tile.child("animation").into_iter().flat_map(|animation| animation.children("frame")) {
        let id = frame.require("tileid")?;
        let missing =
            || frame.error(format!("the animation shows tile {id}, which the tileset does not have"));
        let glyphs = tileset.glyphs(id).ok_or_else(missing)?;
        if frames.first().is_some_and(|first| first.glyphs.size() != glyphs.size()) {
            return Err(frame.error("the frames of an animation must all be the same size"));
        }
        let ends = frames.last().map_or(0, |last| last.ends) + u64::from(frame.require::<u32>("duration")?);
        frames.push(Frame { glyphs, ends });
    }
    Ok(frames)
}
