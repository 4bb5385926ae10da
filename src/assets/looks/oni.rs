//! The row of an oni in the Oni Trial. He faces right, and stands one cell above the foot of each frame.

use super::animation::Animation;
use super::cutter::Cutter;
use super::table::TableReader;
use crate::rules::oni::OniKind;

#[derive(Clone, Debug)]
pub struct OniLook {
    pub idle: Animation,
    pub walk: Animation,
    pub jump: Animation,
    pub reel: Animation,
    pub fallen: Animation,
    pub roar: Animation,
    pub winded: Animation,
    pub puzzled: Animation,
    /// Two frames for each of his moves, in the order of the rules: its tell, then the attack.
    pub moves: Animation,
    /// His face, on the trial's bar and results.
    pub mask: Animation,
}

impl OniLook {
    pub(super) fn read(row: &mut TableReader, cutter: Cutter, kind: OniKind) -> Self {
        let cutter = cutter.set_by(row);
        let mut pose =
            |key, frames| row.row(key, |table| Animation::read(table, cutter).of_at_least(frames, table));
        Self {
            idle: pose("idle", 1),
            walk: pose("walk", 1),
            jump: pose("jump", 1),
            reel: pose("reel", 1),
            fallen: pose("fallen", 1),
            roar: pose("roar", 1),
            winded: pose("winded", 1),
            puzzled: pose("puzzled", 1),
            moves: pose("moves", 2 * kind.rule().moves.len() as u32),
            mask: pose("mask", 1),
        }
    }
}
