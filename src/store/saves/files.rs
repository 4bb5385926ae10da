//! The two files of a slot.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::format::decode;
use crate::game::{Save, Slot};
use crate::problem::Problem;
use crate::storage::{self, Storage};
use crate::store::aside::exists;

pub struct SlotFiles {
    pub storage: Arc<dyn Storage>,
    pub last: PathBuf,
    /// The save before the last.
    pub previous: PathBuf,
}

impl SlotFiles {
    pub fn new(storage: Arc<dyn Storage>, folder: &Path, slot: Slot) -> Self {
        let last = folder.join(format!("slot{}.json", slot.number()));
        Self { storage, previous: last.with_extension("previous.json"), last }
    }

    /// There is no save if there is no such file.
    pub fn read(&self, file: &Path) -> Result<Option<Save>, Problem> {
        if !exists(&*self.storage, file) {
            return Ok(None);
        }
        let text = storage::read_text(&*self.storage, file)?;
        decode(&text).map(Some).map_err(|cause| Problem::in_file(file, cause))
    }
}
