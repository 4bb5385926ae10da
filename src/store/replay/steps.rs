//! A replay once it has been read: how it starts, and the steps that follow.

use crate::assets::Source;
use crate::game::{Assists, PartyChange, Start};
use crate::input::Inputs;
use crate::problem::Problem;
use crate::rules::{Difficulty, SECOND};

pub(super) const VERSION: &str = env!("CARGO_PKG_VERSION");
/// The edition of the rules, which is raised whenever the same inputs would play differently.
pub(super) const RULES: u32 = 3;
/// The rules of a recording that names none. Under them, every press in a speech reached the game.
const FIRST_RULES: u32 = 1;
/// A replay may last 24 hours.
pub(crate) const MOST_TICKS: u64 = 24 * 60 * 60 * SECOND as u64;

#[derive(Debug, Default)]
pub struct Replay {
    pub file: String,
    /// Whether it says how the game began, as a recording does.
    pub has_start: bool,
    /// The files that it was played with.
    pub source: Source,
    pub start: Start,
    pub steps: Vec<ReplayStep>,
    pub(super) version: Option<String>,
    pub(super) rules: Option<u32>,
    pub(super) digest: Option<u64>,
}

#[derive(Debug)]
pub enum ReplayStep {
    Hold {
        ticks: u32,
        inputs: Inputs,
    },
    Assists(Assists),
    Difficulty(Difficulty),
    Party(PartyChange),
    /// Another game takes over, as when one is picked on the title.
    Start(Box<Start>),
    /// What the game's hash was at this point.
    Hash(u64),
}

impl Replay {
    /// A warning, if it was made under other rules than these, or other maps than those of `digest`.
    pub(crate) fn mismatch(&self, digest: u64) -> Option<Problem> {
        // A replay written by hand names no version, and is taken to be meant for these rules.
        let rules = self.rules.unwrap_or(if self.version.is_some() { FIRST_RULES } else { RULES });
        let cause = match (&self.version, self.digest) {
            (Some(version), _) if version != VERSION => format!("by version {version} (this is {VERSION})"),
            _ if rules != RULES => format!("under rules {rules} (these are rules {RULES})"),
            (_, Some(recorded)) if recorded != digest => {
                "with other maps, speeches or stage directions".to_owned()
            }
            _ => return None,
        };
        Some(Problem::warning(&self.file, format!("this was recorded {cause}, so it may play differently")))
    }
}
