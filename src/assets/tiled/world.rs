//! Tiled's `.world` files, which say where each map lies.

use std::path::{Path, PathBuf};

use glam::IVec2;
use serde::Deserialize;

use crate::assets::files::Reader;
use crate::problem::Problem;

/// Further out than this, positions lose the precision that smooth movement needs.
const FARTHEST: u32 = 250_000;
const MOST_MAPS: usize = 1000;

#[derive(Deserialize)]
struct WorldFile {
    #[serde(default)]
    maps: Vec<Placed>,
    #[serde(default)]
    patterns: Vec<serde::de::IgnoredAny>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Placed {
    file_name: String,
    x: i32,
    y: i32,
}

/// Each map's file, and the world position of its corner.
pub fn read_world(
    reader: &mut Reader,
    path: &Path,
    problems: &mut Vec<Problem>,
) -> Result<Vec<(PathBuf, IVec2)>, Problem> {
    let file = reader.files.name(path);
    let world: WorldFile = serde_json::from_str(&reader.text(path)?)
        .map_err(|error| Problem::error(&file, format!("this is not a Tiled world: {error}")))?;
    if world.maps.len() > MOST_MAPS {
        return Err(Problem::error(&file, format!("the world has more than the limit of {MOST_MAPS} maps")));
    }
    if !world.patterns.is_empty() {
        problems.push(Problem::warning(&file, "patterns are not read: add each map to the world by itself"));
    }
    let place = |Placed { file_name, x, y }| {
        if x.unsigned_abs().max(y.unsigned_abs()) > FARTHEST {
            return Err(Problem::error(
                &file,
                format!("{file_name} is over {FARTHEST} pixels from the origin"),
            ));
        }
        Ok((reader.files.follow(path, &file_name), IVec2::new(x, y)))
    };
    world.maps.into_iter().map(place).collect()
}
