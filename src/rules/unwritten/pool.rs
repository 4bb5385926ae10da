//! The words that a run can offer.

use serde::{Deserialize, Serialize};

use super::numbers::LOCKED_WORDS;
use crate::rules::words::Word;

/// Words are unlocked in one order, so a count says which are in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pool {
    /// No word at all, which measures what words are worth.
    Wordless,
    /// Every word that needs no unlocking, and this many of those that do.
    Unlocked(u8),
}

impl Pool {
    pub const FIRST: Self = Self::Unlocked(0);
    pub const WHOLE: Self = Self::Unlocked(LOCKED_WORDS.len() as u8);

    /// The pool of a player who has earned `unlocks` words, of which any beyond the last count for nothing.
    pub fn after(unlocks: u32) -> Self {
        Self::Unlocked(unlocks.min(LOCKED_WORDS.len() as u32) as u8)
    }

    pub fn words(self) -> impl Iterator<Item = Word> {
        Word::all().filter(move |&word| self.has(word))
    }

    pub fn has(self, word: Word) -> bool {
        let Self::Unlocked(count) = self else { return false };
        !LOCKED_WORDS.iter().skip(count.into()).any(|&locked| locked == word)
    }
}
