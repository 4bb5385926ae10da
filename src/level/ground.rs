//! What lies underfoot in each cell of a map.

use glam::{IVec2, Vec2};
use serde::Serialize;
use strum::{Display, EnumIter, EnumString};

use super::{CELL, Cell, Rect};
use crate::rules::Element;

/// The class of a tile or of a shape.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumIter, EnumString, Serialize)]
#[strum(serialize_all = "snake_case", ascii_case_insensitive)]
pub enum Ground {
    #[default]
    Floor,
    #[strum(to_string = "wall", serialize = "collision")]
    Wall,
    Gap,
    /// Shallow water.
    Water,
    /// Deep water, which stops feet but not shots.
    Deep,
    Ice,
    Lava,
    Grass,
}

impl Ground {
    /// Whether a body cannot enter it.
    pub(crate) fn is_barrier(self) -> bool {
        matches!(self, Self::Wall | Self::Deep)
    }

    /// Whether a body that enters it is lost.
    pub(crate) fn is_pit(self) -> bool {
        matches!(self, Self::Gap | Self::Lava)
    }

    /// Whether an element makes it fit to walk on for a while.
    pub(crate) fn is_firmed_by(self, element: Element) -> bool {
        matches!((self, element), (Self::Deep | Self::Lava, Element::Frost) | (Self::Lava, Element::Water))
    }

    pub(crate) fn is_firm(self) -> bool {
        !self.is_barrier() && !self.is_pit()
    }
}

/// A grid of ground, placed in the world. All that lies outside it is wall.
#[derive(Clone, Debug, PartialEq)]
pub struct GroundMap {
    origin: IVec2,
    size: IVec2,
    cells: Vec<Ground>,
}

impl GroundMap {
    /// A floor of `size` cells, whose top left corner is at the world pixel `origin`.
    pub fn new(origin: IVec2, size: IVec2) -> Self {
        Self { origin, size, cells: vec![Ground::Floor; size.element_product() as usize] }
    }

    pub(crate) fn origin(&self) -> IVec2 {
        self.origin
    }

    /// The size in columns and rows of cells.
    pub fn size(&self) -> IVec2 {
        self.size
    }

    pub fn bounds(&self) -> Rect {
        Rect::new(self.origin.as_vec2(), self.size.as_vec2() * CELL)
    }

    /// The ground of every cell, row by row.
    pub(crate) fn cells(&self) -> &[Ground] {
        &self.cells
    }

    /// A cell's place in a row-by-row list, if it is on the map.
    pub fn index(&self, cell: Cell) -> Option<usize> {
        let inside = (0..self.size.x).contains(&cell.col) && (0..self.size.y).contains(&cell.row);
        inside.then(|| (cell.row * self.size.x + cell.col) as usize)
    }

    pub fn get(&self, cell: Cell) -> Ground {
        self.index(cell).map_or(Ground::Wall, |index| self.cells[index])
    }

    /// Whether that ground is anywhere within `reach` columns and rows of a cell.
    pub(crate) fn is_near(&self, cell: Cell, reach: i32, ground: Ground) -> bool {
        let middle = IVec2::new(cell.col, cell.row);
        let [first, end] =
            [middle - reach, middle + reach + 1].map(|corner| corner.clamp(IVec2::ZERO, self.size));
        let row =
            |row| &self.cells[(row * self.size.x + first.x) as usize..(row * self.size.x + end.x) as usize];
        (first.y..end.y).any(|y| row(y).contains(&ground))
    }

    pub fn set(&mut self, cell: Cell, ground: Ground) {
        if let Some(index) = self.index(cell) {
            self.cells[index] = ground;
        }
    }

    pub fn at(&self, point: Vec2) -> Ground {
        self.get(self.cell_at(point))
    }

    /// The cell under a point. One that lies off the map is given as the nearest cell just outside it.
    #[inline]
    pub(crate) fn cell_at(&self, point: Vec2) -> Cell {
        // Truncating a value that is not negative floors it, and is much cheaper than `floor`.
        let from_border = ((point - self.origin.as_vec2()) / CELL + 1.0).max(Vec2::ZERO).as_ivec2();
        let cell = (from_border - 1).min(self.size);
        Cell { col: cell.x, row: cell.y }
    }

    pub(crate) fn rect_of(&self, cell: Cell) -> Rect {
        Rect::new(self.origin.as_vec2() + IVec2::new(cell.col, cell.row).as_vec2() * CELL, Vec2::splat(CELL))
    }

    pub(crate) fn centre_of(&self, cell: Cell) -> Vec2 {
        self.rect_of(cell).centre()
    }

    /// The first and the last cell that a rectangle overlaps.
    #[inline]
    pub(crate) fn corner_cells(&self, rect: Rect) -> (Cell, Cell) {
        /// Keeps a rectangle that ends exactly on a cell's edge out of that cell.
        const HAIR: f32 = 1.0 / 128.0;
        (self.cell_at(rect.min), self.cell_at(rect.max - HAIR))
    }

    /// Every cell that a rectangle overlaps, row by row.
    pub fn cells_under(&self, rect: Rect) -> impl Iterator<Item = Cell> + use<> {
        let (first, last) = self.corner_cells(rect);
        (first.row..=last.row).flat_map(move |row| (first.col..=last.col).map(move |col| Cell { row, col }))
    }

    /// The cells whose centres lie in a rectangle: those that a thing of that shape fills.
    pub(crate) fn cells_filled_by(&self, rect: Rect) -> impl Iterator<Item = Cell> + use<> {
        self.cells_under(rect.grown(-CELL / 2.0 + 0.25))
    }
}
