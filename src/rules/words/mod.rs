//! Words, and the sentences that the party makes of them: "On a dash, flame bursts, twice."
//!
//! A word is an id in `names`. What a then does is a row in `rows`, and each how is an edit to that row.

mod clause;
mod names;
mod rows;
mod sentence;
mod tiles;

pub use clause::{Clause, Misfit};
pub use names::{How, Rarity, Then, UnknownWord, When, Word, WordKind};
pub use rows::*;
pub use sentence::{BadSentence, Sentence, Slot};
pub use tiles::{MOST_SENTENCES, Place, Words};
