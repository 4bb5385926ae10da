//! Where Onimaru's spells, and the marks they leave on a body, are on their pages.
//!
//! A *turned* strip has five frames, from pointing right to pointing down; flips give the rest.

use super::{Sheet, Strip};

const BLAST_PAGE: Sheet = Sheet::player("blast");
const SLASH_PAGE: Sheet = Sheet::player("slash");
const SLASH_2_PAGE: Sheet = Sheet::player("slash-2");
const SLASH_3_PAGE: Sheet = Sheet::player("slash-3");
const TORNADO_PAGE: Sheet = Sheet::player("tornado");
const FLAME_PAGE: Sheet = Sheet::player("flame");
const FLAME_2_PAGE: Sheet = Sheet::player("flame-2");
const ELEMENTS_PAGE: Sheet = Sheet::player("elements");
const HEX_PAGE: Sheet = Sheet::player("hex");
const BOUNCE_PAGE: Sheet = Sheet::player("bounce");
const BUBBLE_PAGE: Sheet = Sheet::player("bubble");

/// Turned.
pub const BLAST: Strip = BLAST_PAGE.at(0, 0).size(2, 2).frames(5);
/// Blast once it knocks back, turned.
pub const BLAST_FORCEFUL: Strip = BLAST_PAGE.at(10, 0).size(2, 2).frames(5);
pub const BLAST_CHARGED: Strip = BLAST_PAGE.at(4, 2).size(2, 2).frames(2);
pub const BLAST_HOMING: Strip = BLAST_PAGE.at(8, 2).size(2, 2).frames(3);
/// Turned.
pub const SLASH: Strip = SLASH_PAGE.at(0, 0).size(3, 3).frames(5);
pub const SLASH_SPINNING: Strip = SLASH_2_PAGE.at(0, 0).size(4, 4).frames(4);
pub const SLASH_PIERCING: Strip = SLASH_3_PAGE.at(0, 0).size(4, 4).frames(4);
pub const TORNADO: Strip = TORNADO_PAGE.at(0, 0).size(4, 4).frames(4);
/// Turned.
pub const FIREBALL: Strip = FLAME_PAGE.at(0, 0).size(2, 2).frames(5);
/// A tongue of flame, on the ground or on a body.
pub const FIRE: Strip = FLAME_PAGE.at(10, 0).size(1, 2).frames(4);
pub const FIRE_SMALL: Strip = FLAME_PAGE.at(0, 2).frames(4);
pub const FIRE_LARGE: Strip = FLAME_PAGE.at(4, 2).size(2, 2).frames(4);
/// Turned.
pub const GREAT_FIREBALL: Strip = FLAME_2_PAGE.at(0, 0).size(3, 3).frames(5);
/// A knot of lightning.
pub const BOLT: Strip = ELEMENTS_PAGE.at(0, 0).size(2, 2).frames(3);
/// A curl of freezing wind.
pub const GALE: Strip = ELEMENTS_PAGE.at(6, 0).size(2, 2).frames(4);
/// A gout of Splash, turned.
pub const WATER_DROP: Strip = ELEMENTS_PAGE.at(0, 2).frames(5);
pub const SNOWFLAKE: Strip = ELEMENTS_PAGE.at(5, 2).frames(3);
/// Sparks that crawl on shocked water and paralysed bodies.
pub const ARC: Strip = ELEMENTS_PAGE.at(8, 2).frames(4);
pub const WET_MARK: Strip = ELEMENTS_PAGE.at(12, 2);
pub const PARALYSIS_MARK: Strip = ELEMENTS_PAGE.at(13, 2);
pub const CURSE_MARK: Strip = ELEMENTS_PAGE.at(14, 0).frames(2);
pub const STUN_STAR: Strip = ELEMENTS_PAGE.at(14, 1).frames(2);
pub const HEX_CHARGED: Strip = HEX_PAGE.at(0, 0).size(3, 3).frames(2);
pub const HEX: Strip = HEX_PAGE.at(6, 0).size(2, 2).frames(2);
/// Bounce, brighter and larger with each glance.
pub const DIAMOND: Strip = BOUNCE_PAGE.at(0, 0).size(2, 2).frames(5);
/// Where a decoy will rise.
pub const SIGIL: Strip = BOUNCE_PAGE.at(10, 0).size(3, 2).frames(2);
/// The decoy, facing down, up and right.
pub const HOLOGRAM: Strip = BOUNCE_PAGE.at(0, 2).size(2, 2).frames(3);
/// The Shield spell, wobbling.
pub const BUBBLE: Strip = BUBBLE_PAGE.at(0, 0).size(4, 4).frames(3);
/// Drawn over a frozen body.
pub const ICE_CASING: Strip = BUBBLE_PAGE.at(12, 0).size(3, 3);
