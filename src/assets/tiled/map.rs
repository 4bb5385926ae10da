//! Reads one map: what is played at once, and what is shown as a plan to be painted when it is wanted.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use glam::{IVec2, Vec2};
use strum::VariantNames;
use xxhash_rust::xxh3::xxh3_64;

use super::data::{Chunk, LayerData};
use super::decor::{self, Decor};
use super::grid::TileGrid;
use super::ground::{Fit, GroundBuilder};
use super::layers::{LayerContent, Layers, MapFacts, MapLayer};
use super::objects;
use super::paint::{self, PaintPlan};
use super::project::ClassDefaults;
use super::sceneries::Sceneries;
use super::tileset::{ImageOpener, TilesetCache, Tilesets};
use super::warnings::grouped;
use super::xml::{XmlElement, XmlFile};
use crate::assets::built_in;
use crate::assets::files::{Files, stem};
use crate::assets::job::pause;
use crate::assets::png::Verify;
use crate::assets::reader::FileReader;
use crate::assets::scenery::Scenery;
use crate::console::{BOARD_CELLS, MAX_PLANES, Rect};
use crate::level::{
    self, AreaStyle, CELL, GroundMap, Level, ObjectFault, ObjectId, Played, Span, unknown_properties,
};
use crate::name::Name;
use crate::problem::Problem;
use crate::rules::EnemyKind;

/// How many times over the objects of a map may cover the board. Doors and bridges are laid cell by cell.
const MOST_COVER: f32 = 50.0;
/// How many texts may change one map. `check` explores the map again for each.
const MOST_TURNS: usize = 32;

/// The properties that a map itself can have.
const PROPERTIES: [&str; 2] = ["music", "style"];
/// The most pixels from the world's origin to a map. Further out, positions are too coarse for smooth movement.
pub const FARTHEST: u32 = 250_000;

/// A map's file, and where the map lies.
#[derive(Clone)]
pub struct MapFile {
    pub files: Files,
    pub path: PathBuf,
    /// The world pixel of the map's top left corner. For an infinite map with a site, it is that of tile (0, 0).
    pub origin: IVec2,
    /// The area whose room it is, if it is a room of the Unwritten.
    pub room_of: Option<&'static str>,
    /// Where a world file puts it, if one does.
    pub site: Option<Site>,
    /// The classes of enemy that the game adds.
    pub classes: Arc<[EnemyKind]>,
}

/// What a world file says of a map, which is known without reading the map.
#[derive(Clone)]
pub struct Site {
    pub world: PathBuf,
    pub rect: level::Rect,
}

impl MapFile {
    pub fn at_origin(files: Files, path: PathBuf) -> Self {
        Self { files, path, origin: IVec2::ZERO, room_of: None, site: None, classes: Arc::default() }
    }

    pub fn name(&self) -> String {
        // A file that stands in for a built-in map has that map's name, in whatever letter case it is saved.
        let shipped = built_in::spelling(&self.path.with_extension("tmx")).filter(|_| !self.files.is_loose());
        let name = stem(shipped.unwrap_or(&self.path));
        self.room_of.map_or_else(|| name.clone(), |area| format!("{area}/{name}"))
    }
}

impl PartialEq for MapFile {
    fn eq(&self, other: &Self) -> bool {
        (self.files.is_loose(), &self.path, self.origin, &self.classes)
            == (other.files.is_loose(), &other.path, other.origin, &other.classes)
            && self.site.is_some() == other.site.is_some()
    }
}

#[derive(Clone)]
pub struct Map {
    pub level: Arc<Level>,
    /// The scenery before any text has played.
    pub scenery: Arc<Scenery>,
    pub sceneries: Arc<Sceneries>,
    /// A digest of the ground and the objects: all that can change how the map plays.
    pub digest: u64,
    file: String,
    /// The line of the file that each object is on.
    lines: Arc<BTreeMap<ObjectId, usize>>,
    /// The cache shares tilesets with other maps, and with later loads, only while a map holds them.
    _tilesets: Arc<Tilesets>,
}

impl Map {
    /// The names of the maps that its passages lead to.
    pub fn destinations(&self) -> impl Iterator<Item = &str> {
        self.level.things.iter().filter_map(|thing| match &thing.kind {
            level::ThingKind::Passage { area, .. } => Some(area.as_str()),
            _ => None,
        })
    }

    /// A fault of the map as a whole.
    pub fn error(&self, message: impl std::fmt::Display) -> Problem {
        Problem::error(&self.file, message)
    }

    /// The fault of one of its objects, placed at that object's line.
    pub fn problem(&self, fault: &ObjectFault) -> Problem {
        let line = self.lines.get(&fault.object).copied();
        Problem { severity: fault.severity, file: self.file.clone(), line, message: fault.to_string() }
    }
}

/// Faults that do not stop the reading are left with `reader`.
pub async fn read_map(
    file: &MapFile,
    verify: Verify,
    cache: &mut TilesetCache,
    reader: &mut FileReader,
) -> Result<Map, Problem> {
    let map = read(file, verify, cache, reader).await;
    reader.problems = grouped(std::mem::take(&mut reader.problems));
    map
}

