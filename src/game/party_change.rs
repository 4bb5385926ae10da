//! A change to who is playing.

use serde::Serialize;
use strum::{Display, EnumString};

/// A change that is made between two ticks, and that a recording must therefore hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, Serialize)]
#[strum(serialize_all = "snake_case", ascii_case_insensitive)]
pub enum PartyChange {
    /// The second seat is taken.
    Join,
    /// The second seat is given up.
    Leave,
    /// The players exchange Fang and Onimaru.
    Trade,
}
