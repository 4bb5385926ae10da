//! Where to find waystones, mechanisms, breakables, doors, barriers and bridges.

use super::{Sheet, Strip};

const PROPS_1_PAGE: Sheet = Sheet::level("props-1");
const PROPS_2_PAGE: Sheet = Sheet::level("props-2");
const PROPS_3_PAGE: Sheet = Sheet::level("props-3");
const PROPS_4_PAGE: Sheet = Sheet::level("props-4");
const PROPS_5_PAGE: Sheet = Sheet::level("props-5");
const PROPS_6_PAGE: Sheet = Sheet::level("props-6");

pub const WAYSTONE_DARK: Strip = PROPS_1_PAGE.at(0, 0).size(3, 4);
pub const WAYSTONE_LIT: Strip = PROPS_1_PAGE.at(3, 0).size(3, 4).frames(4);
/// The pool of light under a waystone or coil.
pub const COOL_LIGHT: Strip = PROPS_1_PAGE.at(0, 4).size(4, 2);
/// The pool of light under a flame.
pub const WARM_LIGHT: Strip = PROPS_1_PAGE.at(4, 4).size(4, 2);
pub const SHRINE_OPEN: Strip = PROPS_2_PAGE.at(0, 0).size(4, 4).frames(3);
pub const SHRINE_SPENT: Strip = PROPS_2_PAGE.at(12, 0).size(4, 4);
pub const PLATE_UP: Strip = PROPS_1_PAGE.at(8, 4).size(2, 2);
pub const PLATE_DOWN: Strip = PROPS_1_PAGE.at(10, 4).size(2, 2);
pub const BRAZIER_OUT: Strip = PROPS_3_PAGE.at(0, 0).size(2, 3);
pub const BRAZIER_LIT: Strip = PROPS_3_PAGE.at(2, 0).size(2, 3).frames(4);
pub const COIL_IDLE: Strip = PROPS_3_PAGE.at(10, 0).size(2, 3);
pub const COIL_CHARGED: Strip = PROPS_3_PAGE.at(0, 3).size(2, 3).frames(3);
pub const VANE_STILL: Strip = PROPS_3_PAGE.at(12, 0).size(2, 3);
pub const VANE_SPINNING: Strip = PROPS_3_PAGE.at(6, 3).size(2, 3).frames(4);
/// The time left on a held mechanism, from an eighth to all.
pub const TIMER: Strip = PROPS_2_PAGE.at(0, 4).frames(8);
pub const POT: Strip = PROPS_1_PAGE.at(12, 4).size(2, 2);
pub const CRATE: Strip = PROPS_1_PAGE.at(14, 4).size(2, 2);
pub const CRACKED_WALL: Strip = PROPS_2_PAGE.at(8, 4).size(2, 2);
/// Two tangles, to alternate.
pub const BRAMBLE: Strip = PROPS_2_PAGE.at(10, 4).size(2, 2).frames(2);
pub const ICE_BLOCK: Strip = PROPS_2_PAGE.at(14, 4).size(2, 2);
pub const BLAZE: Strip = PROPS_4_PAGE.at(0, 0).size(2, 3).frames(4);
/// Shut, sinking twice, and the open sill; so for every door.
pub const FOREST_DOOR_ACROSS: Strip = PROPS_4_PAGE.at(8, 0).size(2, 3).frames(4);
pub const FOREST_DOOR_ALONG: Strip = PROPS_4_PAGE.at(0, 3).size(2, 3).frames(4);
pub const DUNGEON_DOOR_ACROSS: Strip = PROPS_4_PAGE.at(8, 3).size(2, 3).frames(4);
pub const DUNGEON_DOOR_ALONG: Strip = PROPS_5_PAGE.at(0, 0).size(2, 3).frames(4);
pub const FOUNDRY_DOOR_ACROSS: Strip = PROPS_5_PAGE.at(8, 0).size(2, 3).frames(4);
pub const FOUNDRY_DOOR_ALONG: Strip = PROPS_5_PAGE.at(0, 3).size(2, 3).frames(4);
pub const LOOM_DOOR_ACROSS: Strip = PROPS_5_PAGE.at(8, 3).size(2, 3).frames(4);
pub const LOOM_DOOR_ALONG: Strip = PROPS_6_PAGE.at(0, 0).size(2, 3).frames(4);
pub const BARRIER_ACROSS: Strip = PROPS_6_PAGE.at(8, 0).size(2, 3).frames(4);
pub const BARRIER_ALONG: Strip = PROPS_6_PAGE.at(0, 3).size(1, 2).frames(4);
pub const BRIDGE_WOVEN: Strip = PROPS_1_PAGE.at(15, 0);
pub const BRIDGE_GHOST: Strip = PROPS_2_PAGE.at(0, 5).frames(2);
pub const BRIDGE_HEM_ACROSS: Strip = PROPS_1_PAGE.at(15, 1);
pub const BRIDGE_HEM_ALONG: Strip = PROPS_1_PAGE.at(15, 2);