async fn read(
    file: &MapFile,
    verify: Verify,
    cache: &mut TilesetCache,
    reader: &mut FileReader,
) -> Result<Map, Problem> {
    let xml = XmlFile::read(reader, &file.path)?;
    let document = xml.parse("map")?;
    let top = document.top();
    if let Some(other) = top.text("orientation").filter(|&orientation| orientation != "orthogonal") {
        return Err(top.error(format!("the map is {other}, but only orthogonal maps can be shown")));
    }
    let (square, properties) = (TileGrid::square(top)?, top.properties());
    reader.problems.extend(
        unknown_properties(&properties, &PROPERTIES).map(|fault| top.warning(format!("the map {fault}"))),
    );
    pause().await;
    let mut tilesets = Tilesets::read(top, verify, &mut 0, cache, reader).await?;
    let defaults = &ClassDefaults::for_map(&file.path, reader);
    let facts =
        MapFacts { is_infinite: top.is_infinite(), is_room: file.room_of.is_some(), square, defaults };
    let mut layers = Layers::read(top, &facts, reader)?;
    let tiles = decode(&mut layers.list, reader).await;
    let mut objects = objects::read(&layers, &tilesets, defaults, cache, reader).await?;
    let grid = TileGrid::read(top, square, &tiles)?;
    objects.measure_from(grid.corner());

    pause().await;
    let floor = GroundMap::new(origin(file, grid, top)?, grid.squares.size() * grid.square);
    let (mut level, mut faults) =
        Level::with_classes(file.name(), floor.clone(), &objects.list, &file.classes);
    level.music = music(top, &mut reader.problems);
    level.style = style(top, &mut reader.problems).unwrap_or(level.style);
    let is_left_out = left_out(&level, &objects.decor);
    faults
        .iter_mut()
        .filter(|fault| is_left_out(fault.object))
        .for_each(|fault| fault.message += "; it is left out");
    decor::yield_to_things(&mut objects.decor, &level);
    let mut opener = ImageOpener { tilesets: &mut tilesets, cache, reader };
    open_pictures(&mut layers.list, &objects.decor, &file.path, &mut opener).await;
    let mut ground = GroundBuilder::new(floor, grid, &tilesets);
    let (layers, most_planes) =
        lay(layers.list, tiles, &objects.decor, &tilesets, &mut ground, reader).await?;
    pause().await;
    (level.ground, level.strata) = ground.finish();
    reader.problems.extend(decor::check(&layers, &tilesets, level.bounds(), grid.corner()));
    reader.problems.extend(tilesets.losses());
    check_cover(&level, top)?;
    if level.spans().flat_map(Span::ends).map(|(_, id)| id).collect::<BTreeSet<_>>().len() > MOST_TURNS {
        return Err(top.error(format!("`after` and `before` name more than the limit of {MOST_TURNS} texts")));
    }

    let parallax_origin = top.pair(["parallaxoriginx", "parallaxoriginy"], Vec2::ZERO)? - grid.corner();
    let tilesets = Arc::new(tilesets);
    let plan = PaintPlan { grid, layers, tilesets: Arc::clone(&tilesets), parallax_origin };
    // Blank glyphs take no plane, so only painting the map can tell whether it does need too many.
    if most_planes > MAX_PLANES && !reader.has_error() {
        reader.problems.extend(paint::paint(&plan, |_| true).await.err());
    }
    let backdrop = top.colour("backgroundcolor")?.map(|(colour, _)| colour);
    let sceneries = Arc::new(Sceneries::new(plan, backdrop));
    pause().await;
    let map = Map {
        digest: digest(&level),
        level: level.into(),
        scenery: sceneries.after(&Played::new()),
        sceneries,
        file: top.file().into(),
        lines: objects.lines.into(),
        _tilesets: tilesets,
    };
    reader.problems.extend(faults.iter().chain(&objects.faults).map(|fault| map.problem(fault)));
    Ok(map)
}

fn music(map: XmlElement, problems: &mut Vec<Problem>) -> Option<Name> {
    let name = map.properties().remove("music").filter(|name| !name.trim().is_empty())?;
    name.parse()
        .map_err(|fault| problems.push(map.warning(format!("the map's `music` is wrong: {fault}"))))
        .ok()
}

fn style(map: XmlElement, problems: &mut Vec<Problem>) -> Option<AreaStyle> {
    let name = map.properties().remove("style").filter(|name| !name.trim().is_empty())?;
    let fault =
        format!("the map's `style` is \"{name}\", but must be one of {}", AreaStyle::VARIANTS.join(", "));
    name.trim().parse().map_err(|_| problems.push(map.warning(fault))).ok()
}

/// Tells the objects of which neither a thing, a lock box nor a picture has come.
fn left_out(level: &Level, decor: &[Decor]) -> impl Fn(ObjectId) -> bool + use<> {
    let played =
        level.things.iter().map(|thing| thing.object).chain(level.locks.iter().map(|lock| lock.object));
    let kept = BTreeSet::from_iter(played.chain(decor.iter().map(|decor| decor.id)));
    move |id| !kept.contains(&id)
}

