//! Where to find the common enemies, and the marks that announce them.

use super::{Sheet, Strip};

const FRAYWOOD_1_PAGE: Sheet = Sheet::enemies("fraywood-1");
const FRAYWOOD_2_PAGE: Sheet = Sheet::enemies("fraywood-2");
const ARCHIVE_PAGE: Sheet = Sheet::enemies("archive");
const TYPEFOUNDRY_PAGE: Sheet = Sheet::enemies("typefoundry");
const BULWARK_1_PAGE: Sheet = Sheet::enemies("bulwark-1");
const BULWARK_2_PAGE: Sheet = Sheet::enemies("bulwark-2");
const VOID_1_PAGE: Sheet = Sheet::enemies("void-1");
const VOID_2_PAGE: Sheet = Sheet::enemies("void-2");
const TELLS_PAGE: Sheet = Sheet::enemies("tells");

pub const RAMBLER_IDLE_DOWN: Strip = FRAYWOOD_1_PAGE.at(0, 0).size(2, 2);
pub const RAMBLER_WALK_DOWN: Strip = FRAYWOOD_1_PAGE.at(2, 0).size(2, 2).frames(2);
pub const RAMBLER_IDLE_UP: Strip = FRAYWOOD_1_PAGE.at(6, 0).size(2, 2);
pub const RAMBLER_WALK_UP: Strip = FRAYWOOD_1_PAGE.at(8, 0).size(2, 2).frames(2);
pub const RAMBLER_IDLE_RIGHT: Strip = FRAYWOOD_1_PAGE.at(12, 0).size(2, 2);
pub const RAMBLER_WALK_RIGHT: Strip = FRAYWOOD_1_PAGE.at(0, 2).size(2, 2).frames(2);
/// Ducks under its cap before it lunges.
pub const RAMBLER_READY: Strip = FRAYWOOD_1_PAGE.at(14, 0).size(2, 2);
pub const RAMBLER_LUNGE: Strip = FRAYWOOD_1_PAGE.at(4, 2).size(2, 2);

pub const DUMMY_IDLE: Strip = FRAYWOOD_1_PAGE.at(6, 2).size(2, 2);
pub const DUMMY_WOBBLE: Strip = FRAYWOOD_1_PAGE.at(8, 2).size(2, 2).frames(4);

pub const SPITTER_IDLE: Strip = FRAYWOOD_1_PAGE.at(0, 4).size(2, 2).frames(2);
/// Its petals shut and its cheeks swell.
pub const SPITTER_READY: Strip = FRAYWOOD_1_PAGE.at(4, 4).size(2, 2);
pub const SPITTER_FIRE: Strip = FRAYWOOD_1_PAGE.at(6, 4).size(2, 2);

pub const BURROWER_MOUND: Strip = FRAYWOOD_1_PAGE.at(8, 4).size(2, 2).frames(2);
pub const BURROWER_READY: Strip = FRAYWOOD_1_PAGE.at(12, 4).size(2, 2).frames(2);
pub const BURROWER_OUT: Strip = FRAYWOOD_2_PAGE.at(0, 0).size(2, 2);
pub const BURROWER_DAZED: Strip = FRAYWOOD_2_PAGE.at(2, 0).size(2, 2).frames(2);

pub const TURRET_IDLE_DOWN: Strip = ARCHIVE_PAGE.at(0, 0).size(2, 2);
pub const TURRET_READY_DOWN: Strip = ARCHIVE_PAGE.at(2, 0).size(2, 2);
pub const TURRET_IDLE_RIGHT: Strip = ARCHIVE_PAGE.at(4, 0).size(2, 2);
pub const TURRET_READY_RIGHT: Strip = ARCHIVE_PAGE.at(6, 0).size(2, 2);
pub const TURRET_IDLE_UP: Strip = ARCHIVE_PAGE.at(8, 0).size(2, 2);
pub const TURRET_READY_UP: Strip = ARCHIVE_PAGE.at(10, 0).size(2, 2);

pub const FLYER_IDLE: Strip = ARCHIVE_PAGE.at(12, 0).size(2, 2);
pub const FLYER_WINGS: Strip = ARCHIVE_PAGE.at(0, 2).size(2, 2).frames(2);

