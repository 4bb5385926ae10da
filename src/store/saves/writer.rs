//! Writes to one slot, which no other game can do meanwhile.

use std::io::ErrorKind;
use std::path::Path;

use super::files::SlotFiles;
use super::format::Fields;
use crate::game::Save;
use crate::problem::Problem;
use crate::storage::FileLock;
use crate::store::aside::{exists, lock_of, set_aside, set_aside_unreadable};

pub struct SlotWriter {
    files: SlotFiles,
    /// The slot's lock. There is none where locks cannot be had, as on some network drives.
    _lock: Option<FileLock>,
    has_written: bool,
}

impl SlotWriter {
    pub(super) fn claim(files: SlotFiles) -> Result<Self, Problem> {
        match files.storage.try_lock(&lock_of(&files.last)) {
            Err(error) if error.kind() == ErrorKind::WouldBlock => Err(Problem::in_file(
                &files.last,
                "this slot is in use by another running game: close that one, or pick another slot",
            )),
            lock => Ok(Self { files, _lock: lock.ok(), has_written: false }),
        }
    }

    /// Whatever had to be set aside first is told in `warnings`.
    pub fn write(&mut self, save: &Save, warnings: &mut Vec<Problem>) -> Result<(), Problem> {
        self.clear_unreadable(warnings)?;
        let SlotFiles { storage, last, previous } = &self.files;
        let fields = Fields::of(save);
        // Saving again with nothing new to tell must not turn the previous save into a copy.
        let is_old_news =
            self.files.read(last).ok().flatten().is_some_and(|old| Fields::of(&old).is_as_far_as(&fields));
        let is_repeat = is_old_news && (self.has_written || exists(&**storage, previous));
        let backup = (!is_repeat && exists(&**storage, last)).then_some(previous.as_path());
        storage
            .replace(last, fields.text().as_bytes(), backup)
            .map_err(|error| Problem::unwritable(last, error))?;
        self.has_written = true;
        Ok(())
    }

    /// Sets aside all that saving would lose, before play goes on from the slot's save.
    pub fn make_safe(&self, warnings: &mut Vec<Problem>) -> Result<(), Problem> {
        self.clear_unreadable(warnings)?;
        let SlotFiles { storage, last, previous } = &self.files;
        let played = |file: &Path| Some(self.files.read(file).ok()??.summary().ticks);
        // That comes of putting an older save back in the last one's place.
        if played(last).zip(played(previous)).is_some_and(|(last, previous)| previous > last) {
            warnings.push(set_aside(
                &**storage,
                previous,
                "longer",
                "this save holds more play than the last",
            )?);
        }
        Ok(())
    }

    fn clear_unreadable(&self, warnings: &mut Vec<Problem>) -> Result<(), Problem> {
        for file in [&self.files.last, &self.files.previous] {
            if let Err(problem) = self.files.read(file) {
                warnings.push(set_aside_unreadable(&*self.files.storage, file, &problem)?);
            }
        }
        Ok(())
    }
}
