//! The Unwritten's files: what has been unlocked and the best runs, each one's replay, and the unfinished run.

use std::cmp::Reverse;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use super::aside::lock_of;
use super::replay::{self, PackedReplay, Replay};
use super::table_file::TableFile;
use crate::game::Assists;
use crate::game::endless::{Run, RunRecord};
use crate::problem::Problem;
use crate::rules::unwritten::numbers::RUNS_KEPT;
use crate::rules::unwritten::{Errata, Pool};
use crate::storage::{self, Entry, FileLock, LARGEST_TEXT, Storage};

/// Raised when an older game could no longer read either file whole.
const VERSION: u32 = 1;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct RunRecords {
    /// How many words runs have unlocked.
    pub unlocks: u32,
    /// The errata that the player last chose, once a win has unlocked them.
    pub errata: Option<Errata>,
    /// The best first.
    pub best: Vec<KeptRun>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct KeptRun {
    #[serde(flatten)]
    pub record: RunRecord,
    /// The number of its replay's file, and a digest of that, by which another's of the same number is told from it.
    replay: u8,
    replay_digest: String,
}

/// A run that can be gone on with.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct UnfinishedRun {
    pub run: Run,
    /// The most help that each assist has given.
    pub assists: Assists,
    /// All that has been played of it.
    pub replay: PackedReplay,
}

#[derive(Default, Serialize, Deserialize)]
struct UnfinishedFile {
    /// It must be there, if only as null, so that no other file is taken for this one.
    #[serde(deserialize_with = "Option::deserialize")]
    unfinished: Option<UnfinishedRun>,
}

impl RunRecords {
    pub fn pool(&self) -> Pool {
        Pool::after(self.unlocks)
    }

    /// A run's place in the table, from 0.
    pub fn place_of(&self, record: &RunRecord) -> Option<usize> {
        self.best.iter().position(|kept| kept.record == *record)
    }

    /// Takes a run in, and gives the number under which its replay is to be kept if it is among the best.
    /// Of two equal scores, the earlier stays ahead.
    pub fn enter(&mut self, record: &RunRecord, replay: &PackedReplay) -> Option<u8> {
        let replay_digest = digest(replay.bytes());
        // A kill as the run was being kept leaves it to be entered a second time.
        if self.best.iter().any(|kept| kept.record == *record) {
            return None;
        }
        self.unlocks = self.unlocks.saturating_add(record.unlocks());
        self.errata = self.errata.or(record.is_win().then_some(Errata::NONE));
        // The number is one that no row has, so that the table never names a file that is being replaced.
        let number = (1..=u8::MAX).find(|&number| self.best.iter().all(|kept| kept.replay != number))?;
        self.best.extend((record.score > 0).then(|| KeptRun {
            record: record.clone(),
            replay: number,
            replay_digest,
        }));
        self.rank();
        self.place_of(record).map(|_| number)
    }

    fn rank(&mut self) {
        self.best.sort_by_key(|kept| Reverse(kept.record.score));
        self.best.truncate(RUNS_KEPT);
    }
}

pub struct RunFiles<'a> {
    storage: &'a dyn Storage,
    folder: &'a Path,
    /// The most bytes that the kept replays may come to.
    room_for_replays: u64,
}

impl<'a> RunFiles<'a> {
    pub(super) fn new(storage: &'a dyn Storage, folder: &'a Path, room_for_replays: u64) -> Self {
        Self { storage, folder, room_for_replays }
    }

    pub fn records(&self) -> Result<RunRecords, Problem> {
        read_records(self.storage, self.records_file())
    }

    /// Enters a run, and gives the records as they then are. What did not stop that is told in `warnings`.
    pub fn enter(
        &self,
        record: &RunRecord,
        replay: &PackedReplay,
        warnings: &mut Vec<Problem>,
    ) -> Result<RunRecords, Problem> {
        let mut kept = Ok(());
        let enter = |records: &mut RunRecords| {
            if let Some(number) = records.enter(record, replay) {
                kept = self.write_replay(number, replay.bytes()).and_then(|()| self.make_room(records));
            }
        };
        let records = records_table(self.storage, self.records_file()).change(enter, warnings);
        warnings.extend(kept.err());
        records
    }

