//! Reads one map: what is played at once, and what is shown as a plan to be painted when it is wanted.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::sync::Arc;

use glam::IVec2;
use xxhash_rust::xxh3::xxh3_64;

use super::data::LayerData;
use super::grid::TileGrid;
use super::ground::GroundBuilder;
use super::layers::Layers;
use super::objects;
use super::paint::{self, Plan};
use super::sceneries::Sceneries;
use super::tileset::{TilesetCache, Tilesets};
use super::xml::{XmlElement, XmlFile};
use crate::assets::files::{Files, stem};
use crate::assets::job::pause;
use crate::assets::png::Verify;
use crate::assets::reader::FileReader;
use crate::assets::scenery::Scenery;
use crate::console::{BOARD_CELLS, MAX_PLANES, Rect};
use crate::level::{self, CELL, Level, ObjectFault, ObjectId, Played, Span};
use crate::name::Name;
use crate::problem::Problem;
use crate::rules::EnemyKind;

/// How many times over the objects of a map may cover the board. Doors and bridges are laid cell by cell.
const MOST_COVER: f32 = 50.0;
/// How many texts may change one map. `check` explores the map again for each.
const MOST_TURNS: usize = 32;

/// A map's file, and where the map lies.
#[derive(Clone)]
pub struct MapFile {
    pub files: Files,
    pub path: PathBuf,
    /// The world pixel of the map's top left corner.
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
        self.room_of.map_or_else(|| stem(&self.path), |area| format!("{area}/{}", stem(&self.path)))
    }
}

impl PartialEq for MapFile {
    fn eq(&self, other: &Self) -> bool {
        (self.files.is_loose(), &self.path, self.origin, &self.classes)
            == (other.files.is_loose(), &other.path, other.origin, &other.classes)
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
    let xml = XmlFile::read(reader, &file.path)?;
    let document = xml.parse("map")?;
    let top = document.top();
    if let Some(other) = top.text("orientation").filter(|&orientation| orientation != "orthogonal") {
        return Err(top.error(format!("the map is {other}, but only orthogonal maps can be shown")));
    }
    let square = top.tile_size()?;
    pause().await;
    let tilesets = Arc::new(Tilesets::read(top, verify, &mut 0, cache, reader).await?);
    let mut layers = Layers::read(top, file.room_of.is_some(), reader)?;
    let mut tiles = Vec::new();
    for layer in &mut layers.tiles {
        pause().await;
        tiles.push(reader.or_report(layer.data.decode()).unwrap_or_else(|| {
            layer.data = LayerData::default();
            Vec::new()
        }));
    }
    let mut objects = objects::read(&layers.objects, &tilesets, cache, reader).await?;
    let grid = TileGrid::read(top, square, &tiles)?;

    let (mut ground, mut most_planes) = (GroundBuilder::new(file.origin, grid, &tilesets), 0);
    for (layer, chunks) in layers.tiles.iter().zip(tiles) {
        pause().await;
        most_planes += ground.lay(layer, &chunks, &mut reader.problems);
    }
    pause().await;
    let corner = grid.squares.min.as_vec2() * square.as_vec2() * CELL;
    objects.list.iter_mut().for_each(|object| object.rect = object.rect.shifted(-corner));
    let (ground, strata) = ground.finish();
    let (mut level, faults) = Level::with_classes(file.name(), ground, &objects.list, &file.classes);
    level.music = music(top, &mut reader.problems);
    level.strata = strata;
    check_cover(&level, top)?;
    if level.spans().flat_map(Span::ends).map(|(_, id)| id).collect::<BTreeSet<_>>().len() > MOST_TURNS {
        return Err(top.error(format!("`after` and `before` name more than the limit of {MOST_TURNS} texts")));
    }

    let plan = Plan { grid, layers: layers.tiles, tilesets: Arc::clone(&tilesets) };
    // Blank glyphs take no plane, so only painting the map can tell whether it does need too many.
    if most_planes > MAX_PLANES && !reader.has_error() {
        reader.problems.extend(paint::paint(&plan, |_| true).await.err());
    }
    let backdrop = top.colour("backgroundcolor")?.map(|(colour, _)| colour);
    let sceneries = Arc::new(Sceneries::new(plan, backdrop));
    let map = Map {
        digest: digest(&level),
        level: level.into(),
        scenery: sceneries.after(&Played::new()),
        sceneries,
        file: top.file().into(),
        lines: objects.lines.into(),
        _tilesets: tilesets,
    };
    reader.problems.extend(faults.iter().map(|fault| map.problem(fault)));
    Ok(map)
}

fn music(map: XmlElement, problems: &mut Vec<Problem>) -> Option<Name> {
    let name = map.properties().remove("music").filter(|name| !name.trim().is_empty())?;
    name.parse()
        .map_err(|fault| problems.push(map.warning(format!("the map's `music` is wrong: {fault}"))))
        .ok()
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
