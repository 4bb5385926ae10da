//! The colours of `charset/palette.gpl`, for tints and text.

use crate::console::Rgb;

pub const INK: Rgb = Rgb(18, 14, 34);
pub const NIGHT: Rgb = Rgb(35, 30, 60);
pub const SLATE: Rgb = Rgb(57, 54, 88);
pub const STONE: Rgb = Rgb(83, 86, 120);
pub const ASH: Rgb = Rgb(119, 127, 155);
pub const MIST: Rgb = Rgb(176, 187, 208);
pub const WHITE: Rgb = Rgb(251, 248, 238);
pub const DEEP_PINE: Rgb = Rgb(25, 43, 65);
pub const PINE: Rgb = Rgb(33, 68, 78);
pub const MOSS: Rgb = Rgb(48, 94, 85);
pub const FERN: Rgb = Rgb(74, 119, 87);
pub const LEAF: Rgb = Rgb(127, 163, 95);
pub const DEEP_WATER: Rgb = Rgb(34, 56, 102);
pub const RIVER: Rgb = Rgb(43, 85, 130);
pub const SKY: Rgb = Rgb(79, 140, 180);
pub const TEAL: Rgb = Rgb(22, 163, 171);
pub const PSI: Rgb = Rgb(98, 242, 220);
pub const BARK: Rgb = Rgb(63, 42, 62);
pub const UMBER: Rgb = Rgb(99, 69, 77);
pub const CLAY: Rgb = Rgb(135, 104, 92);
pub const SAND: Rgb = Rgb(171, 139, 109);
pub const SKIN: Rgb = Rgb(248, 207, 162);
pub const WINE: Rgb = Rgb(103, 42, 76);
pub const ROSE: Rgb = Rgb(156, 77, 99);
pub const CRIMSON: Rgb = Rgb(208, 37, 70);
pub const EMBER: Rgb = Rgb(255, 95, 77);
pub const AMBER: Rgb = Rgb(245, 150, 58);
pub const GOLD: Rgb = Rgb(255, 224, 102);
pub const PLUM: Rgb = Rgb(70, 39, 107);
pub const VIOLET: Rgb = Rgb(138, 75, 196);
pub const HEX_PINK: Rgb = Rgb(255, 63, 176);
pub const BLUSH: Rgb = Rgb(255, 180, 224);
