//! The handicaps. A player who has won picks any before a run, for a higher score, and a bargain adds one as a curse.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumIter, EnumString, IntoEnumIterator, VariantNames};

/// Their order is that of their bits in a run's code, so a new one goes last.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Display, EnumIter, EnumString, VariantNames, Serialize, Deserialize,
)]
#[strum(serialize_all = "snake_case")]
#[serde(rename_all = "snake_case")]
pub enum Erratum {
    /// Wounds are deeper.
    ThinPaper,
    /// Waves are larger.
    RunOn,
    /// Enemies have more health.
    BoldType,
    /// Doors do not show their prizes.
    Smudged,
    /// A choice is between two words.
    Abridged,
    /// A boss's deadline comes sooner.
    RushJob,
    /// No door leads to a heart.
    Heartless,
    /// Enemies and bosses fight as on hard.
    SecondEdition,
}

/// A set of errata, which files hold as a list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<Erratum>", into = "Vec<Erratum>")]
pub struct Errata(pub(super) u8);

impl Errata {
    pub const NONE: Self = Self(0);

    pub fn has(self, erratum: Erratum) -> bool {
        self.0 & 1 << erratum as u8 != 0
    }

    pub fn with(self, erratum: Erratum) -> Self {
        Self(self.0 | 1 << erratum as u8)
    }

    pub fn toggled(self, erratum: Erratum) -> Self {
        Self(self.0 ^ 1 << erratum as u8)
    }

    pub fn iter(self) -> impl Iterator<Item = Erratum> {
        Erratum::iter().filter(move |&erratum| self.has(erratum))
    }
}

impl FromIterator<Erratum> for Errata {
    fn from_iter<I: IntoIterator<Item = Erratum>>(errata: I) -> Self {
        errata.into_iter().fold(Self::NONE, Self::with)
    }
}

impl From<Vec<Erratum>> for Errata {
    fn from(list: Vec<Erratum>) -> Self {
        list.into_iter().collect()
    }
}

impl From<Errata> for Vec<Erratum> {
    fn from(errata: Errata) -> Self {
        errata.iter().collect()
    }
}
