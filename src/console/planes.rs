//! A framebuffer's planes of cells, with the glyphs and tints that the cells name, and how they stack at one place.

use std::sync::Arc;

use glam::IVec2;

use super::glyph::{Coverage, Glyph, SIDE};
use super::ink::{self, Pixel};
use super::{CELLS, Cell, Ink, MAX_PLANES, Pages, STATUS_ROWS, TintId};
use crate::sparse::Sparse;

/// One of a framebuffer's planes, counted from the bottom.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plane(u8);

impl Plane {
    pub(super) fn as_set(self) -> PlaneSet {
        1 << self.0
    }
}

/// Some of a framebuffer's planes: one bit for each, with the bottom plane in the lowest.
pub(super) type PlaneSet = u16;

/// Places are board cells, and must lie inside the framebuffer.
#[derive(Clone)]
pub(super) struct Planes {
    pages: Arc<Pages>,
    /// A copy shares each plane in which it moves no tile, which makes entering an area quick.
    cells: Vec<Arc<Sparse<Cell>>>,
    /// The planes that are drawn over the sprites.
    canopies: PlaneSet,
    tints: Vec<Ink>,
}

impl Planes {
    pub fn new(pages: Arc<Pages>) -> Self {
        Self { pages, cells: Vec::new(), canopies: 0, tints: vec![Ink::PLAIN] }
    }

    pub fn add(&mut self, canopy: bool) -> Option<Plane> {
        let index = self.cells.len();
        (index < MAX_PLANES).then(|| {
            self.cells.push(Arc::default());
            self.canopies |= PlaneSet::from(canopy) << index;
            Plane(index as u8)
        })
    }

    pub fn add_tint(&mut self, ink: Ink) -> Option<TintId> {
        let index = self.tints.iter().position(|&known| known == ink).unwrap_or(self.tints.len());
        let id = TintId(index.try_into().ok()?);
        if index == self.tints.len() {
            self.tints.push(ink);
        }
        Some(id)
    }

    pub fn pages(&self) -> &Pages {
        &self.pages
    }

    /// Has the cells name other glyphs, which must be laid out as the old ones are.
    pub fn set_pages(&mut self, pages: Pages) {
        self.pages = Arc::new(pages);
    }

    pub fn count(&self) -> usize {
        self.cells.len()
    }

    pub fn canopies(&self) -> PlaneSet {
        self.canopies
    }

    pub fn has_canopy(&self) -> bool {
        self.canopies != 0
    }

    /// Gives back the cell that was there.
    pub fn replace(&mut self, plane: Plane, at: IVec2, cell: Cell) -> Cell {
        let cells = &mut self.cells[usize::from(plane.0)];
        if cells.get(index(at)) == cell { cell } else { Arc::make_mut(cells).replace(index(at), cell) }
    }

    /// A place's cell in each of `planes`, from the bottom up.
    #[inline(always)]
    pub fn cells(&self, mut planes: PlaneSet, at: IVec2) -> impl Iterator<Item = Cell> {
        std::iter::from_fn(move || {
            let cell = (planes != 0).then(|| self.cells[planes.trailing_zeros() as usize].get(index(at)))?;
            planes &= planes - 1;
            Some(cell)
        })
    }

    /// The planes that show at a place: those under the sprites, and those over them.
    pub fn visible(&self, at: IVec2) -> (PlaneSet, PlaneSet) {
        let (mut filled, mut visible): (PlaneSet, PlaneSet) = (0, 0);
        for (plane, cells) in self.cells.iter().enumerate() {
            let cell = cells.get(index(at));
            if cell == Cell::EMPTY {
                continue;
            }
            match self.coverage(cell) {
                Coverage::Empty => continue,
                Coverage::Opaque => visible = 1 << plane,
                Coverage::CutOut | Coverage::Blended => visible |= 1 << plane,
            }
            filled |= 1 << plane;
        }
        // What lies on a canopy is drawn after the sprites too, so the planes keep their order.
        let canopy = filled & self.canopies;
        let from_canopy_up = canopy | canopy.wrapping_neg();
        (visible & !from_canopy_up, visible & from_canopy_up)
    }

    /// A place's glyphs in `planes`, laid over `backdrop`.
    #[inline(always)]
    pub fn compose(&self, planes: PlaneSet, at: IVec2, backdrop: Pixel) -> Glyph {
        let mut composed = Glyph([[backdrop; SIDE]; SIDE]);
        self.each_glyph(
            planes,
            at,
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

    /// Hands `draw` a place's glyph in each of `planes`, flipped and tinted, from the bottom up.
    #[inline(always)]
    pub fn each_glyph(&self, planes: PlaneSet, at: IVec2, mut draw: impl FnMut(&Glyph, Coverage)) {
        for cell in self.cells(planes, at) {
            let glyph = self.pages.glyph(cell.glyph());
            let glyph = if cell.is_plain() { glyph } else { &glyph.styled(cell.flip(), self.ink(cell)) };
            draw(glyph, self.coverage(cell));
        }
    }

    pub fn coverage(&self, cell: Cell) -> Coverage {
        self.pages.coverage(cell.glyph()).with(self.ink(cell))
    }

    pub fn ink(&self, cell: Cell) -> Ink {
        self.tints[usize::from(cell.tint().0)]
    }
}

/// A place's number, counting row by row from the first status row.
#[inline(always)]
fn index(at: IVec2) -> usize {
    ((at.y + STATUS_ROWS) * CELLS.x + at.x) as usize
}
