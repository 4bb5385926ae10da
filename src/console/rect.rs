//! Rectangles of whole pixels.

use glam::IVec2;

/// `min` is inside and `max` is just outside.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rect {
    pub min: IVec2,
    pub max: IVec2,
}

impl Rect {
    /// A rectangle that is larger than anything drawn, yet small enough to be moved without overflow.
    pub(crate) const EVERYWHERE: Self = Self { min: IVec2::splat(-(1 << 29)), max: IVec2::splat(1 << 29) };

    pub const fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self { min: IVec2::new(x, y), max: IVec2::new(x + width, y + height) }
    }

    pub const fn at(corner: IVec2, size: IVec2) -> Self {
        Self::new(corner.x, corner.y, size.x, size.y)
    }

    pub fn size(self) -> IVec2 {
        self.max - self.min
    }

    pub fn centre(self) -> IVec2 {
        self.min + self.size() / 2
    }

    pub fn is_empty(self) -> bool {
        self.min.cmpge(self.max).any()
    }

    pub fn contains(self, point: IVec2) -> bool {
        point.cmpge(self.min).all() && point.cmplt(self.max).all()
    }

    pub fn intersect(self, other: Self) -> Self {
        Self { min: self.min.max(other.min), max: self.max.min(other.max) }
    }

    pub(crate) fn moved(self, by: IVec2) -> Self {
        Self { min: self.min + by, max: self.max + by }
    }

    /// A negative `margin` shrinks it.
    pub fn grown(self, margin: i32) -> Self {
        Self { min: self.min - margin, max: self.max + margin }
    }

    /// What is left around `hole`, as four rectangles that do not overlap. Some may be empty.
    pub fn around(self, hole: Self) -> [Self; 4] {
        let near = hole.min.max(self.min).min(self.max);
        let far = hole.max.max(near).min(self.max);
        [
            Self { min: self.min, max: IVec2::new(self.max.x, near.y) },
            Self { min: IVec2::new(self.min.x, far.y), max: self.max },
            Self { min: IVec2::new(self.min.x, near.y), max: IVec2::new(near.x, far.y) },
            Self { min: IVec2::new(far.x, near.y), max: IVec2::new(self.max.x, far.y) },
        ]
    }

    /// Every point inside, row by row.
    pub fn points(self) -> impl Iterator<Item = IVec2> {
        (self.min.y..self.max.y).flat_map(move |y| (self.min.x..self.max.x).map(move |x| IVec2::new(x, y)))
    }
}
