//! The row of one of the bosses' projectiles.

use super::animation::Animation;
use super::cue::Cue;
use super::cutter::Cutter;
use super::glow::Glow;
use super::spells::Trail;
use super::table::TableReader;

#[derive(Clone, Debug)]
pub struct ProjectileLook {
    pub animation: Animation,
    pub trail: Trail,
    /// The colours of its trail, and of what flies from it when it ends.
    pub glow: Glow,
    /// The sound of its breaking into smaller ones.
    pub split: Option<Cue>,
}

impl ProjectileLook {
    pub(super) fn read(row: &mut TableReader, cutter: Cutter) -> Self {
        Self {
            animation: Animation::read(row, cutter),
            trail: row.value("trail").unwrap_or(Trail::None),
            glow: Glow::read(row),
            split: Cue::read_optional(row, "split"),
        }
    }
}
