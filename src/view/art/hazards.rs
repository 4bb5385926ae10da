//! Where to find laser turrets, pylons and the fire floor.

use super::{Sheet, Strip};

const HAZARDS_PAGE: Sheet = Sheet::level("hazards");

/// From folded to open.
pub const LASER_UNFOLD: Strip = HAZARDS_PAGE.at(0, 0).size(2, 3).frames(4);
pub const LASER_FIRING: Strip = HAZARDS_PAGE.at(8, 0).size(2, 3);

pub const PYLON_IDLE: Strip = HAZARDS_PAGE.at(10, 0).size(2, 3);
pub const PYLON_WARNING: Strip = HAZARDS_PAGE.at(12, 0).size(2, 3);
pub const PYLON_FIRING: Strip = HAZARDS_PAGE.at(14, 0).size(2, 3);

pub const BEAM_FLARE: Strip = HAZARDS_PAGE.at(0, 3).size(2, 2).frames(2);

pub const GRATE_COLD: Strip = HAZARDS_PAGE.at(4, 3);
pub const GRATE_GLOWING: Strip = HAZARDS_PAGE.at(5, 3).frames(3);
pub const GRATE_BURNING: Strip = HAZARDS_PAGE.at(8, 3);
pub const GRATE_DOUSED: Strip = HAZARDS_PAGE.at(9, 3);

pub const FLOOR_FLAME: Strip = HAZARDS_PAGE.at(4, 4).size(2, 2).frames(4);

pub const STEAM: Strip = HAZARDS_PAGE.at(10, 3).frames(2);
