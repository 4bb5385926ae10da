//! The file, which is its owner's: the game changes single values in it, and leaves the rest as it finds it.

use std::io::ErrorKind;
use std::path::PathBuf;

use super::document::{Mistake, SettingsText};
use super::entries::{changes, gather};
use super::values::Settings;
use crate::problem::Problem;
use crate::storage::{self, MEGABYTE, Storage};
use crate::store::aside::lock_of;

pub struct SettingsFile<'a> {
    storage: &'a dyn Storage,
    path: PathBuf,
}

impl<'a> SettingsFile<'a> {
    pub(in crate::store) fn new(storage: &'a dyn Storage, path: PathBuf) -> Self {
        Self { storage, path }
    }

    /// The settings, and a warning of each mistake. What is missing or mistaken has its default.
    pub fn read(&self) -> (Settings, Vec<Problem>) {
        match self.document() {
            Ok(mut document) => {
                let mut mistakes = std::mem::take(&mut document.mistakes);
                let settings = gather(document.values(), &mut mistakes);
                mistakes.sort_by_key(|mistake| mistake.line);
                let warn = |mistake| self.problem(mistake).survived("that is ignored");
                (settings, mistakes.into_iter().map(warn).collect())
            }
            Err(problem) => (Settings::default(), vec![problem.survived("the default settings are used")]),
        }
    }

    /// The first thing that is wrong with the file, if anything is.
    pub(in crate::store) fn first_mistake(&self) -> Option<Problem> {
        let mut document = match self.document() {
            Ok(document) => document,
            Err(problem) => return Some(problem),
        };
        let mut mistakes = std::mem::take(&mut document.mistakes);
        gather(document.values(), &mut mistakes);
        mistakes.into_iter().min_by_key(|mistake| mistake.line).map(|mistake| self.problem(mistake))
    }

    /// Writes what differs between the two into the file as it now is.
    pub fn change(&self, before: &Settings, after: &Settings) -> Result<(), Problem> {
        let _lock = self.storage.lock(&lock_of(&self.path)).ok();
        let document = self.document().map_err(|problem| problem.survived("the change is not kept"))?;
        let text = document.edited(changes(before, after));
        self.storage
            .replace(&self.path, text.as_bytes(), None)
            .map_err(|error| Problem::unwritable(&self.path, error))
    }

    fn document(&self) -> Result<SettingsText, Problem> {
        let bytes = match storage::read(self.storage, &self.path, MEGABYTE) {
            Err(error) if error.kind() == ErrorKind::NotFound => Vec::new(),
            read => read.map_err(|error| Problem::in_file(&self.path, error))?,
        };
        let text = storage::decode_text(&self.path.display().to_string(), &bytes)?;
        SettingsText::parse(&text).map_err(|mistake| self.problem(mistake))
    }

    fn problem(&self, Mistake { line, cause }: Mistake) -> Problem {
        Problem::in_file(&self.path, cause).at_line(line)
    }
}
