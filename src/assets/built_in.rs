//! The copies of `charset/` and `levels/` that are built into the binary.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use include_dir::{Dir, include_dir};

use super::letter_case::folded;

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

static BY_FOLDED_PATH: LazyLock<BTreeMap<String, &Path>> =
    LazyLock::new(|| built_in().map(|(path, _)| (folded(path), path)).collect());

/// Every built-in file, under its path from the top of the assets.
pub fn built_in() -> impl Iterator<Item = (&'static Path, &'static [u8])> {
    BY_PATH.iter().map(|(path, &bytes)| (path.as_path(), bytes))
}

pub(super) fn file(path: &Path) -> Option<&'static [u8]> {
    BY_PATH.get(path).or_else(|| BY_PATH.get(spelling(path)?)).copied()
}

/// The built-in file's own path, if `path` is that in any letter case.
pub(super) fn spelling(path: &Path) -> Option<&'static Path> {
    BY_FOLDED_PATH.get(&folded(path)).copied()
}
