//! Where the pickups and treasures are on their pages.

use super::{Sheet, Strip};

const PICKUPS_PAGE: Sheet = Sheet::player("pickups");
const TREASURES_PAGE: Sheet = Sheet::player("treasures");
const HALO_PAGE: Sheet = Sheet::player("halo");

pub const GEM_LARGE: Strip = PICKUPS_PAGE.at(0, 0).size(2, 2).frames(4);
pub const SOUL_LARGE: Strip = PICKUPS_PAGE.at(8, 0).size(2, 2).frames(4);
pub const HEART_LARGE: Strip = PICKUPS_PAGE.at(0, 2).size(2, 2).frames(2);
pub const SOUL: Strip = PICKUPS_PAGE.at(4, 2).size(1, 2).frames(4);
pub const GEM: Strip = PICKUPS_PAGE.at(8, 2).frames(4);
pub const HEART: Strip = PICKUPS_PAGE.at(12, 2).frames(2);
pub const RUNE: Strip = TREASURES_PAGE.at(0, 0).size(2, 2).frames(2);
/// A spell not yet learnt. Its icon goes in the middle.
pub const SCROLL: Strip = TREASURES_PAGE.at(4, 0).size(2, 2);
/// A winged boot.
pub const DASH_ITEM: Strip = TREASURES_PAGE.at(6, 0).size(2, 2);
pub const ORB_LAUNCH: Strip = TREASURES_PAGE.at(8, 0).size(2, 2);
pub const ORB_SEEK: Strip = TREASURES_PAGE.at(10, 0).size(2, 2);
pub const ORB_REACH: Strip = TREASURES_PAGE.at(12, 0).size(2, 2);
pub const ORB_PUNCH: Strip = TREASURES_PAGE.at(14, 0).size(2, 2);
/// Turning rays behind a treasure; white, to be tinted.
pub const HALO: Strip = HALO_PAGE.at(0, 0).size(4, 4).frames(4);
