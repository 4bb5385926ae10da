//! Finds the maps, and where each lies: Tiled's `.world` files say that.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use glam::{IVec2, Vec2};
use serde::Deserialize;

use super::map::{MapFile, Site};
use crate::assets::built_in;
use crate::assets::files::{Files, stem};
use crate::assets::reader::FileReader;
use crate::console::BOARD_CELLS;
use crate::level::{CELL, Rect};
use crate::problem::Problem;

/// The most pixels from the world's origin to a map. Further out, positions are too coarse for smooth movement.
const FARTHEST: u32 = 250_000;
/// The most maps in one world file, and the most that a folder adds to the built-in ones.
const MOST_MAPS: usize = 1000;

#[derive(Deserialize)]
struct WorldFile {
    #[serde(default)]
    maps: Vec<PlacedMap>,
    #[serde(default)]
    patterns: Vec<serde::de::IgnoredAny>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct PlacedMap {
    file_name: String,
    x: i32,
    y: i32,
    width: Option<f32>,
    height: Option<f32>,
}

/// Every map in `levels/` or in a world, and the `loose` one, by name.
pub fn list_maps(
    files: &Files,
    loose: Option<MapFile>,
    problems: &mut Vec<Problem>,
) -> Result<BTreeMap<String, MapFile>, Problem> {
    let mut placed: Vec<_> =
        files.list("levels", "tmx")?.into_iter().map(|path| (path, IVec2::ZERO, None)).collect();
    let mut faulty_worlds = Vec::new();
    for world in files.list("levels", "world")? {
        match read_world(files, &world, problems) {
            Ok(maps) => placed.extend(maps),
            Err(problem) => faulty_worlds.push(problem),
        }
    }
    let named = |(path, origin, site): (PathBuf, _, _)| {
        (stem(&path), MapFile { origin, site, ..MapFile::at_origin(files.clone(), path) })
    };
    let mut maps: BTreeMap<_, _> = placed.into_iter().map(named).collect();
    if maps.values().filter(|map| built_in::file(&map.path).is_none()).count() > MOST_MAPS {
        // A world that lists them all has been found too large already, and is the better file to name.
        return Err(faulty_worlds.pop().unwrap_or_else(|| too_many(&files.name(Path::new("levels")))));
    }
    problems.append(&mut faulty_worlds);
    for path in files.list("levels", "tmj")? {
        problems.push(Problem::warning(&files.name(&path), "JSON maps are not read: save it as TMX"));
    }
    maps.extend(loose.map(|map| (stem(&map.path), map)));
    Ok(maps)
}

fn too_many(file: &str) -> Problem {
    Problem::error(file, format!("the world has more than the limit of {MOST_MAPS} maps"))
}

/// Each map's file, the world position of its corner, and its site.
fn read_world(
    files: &Files,
    path: &Path,
    problems: &mut Vec<Problem>,
) -> Result<Vec<(PathBuf, IVec2, Option<Site>)>, Problem> {
    let file = files.name(path);
    let world: WorldFile = serde_json::from_str(&FileReader::new(files).text(path)?)
        .map_err(|error| Problem::error(&file, format!("this is not a Tiled world: {error}")))?;
    if world.maps.len() > MOST_MAPS {
        return Err(too_many(&file));
    }
    if !world.patterns.is_empty() {
        problems.push(Problem::warning(&file, "patterns are not read: add each map to the world by itself"));
    }
    let place = |PlacedMap { file_name, x, y, width, height }| {
        if x.unsigned_abs().max(y.unsigned_abs()) > FARTHEST {
            return Err(Problem::error(
                &file,
                format!("{file_name} is over {FARTHEST} pixels from the origin"),
            ));
        }
        // A map of no stated size may be as large as any.
        let (origin, largest) = (IVec2::new(x, y), BOARD_CELLS.as_vec2() * CELL);
        let size = Vec2::new(width.unwrap_or(largest.x), height.unwrap_or(largest.y));
        let site = Site { world: path.into(), rect: Rect::new(origin.as_vec2(), size) };
        Ok((files.follow(path, &file_name), origin, Some(site)))
    };
    world.maps.into_iter().map(place).collect()
}
