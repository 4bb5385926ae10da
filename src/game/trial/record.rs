//! What is kept of a finished trial.

use serde::{Deserialize, Serialize};

use crate::duel::Tape;
use crate::rules::yaku::Points;

/// A row of the score table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standing {
    pub score: Points,
    /// How many oni fell.
    pub felled: usize,
    pub best_hit: Points,
    pub best_row: u32,
}

/// A finished trial, with all that it takes to watch it again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    pub standing: Standing,
    pub seed: u64,
    pub replay: Tape,
}
