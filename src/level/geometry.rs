//! Rectangles and cells in world pixels.

use glam::{IVec2, Vec2};
use serde::Serialize;

/// The side of a cell in pixels.
pub const CELL: f32 = 8.0;

/// A rectangle that holds its top and left edges, but not its bottom and right ones.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Rect {
    pub min: Vec2,
    pub max: Vec2,
}

impl Rect {
    pub fn new(corner: Vec2, size: Vec2) -> Self {
        Self { min: corner, max: corner + size }
    }

    /// The square that reaches `radius` to each side of `centre`.
    pub fn around(centre: Vec2, radius: f32) -> Self {
        Self { min: centre - radius, max: centre + radius }
    }

    pub fn size(self) -> Vec2 {
        self.max - self.min
    }

    pub fn centre(self) -> Vec2 {
        (self.min + self.max) / 2.0
    }

    pub fn contains(self, point: Vec2) -> bool {
        point.cmpge(self.min).all() && point.cmplt(self.max).all()
    }

    pub fn encloses(self, other: Self) -> bool {
        other.min.cmpge(self.min).all() && other.max.cmple(self.max).all()
    }

    pub(crate) fn overlaps(self, other: Self) -> bool {
        self.min.cmplt(other.max).all() && other.min.cmplt(self.max).all()
    }

    pub(crate) fn intersection(self, other: Self) -> Self {
        let min = self.min.max(other.min);
        Self { min, max: self.max.min(other.max).max(min) }
    }

    /// The rectangle made larger by `margin` on every side. A negative margin shrinks it, at most to its centre.
    pub fn grown(self, margin: f32) -> Self {
        let centre = self.centre();
        Self { min: (self.min - margin).min(centre), max: (self.max + margin).max(centre) }
    }

    pub(crate) fn shifted(self, by: Vec2) -> Self {
        Self { min: self.min + by, max: self.max + by }
    }

    /// The point of the rectangle that is nearest to `point`.
    pub(crate) fn nearest(self, point: Vec2) -> Vec2 {
        point.max(self.min).min(self.max)
    }

    /// Where a ray from inside the rectangle leaves it.
    pub(crate) fn exit(self, from: Vec2, direction: Vec2) -> Vec2 {
        let edges = Vec2::select(direction.cmpge(Vec2::ZERO), self.max, self.min);
        from + direction
            * ((edges - from).abs() / direction.abs().max(Vec2::splat(f32::EPSILON))).min_element()
    }

    /// Its corners, clockwise from the top left.
    pub(crate) fn corners(self) -> [Vec2; 4] {
        [self.min, Vec2::new(self.max.x, self.min.y), self.max, Vec2::new(self.min.x, self.max.y)]
    }
}

/// A cell of a map, counted from its top left corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Cell {
    pub row: i32,
    pub col: i32,
}

impl Cell {
    pub fn step(self, by: IVec2) -> Self {
        Self { col: self.col + by.x, row: self.row + by.y }
    }

    /// The four cells that share a side with this one.
    pub(crate) fn neighbours(self) -> [Self; 4] {
        [IVec2::X, IVec2::NEG_X, IVec2::Y, IVec2::NEG_Y].map(|side| self.step(side))
    }
}
