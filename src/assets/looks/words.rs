//! The rows of the words: an emblem for each, and a glow and sounds for each then.

use super::animation::Animation;
use super::cue::Cue;
use super::cutter::Cutter;
use super::glow::Glow;
use super::table::TableReader;

#[derive(Clone, Debug)]
pub struct WordLook {
    /// The picture on its tile, of two cells by two.
    pub emblem: Animation,
}

impl WordLook {
    pub(super) fn read(row: &mut TableReader, cutter: Cutter) -> Self {
        Self { emblem: Animation::read(row, cutter) }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct ThenLook {
    pub glow: Glow,
    /// Heard as it begins.
    pub sound: Cue,
    /// Heard at each of its strokes.
    pub stroke: Cue,
}

impl ThenLook {
    pub(super) fn read(row: &mut TableReader) -> Self {
        let sound = Cue::read(row, "sound");
        Self { glow: Glow::read(row), sound, stroke: Cue::read_optional(row, "stroke").unwrap_or(sound) }
    }
}
