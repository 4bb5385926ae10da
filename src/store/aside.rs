//! Files that lie beside a stored one: its lock, and copies that were set aside rather than written over.

use std::path::{Path, PathBuf};

use crate::problem::Problem;
use crate::storage::Storage;

/// How the message ends for a file that is whole, but that only a later game can read.
pub const FROM_NEWER_VERSION: &str = "is from a newer version of the game";

/// The name of the lock that guards a file.
pub fn lock_of(file: &Path) -> PathBuf {
    file.with_file_name(".locks").join(file.file_stem().unwrap_or_default())
}

/// Whether anything is at the path. What cannot be looked at counts, so that reading it reports why.
pub fn exists(storage: &dyn Storage, path: &Path) -> bool {
    !matches!(storage.entry(path), Ok(None))
}

/// Sets aside a file that has this problem. One from a newer version is named so, lest it be taken for rubbish.
pub fn set_aside_unreadable(
    storage: &dyn Storage,
    file: &Path,
    problem: &Problem,
) -> Result<Problem, Problem> {
    let label = if problem.message.ends_with(FROM_NEWER_VERSION) { "newer" } else { "unreadable" };
    set_aside(storage, file, label, &problem.message)
}

/// Renames `slot1.json` to the first free `slot1.LABEL-1.json`, and gives a warning that says so and why.
pub fn set_aside(storage: &dyn Storage, file: &Path, label: &str, why: &str) -> Result<Problem, Problem> {
    let unwritable = |error| Problem::unwritable(file, format!("{why}, and cannot be set aside: {error}"));
    let mut number = 1;
    let aside = loop {
        let name = file.with_extension(format!("{label}-{number}.json"));
        if storage.entry(&name).map_err(unwritable)?.is_none() {
            break name;
        }
        number += 1;
    };
    storage.rename(file, &aside).map_err(unwritable)?;
    let name = aside.file_name().unwrap_or_default().display();
    Ok(Problem::warning(&file.display().to_string(), format!("{why}; it is kept as {name}")))
}
