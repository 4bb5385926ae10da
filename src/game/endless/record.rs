//! What is kept of runs, and shown on the way in to the next.

use serde::{Deserialize, Serialize};

use super::Run;
use crate::game::Assists;
use crate::rules::unwritten::numbers::{FLOORS, ROOMS_FOR_AN_UNLOCK};
use crate::rules::unwritten::{Code, Day, Depth, Errata, Pool};
use crate::rules::words::Sentence;

/// A row of the table of best runs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RunRecord {
    pub score: u64,
    pub code: Code,
    pub day: Option<Day>,
    pub depth: Depth,
    pub bosses: u32,
    pub ticks: u64,
    pub sentences: Vec<Sentence>,
    /// The most help that each assist gave at any time.
    pub assists: Assists,
}

impl RunRecord {
    pub fn of(run: &Run, assists: Assists) -> Self {
        Self {
            score: run.score(),
            code: run.code,
            day: run.day,
            depth: run.depth(),
            bosses: run.tally.bosses,
            ticks: run.tally.ticks,
            sentences: run.roster.build.words.sentences().into(),
            assists,
        }
    }

    pub fn is_win(&self) -> bool {
        self.bosses >= FLOORS.len() as u32
    }

    /// How many words it unlocks for later runs.
    pub fn unlocks(&self) -> u32 {
        self.bosses.saturating_add((self.depth.0 >= ROOMS_FOR_AN_UNLOCK).into())
    }
}

/// All that the Unwritten's start screen knows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lobby {
    /// The words that a new run would have.
    pub pool: Pool,
    /// The errata that were last chosen, once a win has unlocked them.
    pub errata: Option<Errata>,
    pub today: Day,
    /// The run that was left unfinished, as it stands.
    pub unfinished: Option<RunRecord>,
    pub best: Vec<RunRecord>,
}

/// Which run the player asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum RunChoice {
    /// One on a new seed, with the words that have been unlocked.
    New(Errata),
    /// The same, with the errata that the player last chose.
    Another,
    Daily(Day),
    Coded(Code),
    /// The unfinished one.
    Continue,
    /// The unfinished one, only to end it as it stands.
    GiveUp,
}
