//! What is kept of a finished Rematch.

use serde::{Deserialize, Serialize};

use crate::rules::rematch::BOUTS;
use crate::rules::{Difficulty, Players};

/// The ticks that each boss took, with the tries that were lost.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Splits(pub [u32; BOUTS]);

impl Splits {
    pub fn total(self) -> u64 {
        self.0.into_iter().map(u64::from).sum()
    }
}

/// The fastest run on each difficulty, by one player and by two.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct BestTimes {
    story: Option<Splits>,
    normal: Option<Splits>,
    hard: Option<Splits>,
    #[serde(skip_serializing_if = "Option::is_none")]
    story_for_two: Option<Splits>,
    #[serde(skip_serializing_if = "Option::is_none")]
    normal_for_two: Option<Splits>,
    #[serde(skip_serializing_if = "Option::is_none")]
    hard_for_two: Option<Splits>,
}

impl BestTimes {
    pub fn on(mut self, difficulty: Difficulty, players: Players) -> Option<Splits> {
        *self.place_of(difficulty, players)
    }

    /// Takes a run in if it is the fastest. Of two equal times, the earlier stays.
    pub(crate) fn enter(&mut self, difficulty: Difficulty, players: Players, run: Splits) {
        let best = self.place_of(difficulty, players);
        *best = best.filter(|best| best.total() <= run.total()).or(Some(run));
    }

    fn place_of(&mut self, difficulty: Difficulty, players: Players) -> &mut Option<Splits> {
        match (difficulty, players) {
            (Difficulty::Story, Players::One) => &mut self.story,
            (Difficulty::Normal, Players::One) => &mut self.normal,
            (Difficulty::Hard, Players::One) => &mut self.hard,
            (Difficulty::Story, Players::Two) => &mut self.story_for_two,
            (Difficulty::Normal, Players::Two) => &mut self.normal_for_two,
            (Difficulty::Hard, Players::Two) => &mut self.hard_for_two,
        }
    }
}
