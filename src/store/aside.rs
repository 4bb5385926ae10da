//! Files that lie beside a stored one: its lock, and copies that were set aside rather than written over.

use std::path::{Path, PathBuf};

use crate::problem::Problem;
use crate::storage::Storage;

/// The name of the lock that guards a file.
pub fn lock_of(file: &Path) -> PathBuf {
    file.with_file_name(".locks").join(file.file_stem().unwrap_or_default())
}

/// Whether anything is at the path. What cannot be looked at counts, so that reading it reports why.
pub fn exists(storage: &dyn Storage, path: &Path) -> bool {
    !matches!(storage.entry(path), Ok(None))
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
