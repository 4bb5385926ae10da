//! The whole board shrunk to one pixel a cell, for a map screen.

use glam::IVec2;
use image::{Rgba, RgbaImage};

use super::planes;
use super::surface::Surface;
use super::{BOARD_CELLS, Bank, Block, FRAMEBUFFER, Framebuffer, GLYPH, Pages};

pub(super) struct Miniature {
    pub pages: Pages,
    pub block: Block,
}

impl Miniature {
    /// Rasterises a row of cells at a time, so the full-size board is never held in memory.
    pub fn of(framebuffer: &Framebuffer) -> Self {
        let band_size = IVec2::new(FRAMEBUFFER.x, GLYPH);
        let mut band = vec![0; band_size.element_product() as usize * 4];
        let mut sums = vec![0; BOARD_CELLS.element_product() as usize];
        for (row, sums) in sums.chunks_mut(BOARD_CELLS.x as usize).enumerate() {
            let mut surface = Surface::new(&mut band, band_size);
            let (origin, area) = (IVec2::new(0, -(row as i32) * GLYPH), surface.bounds());
            planes::draw_under(framebuffer, 0, origin, area, &mut surface);
            planes::draw_over(framebuffer, origin, area, &mut surface);
            for line in surface.rows(area) {
                for (sum, pixels) in sums.iter_mut().zip(line.as_chunks::<{ GLYPH as usize }>().0) {
                    *sum += pixels.iter().map(|&pixel| spread(pixel)).fold(0, u64::wrapping_add);
                }
            }
        }
        let picture = RgbaImage::from_fn(BOARD_CELLS.x as u32, BOARD_CELLS.y as u32, |x, y| {
            let sum = sums[(y * BOARD_CELLS.x as u32 + x) as usize];
            let [r, b, g, a] = [0, 16, 32, 48].map(|shift| u32::from((sum >> shift) as u16));
            let straight = |sum: u32| (sum * 255).checked_div(a).unwrap_or(0) as u8;
            Rgba([straight(r), straight(g), straight(b), (a / (GLYPH * GLYPH) as u32) as u8])
        });
        let mut pages = Pages::default();
        let block = pages.add("the board", Bank::Level, &picture);
        Self { pages, block }
    }
}

/// Red, blue, green and alpha in 16 bits each, so that one addition sums all four.
fn spread(pixel: [u8; 4]) -> u64 {
    let pixel = u64::from(u32::from_le_bytes(pixel));
    pixel & 0x00ff_00ff | (pixel & 0xff00_ff00) << 24
}
