//! Which words there are. A word's name in snake case is its id in maps, saves, flags and text files, and no two
//! words share one, whatever their kinds.

use std::fmt;
use std::str::FromStr;

use enum_map::Enum;
use serde::{Deserialize, Serialize};
use strum::{Display, EnumIter, EnumString, IntoEnumIterator};

macro_rules! words {
    ($(#[$doc:meta])* $kind:ident { $($(#[$word_doc:meta])* $word:ident,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        #[derive(Enum, Display, EnumIter, EnumString, Serialize, Deserialize)]
        #[strum(serialize_all = "snake_case", ascii_case_insensitive)]
        #[serde(rename_all = "snake_case")]
        pub enum $kind {
            $($(#[$word_doc])* $word,)*
        }

        impl From<$kind> for Word {
            fn from(word: $kind) -> Self {
                Self::$kind(word)
            }
        }
    };
}

words! {
    /// What sets a sentence off.
    When {
        Dash,
        Switch,
        Kill,
        Hurt,
        Cast,
        /// A bullet is sent back.
        Parry,
        /// A weapon's or a spell's charge fills.
        Charge,
        /// An element meets a status.
        React,
        /// The energy shield or the bubble takes a hit.
        Block,
        /// A bullet only just misses.
        Graze,
        /// A leap lands.
        Leap,
        /// The sabre swings.
        Cut,
        /// The hero stands still near an enemy.
        Still,
        /// The hero walks some way near an enemy.
        Stride,
    }
}

words! {
    /// What a sentence does.
    Then {
        Flame,
        Frost,
        Bolt,
        Splash,
        Push,
        Pull,
        /// It stuns.
        Shout,
        /// It blows up the statuses that enemies have.
        Detonate,
        /// It rubs out bullets, and what enemies have laid on the floor.
        Erase,
        /// It draws S out of enemies.
        Sip,
        /// Blades circle the hero.
        Blades,
        /// A double of ink draws enemies, and cuts at them.
        Double,
        /// A bubble slows enemies and their bullets.
        Slow,
        /// A full stop lies on the floor until an enemy treads on it.
        Stop,
        /// Letters fly off, and home.
        Letters,
        /// A line is struck through all that stands along the aim.
        Underline,
    }
}

words! {
    /// What changes the way that a then happens.
    How {
        Twice,
        Wide,
        /// It sets off the next sentence too.
        And,
        Lingering,
        /// It happens at the nearest enemy.
        Afar,
        /// It happens three times over, in a row along the aim.
        Onward,
        /// It waits where it was spoken, and is the larger for it.
        Later,
        /// It is twice as strong, and costs health.
        Dearly,
        /// Those whom it strikes give off small copies of it.
        Spreading,
        /// It goes after enemies.
        Seeking,
        Burning,
        Soaking,
        /// It heals the hero for those whom it strikes.
        Feeding,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Enum, Display, EnumIter, Serialize)]
#[strum(serialize_all = "snake_case")]
pub enum WordKind {
    When,
    Then,
    How,
}

/// How seldom a word should be offered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rarity {
    Common,
    Uncommon,
    Rare,
}

/// A word of any kind. It is saved as its id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Enum, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum Word {
    When(When),
    Then(Then),
    How(How),
}

impl Word {
    /// Every word: the whens, the thens and the hows.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        When::iter().map(Self::When).chain(Then::iter().map(Self::Then)).chain(How::iter().map(Self::How))
    }

    pub fn kind(self) -> WordKind {
        match self {
            Self::When(_) => WordKind::When,
            Self::Then(_) => WordKind::Then,
            Self::How(_) => WordKind::How,
        }
    }

    pub fn rarity(self) -> Rarity {
        match self {
            Self::How(How::And) => Rarity::Rare,
            Self::Then(Then::Detonate | Then::Blades | Then::Double | Then::Slow)
            | Self::How(How::Twice | How::Dearly | How::Spreading | How::Feeding) => Rarity::Uncommon,
            _ => Rarity::Common,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "`{}` is not a word: the when words are {}; the then words are {}; the how words are {}",
    .0, ids(WordKind::When), ids(WordKind::Then), ids(WordKind::How)
)]
pub struct UnknownWord(String);

fn ids(kind: WordKind) -> String {
    Word::all().filter(|word| word.kind() == kind).map(String::from).collect::<Vec<_>>().join(", ")
}

impl FromStr for Word {
    type Err = UnknownWord;

    fn from_str(text: &str) -> Result<Self, UnknownWord> {
        let id = text.trim();
        (id.parse().map(Self::When))
            .or_else(|_| id.parse().map(Self::Then))
            .or_else(|_| id.parse().map(Self::How))
            .map_err(|_| UnknownWord(id.to_owned()))
    }
}

impl fmt::Display for Word {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::When(when) => when.fmt(out),
            Self::Then(then) => then.fmt(out),
            Self::How(how) => how.fmt(out),
        }
    }
}

impl From<Word> for String {
    fn from(word: Word) -> Self {
        word.to_string()
    }
}

impl TryFrom<String> for Word {
    type Error = UnknownWord;

    fn try_from(id: String) -> Result<Self, UnknownWord> {
        id.parse()
    }
}
