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
    /// Their addresses follow those that a cell can name.
    pub const FIRST: usize = Cell::ADDRESSES;
    /// About four screens with no two places alike.
    pub const ROOM: usize = 14_000;

    pub fn glyph(&self, id: GlyphId) -> Option<&Glyph> {
        self.glyphs.get((id.0 as usize).checked_sub(Self::FIRST)?)
    }

    pub fn is_full(&self) -> bool {
        self.known.len() >= Self::ROOM
    }

    pub fn get(&self, stack: &Stack) -> Option<GlyphId> {
        self.known.get(stack).copied()
    }

    /// Keeps what `stack` looks like, unless that depends on the backdrop showing through.
    pub fn add(&mut self, stack: Stack, glyph: Glyph) -> GlyphId {
        let mut id = GlyphId::TRANSLUCENT;
        if glyph.coverage() != Coverage::Blended {
            id = GlyphId((Self::FIRST + self.glyphs.len()) as u32);
            self.glyphs.push(glyph);
        }
        self.known.insert(stack, id);
        id
    }
}
