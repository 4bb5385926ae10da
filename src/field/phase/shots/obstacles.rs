//! What lies in a shot's way, and what becomes of the shot.

use crate::field::{Crowd, Decoy, Party, Stage};

/// All that a shot can meet.
pub struct Obstacles<'a> {
    pub stage: &'a Stage,
    pub crowd: &'a Crowd,
    pub party: &'a mut Party,
    pub decoys: &'a [Decoy],
}

#[derive(PartialEq, Eq)]
pub enum Fate {
    FliesOn,
    Ends,
}
