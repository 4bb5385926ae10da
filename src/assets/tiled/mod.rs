//! Reads a Tiled map into a level to play and scenery to show. Every size that a file declares is checked before
//! anything is allocated for it.

mod data;
mod layers;
mod objects;
mod paint;
mod tileset;
mod world;
mod xml;

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use glam::{IVec2, Vec2};
use xxhash_rust::xxh3::xxh3_64;

use self::layers::{Layers, TileLayer};
use self::paint::{Grid, Painter};
use self::tileset::Tilesets;
use self::xml::{Element, XmlFile};
use super::Scenery;
use super::files::{Files, Reader, stem};
use super::png::MOST_PIXELS;
use super::scenery::Painted;
use crate::console::{BOARD_CELLS, Framebuffer, GLYPH, Pages, Rect};
use crate::level::{self, CELL, GroundMap, Level, ObjectId};
use crate::problem::Problem;

pub use world::read_world;

/// Tiled measures an infinite map in blocks of this many tiles each way.
const BLOCK: i32 = 16;

/// How many times over the objects of a map may cover the board. Doors and bridges are laid cell by cell.
const MOST_COVER: f32 = 50.0;

/// More glyphs than a map's images usually have.
const USUAL_GLYPHS: usize = 1 << 15;

#[derive(Clone)]
pub struct Map {
    pub level: Arc<Level>,
    pub scenery: Arc<Scenery>,
    /// Of the ground and the objects: all that can change how it plays.
    pub digest: u64,
    file: String,
    lines: Arc<BTreeMap<ObjectId, usize>>,
}

impl Map {
    /// A problem with one of its objects, placed at that object's line.
    pub fn problem(&self, problem: &level::Problem) -> Problem {
        placed(problem, &self.file, &self.lines)
    }

    fn new(Rules { level, file, lines }: Rules, scenery: Scenery) -> Self {
        Self {
            digest: digest(&level),
            level: level.into(),
            scenery: scenery.into(),
            file,
            lines: lines.into(),
        }
    }
}

/// The part of a map that is played, and where its objects are written.
struct Rules {
    level: Level,
    file: String,
    lines: BTreeMap<ObjectId, usize>,
}

fn placed(problem: &level::Problem, file: &str, lines: &BTreeMap<ObjectId, usize>) -> Problem {
    let line = lines.get(&problem.object).copied();
    Problem { severity: problem.severity, file: file.into(), line, message: problem.to_string() }
}

/// How much of a map to read.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Detail {
    /// The ground and the objects. Images are measured but not decoded, and the planes stay empty.
    Rules,
    /// The scenery too.
    Looks,
}

/// What the reading of one map, with its tilesets and templates, shares.
struct Session<'a> {
    reader: &'a mut Reader,
    problems: &'a mut Vec<Problem>,
    /// How many more pixels of images the map may have.
    pixels: u64,
    detail: Detail,
}

impl Session<'_> {
    /// Notes the fault of one part of the map, so that the rest can still be checked.
    fn or_report<T>(&mut self, part: Result<T, Problem>) -> Option<T> {
        part.map_err(|problem| self.problems.push(problem)).ok()
    }

    /// An offset in pixels as the nearest whole cells, with a warning if that moves it.
    fn whole_cells(&mut self, owner: Element, pixels: Vec2) -> IVec2 {
        let cells = (pixels / CELL).round();
        if cells * CELL != pixels {
            let message =
                format!("the offset ({}, {}) is rounded to whole cells of 8 pixels", pixels.x, pixels.y);
            self.problems.push(owner.warning(message));
        }
        cells.as_ivec2()
    }
}

/// Reads the map at `path`, whose corner is at the world pixel `origin`. Faults that do not stop the reading
/// are added to `problems`.
pub fn read_map(
    reader: &mut Reader,
    path: &Path,
    origin: IVec2,
    problems: &mut Vec<Problem>,
) -> Result<Map, Problem> {
    let (rules, painted) = read_file(reader, path, origin, Detail::Looks, problems)?;
    Ok(Map::new(rules, Scenery::new(|| painted)))
}

/// Reads a map that is wholly built in, and leaves its scenery to be read when it is first shown. Gives nothing for
/// any other map, or one that has a problem to report.
pub fn read_built_in(reader: &mut Reader, path: &Path, origin: IVec2) -> Option<Map> {
    reader.files.built_in(path)?;
    let (path, mut problems) = (path.to_owned(), Vec::new());
    let (rules, _) = read_file(reader, &path, origin, Detail::Rules, &mut problems).ok()?;
    let paint = move || {
        let mut reader = Reader::new(&Files::BuiltIn);
        let read = read_file(&mut reader, &path, origin, Detail::Looks, &mut Vec::new());
        read.expect("the built-in files pass `check`").1
    };
    (reader.is_all_built_in && problems.is_empty()).then(|| Map::new(rules, Scenery::new(paint)))
}

fn read_file(
    reader: &mut Reader,
    path: &Path,
    origin: IVec2,
    detail: Detail,
    problems: &mut Vec<Problem>,
) -> Result<(Rules, Painted), Problem> {
    let file = XmlFile::read(reader, path)?;
    file.parse("map", |map| read(map, origin, &mut Session { reader, problems, pixels: MOST_PIXELS, detail }))
}

