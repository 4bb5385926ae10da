//! Where the patches that cover changed ground are on their pages. Frames are variants.

use super::{Sheet, Strip};

const GROUND_PAGE: Sheet = Sheet::player("ground");
const GROUND_2_PAGE: Sheet = Sheet::player("ground-2");

/// Frozen water. Each patch overlaps its neighbours by half a cell.
pub const ICE: Strip = GROUND_PAGE.at(0, 0).size(2, 2).frames(4);
/// Cooled lava.
pub const CRUST: Strip = GROUND_PAGE.at(8, 0).size(2, 2).frames(4);
/// Burnt grass.
pub const ASH: Strip = GROUND_PAGE.at(0, 2).size(2, 2).frames(4);
pub const MELTWATER: Strip = GROUND_PAGE.at(8, 2).size(2, 2).frames(4);
/// Drawn under the patches, so that it shows only round the outside.
pub const ICE_RIM: Strip = GROUND_2_PAGE.at(0, 0).size(2, 2).frames(4);
pub const CRUST_RIM: Strip = GROUND_2_PAGE.at(8, 0).size(2, 2).frames(4);
pub const ASH_RIM: Strip = GROUND_2_PAGE.at(0, 2).size(2, 2).frames(4);
pub const MELTWATER_RIM: Strip = GROUND_2_PAGE.at(8, 2).size(2, 2).frames(4);
