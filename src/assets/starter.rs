//! The files of the small game that `new` starts one from.

use std::path::PathBuf;

use include_dir::{Dir, include_dir};

use super::cartridge::GameFiles;
use super::{MANIFEST_FILE, Manifest, built_in, project};

static STARTER: Dir = include_dir!("$CARGO_MANIFEST_DIR/examples/starter");

/// The built-in files that Tiled needs beside it, to open its maps and draw more like them. A cartridge leaves them out.
const FOR_TILED: [&str; 4] = [
    "levels/tilesets/forest",
    "charset/level/forest",
    "levels/tilesets/marks.tsx",
    "charset/level/marks.png",
];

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
    let manifest = manifest.to_string();
    let project = project::with_classes(None, &Manifest::parse(MANIFEST_FILE, &manifest).0.classes, []);
    files.insert(project::FILE.into(), project.expect("the built-in project is sound").into());
    files.insert(MANIFEST_FILE.into(), manifest.into());
    files
}
