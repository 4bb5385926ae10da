//! What a door promises, and the room behind it pays.

use serde::{Deserialize, Serialize};

use super::Erratum;
use crate::rules::words::{Then, Word};
use crate::rules::{Orb, Spell};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Prize {
    /// A when word and a then word, with no fight before them. Every run begins so.
    FirstWords,
    /// One word of three.
    Word,
    Rune,
    Spell(Spell),
    Orb(Orb),
    Heart,
    /// The fight has a champion who wears this word. It pays a rune, and a choice of words that has his.
    Champion(Then),
    /// A short fight and an Oni Trial, which pays a rune and a word.
    Shrine,
    /// A strong word, for taking on this erratum as a curse. It can be refused.
    Bargain(Word, Erratum),
    /// The floor's boss. He pays a word, and the spell that the next floor calls for.
    Boss,
}

impl Prize {
    /// What the state and reports call it.
    pub fn id(self) -> &'static str {
        match self {
            Self::FirstWords => "first_words",
            Self::Word => "word",
            Self::Rune => "rune",
            Self::Spell(_) => "spell",
            Self::Orb(_) => "orb",
            Self::Heart => "heart",
            Self::Champion(_) => "champion",
            Self::Shrine => "shrine",
            Self::Bargain(..) => "bargain",
            Self::Boss => "boss",
        }
    }
}
