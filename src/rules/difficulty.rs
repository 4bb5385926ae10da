//! The three difficulties, and what each changes. None changes a hero's or an enemy's numbers.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray, VariantNames};

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    Display,
    EnumString,
    VariantArray,
    VariantNames,
)]
#[strum(serialize_all = "snake_case", ascii_case_insensitive)]
#[serde(rename_all = "snake_case")]
pub enum Difficulty {
    Story,
    #[default]
    Normal,
    Hard,
}

impl Difficulty {
    /// The next one down, or this one if it is the easiest.
    pub(crate) fn easier(self) -> Self {
        match self {
            Self::Story | Self::Normal => Self::Story,
            Self::Hard => Self::Normal,
        }
    }

    /// The next one up, or this one if it is the hardest.
    pub(crate) fn harder(self) -> Self {
        match self {
            Self::Story => Self::Normal,
            Self::Normal | Self::Hard => Self::Hard,
        }
    }

    /// How many ordinary enemies may be announcing or making an attack at once.
    pub fn most_attackers(self) -> u16 {
        match self {
            Self::Story => 2,
            Self::Normal => 8,
            Self::Hard => 16,
        }
    }

    /// How fast time passes for an enemy's warning, as a share of the usual.
    pub fn warning_pace(self) -> f32 {
        match self {
            Self::Story => 0.5,
            Self::Normal | Self::Hard => 1.0,
        }
    }

    pub(crate) fn grants_rewind(self) -> bool {
        self == Self::Story
    }

    pub(crate) fn waystones_heal(self) -> bool {
        self == Self::Story
    }
}
