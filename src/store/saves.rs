//! The three save slots. Each keeps its last two saves, and a save that cannot be read is never written over.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Map, Value};
use xxhash_rust::xxh3::xxh3_64;

use super::disk::{Draft, problem, unwritable};
use crate::game::{Save, Shelf, Slot, SlotState};
use crate::platform::native::Disk;
use crate::problem::Problem;
use crate::storage;

const CHECKSUM: &str = "checksum";

/// What a slot holds.
pub enum Found {
    Nothing,
    Save(Save),
    /// The save before the last, and what is wrong with the last.
    Previous(Save, Problem),
    Unreadable(Problem),
}

pub struct Saves<'a> {
    folder: &'a Path,
}

impl<'a> Saves<'a> {
    pub(super) fn new(folder: &'a Path) -> Self {
        Self { folder }
    }

    pub fn load(&self, slot: Slot) -> Found {
        match (read(&self.last(slot)), read(&self.previous(slot))) {
            // The previous save is alone if a kill came between the two renames of `write`.
            (Ok(Some(save)), _) | (Ok(None), Ok(Some(save))) => Found::Save(save),
            (Ok(None), Ok(None)) => Found::Nothing,
            (Err(problem), Ok(Some(save))) => Found::Previous(save, problem),
            (Err(problem), _) | (Ok(None), Err(problem)) => Found::Unreadable(problem),
        }
    }

    /// The slots as the title shows them, and what is wrong with any.
    pub(crate) fn shelf(&self) -> (Shelf, Vec<Problem>) {
        let mut problems = Vec::new();
        let slots = Slot::ALL.map(|slot| match self.load(slot) {
            Found::Nothing => SlotState::Empty,
            Found::Save(save) => SlotState::Saved(save.summary()),
            Found::Previous(save, problem) => {
                problems.push(problem);
                SlotState::Previous(save.summary())
            }
            Found::Unreadable(problem) => {
                problems.push(problem);
                SlotState::Unreadable
            }
        });
        let files =
            Slot::ALL.into_iter().flat_map(|slot| [(slot, self.last(slot)), (slot, self.previous(slot))]);
        let dated = files.filter_map(|(slot, file)| Some((slot, file.metadata().ok()?.modified().ok()?)));
        let latest = dated.max_by_key(|&(_, time)| time).map(|(slot, _)| slot);
        (Shelf { slots, latest }, problems)
    }

    /// While the slot's last save is unreadable it is left alone, and play goes on in the previous one.
    pub fn write(&self, slot: Slot, save: &Save) -> Result<(), Problem> {
        let (last, previous) = (self.last(slot), self.previous(slot));
        let write = || {
            let draft = Draft::beside(&last, &encode(save)?)?;
            match read(&last) {
                Ok(None) => draft.rename_to(&last),
                Ok(Some(_)) => fs::rename(&last, &previous).and_then(|()| draft.rename_to(&last)),
                Err(_) => draft.rename_to(&previous),
            }
        };
        write().map_err(|error| unwritable(&last, error))
    }

    /// Readies a slot for a new campaign. An unreadable save is kept under another name.
    pub(crate) fn make_room(&self, slot: Slot) -> Result<(), Problem> {
        let last = self.last(slot);
        if read(&last).is_ok() {
            return Ok(());
        }
        let mut names = (1..).map(|number| last.with_extension(format!("unreadable-{number}.json")));
        let aside = names.find(|name| !name.exists()).expect("the names never run out");
        fs::rename(&last, &aside).map_err(|error| unwritable(&aside, error))
    }

    pub fn last(&self, slot: Slot) -> PathBuf {
        self.folder.join(format!("slot{}.json", slot.number()))
    }

    fn previous(&self, slot: Slot) -> PathBuf {
        self.last(slot).with_extension("previous.json")
    }
}

fn read(path: &Path) -> Result<Option<Save>, Problem> {
    if !path.exists() {
        return Ok(None);
    }
    decode(&storage::read_text(&Disk, path)?).map(Some).map_err(|cause| problem(path, cause))
}

fn encode(save: &Save) -> serde_json::Result<String> {
    // By way of text, as when reading: a direct conversion would widen each `f32` to other digits.
    let mut fields: Map<String, Value> = serde_json::from_str(&serde_json::to_string(save)?)?;
    fields.insert(CHECKSUM.into(), checksum(&fields)?);
    Ok(serde_json::to_string_pretty(&fields)? + "\n")
}

fn decode(text: &str) -> Result<Save, String> {
    let damaged = |error| format!("this save is damaged: {error}");
    let mut fields: Map<String, Value> = serde_json::from_str(text).map_err(damaged)?;
    if fields.get("version").and_then(Value::as_u64).is_some_and(|version| version > Save::VERSION.into()) {
        return Err("this save is from a newer version of the game".into());
    }
    if let Some(stated) = fields.remove(CHECKSUM)
        && stated != checksum(&fields).map_err(damaged)?
    {
        return Err("this save is damaged: its checksum does not match".into());
    }
    serde_json::from_value(fields.into()).map_err(damaged)
}

/// Of the values, not the bytes, so that new line ends or indents do no harm.
fn checksum(fields: &Map<String, Value>) -> serde_json::Result<Value> {
    Ok(format!("{:016x}", xxh3_64(&serde_json::to_vec(fields)?)).into())
}
