//! What a game is made from: the content that it reads, and how it begins.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::endless::{Lobby, Rooms, Run};
use super::{Assists, Motors, Premise, Record, Save, SaveSlots, Script, Standing};
use crate::level::Level;
use crate::rules::unwritten::{Code, Day};
use crate::rules::{Difficulty, EnemyKind, Gift, Players};

/// The content that the simulation reads. It never changes; a live reload swaps in another.
#[derive(Clone, Debug, Default)]
pub struct World {
    pub levels: Vec<Arc<Level>>,
    pub rooms: Rooms,
    pub script: Script,
    pub premise: Premise,
}

impl World {
    pub fn level(&self, name: &str) -> Option<&Arc<Level>> {
        // A map is named after its file, whose letter case makes no difference.
        let in_any_case =
            || self.levels.iter().find(|level| level.name.to_lowercase() == name.to_lowercase());
        self.levels.iter().find(|level| level.name == name).or_else(in_any_case)
    }
}

/// With the world and the inputs, this decides all that happens.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Start {
    pub opening: Opening,
    pub seed: u64,
    pub gifts: Vec<Gift>,
    /// With none, a save keeps its own and a new game is on normal.
    pub difficulty: Option<Difficulty>,
    /// The campaign to continue. Without it a new one begins.
    pub save: Option<Save>,
    /// How many play, whatever a save was made by. A new run whose code is for two has two all the same.
    #[serde(default)]
    pub players: Players,
    pub assists: Assists,
    pub motors: Motors,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Opening {
    /// The title menu. It only ever asks for another game to be started.
    Title(SaveSlots),
    #[default]
    Campaign,
    /// Straight into play on that map, with no intro or opening tutorial.
    Level(String),
    /// Straight into the Oni Trial.
    Duel,
    /// Straight into Rematch.
    Rematch,
    /// The trial's menu, with this score table.
    Hall(Vec<Standing>),
    /// A trial from that table, to be watched.
    Rerun(Box<Record>),
    /// The Unwritten's start screen.
    Lobby(Box<Lobby>),
    /// Straight into the run of the Unwritten that has this code.
    Unwritten(Code),
    /// Straight into that day's run.
    Daily(Day),
    /// On with a run, from the start of its room.
    Resumed(Box<Run>),
}

impl Start {
    /// How many heroes the game opens with.
    pub fn party_size(&self) -> Players {
        match self.opening {
            Opening::Unwritten(code) => self.players.max(code.players()),
            _ => self.players,
        }
    }
}

impl Opening {
    /// The run of the Unwritten that it opens, if it opens one.
    pub fn run(&self) -> Option<Run> {
        match self {
            Self::Unwritten(code) => Some(Run::new(*code)),
            Self::Daily(day) => Some(Run::daily(*day)),
            Self::Resumed(run) => Some(Run::clone(run)),
            _ => None,
        }
    }
}

/// The start calls for something that the world lacks.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CannotStart {
    #[error("there is no map called `{0}`")]
    UnknownLevel(String),
    #[error("Rematch needs all four bosses, but no map has a `{0}`")]
    MissingBoss(EnemyKind),
    #[error("the Unwritten needs a boss.tmx and another room in levels/unwritten/{0}")]
    TooFewRooms(&'static str),
}
