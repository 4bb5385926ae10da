//! Stacks of cells, each flattened into one glyph. A map repeats its stacks, and they seldom change, so this spares
//! the rasteriser most of its blending.

use rustc_hash::FxHashMap;

use super::glyph::{Coverage, Glyph};
use super::{Cell, GlyphId, MAX_PLANES};

/// What shows at one place, from the bottom up, padded with empty cells.
pub(super) type Stack = [Cell; MAX_PLANES];

#[derive(Clone, Default)]
pub(super) struct Flats {
    glyphs: Vec<Glyph>,
    known: FxHashMap<Stack, GlyphId>,
}

impl Flats {
    /// The address of the first flattened glyph, which follows all those that a cell can name.
    pub const FIRST: usize = Cell::ADDRESSES;
    /// How many stacks are kept: about four screens with no two places alike.
    pub const ROOM: usize = 14_000;

    pub fn glyph(&self, id: GlyphId) -> Option<&Glyph> {
        self.glyphs.get((id.0 as usize).checked_sub(Self::FIRST)?)
    }

    pub fn is_full(&self) -> bool {
        self.known.len() >= Self::ROOM
    }

    /// The address of what `stack` looks like, which `compose` works out the first time. It is
    /// [`GlyphId::TRANSLUCENT`] if that depends on the backdrop showing through.
    pub fn get_or_add(&mut self, stack: Stack, compose: impl FnOnce() -> Glyph) -> GlyphId {
        *self.known.entry(stack).or_insert_with(|| {
            let glyph = compose();
            if glyph.coverage() == Coverage::Blended {
                return GlyphId::TRANSLUCENT;
            }
            self.glyphs.push(glyph);
            GlyphId((Self::FIRST + self.glyphs.len() - 1) as u32)
        })
    }
}
