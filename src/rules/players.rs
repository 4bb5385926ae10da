//! How many are playing.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantNames};

/// It is written as a digit in flags, replays and reports.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Display,
    EnumString,
    VariantNames,
    Serialize,
    Deserialize,
)]
#[serde(try_from = "u8", into = "u8")]
pub enum Players {
    #[default]
    #[strum(serialize = "1")]
    One,
    #[strum(serialize = "2")]
    Two,
}

impl Players {
    /// The players of a party that has this many heroes.
    pub fn of(heroes: usize) -> Self {
        if heroes > 1 { Self::Two } else { Self::One }
    }

    pub fn count(self) -> usize {
        u8::from(self).into()
    }
}

impl From<Players> for u8 {
    fn from(players: Players) -> Self {
        match players {
            Players::One => 1,
            Players::Two => 2,
        }
    }
}

impl TryFrom<u8> for Players {
    type Error = &'static str;

    fn try_from(count: u8) -> Result<Self, Self::Error> {
        let mut all = [Self::One, Self::Two].into_iter();
        all.find(|&players| u8::from(players) == count).ok_or("there can be 1 or 2 players")
    }
}
