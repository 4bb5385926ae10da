//! How many are playing.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantNames};

/// It is written as a digit in flags and replays.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantNames, Serialize, Deserialize,
)]
#[serde(rename_all = "snake_case")]
pub enum Players {
    #[default]
    #[strum(serialize = "1")]
    One,
    #[strum(serialize = "2")]
    Two,
}
