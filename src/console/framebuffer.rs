//! The 500x252 grid of cells, in planes, with the level pages that they read.

use std::sync::{Arc, OnceLock};

use glam::IVec2;

use super::flats::{Flats, Stack};
use super::glyph::{Coverage, Glyph, SIDE};
use super::ink::{self, Pixel};
use super::miniature::Miniature;
use super::sparse::Sparse;
use super::{BOARD_CELLS, CELLS, Flip, GlyphId, Ink, MAX_PLANES, Pages, Rect, STATUS_ROWS};

const CELL_COUNT: usize = (CELLS.x * CELLS.y) as usize;

/// An entry in a framebuffer's list of tints.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TintId(u8);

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

/// One of a framebuffer's planes, counted from the bottom.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plane(u8);

/// What shows at one place.
#[derive(Clone, Copy)]
pub(super) struct Showing {
    /// One bit for each plane to draw before the sprites.
    pub under: u16,
    /// One bit for each plane to draw after them.
    pub over: u16,
    /// The glyph that is all of `under`, from a page or flattened.
    pub alone: GlyphId,
}

impl Showing {
    const NOTHING: Self = Self { under: 0, over: 0, alone: GlyphId::BLANK };
}

/// Positions are board cells: row 0 is the board's first, and the status rows are -2 and -1.
#[derive(Clone)]
pub struct Framebuffer {
    pages: Arc<Pages>,
    planes: Vec<Sparse<Cell>>,
    /// One bit for each plane that is drawn over the sprites.
    canopies: u16,
    tints: Vec<Ink>,
    /// Kept up to date by `set`, so that the rasteriser never visits an empty or hidden cell.
    showing: Vec<Showing>,
    flats: Flats,
    miniature: OnceLock<Arc<Miniature>>,
}

impl Default for Framebuffer {
    fn default() -> Self {
        Self::new(Arc::default())
    }
}

impl Framebuffer {
    pub(crate) const BOUNDS: Rect = Rect { min: IVec2::new(0, -STATUS_ROWS), max: BOARD_CELLS };

    pub fn new(pages: Arc<Pages>) -> Self {
        let showing = vec![Showing::NOTHING; CELL_COUNT];
        Self {
            pages,
            planes: Vec::new(),
            canopies: 0,
            tints: vec![Ink::PLAIN],
            showing,
            flats: Flats::default(),
            miniature: OnceLock::new(),
        }
    }

    /// Adds an empty plane on top, unless there are [`MAX_PLANES`] already.
    pub fn add_plane(&mut self, canopy: bool) -> Option<Plane> {
        let index = self.planes.len();
        (index < MAX_PLANES).then(|| {
            self.planes.push(Sparse::new(CELL_COUNT));
            self.canopies |= u16::from(canopy) << index;
            Plane(index as u8)
        })
    }

    /// Lists a tint for cells to name, unless the list is full.
    pub(crate) fn add_tint(&mut self, ink: Ink) -> Option<TintId> {
        let index = self.tints.iter().position(|&known| known == ink).unwrap_or(self.tints.len());
        let id = TintId(index.try_into().ok()?);
        if index == self.tints.len() {
            self.tints.push(ink);
        }
        Some(id)
    }

    pub(crate) fn pages(&self) -> &Pages {
        &self.pages
    }

    /// Does nothing outside [`Self::BOUNDS`].
    pub fn set(&mut self, plane: Plane, at: IVec2, cell: Cell) {
        if Self::BOUNDS.contains(at) {
            let index = Self::index(at);
            let old = self.planes[usize::from(plane.0)].replace(index, cell);
            if old == cell {
                return;
            }
            let (under, over) = match self.coverage(old) == self.coverage(cell) {
                true => (self.showing[index].under, self.showing[index].over),
                false => self.planes_showing(index),
            };
            self.showing[index] = Showing { under, over, alone: self.alone(under, index) };
            self.miniature.take();
        }
    }

    /// Makes `cells` quicker to draw, until they are next set. The picture stays the same.
    pub(crate) fn flatten(&mut self, cells: Rect) {
        if self.flats.is_full() {
            self.flats = Flats::default();
            let flattened =
                self.showing.iter_mut().filter(|showing| showing.alone.0 as usize >= Flats::FIRST);
            flattened.for_each(|showing| showing.alone = GlyphId::STACKED);
        }
        cells.intersect(Self::BOUNDS).points().map(Self::index).for_each(|index| {
            if self.showing[index].alone == GlyphId::STACKED {
                self.showing[index].alone = self.flat(index);
            }
        });
    }

