//! What one plane holds at one place of the framebuffer.

use super::{Flip, GlyphId};

/// An entry in a framebuffer's list of tints.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TintId(pub(super) u8);

/// A glyph, a flip and a tint, packed into four bytes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Cell(u32);

impl Cell {
    pub(crate) const EMPTY: Self = Self(0);
    /// How many glyphs a cell can tell apart.
    pub(crate) const ADDRESSES: usize = 1 << Self::FLIP_SHIFT;
    const FLIP_SHIFT: u32 = 21;
    const TINT_SHIFT: u32 = 24;

    pub fn new(glyph: GlyphId, flip: Flip, tint: TintId) -> Self {
        Self(glyph.0 | u32::from(flip.0) << Self::FLIP_SHIFT | u32::from(tint.0) << Self::TINT_SHIFT)
    }

    pub fn glyph(self) -> GlyphId {
        GlyphId(self.0 % Self::ADDRESSES as u32)
    }

    pub(crate) fn flip(self) -> Flip {
        Flip((self.0 >> Self::FLIP_SHIFT) as u8 & 7)
    }

    pub(crate) fn tint(self) -> TintId {
        TintId((self.0 >> Self::TINT_SHIFT) as u8)
    }

    /// Neither flipped nor tinted, so the glyph can be copied straight from its page.
    pub(super) fn is_plain(self) -> bool {
        self.0 >> Self::FLIP_SHIFT == 0
    }
}
