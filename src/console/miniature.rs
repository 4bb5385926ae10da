//! A board shrunk to one pixel a cell, for a map screen.

use glam::IVec2;
use image::{Rgba, RgbaImage};

use super::scene::Layering;
use super::surface::Surface;
use super::{Bank, Block, Framebuffer, GLYPH, Pages};

pub struct Miniature {
    pub(super) pages: Pages,
    pub(super) block: Block,
}

impl Miniature {
    /// Any picture, to be drawn as a miniature is.
    pub fn of(picture: &RgbaImage) -> Self {
        let mut pages = Pages::default();
        Self { block: pages.add("", Bank::Level, picture), pages }
    }
}

/// Shrinks a board a row of cells at a time, so that it is never held in memory at full size.
pub struct MiniatureMaker<'a> {
    board: &'a Framebuffer,
    picture: RgbaImage,
    /// The pixels of one row of cells.
    band: Vec<u8>,
    rows_done: u32,
}

impl<'a> MiniatureMaker<'a> {
    pub fn new(board: &'a Framebuffer) -> Self {
        let cells = board.extent().max(IVec2::ONE);
        let band = vec![0; (cells.x * GLYPH * GLYPH) as usize * 4];
        Self { board, picture: RgbaImage::new(cells.x as u32, cells.y as u32), band, rows_done: 0 }
    }

    pub fn is_done(&self) -> bool {
        self.rows_done == self.picture.height()
    }

    /// Shrinks `count` more rows, or as many as are left.
    pub fn shrink_rows(&mut self, count: u32) {
        (0..count.min(self.picture.height() - self.rows_done)).for_each(|_| self.shrink_row());
    }

    /// Shrinks any rows that are left.
    pub fn finish(mut self) -> Miniature {
        self.shrink_rows(u32::MAX);
        Miniature::of(&self.picture)
    }

    fn shrink_row(&mut self) {
        let columns = self.picture.width();
        let mut surface = Surface::new(&mut self.band, IVec2::new(columns as i32, 1) * GLYPH);
        let (origin, area) = (IVec2::new(0, -(self.rows_done as i32) * GLYPH), surface.bounds());
        let scene = Layering { board: self.board, eye: None };
        scene.draw_under(0, origin, area, &mut surface);
        scene.draw_over(origin, area, &mut surface);
        let mut sums = vec![0; columns as usize];
        for line in surface.rows(area) {
            for (sum, pixels) in sums.iter_mut().zip(line.as_chunks::<{ GLYPH as usize }>().0) {
                *sum += pixels.iter().map(|&pixel| spread(pixel)).fold(0, u64::wrapping_add);
            }
        }
        for (x, sum) in (0..).zip(sums) {
            let [r, b, g, a] = [0, 16, 32, 48].map(|shift| u32::from((sum >> shift) as u16));
            let straight = |sum: u32| (sum * 255).checked_div(a).unwrap_or(0) as u8;
            let alpha = (a / (GLYPH * GLYPH) as u32) as u8;
            self.picture[(x, self.rows_done)] = Rgba([straight(r), straight(g), straight(b), alpha]);
        }
        self.rows_done += 1;
    }
}

/// Red, blue, green and alpha in 16 bits each, so that one addition sums all four.
fn spread(pixel: [u8; 4]) -> u64 {
    let pixel = u64::from(u32::from_le_bytes(pixel));
    pixel & 0x00ff_00ff | (pixel & 0xff00_ff00) << 24
}
