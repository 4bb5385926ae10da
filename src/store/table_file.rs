//! A JSON file of records with a version. One that cannot be read is set aside, and never written over.

use std::path::PathBuf;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::aside::{FROM_NEWER_VERSION, exists, lock_of, set_aside_unreadable};
use crate::problem::Problem;
use crate::storage::{self, Storage};

#[derive(Deserialize)]
struct Version {
    version: u32,
}

#[derive(Serialize)]
struct Versioned<Table> {
    version: u32,
    #[serde(flatten)]
    table: Table,
}

pub struct TableFile<'a> {
    pub storage: &'a dyn Storage,
    pub file: PathBuf,
    /// The version that this game writes, and the latest that it reads.
    pub version: u32,
    /// What messages call the file.
    pub name: &'static str,
}

impl TableFile<'_> {
    /// With no file, the table is empty.
    pub fn read<Table: Default + DeserializeOwned>(&self) -> Result<Table, Problem> {
        if !exists(self.storage, &self.file) {
            return Ok(Table::default());
        }
        let text = storage::read_text(self.storage, &self.file)?;
        let damaged = |error| Problem::in_file(&self.file, format!("this {} is damaged: {error}", self.name));
        if serde_json::from_str::<Version>(&text).map_err(damaged)?.version > self.version {
            return Err(Problem::in_file(&self.file, format!("this {} {FROM_NEWER_VERSION}", self.name)));
        }
        serde_json::from_str(&text).map_err(damaged)
    }

    /// Changes the table, and gives it as it then is. A file that had to be set aside is told in `warnings`.
    pub fn change<Table: Default + Serialize + DeserializeOwned>(
        &self,
        change: impl FnOnce(&mut Table),
        warnings: &mut Vec<Problem>,
    ) -> Result<Table, Problem> {
        // Another game may be changing it too.
        let _lock = self.storage.lock(&lock_of(&self.file)).ok();
        let mut table = match self.read() {
            Ok(table) => table,
            Err(problem) => {
                warnings.push(set_aside_unreadable(self.storage, &self.file, &problem)?);
                Table::default()
            }
        };
        change(&mut table);
        let whole = Versioned { version: self.version, table: &table };
        let text = serde_json::to_string_pretty(&whole).expect("records are plain data") + "\n";
        let written = self.storage.replace(&self.file, text.as_bytes(), None);
        written.map(|()| table).map_err(|error| Problem::unwritable(&self.file, error))
    }
}
