//! Whether Rematch is open, and its best times.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::table_file::TableFile;
use crate::game::BestTimes;
use crate::problem::Problem;
use crate::storage::Storage;

/// Raised when an older game could no longer read the file whole.
const VERSION: u32 = 1;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct RematchRecords {
    /// Whether the credits have been seen. It outlasts the save in which they were.
    pub open: bool,
    pub best: BestTimes,
}

pub struct RematchFile<'a>(TableFile<'a>);

impl<'a> RematchFile<'a> {
    pub(super) fn new(storage: &'a dyn Storage, file: PathBuf) -> Self {
        Self(TableFile { storage, file, version: VERSION, name: "table of times" })
    }

    pub fn read(&self) -> Result<RematchRecords, Problem> {
        self.0.read()
    }

    /// Changes the records, and gives them as they then are. A file that had to be set aside is told in `warnings`.
    pub fn change(
        &self,
        change: impl FnOnce(&mut RematchRecords),
        warnings: &mut Vec<Problem>,
    ) -> Result<RematchRecords, Problem> {
        self.0.change(change, warnings)
    }
}
