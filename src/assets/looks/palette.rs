//! The colours of `charset/palette.gpl` that tints and text use.

use std::str::FromStr;

use crate::console::Rgb;

pub(crate) const FILE: &str = "charset/palette.gpl";

pub(crate) const INK: Rgb = Rgb(18, 14, 34);
pub(crate) const NIGHT: Rgb = Rgb(35, 30, 60);
pub(crate) const SLATE: Rgb = Rgb(57, 54, 88);
pub(crate) const STONE: Rgb = Rgb(83, 86, 120);
pub(crate) const ASH: Rgb = Rgb(119, 127, 155);
pub const MIST: Rgb = Rgb(176, 187, 208);
pub const WHITE: Rgb = Rgb(251, 248, 238);
pub(crate) const LEAF: Rgb = Rgb(127, 163, 95);
pub(crate) const DEEP_WATER: Rgb = Rgb(34, 56, 102);
pub(crate) const RIVER: Rgb = Rgb(43, 85, 130);
pub(crate) const SKY: Rgb = Rgb(79, 140, 180);
pub(crate) const TEAL: Rgb = Rgb(22, 163, 171);
pub const PSI: Rgb = Rgb(98, 242, 220);
pub(crate) const CLAY: Rgb = Rgb(135, 104, 92);
pub(crate) const SAND: Rgb = Rgb(171, 139, 109);
pub(crate) const SKIN: Rgb = Rgb(248, 207, 162);
pub(crate) const WINE: Rgb = Rgb(103, 42, 76);
pub(crate) const ROSE: Rgb = Rgb(156, 77, 99);
pub(crate) const CRIMSON: Rgb = Rgb(208, 37, 70);
pub(crate) const RUST: Rgb = Rgb(166, 84, 62);
pub const EMBER: Rgb = Rgb(255, 95, 77);
pub const AMBER: Rgb = Rgb(245, 150, 58);
pub const GOLD: Rgb = Rgb(255, 224, 102);
pub(crate) const PLUM: Rgb = Rgb(70, 39, 107);
pub(crate) const VIOLET: Rgb = Rgb(138, 75, 196);
pub(crate) const LILAC: Rgb = Rgb(184, 140, 226);
pub const HEX_PINK: Rgb = Rgb(255, 63, 176);
pub(crate) const BLUSH: Rgb = Rgb(255, 180, 224);

/// A colour as the looks file writes it: `#62f2dc`.
pub(super) struct Hex(pub Rgb);

impl FromStr for Hex {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let digits = text.strip_prefix('#').filter(|digits| digits.len() == 6).ok_or(())?;
        let [_, red, green, blue] = u32::from_str_radix(digits, 16).map_err(drop)?.to_be_bytes();
        Ok(Self(Rgb(red, green, blue)))
    }
}
