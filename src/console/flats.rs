//! Stacks of cells, each flattened into one glyph. A map repeats its stacks, and they seldom change, so this spares
//! the rasteriser most of its blending, and all of its dimming.

use rustc_hash::FxHashMap;

use super::glyph::{Coverage, Glyph};
use super::{Cell, GlyphId, Heat, MAX_PLANES};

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
    /// How many stacks are kept: about four screens with no two places alike.
    pub const ROOM: usize = 14_000;

    pub fn glyph(&self, id: GlyphId) -> Option<&Glyph> {
        self.glyphs.get((id.0 as usize).checked_sub(Self::FIRST)?)
    }

    /// The coverage of a glyph that is among these.
    pub fn coverage(&self, id: GlyphId) -> Coverage {
        self.coverage[id.0 as usize - Self::FIRST]
    }

    pub fn is_full(&self) -> bool {
        self.known.len() >= Self::ROOM
    }

    pub fn clear(&mut self) {
        self.glyphs.clear();
        self.coverage.clear();
        self.known.clear();
    }

    /// The address of what `stack` looks like, which `compose` works out the first time.
    pub fn get_or_add(&mut self, stack: Stack, heat: Heat, compose: impl FnOnce() -> Glyph) -> GlyphId {
        *self.known.entry((stack, heat)).or_insert_with(|| {
            self.coverage.push(self.glyphs.push_mut(compose()).coverage());
            GlyphId((Self::FIRST + self.glyphs.len() - 1) as u32)
        })
    }
}
