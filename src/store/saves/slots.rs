//! Looks into the slots, and changes nothing.

use std::path::PathBuf;
use std::sync::Arc;

use super::files::SlotFiles;
use super::writer::SlotWriter;
use crate::game::{Save, SaveSlots, Slot, SlotState};
use crate::problem::Problem;
use crate::storage::{Entry, Storage, WriteTime};

/// What a slot holds.
pub enum SlotContents {
    Nothing,
    Save(Save),
    /// The save before the last, and what is wrong with the last.
    Previous(Save, Problem),
    Unreadable(Problem),
}

pub struct Saves {
    storage: Arc<dyn Storage>,
    folder: PathBuf,
}

impl Saves {
    pub(in crate::store) fn new(storage: Arc<dyn Storage>, folder: PathBuf) -> Self {
        Self { storage, folder }
    }

    pub fn load(&self, slot: Slot) -> SlotContents {
        let files = self.files(slot);
        match (files.read(&files.last), files.read(&files.previous)) {
            // The previous save is alone if the last was set aside, or a kill came as it was replaced.
            (Ok(Some(save)), _) | (Ok(None), Ok(Some(save))) => SlotContents::Save(save),
            (Ok(None), Ok(None)) => SlotContents::Nothing,
            (Err(problem), Ok(Some(save))) => SlotContents::Previous(save, problem),
            (Err(problem), _) | (Ok(None), Err(problem)) => SlotContents::Unreadable(problem),
        }
    }

    /// Takes the slot for this game alone. That fails if another game is playing in it.
    pub fn claim(&self, slot: Slot) -> Result<SlotWriter, Problem> {
        SlotWriter::claim(self.files(slot))
    }

    /// The file of the slot's last save.
    pub(crate) fn file(&self, slot: Slot) -> PathBuf {
        self.files(slot).last
    }

    /// The slots as the title shows them, and what is wrong with any.
    pub(crate) fn save_slots(&self) -> (SaveSlots, Vec<Problem>) {
        let mut problems = Vec::new();
        let slots = Slot::ALL.map(|slot| match self.load(slot) {
            SlotContents::Nothing => SlotState::Empty,
            SlotContents::Save(save) => SlotState::Saved(save.summary()),
            SlotContents::Previous(save, problem) => {
                problems.push(problem);
                SlotState::Previous(save.summary())
            }
            SlotContents::Unreadable(problem) => {
                problems.push(problem);
                SlotState::Unreadable
            }
        });
        let dated = Slot::ALL.into_iter().filter_map(|slot| Some((slot, self.last_written(slot)?)));
        let latest = dated.max_by_key(|&(_, written)| written).map(|(slot, _)| slot);
        (SaveSlots { slots, latest, ..SaveSlots::default() }, problems)
    }

    fn last_written(&self, slot: Slot) -> Option<WriteTime> {
        let SlotFiles { last, previous, .. } = self.files(slot);
        let written = |file: PathBuf| match self.storage.entry(&file) {
            Ok(Some(Entry::File { modified, .. })) => Some(modified),
            _ => None,
        };
        written(last).max(written(previous))
    }

    fn files(&self, slot: Slot) -> SlotFiles {
        SlotFiles::new(Arc::clone(&self.storage), &self.folder, slot)
    }
}