    fn flat(&mut self, index: usize) -> GlyphId {
        let mut stack = Stack::default();
        stack
            .iter_mut()
            .zip(self.cells_on(self.showing[index].under, index))
            .for_each(|(to, cell)| *to = cell);
        self.flats.get(&stack).unwrap_or_else(|| self.flats.add(stack, self.compose(index, 0)))
    }

    /// The planes under the sprites at a place, laid over `backdrop`.
    #[inline(always)]
    pub(super) fn compose(&self, index: usize, backdrop: Pixel) -> Glyph {
        let mut composed = Glyph([[backdrop; SIDE]; SIDE]);
        self.each_glyph(
            self.showing[index].under,
            index,
            #[inline(always)]
            |glyph, coverage| {
                let pixels = composed.0.as_flattened_mut().iter_mut().zip(glyph.0.as_flattened());
                match coverage {
                    Coverage::Blended => pixels.for_each(|(under, &top)| *under = ink::over(top, *under)),
                    _ => pixels.for_each(|(under, &top)| *under = ink::cut_out(top, *under)),
                }
            },
        );
        composed
    }

    /// Hands `draw` a place's glyph in each of `planes`, from the bottom up.
    #[inline(always)]
    pub(super) fn each_glyph(&self, planes: u16, index: usize, mut draw: impl FnMut(&Glyph, Coverage)) {
        for cell in self.cells_on(planes, index) {
            let glyph = self.pages.glyph(cell.glyph());
            let glyph = if cell.is_plain() { glyph } else { &glyph.styled(cell.flip(), self.ink(cell)) };
            draw(glyph, self.coverage(cell));
        }
    }

    #[inline(always)]
    fn cells_on(&self, mut planes: u16, index: usize) -> impl Iterator<Item = Cell> {
        std::iter::from_fn(move || {
            let cell = (planes != 0).then(|| self.cell(planes.trailing_zeros(), index))?;
            planes &= planes - 1;
            Some(cell)
        })
    }

    pub(super) fn flats(&self) -> &Flats {
        &self.flats
    }

    /// The cells that show at a place, from the top down.
    pub(crate) fn cells_at(&self, at: IVec2) -> impl Iterator<Item = Cell> {
        let showing =
            if Self::BOUNDS.contains(at) { self.showing[Self::index(at)] } else { Showing::NOTHING };
        let planes = self.planes.iter().enumerate().rev();
        planes
            .filter(move |(plane, _)| (showing.under | showing.over) >> plane & 1 == 1)
            .map(move |(_, cells)| cells.get(Self::index(at)))
    }

    /// The planes that show at a place: those under the sprites and those over them.
    fn planes_showing(&self, index: usize) -> (u16, u16) {
        let (mut filled, mut showing) = (0u16, 0u16);
        for (plane, cells) in self.planes.iter().enumerate() {
            let cell = cells.get(index);
            if cell == Cell::EMPTY {
                continue;
            }
            match self.coverage(cell) {
                Coverage::Empty => continue,
                Coverage::Opaque => showing = 1 << plane,
                Coverage::CutOut | Coverage::Blended => showing |= 1 << plane,
            }
            filled |= 1 << plane;
        }
        // What lies on a canopy is drawn after the sprites too, so the planes keep their order.
        let canopy = filled & self.canopies;
        let from_canopy_up = canopy | canopy.wrapping_neg();
        (showing & !from_canopy_up, showing & from_canopy_up)
    }

    fn alone(&self, under: u16, index: usize) -> GlyphId {
        let cell = if under == 0 { Cell::EMPTY } else { self.cell(under.trailing_zeros(), index) };
        let is_simple =
            under.count_ones() <= 1 && cell.is_plain() && self.coverage(cell) != Coverage::Blended;
        if is_simple { cell.glyph() } else { GlyphId::STACKED }
    }

    pub(super) fn has_canopy(&self) -> bool {
        self.canopies != 0
    }

    /// Makes the miniature now, so that no frame has to.
    pub(crate) fn prepare(&self) {
        self.miniature();
    }

    pub(super) fn miniature(&self) -> &Arc<Miniature> {
        self.miniature.get_or_init(|| Arc::new(Miniature::of(self)))
    }

    pub(super) fn coverage(&self, cell: Cell) -> Coverage {
        self.pages.coverage(cell.glyph()).with(self.ink(cell))
    }

    pub(super) fn ink(&self, cell: Cell) -> Ink {
        self.tints[usize::from(cell.tint().0)]
    }

    pub(super) fn index(at: IVec2) -> usize {
        ((at.y + STATUS_ROWS) * CELLS.x + at.x) as usize
    }

    pub(super) fn showing(&self) -> &[Showing] {
        &self.showing
    }

    pub(super) fn cell(&self, plane: u32, index: usize) -> Cell {
        self.planes[plane as usize].get(index)
    }
}
