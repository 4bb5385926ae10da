//! Brings a file of another profile into this one, and keeps a copy of whatever it replaces.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use super::aside::{exists, set_aside};
use super::rematch::RematchFile;
use super::scores::Scores;
use super::settings::SettingsFile;
use super::{runs, saves};
use crate::problem::Problem;
use crate::storage::{self, Storage};

/// A file that has been found fit to take the place of one of a profile's.
pub struct Import {
    text: String,
    target: PathBuf,
}

impl Import {
    /// Reads `source` as the kind of file that `target` is. Nothing is changed yet.
    pub fn read(storage: &dyn Storage, source: &Path, target: &Path) -> Result<Self, Problem> {
        let text = storage::read_text(storage, source)?;
        let fault = match target.file_name().and_then(|name| name.to_str()) {
            Some("slot1.json" | "slot2.json" | "slot3.json") => {
                saves::decode(&text).err().map(|cause| Problem::in_file(source, cause))
            }
            Some("scores.json") => Scores::new(storage, source.into()).read().err(),
            Some("rematch.json") => RematchFile::new(storage, source.into()).read().err(),
            Some("unwritten.json") => runs::read_records(storage, source.into()).err(),
            Some("unwritten-run.json") => runs::read_unfinished(storage, source.into()).err(),
            Some("settings.toml") => SettingsFile::new(storage, source.into()).first_mistake(),
            _ => Some(Problem::in_file(target, "a profile has no such file")),
        };
        fault.map_or(Ok(Self { text, target: target.into() }), Err)
    }

    /// Puts the file in its place, and gives the name of the copy of the one that was there. No game may be
    /// playing in the profile meanwhile.
    pub fn carry_out(self, storage: &dyn Storage) -> Result<Option<PathBuf>, Problem> {
        let target = &self.target;
        let copy = exists(storage, target).then(|| keep_copy(storage, target)).transpose()?;
        // A slot's previous save belongs to the campaign that is being replaced, and the next save would erase it.
        let previous = target.with_extension("previous.json");
        if exists(storage, &previous) {
            set_aside(storage, &previous, "replaced", "this save is being replaced")?;
        }
        storage
            .replace(target, self.text.as_bytes(), None)
            .map_err(|error| Problem::unwritable(target, error))?;
        Ok(copy)
    }
}

/// Copies `slot1.json` to the first free `slot1.replaced-1.json`.
fn keep_copy(storage: &dyn Storage, file: &Path) -> Result<PathBuf, Problem> {
    let bytes = storage.read_whole(file).map_err(|error| Problem::in_file(file, error))?;
    let mut number = 0;
    loop {
        number += 1;
        let copy = file
            .with_extension(format!("replaced-{number}.{}", file.extension().unwrap_or_default().display()));
        match storage.create(&copy, &bytes) {
            Ok(()) => return Ok(copy),
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
            Err(error) => return Err(Problem::unwritable(&copy, error)),
        }
    }
}
