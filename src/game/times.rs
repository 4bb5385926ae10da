//! What is kept of a finished Rematch.

use serde::{Deserialize, Serialize};

use crate::rules::Difficulty;
use crate::rules::rematch::BOUTS;

/// The ticks that each boss took, with the tries that were lost.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Splits(pub [u32; BOUTS]);

impl Splits {
    pub fn total(self) -> u64 {
        self.0.into_iter().map(u64::from).sum()
    }
}

/// The fastest run on each difficulty.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct BestTimes {
    story: Option<Splits>,
    normal: Option<Splits>,
    hard: Option<Splits>,
}

impl BestTimes {
    pub fn on(mut self, difficulty: Difficulty) -> Option<Splits> {
        *self.place_of(difficulty)
    }

    /// Takes a run in if it is the fastest. Of two equal times, the earlier stays.
    pub(crate) fn enter(&mut self, difficulty: Difficulty, run: Splits) {
        let best = self.place_of(difficulty);
        *best = best.filter(|best| best.total() <= run.total()).or(Some(run));
    }

    fn place_of(&mut self, difficulty: Difficulty) -> &mut Option<Splits> {
        match difficulty {
            Difficulty::Story => &mut self.story,
            Difficulty::Normal => &mut self.normal,
            Difficulty::Hard => &mut self.hard,
        }
    }
}