/// The world pixel of the board's corner.
fn origin(file: &MapFile, grid: TileGrid, map: XmlElement) -> Result<IVec2, Problem> {
    let origin = file.origin.as_vec2() + if file.site.is_some() { grid.corner() } else { Vec2::ZERO };
    if origin.abs().max_element() > FARTHEST as f32 {
        return Err(map.error(format!("its tiles are over {FARTHEST} pixels from the world's origin")));
    }
    Ok(origin.as_ivec2())
}

/// The chunks of each layer. A tile layer that cannot be decoded is reported, and emptied.
async fn decode(layers: &mut [MapLayer], reader: &mut FileReader) -> Vec<Vec<Chunk>> {
    let mut tiles = Vec::new();
    for layer in layers {
        let chunks = tiles.push_mut(Vec::new());
        if let LayerContent::Tiles { data, .. } = &mut layer.art {
            pause().await;
            match reader.or_report(data.decode()) {
                Some(decoded) => *chunks = decoded,
                None => *data = LayerData::default(),
            }
        }
    }
    tiles
}

/// Opens the images that the map's own tilesets do not have.
async fn open_pictures(layers: &mut [MapLayer], decor: &[Decor], map: &Path, opener: &mut ImageOpener<'_>) {
    for tile in decor.iter().filter_map(|decor| decor.tile.as_ref()) {
        opener.adopt(tile).await;
    }
    for layer in layers {
        if let LayerContent::Image { image, picture, .. } = &mut layer.art {
            *picture = opener.whole_image(image, map);
            pause().await;
        }
    }
}

/// Lays the ground of each layer in turn. Gives the layers that have something to show, and the most planes that
/// showing them could take.
async fn lay(
    layers: Vec<MapLayer>,
    tiles: Vec<Vec<Chunk>>,
    mut decor: &[Decor],
    tilesets: &Tilesets,
    ground: &mut GroundBuilder<'_>,
    reader: &mut FileReader,
) -> Result<(Vec<MapLayer>, usize), Problem> {
    let (mut shown, mut most_planes) = (Vec::new(), 0);
    for (index, (mut layer, chunks)) in layers.into_iter().zip(tiles).enumerate() {
        match layer.art {
            LayerContent::Tiles { .. } => {
                pause().await;
                let fit = ground.lay_tiles(&layer, &chunks, &mut reader.problems);
                match (reader.or_report(fit), &mut layer.art) {
                    (Some(Fit::Planes(planes)), _) => most_planes += planes,
                    (Some(Fit::Collage), LayerContent::Tiles { is_on_cells, .. }) => *is_on_cells = false,
                    _ => {}
                }
                shown.push(layer);
            }
            LayerContent::Image { .. } => shown.push(layer),
            LayerContent::Objects { .. } => {
                let (own, above) = decor.split_at(decor.partition_point(|decor| decor.layer == index));
                decor = above;
                own.iter()
                    .try_for_each(|decor| ground.lay_object(decor))
                    .map_err(|fault| layer.error(fault))?;
                shown.extend(decor::layers_of(&layer, own, tilesets));
            }
        }
    }
    for layer in &shown {
        ground.note(&layer.style.span).map_err(|fault| layer.error(fault))?;
    }
    Ok((shown, most_planes))
}

fn check_cover(level: &Level, map: XmlElement) -> Result<(), Problem> {
    let board = BOARD_CELLS.as_vec2() * CELL;
    let rects = level.things.iter().map(|thing| thing.rect).chain(level.locks.iter().map(|lock| lock.rect));
    let cover: f32 = rects.map(|rect| (rect.size().min(board) / board).element_product()).sum();
    if cover > MOST_COVER {
        return Err(
            map.error(format!("the objects' rectangles are over the limit of {MOST_COVER} boards in all"))
        );
    }
    Ok(())
}

/// Recordings hold this digest, so a change to how a level's types print makes them all warn that the maps differ.
fn digest(level: &Level) -> u64 {
    let cells = Rect::at(IVec2::ZERO, level.ground.size()).points();
    let mut bytes: Vec<u8> =
        cells.map(|at| level.ground.get(level::Cell { col: at.x, row: at.y }) as u8).collect();
    for stratum in &level.strata {
        bytes.extend(format!("{:?}", stratum.span).bytes());
        bytes.extend(stratum.cells().iter().map(|cell| cell.map_or(u8::MAX, |ground| ground as u8)));
    }
    // Titles and champions' names are only ever shown, so they are left out.
    let (mut locks, mut things) = (level.locks.clone(), level.things.clone());
    locks.iter_mut().for_each(|lock| lock.title.clear());
    for thing in &mut things {
        thing.champion_name = None;
        if let level::ThingKind::Waystone { title } | level::ThingKind::Goal { title } = &mut thing.kind {
            title.clear();
        }
    }
    bytes.extend(format!("{} {:?} {locks:?} {things:?}", level.name, level.bounds()).bytes());
    xxh3_64(&bytes)
}
