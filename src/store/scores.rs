//! The Oni Trial's ten best scores, each with its replay. A file that cannot be read is never written over.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::disk::{Draft, problem, unwritable};
use crate::game::Record;
use crate::platform::native::Disk;
use crate::problem::Problem;
use crate::rules::trial::SCORES_KEPT;
use crate::storage;

/// Raised when an older game could no longer read the file whole.
const VERSION: u32 = 1;

#[derive(Deserialize)]
struct Versioned {
    version: u32,
}

#[derive(Serialize, Deserialize)]
struct Table {
    version: u32,
    scores: Vec<Record>,
}

pub struct Scores {
    file: PathBuf,
}

impl Scores {
    pub(super) fn new(folder: &Path) -> Self {
        Self { file: folder.join("scores.json") }
    }

    /// The best first.
    pub fn read(&self) -> Result<Vec<Record>, Problem> {
        if !self.file.exists() {
            return Ok(Vec::new());
        }
        let text = storage::read_text(&Disk, &self.file)?;
        let damaged = |error| problem(&self.file, format!("this score table is damaged: {error}"));
        if serde_json::from_str::<Versioned>(&text).map_err(damaged)?.version > VERSION {
            return Err(problem(&self.file, "this score table is from a newer version of the game"));
        }
        Ok(Self::ranked(serde_json::from_str::<Table>(&text).map_err(damaged)?.scores))
    }

    /// Enters a record in the table on disk, if it is good enough.
    pub fn add(&self, record: &Record) -> Result<(), Problem> {
        let mut scores = self.read()?;
        scores.push(record.clone());
        let table = Table { version: VERSION, scores: Self::ranked(scores) };
        let write = || {
            Draft::beside(&self.file, &(serde_json::to_string_pretty(&table)? + "\n"))?.rename_to(&self.file)
        };
        write().map_err(|error| unwritable(&self.file, error))
    }

    /// The ten best. Of two equal scores, the earlier stays ahead.
    pub(crate) fn ranked(mut records: Vec<Record>) -> Vec<Record> {
        records.sort_by_key(|record| Reverse(record.standing.score));
        records.truncate(SCORES_KEPT);
        records
    }
}