fn read(map: Element, origin: IVec2, session: &mut Session) -> Result<(Rules, Painted), Problem> {
    if let Some(other) = map.text("orientation").filter(|&orientation| orientation != "orthogonal") {
        return Err(map.error(format!("the map is {other}, but only orthogonal maps can be shown")));
    }
    let (square, infinite) = (tile_size(map)?, map.text("infinite") == Some("1"));
    let mut pages = Pages::with_room(USUAL_GLYPHS);
    let tilesets = Tilesets::read(map, &mut pages, session)?;
    let layers = Layers::read(map, infinite, session)?;
    let mut objects = objects::read(&layers.objects, &tilesets, session)?;
    let grid = Grid { square, squares: extent(map, square, infinite, &layers.tiles)?, order: order(map) };

    let ground = GroundMap::new(origin, grid.squares.size() * square);
    let mut painter = Painter::new(Framebuffer::new(Arc::new(pages)), ground, grid, &tilesets);
    for layer in &layers.tiles {
        session.problems.extend(painter.paint(layer, session.detail).err());
    }
    session.problems.append(&mut painter.problems);
    let backdrop = map.colour("backgroundcolor")?.map(|(colour, _)| colour);
    let (painted, ground) = painter.finish(backdrop);

    let corner = grid.squares.min.as_vec2() * square.as_vec2() * CELL;
    objects.list.iter_mut().for_each(|object| object.rect = object.rect.shifted(-corner));
    let (level, faults) = Level::new(stem(map.path()), ground, &objects.list);
    let board = BOARD_CELLS.as_vec2() * CELL;
    let rects = level.things.iter().map(|thing| thing.rect).chain(level.locks.iter().map(|lock| lock.rect));
    let cover: f32 = rects.map(|rect| (rect.size().min(board) / board).element_product()).sum();
    if cover > MOST_COVER {
        return Err(
            map.error(format!("the objects' rectangles are over the limit of {MOST_COVER} boards in all"))
        );
    }
    session.problems.extend(faults.iter().map(|fault| placed(fault, map.file(), &objects.lines)));
    Ok((Rules { level, file: map.file().into(), lines: objects.lines }, painted))
}

/// The size of a map's or a tileset's tiles, in cells.
fn tile_size(owner: Element) -> Result<IVec2, Problem> {
    let cells = |attribute| match owner.require::<u16>(attribute).map(i32::from)? {
        pixels if pixels > 0 && pixels % GLYPH == 0 => Ok(pixels / GLYPH),
        pixels => Err(owner.error(format!(
            "{attribute} is {pixels}, but a tile's size must be 8, 16 or another multiple of 8"
        ))),
    };
    Ok(IVec2::new(cells("tilewidth")?, cells("tileheight")?))
}

fn order(map: Element) -> IVec2 {
    let order = map.text("renderorder").unwrap_or_default();
    IVec2::new(if order.starts_with("left") { -1 } else { 1 }, if order.ends_with("up") { -1 } else { 1 })
}

/// The squares that the map spans, which must fit the board.
fn extent(map: Element, square: IVec2, infinite: bool, layers: &[TileLayer]) -> Result<Rect, Problem> {
    let most = BOARD_CELLS / square;
    let length = |attribute| map.require::<u32>(attribute).map(|length| length.min(i32::MAX as u32) as i32);
    let declared = Rect::new(0, 0, length("width")?, length("height")?);
    let squares = if infinite { painted_extent(layers, most).unwrap_or(declared) } else { declared };
    if squares.is_empty() {
        return Err(map.error("the map's width and height must be above zero"));
    }
    if squares.size().cmpgt(most).any() {
        let cells = squares.size().as_i64vec2() * square.as_i64vec2();
        return Err(map.error(format!("the map, of {}x{} cells, {}", cells.x, cells.y, too_large())));
    }
    Ok(squares)
}

/// What an infinite map's tiles span: in whole blocks, as Tiled has it, unless only the tiles themselves fit.
fn painted_extent(layers: &[TileLayer], most: IVec2) -> Option<Rect> {
    let tiles = layers.iter().flat_map(|layer| &layer.chunks).flat_map(|chunk| chunk.tiles());
    let join = |a: Rect, b: Rect| Rect { min: a.min.min(b.min), max: a.max.max(b.max) };
    let tight = tiles.map(|(square, _)| Rect::at(square, IVec2::ONE)).reduce(join)?;
    let to_block = |squares: IVec2| squares.div_euclid(IVec2::splat(BLOCK)) * BLOCK;
    let min = IVec2::select((tight.max - to_block(tight.min)).cmple(most), to_block(tight.min), tight.min);
    Some(Rect { min, max: to_block(tight.max + BLOCK - 1).min(min + most).max(tight.max) })
}

fn too_large() -> String {
    format!("is too large: the limit is {}x{} cells of 8 pixels", BOARD_CELLS.x, BOARD_CELLS.y)
}

fn digest(level: &Level) -> u64 {
    let cells = Rect::at(IVec2::ZERO, level.ground.size()).points();
    let mut bytes: Vec<u8> =
        cells.map(|at| level.ground.get(level::Cell { col: at.x, row: at.y }) as u8).collect();
    bytes.extend(format!("{} {:?} {:?} {:?}", level.name, level.bounds(), level.locks, level.things).bytes());
    xxh3_64(&bytes)
}
