//! Finds the art in an assets folder that nothing uses, so that no artist's work is ignored in silence.

use std::borrow::Cow;
use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::files::{Files, has_extension};
use super::job::pause;
use super::png::LARGEST_FILE;
use super::reader::FileReader;
use crate::problem::Problem;
use crate::storage::{Entry, WriteTime};

const ART_FOLDERS: [&str; 2] = ["charset", "levels/tilesets"];
/// The most parts in the path of a folder that is searched. A link can make a folder hold itself.
const DEEPEST: usize = 6;
/// How many of the files the warning names.
const MOST_NAMED: usize = 4;

/// The pictures and tilesets that are not `drawn` by the game and that none of the `maps` read, the newest first.
/// Exact copies of built-in files are nobody's work, and are passed over.
pub async fn list(files: &Files, drawn: &BTreeSet<&Path>, maps: &[&FileReader]) -> Vec<PathBuf> {
    let mut unused = stored_art(files).await;
    let by_same_path: BTreeSet<_> =
        maps.iter().filter(|map| !map.files.is_loose()).flat_map(|map| map.paths()).collect();
    unused.retain(|(_, path)| !drawn.contains(path.as_path()) && !by_same_path.contains(path.as_path()));
    unused.retain(|(_, path)| !matches!(files.read(path, LARGEST_FILE), Ok(Cow::Borrowed(_))));
    if !unused.is_empty() {
        pause().await;
        let by_any_path: BTreeSet<_> =
            maps.iter().flat_map(|map| map.paths().filter_map(|path| canonical(&map.files, path))).collect();
        unused.retain(|(_, path)| canonical(files, path).is_none_or(|path| !by_any_path.contains(&path)));
    }
    // What has just been repainted comes first, however many untouched files an old export leaves round it.
    unused.sort_by_key(|(modified, path)| (Reverse(*modified), path.clone()));
    unused.into_iter().map(|(_, path)| path).collect()
}

/// One warning for all of them.
pub fn warning(files: &Files, unused: &[PathBuf]) -> Option<Problem> {
    let Files::Folder(_, folder) = files.unpainted() else { return None };
    let named: Vec<_> = unused.iter().take(MOST_NAMED).map(|path| path.display().to_string()).collect();
    let others = match unused.len().checked_sub(MOST_NAMED) {
        None | Some(0) => String::new(),
        Some(count) => format!(" and {count} more, none of them newer"),
    };
    let advice = "if an earlier version did, CHANGELOG.md says what to change";
    let message = format!("nothing uses {}{others}; {advice}", named.join(", "));
    (!unused.is_empty()).then(|| Problem::warning(&folder.display().to_string(), message))
}

/// Each picture and tileset that the folder holds, and when it was last written.
async fn stored_art(files: &Files) -> Vec<(WriteTime, PathBuf)> {
    let (mut art, mut folders) = (Vec::new(), ART_FOLDERS.map(PathBuf::from).to_vec());
    while let Some(folder) = folders.pop() {
        for path in files.list_stored(&folder).unwrap_or_default() {
            match files.entry(&path) {
                Some(Entry::Folder) if path.components().count() <= DEEPEST => folders.push(path),
                Some(Entry::File { modified, .. })
                    if ["png", "tsx", "tsj"].iter().any(|kind| has_extension(&path, kind)) =>
                {
                    art.push((modified, path));
                }
                _ => {}
            }
        }
        pause().await;
    }
    art
}

fn canonical(files: &Files, path: &Path) -> Option<PathBuf> {
    files.stored(path).and_then(|(storage, stored)| storage.canonical(&stored).ok())
}
