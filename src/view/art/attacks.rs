//! Where the weapons, skills, glyph powers and enemy bullets are on their pages.
//!
//! A *turned* strip has five frames, from pointing right to pointing down; flips give the rest.

use super::{Sheet, Strip};

const RIFLE_PAGE: Sheet = Sheet::player("rifle");
const CANNON_PAGE: Sheet = Sheet::player("cannon");
const BULLETS_PAGE: Sheet = Sheet::player("bullets");
const COMET_PAGE: Sheet = Sheet::player("comet");
const BARRAGE_PAGE: Sheet = Sheet::player("barrage");
const LEAP_1_PAGE: Sheet = Sheet::player("leap-1");
const LEAP_2_PAGE: Sheet = Sheet::player("leap-2");

/// Fang's gun, turned.
pub const RIFLE: Strip = RIFLE_PAGE.at(0, 0).size(2, 2).frames(5);
/// A rifle shot, turned.
pub const PULSE: Strip = RIFLE_PAGE.at(10, 0).size(2, 2).frames(5);
/// A rifle shot with the punch orb, turned.
pub const HEAVY_PULSE: Strip = RIFLE_PAGE.at(4, 2).size(2, 2).frames(5);
/// A full cannon shot, crackling.
pub const PLASMA_LARGE: Strip = CANNON_PAGE.at(0, 0).size(4, 4).frames(2);
/// A part-charged cannon shot.
pub const PLASMA: Strip = CANNON_PAGE.at(8, 0).size(2, 2).frames(2);
pub const MUZZLE_FLASH: Strip = CANNON_PAGE.at(8, 2).size(2, 2).frames(3);
pub const PLASMA_SMALL: Strip = CANNON_PAGE.at(12, 0).frames(2);
/// The top left corner of the mark on the auto-target.
pub const RETICLE: Strip = CANNON_PAGE.at(14, 0);
/// An enemy bullet in flight.
pub const BULLET: Strip = BULLETS_PAGE.at(0, 0).frames(2);
pub const BULLET_IMPACT: Strip = BULLETS_PAGE.at(2, 0).frames(2);
/// A bullet sent back, now on the hero's side.
pub const RETURNED_BULLET: Strip = BULLETS_PAGE.at(4, 0).frames(2);
/// One hexagon of Onimaru's shield: weak, sound, gleaming, struck.
pub const SHIELD_CELL: Strip = BULLETS_PAGE.at(6, 0).frames(4);
/// One of the panes that circle the hero under Reflect, spinning.
pub const MIRROR: Strip = BULLETS_PAGE.at(10, 0).size(1, 2).frames(4);
/// A needle of Flay, turned.
pub const FLAY: Strip = BULLETS_PAGE.at(14, 0).size(2, 2).frames(5);
/// Turned.
pub const COMET: Strip = COMET_PAGE.at(0, 0).size(3, 3).frames(5);
/// A shot of Onimaru's ultimate, turned.
pub const BARRAGE: Strip = BARRAGE_PAGE.at(0, 0).size(3, 3).frames(5);
/// The bow wave of a leap or a charge, turned.
pub const RUSH_WIDE: Strip = LEAP_1_PAGE.at(0, 0).size(3, 3).frames(5);
/// The same, on its other beat.
pub const RUSH_NARROW: Strip = LEAP_2_PAGE.at(0, 0).size(3, 3).frames(5);
