//! Where the sparks, puffs, motes, shadows and brush strokes are on their pages.

use super::{Sheet, Strip};

const PUFFS_PAGE: Sheet = Sheet::player("puffs");
const PUFFS_2_PAGE: Sheet = Sheet::player("puffs-2");
const IMPACT_PAGE: Sheet = Sheet::player("impact");
const PARTICLES_PAGE: Sheet = Sheet::player("particles");
const MOTES_PAGE: Sheet = Sheet::player("motes");

/// A puff in light tones, to be tinted.
pub const SMOKE: Strip = PUFFS_PAGE.at(0, 0).size(2, 2).frames(6);
pub const FIRE_PUFF: Strip = PUFFS_PAGE.at(12, 0).size(2, 2).frames(6);
/// Where a hit lands; white, to be tinted.
pub const SPARK: Strip = PUFFS_PAGE.at(8, 2).size(2, 2).frames(3);
pub const PLASMA_PUFF: Strip = PUFFS_2_PAGE.at(0, 0).size(2, 2).frames(6);
/// What an enemy comes apart into.
pub const INK_PUFF: Strip = PUFFS_2_PAGE.at(12, 0).size(2, 2).frames(6);
pub const SPLASH: Strip = PUFFS_2_PAGE.at(8, 2).size(2, 2).frames(4);
/// Where a heavy hit lands; white, to be tinted.
pub const IMPACT: Strip = IMPACT_PAGE.at(0, 0).size(4, 4).frames(4);
/// Under a body 32 px wide.
pub const SHADOW_HUGE: Strip = PARTICLES_PAGE.at(0, 0).size(4, 2);
pub const SHADOW_LARGE: Strip = PARTICLES_PAGE.at(4, 0).size(3, 1);
/// Under a body 16 px wide.
pub const SHADOW_MEDIUM: Strip = PARTICLES_PAGE.at(7, 0).size(2, 1);
pub const SHADOW_SMALL: Strip = PARTICLES_PAGE.at(9, 0);
pub const RIPPLE: Strip = PARTICLES_PAGE.at(4, 1).size(2, 1).frames(4);
/// 0 to 9, three pixels wide.
pub const DIGITS: Strip = PARTICLES_PAGE.at(0, 2).frames(10);
/// White, to be tinted, like the next three.
pub const TWINKLE: Strip = PARTICLES_PAGE.at(10, 0).frames(4);
pub const DUST: Strip = PARTICLES_PAGE.at(12, 1).frames(4);
pub const SPECK: Strip = PARTICLES_PAGE.at(10, 2).frames(3);
pub const SHARD: Strip = PARTICLES_PAGE.at(0, 3).frames(4);
pub const DROPLET: Strip = PARTICLES_PAGE.at(13, 2).frames(3);
pub const FIREFLY: Strip = PARTICLES_PAGE.at(4, 3).frames(4);
pub const LEAF: Strip = PARTICLES_PAGE.at(8, 3).frames(4);
/// Loose letters; white, to be tinted.
pub const LETTERS: Strip = MOTES_PAGE.at(0, 0).frames(8);
pub const EMBER: Strip = MOTES_PAGE.at(8, 0).frames(4);
pub const SNOW: Strip = MOTES_PAGE.at(12, 0).frames(3);
/// Rises with a gain; white, to be tinted.
pub const CHEVRON: Strip = MOTES_PAGE.at(15, 0);
/// Solid, dithered and sparse: what the brush builds the sabre, rings and beams from.
pub const GRAINS: Strip = MOTES_PAGE.at(0, 1).frames(3);