    /// Remembers the errata that the player has chosen, if a win has unlocked them.
    pub fn choose_errata(&self, chosen: Errata, warnings: &mut Vec<Problem>) -> Result<RunRecords, Problem> {
        let choose = |records: &mut RunRecords| records.errata = records.errata.and(Some(chosen));
        records_table(self.storage, self.records_file()).change(choose, warnings)
    }

    /// Empties the replays that there is no room for, from that of the worst run up.
    fn make_room(&self, records: &RunRecords) -> Result<(), Problem> {
        let mut room = self.room_for_replays;
        let numbers = records.best.iter().map(|kept| kept.replay);
        let spare =
            (1..=RUNS_KEPT as u8 + 1).filter(|&number| records.best.iter().all(|kept| kept.replay != number));
        for number in numbers.chain(spare) {
            if let Ok(Some(Entry::File { bytes, .. })) = self.storage.entry(&self.replay_file(number)) {
                match room.checked_sub(bytes) {
                    Some(left) => room = left,
                    None => self.write_replay(number, &[])?,
                }
            }
        }
        Ok(())
    }

    fn write_replay(&self, number: u8, bytes: &[u8]) -> Result<(), Problem> {
        let file = self.replay_file(number);
        self.storage.replace(&file, bytes, None).map_err(|error| Problem::unwritable(&file, error))
    }

    pub fn replay(&self, kept: &KeptRun) -> Result<Replay, Problem> {
        let file = self.replay_file(kept.replay);
        let bytes = storage::read(self.storage, &file, LARGEST_TEXT)
            .map_err(|error| Problem::in_file(&file, error))?;
        match digest(&bytes) == kept.replay_digest {
            true => replay::read(self.storage, &file),
            false if bytes.is_empty() => {
                Err(Problem::in_file(&file, "there was no room to keep this replay"))
            }
            false => Err(Problem::in_file(&file, "this is damaged, or is the replay of another run")),
        }
    }

    pub fn unfinished(&self) -> Result<Option<UnfinishedRun>, Problem> {
        read_unfinished(self.storage, self.unfinished_file())
    }

    /// Takes the unfinished run's file for this game alone. It gives nothing where there can be no locks.
    pub fn claim(&self) -> Result<Option<FileLock>, Problem> {
        match self.storage.try_lock(&lock_of(&self.folder.join("unwritten-in-play"))) {
            Err(error) if error.kind() == ErrorKind::WouldBlock => Err(Problem::in_file(
                &self.unfinished_file(),
                "another game is playing the Unwritten in this profile",
            )),
            lock => Ok(lock.ok()),
        }
    }

    /// Keeps a run to be gone on with, or with none, forgets the one that was kept.
    pub fn put_by(
        &self,
        unfinished: Option<UnfinishedRun>,
        warnings: &mut Vec<Problem>,
    ) -> Result<(), Problem> {
        unfinished_table(self.storage, self.unfinished_file())
            .change(|file| *file = UnfinishedFile { unfinished }, warnings)
            .map(drop)
    }

    pub fn unfinished_file(&self) -> PathBuf {
        self.folder.join("unwritten-run.json")
    }

    fn records_file(&self) -> PathBuf {
        self.folder.join("unwritten.json")
    }

    fn replay_file(&self, number: u8) -> PathBuf {
        self.folder.join(format!("unwritten-replay-{number}.txt"))
    }
}

pub(super) fn read_records(storage: &dyn Storage, file: PathBuf) -> Result<RunRecords, Problem> {
    let mut records: RunRecords = records_table(storage, file).read()?;
    records.rank();
    Ok(records)
}

pub(super) fn read_unfinished(
    storage: &dyn Storage,
    file: PathBuf,
) -> Result<Option<UnfinishedRun>, Problem> {
    unfinished_table(storage, file).read().map(|UnfinishedFile { unfinished }| unfinished)
}

fn records_table(storage: &dyn Storage, file: PathBuf) -> TableFile<'_> {
    TableFile { storage, file, version: VERSION, name: "table of runs" }
}

fn unfinished_table(storage: &dyn Storage, file: PathBuf) -> TableFile<'_> {
    TableFile { storage, file, version: VERSION, name: "saved run" }
}

fn digest(bytes: &[u8]) -> String {
    format!("{:016x}", xxh3_64(bytes))
}
