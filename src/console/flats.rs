//! Stacks of cells, each flattened into one glyph. A map repeats its stacks, and they seldom change, so this spares
//! the rasteriser most of its blending, and all of its dimming.

use rustc_hash::FxHashMap;

use super::dimming::Dimming;
use super::glyph::{Coverage, Glyph};
use super::vectors::widest;
use super::{Cell, GlyphId, Heat, MAX_PLANES, cell_mask};

/// What shows at one place, from the bottom up, padded with empty cells.
pub(super) type Stack = [Cell; MAX_PLANES];

#[derive(Clone, Default)]
pub(super) struct Flats {
    /// Each flat as it shows.
    glyphs: Vec<Glyph>,
    facts: Vec<Facts>,
    /// What those that have been dimmed looked like before, so that the next step need not compose them again.
    originals: Vec<Glyph>,
    known: FxHashMap<(Stack, Heat), GlyphId>,
}

#[derive(Clone, Copy)]
struct Facts {
    coverage: Coverage,
    heat: Heat,
    dimming: Dimming,
    /// Its place among the originals.
    original: Option<u16>,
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
        self.facts[id.0 as usize - Self::FIRST].coverage
    }

    pub fn is_full(&self) -> bool {
        // It must have room for a whole view of new stacks, on the ground and in the canopy.
        self.known.len() + 2 * cell_mask::SIZE.element_product() as usize > Self::ROOM
    }

    pub fn clear(&mut self) {
        self.glyphs.clear();
        self.facts.clear();
        self.originals.clear();
        self.known.clear();
    }

    /// Becomes a copy of `other`, in the room that it has.
    pub fn copy(&mut self, other: &Self) {
        self.clear();
        self.glyphs.extend(&other.glyphs);
        self.facts.extend(&other.facts);
        self.originals.extend(&other.originals);
        self.known.extend(&other.known);
    }

    /// The address of what `stack` looks like undimmed, which `compose` works out the first time.
    pub fn get_or_add(&mut self, stack: Stack, heat: Heat, compose: impl FnOnce() -> Glyph) -> GlyphId {
        *self.known.entry((stack, heat)).or_insert_with(|| {
            // Growing would copy megabytes in one frame. Room that is never used is never touched.
            self.glyphs.reserve(Self::ROOM.saturating_sub(self.glyphs.len()));
            widest(
                #[inline(always)]
                || {
                    let coverage = self.glyphs.push_mut(compose()).coverage();
                    self.facts.push(Facts { coverage, heat, dimming: Dimming::default(), original: None });
                },
            );
            GlyphId((Self::FIRST + self.glyphs.len() - 1) as u32)
        })
    }

    /// Makes a glyph show that far dimmed, if it is among these.
    #[inline]
    pub fn dim(&mut self, id: GlyphId, dimming: Dimming) {
        let index = (id.0 as usize).wrapping_sub(Self::FIRST);
        let Some(facts) = self.facts.get_mut(index).filter(|facts| facts.dimming != dimming) else { return };
        let original = *facts.original.get_or_insert_with(|| {
            self.originals.reserve(Self::ROOM.saturating_sub(self.originals.len()));
            self.originals.push(self.glyphs[index]);
            self.originals.len() as u16 - 1
        });
        facts.dimming = dimming;
        widest(
            #[inline(always)]
            || self.glyphs[index] = dimming.glyph(self.originals[usize::from(original)], facts.heat),
        );
    }
}
