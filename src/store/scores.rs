//! The Oni Trial's ten best scores, each with its replay.

use std::cmp::Reverse;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::table_file::TableFile;
use crate::game::Record;
use crate::problem::Problem;
use crate::rules::trial::SCORES_KEPT;
use crate::storage::Storage;

/// Raised when an older game could no longer read the file whole.
const VERSION: u32 = 1;

#[derive(Default, Serialize, Deserialize)]
struct Table {
    scores: Vec<Record>,
}

pub struct Scores<'a>(TableFile<'a>);

impl<'a> Scores<'a> {
    pub(super) fn new(storage: &'a dyn Storage, file: PathBuf) -> Self {
        Self(TableFile { storage, file, version: VERSION, name: "score table" })
    }

    /// The records, the best first.
    pub fn read(&self) -> Result<Vec<Record>, Problem> {
        self.0.read().map(|Table { scores }| Self::ranked(scores))
    }

    /// Enters a record, if it is good enough, and gives the table as it then is. A file that had to be set
    /// aside is told in `warnings`.
    pub fn add(&self, record: &Record, warnings: &mut Vec<Problem>) -> Result<Vec<Record>, Problem> {
        let enter = |Table { scores }: &mut Table| {
            *scores = Self::ranked([std::mem::take(scores), vec![record.clone()]].concat())
        };
        self.0.change(enter, warnings).map(|table| table.scores)
    }

    /// The ten best. Of two equal scores, the earlier stays ahead.
    pub(crate) fn ranked(mut records: Vec<Record>) -> Vec<Record> {
        records.sort_by_key(|record| Reverse(record.standing.score));
        records.truncate(SCORES_KEPT);
        records
    }
}
