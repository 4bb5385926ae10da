//! Stacks of cells, each flattened into one glyph. A map repeats its stacks, and they seldom change, so this spares
//! the rasteriser most of its blending, and all of its dimming.

use rustc_hash::FxHashMap;

use super::glyph::{Coverage, Glyph};
use super::vectors::widest;
use super::{Cell, GlyphId, Heat, MAX_PLANES, cell_mask};

/// What shows at one place, from the bottom up, padded with empty cells.
pub(super) type Stack = [Cell; MAX_PLANES];

#[derive(Clone, Default)]
pub(super) struct Flats {
    glyphs: Vec<Glyph>,
    coverage: Vec<Coverage>,
    known: FxHashMap<(Stack, Heat), GlyphId>,
}

impl Flats {
    /// The address of the first flattened glyph, which follows all those that a cell can name.
    pub const FIRST: usize = Cell::ADDRESSES;
    /// How many stacks are kept: about four screens with no two places alike, on the ground or in the canopy.
    pub const ROOM: usize = 28_000;

    pub fn glyph(&self, id: GlyphId) -> Option<&Glyph> {
        self.glyphs.get((id.0 as usize).checked_sub(Self::FIRST)?)
    }

    /// The coverage of a glyph that is among these.
    pub fn coverage(&self, id: GlyphId) -> Coverage {
        self.coverage[id.0 as usize - Self::FIRST]
    }

    pub fn is_full(&self) -> bool {
        // It must have room for a whole view of new stacks, on the ground and in the canopy.
        self.known.len() + 2 * cell_mask::SIZE.element_product() as usize > Self::ROOM
    }

    pub fn clear(&mut self) {
        self.glyphs.clear();
        self.coverage.clear();
        self.known.clear();
    }

    /// The address of what `stack` looks like, which `compose` works out the first time.
    pub fn get_or_add(&mut self, stack: Stack, heat: Heat, compose: impl FnOnce() -> Glyph) -> GlyphId {
        *self.known.entry((stack, heat)).or_insert_with(|| {
            // Growing would copy megabytes in one frame. Room that is never used is never touched.
            self.glyphs.reserve(Self::ROOM.saturating_sub(self.glyphs.len()));
            widest(
                #[inline(always)]
                || self.coverage.push(self.glyphs.push_mut(compose()).coverage()),
            );
            GlyphId((Self::FIRST + self.glyphs.len() - 1) as u32)
        })
    }
}
