//! Addresses in glyph memory: of one glyph, of a rectangle of glyphs, and of a charset's page.

use glam::IVec2;

use super::{Bank, GLYPH, Rect};

/// Glyph memory is allocated, and shared, in strips of this many glyphs. Each bank's page is a whole number of them.
pub(super) const STRIP: usize = 32;

/// The address of a glyph in one [`Pages`](super::Pages).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GlyphId(pub(super) u32);

impl GlyphId {
    /// Draws nothing, like the rest of the first strip.
    pub(super) const BLANK: Self = Self(0);
    /// Where the first picture starts.
    pub(super) const FIRST: Self = Self(STRIP as u32);
    /// Stands for a stack of cells that has not been flattened.
    pub(super) const STACKED: Self = Self(u32::MAX);
    /// Stands for a stack that cannot be flattened, because what is under it shows through.
    pub(super) const TRANSLUCENT: Self = Self(u32::MAX - 1);
}

/// A rectangle of glyphs that are drawn together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Block {
    /// The page or picture of a charset that holds it.
    pub(super) artwork: PageKey,
    /// The address of its top left glyph.
    pub(super) first: u32,
    /// How far the address moves from one row to the next.
    pub(super) stride: i32,
    size: IVec2,
}

impl Block {
    pub(crate) const EMPTY: Self = Self::whole(GlyphId::BLANK, IVec2::ZERO);

    /// A whole picture of `size` glyphs, stored row by row from `first` on.
    pub(super) const fn whole(first: GlyphId, size: IVec2) -> Self {
        Self { artwork: PageKey::NONE, first: first.0, stride: size.x, size }
    }

    /// The whole of a charset's picture, which has glyph memory to itself.
    pub(super) fn artwork(artwork: PageKey, pixels: IVec2) -> Self {
        Self { artwork, ..Self::whole(GlyphId::FIRST, (pixels + GLYPH - 1) / GLYPH) }
    }

    /// Its columns and rows of glyphs.
    pub fn size(self) -> IVec2 {
        self.size
    }

    /// The part of the block inside `glyphs`.
    pub(crate) fn part(self, glyphs: Rect) -> Self {
        let part = glyphs.intersect(Rect::at(IVec2::ZERO, self.size));
        if part.is_empty() {
            Self::EMPTY
        } else {
            Self { first: self.glyph(part.min).0, size: part.size(), ..self }
        }
    }

    pub fn glyph(self, place: IVec2) -> GlyphId {
        GlyphId(self.first + (place.y * self.stride + place.x) as u32)
    }
}

/// A page's bank and name, hashed so that drawing never compares strings. Letter case makes no difference.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PageKey(u64);

impl PageKey {
    /// Stands in the blocks that are not a charset's.
    pub(crate) const NONE: Self = Self(0);

    pub fn page(bank: Bank, name: &str) -> Self {
        Self::hash(bank as u8, name)
    }

    pub fn picture(name: &str) -> Self {
        Self::hash(u8::MAX, name)
    }

    /// 64-bit FNV-1a.
    fn hash(kind: u8, name: &str) -> Self {
        const PRIME: u64 = 0x0100_0000_01b3;
        let letters = name.chars().flat_map(char::to_lowercase).map(u64::from);
        let first = (0xcbf2_9ce4_8422_2325 ^ u64::from(kind)).wrapping_mul(PRIME);
        Self(letters.fold(first, |hash, letter| (hash ^ letter).wrapping_mul(PRIME)))
    }
}
