//! Makes paths of the names in a zip, and finds the folder among them that is the game.

use std::path::{Path, PathBuf};

use super::refusal::{LONGEST_NAME, Refusal};
use crate::assets::MANIFEST_FILE;

/// What macOS puts beside the files that it zips.
const MAC_LEFTOVERS: &str = "__MACOSX";
/// How many characters of a name that is refused are shown.
const MOST_SHOWN: usize = 80;

/// The path that a name stands for, on every system, unless it leads outside.
pub fn path_of(name: &str) -> Result<PathBuf, Refusal> {
    if name.len() > LONGEST_NAME || name.contains(char::is_control) {
        return Err(Refusal::BadName(name.chars().take(MOST_SHOWN).collect()));
    }
    let parts = || name.split(['/', '\\']).filter(|part| !matches!(*part, "" | "."));
    let is_drive = |part: &str| matches!(part.as_bytes(), [letter, b':', ..] if letter.is_ascii_alphabetic());
    if name.starts_with(['/', '\\']) || parts().any(|part| part == ".." || is_drive(part)) {
        return Err(Refusal::Outside(name.into()));
    }
    Ok(parts().collect())
}

/// The name that a zip gives to a path.
pub fn name_of(path: &Path) -> String {
    Vec::from_iter(path.iter().map(|part| part.to_string_lossy())).join("/")
}

/// The outermost folder that holds `cart.toml`, `charset/` or `levels/`. People zip a game's folder as often as what is in it.
pub fn top_of<'a>(paths: impl Iterator<Item = &'a PathBuf>) -> Result<PathBuf, Refusal> {
    let mut tops: Vec<_> = paths.filter_map(|path| above_game(path)).collect();
    tops.sort();
    tops.dedup();
    match &tops[..] {
        [] => Err(Refusal::NoGame),
        [(depth, one), (next, other), ..] if depth == next => {
            Err(Refusal::SeveralGames(name_of(one), name_of(other)))
        }
        [(_, top), ..] => Ok(top.clone()),
    }
}

/// The folder of the game that a file would belong to, after its depth.
fn above_game(path: &Path) -> Option<(usize, PathBuf)> {
    let parts = path.iter().take_while(|&part| part != MAC_LEFTOVERS);
    let is_games = |part: &std::ffi::OsStr| {
        [MANIFEST_FILE, "charset", "levels"].iter().any(|name| part.eq_ignore_ascii_case(name))
    };
    let depth = { parts }.position(is_games)?;
    Some((depth, path.iter().take(depth).collect()))
}
