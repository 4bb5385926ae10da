//! The Oni Trial's ten best scores, each with its replay. A file that cannot be read is never written over.

use std::cmp::Reverse;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::aside::{FROM_NEWER_VERSION, exists, lock_of, set_aside_unreadable};
use crate::game::Record;
use crate::problem::Problem;
use crate::rules::trial::SCORES_KEPT;
use crate::storage::{self, Storage};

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

pub struct Scores<'a> {
    storage: &'a dyn Storage,
    file: PathBuf,
}

impl<'a> Scores<'a> {
    pub(super) fn new(storage: &'a dyn Storage, file: PathBuf) -> Self {
        Self { storage, file }
    }

    /// The records, the best first.
    pub fn read(&self) -> Result<Vec<Record>, Problem> {
        if !exists(self.storage, &self.file) {
            return Ok(Vec::new());
        }
        let text = storage::read_text(self.storage, &self.file)?;
        let damaged = |error| Problem::in_file(&self.file, format!("this score table is damaged: {error}"));
        if serde_json::from_str::<Versioned>(&text).map_err(damaged)?.version > VERSION {
            return Err(Problem::in_file(&self.file, format!("this score table {FROM_NEWER_VERSION}")));
        }
        Ok(Self::ranked(serde_json::from_str::<Table>(&text).map_err(damaged)?.scores))
    }

    /// Enters a record, if it is good enough, and gives the table as it then is. A file that had to be set
    /// aside is told in `warnings`.
    pub fn add(&self, record: &Record, warnings: &mut Vec<Problem>) -> Result<Vec<Record>, Problem> {
        // Another game may be adding a score too.
        let _lock = self.storage.lock(&lock_of(&self.file)).ok();
        let mut scores = match self.read() {
            Ok(scores) => scores,
            Err(problem) => {
                warnings.push(set_aside_unreadable(self.storage, &self.file, &problem)?);
                Vec::new()
            }
        };
        scores.push(record.clone());
        let table = Table { version: VERSION, scores: Self::ranked(scores) };
        let text = serde_json::to_string_pretty(&table).expect("scores are plain data") + "\n";
        let written = self.storage.replace(&self.file, text.as_bytes(), None);
        written.map(|()| table.scores).map_err(|error| Problem::unwritable(&self.file, error))
    }

    /// The ten best. Of two equal scores, the earlier stays ahead.
    pub(crate) fn ranked(mut records: Vec<Record>) -> Vec<Record> {
        records.sort_by_key(|record| Reverse(record.standing.score));
        records.truncate(SCORES_KEPT);
        records
    }
}
