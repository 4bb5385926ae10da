//! The files of the small game that `new` starts one from.

use std::path::{Path, PathBuf};

use include_dir::{Dir, include_dir};
use serde_json::Value;

use super::cartridge::GameFiles;
use super::{MANIFEST_FILE, built_in};

static STARTER: Dir = include_dir!("$CARGO_MANIFEST_DIR/examples/starter");

/// The built-in files that Tiled needs beside it, to open its maps and draw more like them. A cartridge leaves them out.
const FOR_TILED: [&str; 4] = [
    "levels/tilesets/forest",
    "charset/level/forest",
    "levels/tilesets/marks.tsx",
    "charset/level/marks.png",
];
const PROJECT: &str = "levels/glyphbound.tiled-project";

/// The game, with this title and this id for its saves.
pub fn starter(title: &str, id: &str) -> GameFiles {
    let borrowed = built_in().filter(|(path, _)| FOR_TILED.iter().any(|wanted| path.starts_with(wanted)));
    let mut files: GameFiles = borrowed.map(|(path, bytes)| (path.into(), bytes.into())).collect();
    let mut folders = vec![&STARTER];
    while let Some(folder) = folders.pop() {
        files.extend(folder.files().map(|file| (PathBuf::from(file.path()), file.contents().into())));
        folders.extend(folder.dirs());
    }
    let text = STARTER.get_file(MANIFEST_FILE).and_then(|file| file.contents_utf8());
    let mut manifest: toml_edit::DocumentMut =
        text.unwrap_or_default().parse().expect("the starter is sound");
    for (key, text) in [("title", title), ("id", id)] {
        let value = manifest[key].as_value_mut().expect("the starter has both");
        let comments = value.decor().clone();
        *value = text.into();
        *value.decor_mut() = comments;
    }
    files.insert(
        PROJECT.into(),
        project_for(&manifest).expect("the starter's classes are like built-in ones"),
    );
    files.insert(MANIFEST_FILE.into(), manifest.to_string().into());
    files
}

/// The built-in Tiled project, with a class for each of the game's own enemies.
fn project_for(manifest: &toml_edit::DocumentMut) -> Option<Vec<u8>> {
    let mut project: Value = serde_json::from_slice(built_in::file(Path::new(PROJECT))?).ok()?;
    let types = project["propertyTypes"].as_array_mut()?;
    for (name, enemy) in manifest["enemies"].as_table()? {
        let like = enemy["like"].as_str()?;
        let mut class = types.iter().find(|class| class["name"] == like)?.clone();
        class["name"] = name.into();
        class["id"] = (types.iter().filter_map(|class| class["id"].as_u64()).max()? + 1).into();
        types.push(class);
    }
    serde_json::to_vec_pretty(&project).ok()
}
