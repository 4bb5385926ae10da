//! Which spells there are. A spell's name in snake case is its id in maps, saves, flags and text files.

use enum_map::Enum;
use serde::{Deserialize, Serialize};
use strum::{Display, EnumIter, EnumString};

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Enum,
    Display,
    EnumIter,
    EnumString,
    Serialize,
    Deserialize,
)]
#[strum(serialize_all = "snake_case", ascii_case_insensitive)]
#[serde(rename_all = "snake_case")]
pub enum Spell {
    Blast,
    Slash,
    Flame,
    Bolt,
    Splash,
    Frost,
    Hex,
    Decoy,
    Shield,
    Bounce,
}

impl Spell {
    /// Whether it is hidden off the main path.
    pub(crate) fn is_secret(self) -> bool {
        matches!(self, Self::Hex | Self::Decoy | Self::Shield | Self::Bounce)
    }
}
