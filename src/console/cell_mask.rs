//! A set of the cells that the viewport shows: one bit for each, so that whole rectangles are added at a stroke.

use glam::IVec2;

use super::{GLYPH, Rect, VIEWPORT};

/// A view that lies between cells shows parts of one more column and row than would fill it.
pub(super) const SIZE: IVec2 = IVec2::new(VIEWPORT.x / GLYPH + 1, VIEWPORT.y / GLYPH + 1);

#[derive(Clone)]
pub(super) struct CellMask {
    /// The viewport's pixel at which the first cell begins.
    corner: IVec2,
    /// Each row has its first column in the lowest bit.
    rows: [u128; SIZE.y as usize],
}

impl CellMask {
    /// No cells, of a board whose corner lies at `origin` in the viewport.
    pub fn empty(origin: IVec2) -> Self {
        Self { corner: -(-origin).rem_euclid(IVec2::splat(GLYPH)), rows: [0; SIZE.y as usize] }
    }

    /// Adds the cells that have any pixel in `area`, which must lie inside the viewport.
    #[inline]
    pub fn cover(&mut self, area: Rect) {
        if !area.is_empty() {
            let cell = |pixel: IVec2| (pixel - self.corner).as_usizevec2() / GLYPH as usize;
            let (first, last) = (cell(area.min), cell(area.max - 1));
            let columns = (2 << last.x) - (1 << first.x);
            self.rows[first.y..=last.y].iter_mut().for_each(|row| *row |= columns);
        }
    }

    pub fn insert(&mut self, column: usize, row: usize) {
        self.rows[row] |= 1 << column;
    }

    /// Adds the cells of a mask of the same view.
    pub fn add(&mut self, other: &Self) {
        self.rows.iter_mut().zip(other.rows).for_each(|(row, more)| *row |= more);
    }

    pub fn count(&self) -> i32 {
        self.rows.iter().map(|row| row.count_ones() as i32).sum()
    }

    /// The pixels inside `clip` of each unbroken run of cells in a row.
    pub fn runs(&self, clip: Rect) -> Vec<Rect> {
        let starts = self.rows.iter().map(|row| (row & !(row << 1)).count_ones() as usize);
        let mut runs = Vec::with_capacity(starts.sum());
        for (y, mut row) in (0..).zip(self.rows) {
            while row != 0 {
                let first = row.trailing_zeros();
                let length = (row >> first).trailing_ones();
                row &= u128::MAX << (first + length);
                let start = self.corner + IVec2::new(first as i32, y) * GLYPH;
                let run = Rect::at(start, IVec2::new(length as i32, 1) * GLYPH).intersect(clip);
                runs.extend((!run.is_empty()).then_some(run));
            }
        }
        runs
    }
}
