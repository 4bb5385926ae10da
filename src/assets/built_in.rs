//! The copies of `charset/` and `levels/` that are built into the binary.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use include_dir::{Dir, include_dir};

static CHARSET: Dir = include_dir!("$CARGO_MANIFEST_DIR/charset");
static LEVELS: Dir = include_dir!("$CARGO_MANIFEST_DIR/levels");

static BY_PATH: LazyLock<BTreeMap<PathBuf, &[u8]>> = LazyLock::new(|| {
    let (mut files, mut folders) = (BTreeMap::new(), vec![("charset", &CHARSET), ("levels", &LEVELS)]);
    while let Some((top, folder)) = folders.pop() {
        files.extend(folder.files().map(|file| (Path::new(top).join(file.path()), file.contents())));
        folders.extend(folder.dirs().map(|inner| (top, inner)));
    }
    files
});

/// Every built-in file, under its path from the top of the assets.
pub fn built_in() -> impl Iterator<Item = (&'static Path, &'static [u8])> {
    BY_PATH.iter().map(|(path, &bytes)| (path.as_path(), bytes))
}

pub(super) fn file(path: &Path) -> Option<&'static [u8]> {
    BY_PATH.get(path).copied()
}
