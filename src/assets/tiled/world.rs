//! Finds the maps, and where each lies: Tiled's `.world` files say that.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use glam::{IVec2, Vec2};
use serde::Deserialize;
use serde::de::IgnoredAny;

use super::map::{FARTHEST, MapFile, Site};
use crate::assets::built_in;
use crate::assets::files::{Files, stem};
use crate::assets::letter_case::folded;
use crate::assets::reader::FileReader;
use crate::console::BOARD_CELLS;
use crate::level::{CELL, Rect};
use crate::problem::Problem;

/// The most maps in one world file, and the most that a folder adds to the built-in ones.
const MOST_MAPS: usize = 1000;

#[derive(Deserialize)]
struct WorldFile {
    #[serde(default)]
    maps: Vec<PlacedMap>,
    #[serde(default)]
    patterns: Vec<IgnoredAny>,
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

/// What tells a map from the other things that are saved as `.json`, such as tilesets.
#[derive(Deserialize)]
struct JsonFile {
    layers: Option<IgnoredAny>,
}

/// The maps in a folder, one of each name. A map's XML comes before its JSON, which may only be an export of it, and
/// any file that the folder has comes before a built-in one.
pub fn maps_in(files: &Files, folder: &str, problems: &mut Vec<Problem>) -> Result<Vec<PathBuf>, Problem> {
    let is_map = |path: &PathBuf| {
        let text = FileReader::new(files).text(path).unwrap_or_default();
        if text.trim_start().starts_with('[') {
            return false;
        }
        // One that is not yet whole may be a map that is being saved.
        serde_json::from_str::<JsonFile>(&text)
            .map_or_else(|error| !error.is_data(), |json| json.layers.is_some())
    };
    let json = files.list(folder, "json")?.into_iter().filter(is_map);
    let mut maps = BTreeMap::<String, PathBuf>::new();
    for path in files.list(folder, "tmx")?.into_iter().chain(files.list(folder, "tmj")?).chain(json) {
        let name = folded(stem(&path));
        match maps.get(&name).filter(|first| files.entry(first).is_some()) {
            Some(first) => {
                let message = format!("it is not read, because {} has the same name", files.name(first));
                problems.push(Problem::warning(&files.name(&path), message));
            }
            None => drop(maps.insert(name, path)),
        }
    }
    Ok(maps.into_values().collect())
}

/// Every map in `levels/` or in a world, and the `loose` one, by name.
pub fn list_maps(
    files: &Files,
    loose: Option<MapFile>,
    problems: &mut Vec<Problem>,
) -> Result<BTreeMap<String, MapFile>, Problem> {
    let unplaced = |path: PathBuf| (folded(stem(&path)), MapFile::at_origin(files.clone(), path));
    let mut maps = BTreeMap::from_iter(maps_in(files, "levels", problems)?.into_iter().map(unplaced));
    let mut faulty_worlds = Vec::new();
    for world in files.list("levels", "world")? {
        let placed = read_world(files, &world, problems).map_err(|problem| faulty_worlds.push(problem));
        for (path, origin, site) in placed.unwrap_or_default() {
            let (name, mut map) = unplaced(path);
            // The folder's own spelling of the name is kept, and so is the map that stands in for a built-in one.
            let is_same = |listed: &MapFile| {
                folded(&listed.path) == folded(&map.path) || files.entry(&map.path).is_none()
            };
            map = maps.remove(&name).filter(is_same).unwrap_or(map);
            maps.insert(name, MapFile { origin, site, ..map });
        }
    }
    if maps.values().filter(|map| built_in::file(&map.path).is_none()).count() > MOST_MAPS {
        // A world that lists them all has been found too large already, and is the better file to name.
        return Err(faulty_worlds.pop().unwrap_or_else(|| too_many(&files.name(Path::new("levels")))));
    }
    problems.append(&mut faulty_worlds);
    maps.extend(loose.map(|map| (folded(stem(&map.path)), map)));
    Ok(maps.into_values().map(|map| (map.name(), map)).collect())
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
