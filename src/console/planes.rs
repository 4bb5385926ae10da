//! Rasterises the framebuffer's planes: the inner loop of every frame.

use glam::IVec2;

use super::framebuffer::Showing;
use super::glyph::{Coverage, Glyph, SIDE};
use super::ink::{self, Pixel};
use super::surface::{Bytes, Surface, mix_row};
use super::{Framebuffer, GLYPH, Rect};

/// The planes are drawn in two goes, with the sprites between them.
#[derive(Clone, Copy)]
pub(super) enum Pass {
    /// Sets every pixel, to this backdrop where no plane covers it.
    Under(Pixel),
    Over,
}

/// Draws `area` of the surface, on which the board's corner lies at `origin`.
pub(super) fn draw(framebuffer: &Framebuffer, pass: Pass, origin: IVec2, area: Rect, surface: &mut Surface) {
    let in_pixels = |cells: Rect| Rect { min: cells.min * GLYPH + origin, max: cells.max * GLYPH + origin };
    let in_cells = |pixel: IVec2| (pixel - origin).div_euclid(IVec2::splat(GLYPH));

    let covered = area.intersect(in_pixels(Framebuffer::BOUNDS));
    if let Pass::Under(backdrop) = pass {
        area.around(covered).into_iter().for_each(|margin| surface.fill(margin, backdrop));
    }
    if covered.is_empty() {
        return;
    }
    let touched = Rect { min: in_cells(covered.min), max: in_cells(covered.max + GLYPH - 1) };
    let whole = Rect { min: in_cells(covered.min + GLYPH - 1), max: in_cells(covered.max) };
    if !whole.is_empty() {
        for y in whole.min.y..whole.max.y {
            let cells = Rect::new(whole.min.x, y, whole.size().x, 1);
            draw_band(framebuffer, pass, Framebuffer::index(cells.min), in_pixels(cells), surface);
        }
    }
    for at in touched.around(whole).into_iter().flat_map(Rect::points) {
        let (index, corner) = (Framebuffer::index(at), at * GLYPH + origin);
        layers(framebuffer, pass, index, framebuffer.showing()[index], |glyph, coverage| {
            surface.stamp(glyph, coverage, corner, covered);
        });
    }
}

/// Draws a row of whole cells, which need no clipping.
fn draw_band(framebuffer: &Framebuffer, pass: Pass, first: usize, area: Rect, surface: &mut Surface) {
    let count = area.size().x as usize / SIDE;
    let mut lines = surface.rows(area).map(|line| line.as_chunks_mut::<SIDE>().0);
    let mut band: [&mut [[Bytes; SIDE]]; SIDE] =
        std::array::from_fn(|_| &mut lines.next().expect("a band is one glyph high")[..count]);
    for (column, &showing) in framebuffer.showing()[first..first + count].iter().enumerate() {
        layers(framebuffer, pass, first + column, showing, |glyph, coverage| match coverage {
            Coverage::Empty => {}
            Coverage::Opaque => mix_cell(&mut band, column, glyph, |top, _| top),
            Coverage::CutOut => mix_cell(&mut band, column, glyph, ink::cut_out),
            Coverage::Blended => mix_cell(&mut band, column, glyph, ink::over),
        });
    }
}

#[inline(always)]
fn mix_cell(
    band: &mut [&mut [[Bytes; SIDE]]; SIDE],
    column: usize,
    glyph: &Glyph,
    mix: impl Fn(Pixel, Pixel) -> Pixel,
) {
    for (line, row) in band.iter_mut().zip(&glyph.0) {
        mix_row(&mut line[column], row, &mix);
    }
}

/// Hands `draw` the glyphs that show in one cell, from the bottom up.
#[inline(always)]
fn layers(
    framebuffer: &Framebuffer,
    pass: Pass,
    index: usize,
    showing: Showing,
    mut draw: impl FnMut(&Glyph, Coverage),
) {
    let mut planes = match pass {
        Pass::Under(_) => showing.under,
        Pass::Over => showing.over,
    };
    if let Pass::Under(backdrop) = pass
        && (planes == 0
            || framebuffer.coverage(framebuffer.cell(planes.trailing_zeros(), index)) != Coverage::Opaque)
    {
        draw(&Glyph([[backdrop; SIDE]; SIDE]), Coverage::Opaque);
    }
    while planes != 0 {
        let cell = framebuffer.cell(planes.trailing_zeros(), index);
        planes &= planes - 1;
        let glyph = framebuffer.pages().glyph(cell.glyph());
        let glyph = if cell.is_plain() { glyph } else { &glyph.styled(cell.flip(), framebuffer.ink(cell)) };
        draw(glyph, framebuffer.coverage(cell));
    }
}
