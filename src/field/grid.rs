//! A coarse grid that finds the enemies near a place without looking at all of them.

use glam::{IVec2, Vec2};

use super::EnemyId;
use crate::level::Rect;

/// The side of the grid's squares, in pixels.
const SQUARE: f32 = 32.0;

/// Entries sorted by square, row by row, so that each row of a search is one slice.
#[derive(Clone, Debug, Default)]
pub struct Grid {
    origin: Vec2,
    size: IVec2,
    /// Where each square's entries begin, and one more for where the last one's end.
    starts: Vec<u32>,
    entries: Vec<(EnemyId, Vec2)>,
    /// The largest radius of any entry.
    margin: f32,
}

impl Grid {
    /// Files bodies given as id, centre and radius. The grid covers just the space that they take up.
    pub fn rebuild(&mut self, bodies: &[(EnemyId, Vec2, f32)]) {
        let corner =
            |pick: fn(Vec2, Vec2) -> Vec2| bodies.iter().map(|body| body.1).reduce(pick).unwrap_or_default();
        self.origin = corner(Vec2::min);
        self.size = ((corner(Vec2::max) - self.origin) / SQUARE).as_ivec2() + 1;
        self.margin = bodies.iter().map(|body| body.2).fold(0.0, f32::max);
        self.starts.clear();
        self.starts.resize(self.size.element_product() as usize + 1, 0);
        for &(_, pos, _) in bodies {
            let square = self.index(self.square(pos));
            self.starts[square] += 1;
        }
        // A running total gives each square's end; filing its entries from there back leaves its start.
        let mut total = 0;
        for start in &mut self.starts {
            total += *start;
            *start = total;
        }
        self.entries.resize(bodies.len(), Default::default());
        for &(id, pos, _) in bodies.iter().rev() {
            let square = self.index(self.square(pos));
            self.starts[square] -= 1;
            self.entries[self.starts[square] as usize] = (id, pos);
        }
    }

    /// The bodies that may overlap `rect`.
    #[inline]
    pub fn near(&self, rect: Rect) -> impl Iterator<Item = EnemyId> + '_ {
        let rect = rect.grown(self.margin + 1.0);
        let (first, last) = (self.square(rect.min), self.square(rect.max));
        let (mut rows, mut row) = (first.y..last.y + 1, [].iter());
        // This is `flat_map` and `filter`, which are several times slower over rows that hold next to nothing.
        std::iter::from_fn(move || {
            loop {
                if let Some(&(id, _)) = row.find(|(_, pos)| rect.contains(*pos)) {
                    return Some(id);
                }
                let y = rows.next()?;
                let (from, to) = (self.index(first.with_y(y)), self.index(last.with_y(y)) + 1);
                row = self.entries[self.starts[from] as usize..self.starts[to] as usize].iter();
            }
        })
    }

    #[inline]
    fn square(&self, pos: Vec2) -> IVec2 {
        ((pos - self.origin) / SQUARE).as_ivec2().clamp(IVec2::ZERO, self.size - 1)
    }

    fn index(&self, square: IVec2) -> usize {
        (square.y * self.size.x + square.x) as usize
    }
}
