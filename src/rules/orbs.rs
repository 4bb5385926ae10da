//! The bonus orbs. What each does is written with the weapon that it changes.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumIter, EnumString};

/// A bonus orb, which changes one of Fang's weapons for good.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display, EnumIter, EnumString, Serialize, Deserialize,
)]
#[strum(serialize_all = "snake_case", ascii_case_insensitive)]
#[serde(rename_all = "snake_case")]
pub enum Orb {
    /// The sabre launches small enemies, which explode among the others.
    Launch,
    /// The cannon's shot seeks.
    Seek,
    /// A longer sabre.
    Reach,
    /// A stronger rifle that pushes.
    Punch,
}
