//! Rounds a set of square cells into a smooth shape, as runs of pixels.
//!
//! Each cell is a soft mound that reaches into its neighbours. A shape is where the mounds add up to some height.

use std::ops::Range;

use glam::IVec2;

use crate::console::{GLYPH, PixelRun, Rect};
use crate::view::motion::{noise, wave};

const SIDE: usize = GLYPH as usize;
/// A mound's height is from this to [`TALLEST`], by its place, so that no edge runs straight for long.
const LOWEST: f32 = 0.5;
const TALLEST: f32 = 2.4;

/// The mounds of some cells.
pub struct Mounds {
    /// The cells that have a height, with two more all round.
    bounds: Rect,
    heights: Vec<f32>,
}

impl Mounds {
    pub fn of(cells: &[IVec2]) -> Self {
        let corner = |pick: fn(IVec2, IVec2) -> IVec2| cells.iter().copied().reduce(pick).unwrap_or_default();
        let bounds = Rect { min: corner(IVec2::min), max: corner(IVec2::max) + 1 }.grown(2);
        let mut heights = vec![0.0; bounds.size().element_product() as usize];
        for cell in cells {
            let swell = swell(*cell);
            heights[index(bounds, *cell)] = LOWEST + (TALLEST - LOWEST) * swell * swell;
        }
        Self { bounds, heights }
    }

    /// The pixels whose height is in `band`, measured from the corner of cell (0, 0).
    pub fn runs(&self, band: Range<f32>) -> Vec<PixelRun> {
        let (inner, mut runs) = (self.bounds.grown(-1), Vec::<PixelRun>::new());
        let spread: [[f32; 3]; SIDE] = std::array::from_fn(shares);
        for y in inner.min.y * GLYPH..inner.max.y * GLYPH {
            let (row, down) = (y.div_euclid(GLYPH), spread[y.rem_euclid(GLYPH) as usize]);
            let column = |x: i32| {
                weigh([-1, 0, 1].map(|dy| self.heights[index(self.bounds, IVec2::new(x, row + dy))]), down)
            };
            let mut add = |x: i32, length: i32| match runs.last_mut() {
                Some(last) if last.start + IVec2::X * last.length == IVec2::new(x, y) => {
                    last.length += length
                }
                _ => runs.push(PixelRun { start: IVec2::new(x, y), length }),
            };
            let mut near = [0.0, column(inner.min.x - 1), column(inner.min.x)];
            for cell in inner.min.x..inner.max.x {
                near = [near[1], near[2], column(cell + 1)];
                let is_outside = near.iter().all(|&height| height < band.start)
                    || near.iter().all(|&height| height >= band.end);
                if near.iter().all(|height| band.contains(height)) {
                    add(cell * GLYPH, GLYPH);
                } else if !is_outside {
                    let pixels = (cell * GLYPH..).zip(spread);
                    pixels
                        .filter(|&(_, across)| band.contains(&weigh(near, across)))
                        .for_each(|(x, _)| add(x, 1));
                }
            }
        }
        runs
    }
}

/// From 0 to 1, in waves four or five cells long that run askew to the grid.
fn swell(cell: IVec2) -> f32 {
    let [along, across] = [cell.x * 23 + cell.y * 17, cell.y * 19 - cell.x * 13]
        .map(|phase| wave(phase.rem_euclid(100) as u32, 100));
    // Waves of one height would cancel here and there, and leave a straight edge.
    0.4 + 0.3 * along + 0.1 * across + 0.2 * noise(cell.x as u32, cell.y as u32)
}

fn index(bounds: Rect, cell: IVec2) -> usize {
    ((cell.y - bounds.min.y) * bounds.size().x + cell.x - bounds.min.x) as usize
}

/// How much the cell before, its own cell and the cell after count at a cell's `pixel`: a quadratic B-spline.
fn shares(pixel: usize) -> [f32; 3] {
    let along = (pixel as f32 + 0.5) / SIDE as f32;
    let (before, after) = ((1.0 - along) * (1.0 - along) / 2.0, along * along / 2.0);
    [before, 1.0 - before - after, after]
}

fn weigh(heights: [f32; 3], shares: [f32; 3]) -> f32 {
    heights[0] * shares[0] + heights[1] * shares[1] + heights[2] * shares[2]
}