pub const CHARGER_IDLE: Strip = ARCHIVE_PAGE.at(4, 2).size(2, 2).frames(2);
pub const CHARGER_WALK: Strip = ARCHIVE_PAGE.at(8, 2).size(2, 2).frames(2);
pub const CHARGER_READY: Strip = ARCHIVE_PAGE.at(12, 2).size(2, 2).frames(2);
pub const CHARGER_CHARGE: Strip = ARCHIVE_PAGE.at(0, 4).size(2, 2).frames(2);
pub const CHARGER_DAZED: Strip = ARCHIVE_PAGE.at(14, 0).size(2, 2);

pub const CINDER_IDLE: Strip = TYPEFOUNDRY_PAGE.at(0, 0).size(2, 2).frames(2);
pub const CINDER_CROUCH: Strip = TYPEFOUNDRY_PAGE.at(4, 0).size(2, 2);
pub const CINDER_HOP: Strip = TYPEFOUNDRY_PAGE.at(6, 0).size(2, 2);

pub const RIME_SHELLED: Strip = TYPEFOUNDRY_PAGE.at(8, 0).size(3, 3).frames(2);
pub const RIME_SHELLED_CAST: Strip = TYPEFOUNDRY_PAGE.at(0, 2).size(3, 3);
pub const RIME_BARE: Strip = TYPEFOUNDRY_PAGE.at(3, 3).size(3, 3).frames(2);
pub const RIME_BARE_CAST: Strip = TYPEFOUNDRY_PAGE.at(9, 3).size(3, 3);

pub const BULWARK_WALK_DOWN: Strip = BULWARK_1_PAGE.at(0, 0).size(3, 3).frames(4);
pub const BULWARK_RAISE_DOWN: Strip = BULWARK_1_PAGE.at(12, 0).size(3, 3);
pub const BULWARK_WALK_UP: Strip = BULWARK_1_PAGE.at(0, 3).size(3, 3).frames(4);
pub const BULWARK_RAISE_UP: Strip = BULWARK_1_PAGE.at(12, 3).size(3, 3);
pub const BULWARK_WALK_RIGHT: Strip = BULWARK_2_PAGE.at(0, 0).size(3, 3).frames(4);
pub const BULWARK_RAISE_RIGHT: Strip = BULWARK_2_PAGE.at(12, 0).size(3, 3);
pub const BULWARK_SLAM_DOWN: Strip = BULWARK_2_PAGE.at(0, 3).size(3, 3);
pub const BULWARK_SLAM_UP: Strip = BULWARK_2_PAGE.at(3, 3).size(3, 3);
pub const BULWARK_SLAM_RIGHT: Strip = BULWARK_2_PAGE.at(6, 3).size(3, 3);

pub const BLOT_MOVE: Strip = VOID_1_PAGE.at(0, 0).size(2, 2).frames(2);
pub const BLOT_READY: Strip = VOID_1_PAGE.at(4, 0).size(2, 2);
pub const BLOT_LEAP: Strip = VOID_1_PAGE.at(6, 0).size(2, 2);

pub const BLOTLET_MOVE: Strip = VOID_1_PAGE.at(8, 0).size(2, 2).frames(2);
pub const BLOTLET_READY: Strip = VOID_1_PAGE.at(12, 0).size(2, 2);

/// Turned from right to down, like the next.
pub const NEEDLE: Strip = VOID_1_PAGE.at(0, 2).size(2, 2).frames(3);
pub const NEEDLE_READY: Strip = VOID_1_PAGE.at(6, 2).size(2, 2).frames(3);

pub const SPINNER_WALK: Strip = VOID_2_PAGE.at(0, 0).size(3, 3).frames(2);
pub const SPINNER_READY: Strip = VOID_1_PAGE.at(12, 2).size(3, 3);
pub const SPINNER_CAST: Strip = VOID_2_PAGE.at(6, 0).size(3, 3);

/// The cocoon of thread round a spinner's ally.
pub const WARD: Strip = VOID_2_PAGE.at(0, 3).size(3, 3).frames(3);

/// Flashes as a wind-up begins.
pub const GLINT: Strip = TELLS_PAGE.at(0, 0).size(2, 2).frames(4);

/// The rip in the cloth that a wave steps out of.
pub const SPAWN_TEAR: Strip = TELLS_PAGE.at(0, 2).size(2, 3).frames(5);
