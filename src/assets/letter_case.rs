//! Finds a file whatever the letter case of its name, as Windows and macOS do, in any storage.

use std::path::{Component, Path, PathBuf};

use unicode_normalization::UnicodeNormalization;

use crate::storage::Storage;

/// What every spelling of a name has in common. macOS stores an accent apart from its letter, so the two are joined.
pub fn folded(name: impl AsRef<Path>) -> String {
    let name = name.as_ref().to_string_lossy();
    let lower = if name.is_ascii() { name.to_ascii_lowercase() } else { name.to_lowercase().nfc().collect() };
    lower.replace('\\', "/")
}

/// `path` under the folder `top`, as the storage spells it. A name that is there exactly comes before any other, and
/// from the first that is not there at all, the path is left as it is.
pub fn find(storage: &dyn Storage, top: &Path, path: &Path) -> PathBuf {
    let is_missing = |path: &Path| matches!(storage.entry(path), Ok(None));
    let exact = top.join(path);
    if !is_missing(&exact) {
        return exact;
    }
    let (mut found, mut parts) = (top.to_owned(), path.components());
    for part in parts.by_ref() {
        found.push(part);
        if matches!(part, Component::Normal(_)) && is_missing(&found) && !respell(storage, &mut found) {
            break;
        }
    }
    found.extend(parts);
    found
}

/// Gives the last name of `path` the spelling that its folder has for it, and says whether there is one.
fn respell(storage: &dyn Storage, path: &mut PathBuf) -> bool {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let (listed, wanted) = (storage.list(folder).unwrap_or_default(), path.file_name().map(folded));
    let names = listed.iter().filter_map(|path| path.file_name());
    let name = names.filter(|name| Some(folded(name)) == wanted).min();
    name.map(|name| path.set_file_name(name)).is_some()
}
