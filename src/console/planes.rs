//! Rasterises the framebuffer's planes: the inner loop of every frame. They are drawn in two goes, with the
//! sprites between.

use glam::IVec2;

use super::glyph::{Coverage, Glyph, Row, SIDE};
use super::ink::{self, Pixel};
use super::surface::{Bytes, Surface};
use super::vectors::widest;
use super::{Framebuffer, GLYPH, Rect};

/// The cells that show in `area` of a surface on which the board's corner lies at `origin`, and the part of
/// `area` that they cover.
fn cells_in(area: Rect, origin: IVec2) -> (Rect, Rect) {
    let board = Rect { min: Framebuffer::BOUNDS.min * GLYPH, max: Framebuffer::BOUNDS.max * GLYPH };
    let covered = area.intersect(board.moved(origin));
    if covered.is_empty() {
        return (Rect::new(0, 0, 0, 0), covered);
    }
    let cell = |pixel: IVec2| (pixel - origin).div_euclid(IVec2::splat(GLYPH));
    (Rect { min: cell(covered.min), max: cell(covered.max + GLYPH - 1) }, covered)
}

/// Sets every pixel of `area` to the planes that lie under the sprites, or to `backdrop` where they are clear.
///
/// Each cell of a row is first reduced to one glyph; then the row's lines are written from end to end, once.
pub(super) fn draw_under(
    board: &Framebuffer,
    backdrop: Pixel,
    origin: IVec2,
    area: Rect,
    surface: &mut Surface,
) {
    let (cells, covered) = cells_in(area, origin);
    area.around(covered).into_iter().for_each(|margin| surface.fill(margin, backdrop));
    let width = cells.size().x as usize;
    let mut spares = vec![Glyph::CLEAR; width];
    widest(
        #[inline(always)]
        || {
            for y in cells.min.y..cells.max.y {
                let first = Framebuffer::index(IVec2::new(cells.min.x, y));
                let mut glyphs = vec![&Glyph::CLEAR; width];
                let row = board.showing()[first..first + width].iter().zip(first..);
                for ((glyph, spare), (showing, index)) in glyphs.iter_mut().zip(&mut spares).zip(row) {
                    *glyph = match board.pages().get(showing.alone) {
                        Some(alone) => alone,
                        None => compose(board, showing.under, index, backdrop, spare),
                    };
                }
                let corner = IVec2::new(cells.min.x, y) * GLYPH + origin;
                let band = Rect::at(corner, IVec2::new(cells.size().x, 1) * GLYPH).intersect(covered);
                let skip = (band.min - corner).as_uvec2();
                for (line, y) in surface.rows(band).zip(skip.y as usize..) {
                    draw_line(line, &glyphs, skip.x as usize, y % SIDE, backdrop);
                }
            }
        },
    );
}

/// Writes row `y` of each glyph, leaving out the first `skip` pixels and any that do not fit.
#[inline(always)]
fn draw_line(line: &mut [Bytes], glyphs: &[&Glyph], skip: usize, y: usize, backdrop: Pixel) {
    let pixels = |glyph: &Glyph| -> [Bytes; SIDE] {
        let row: &Row = &glyph.0[y];
        std::array::from_fn(|x| ink::cut_out(row[x], backdrop).to_le_bytes())
    };
    let (head, rest) = line.split_at_mut(((SIDE - skip) % SIDE).min(line.len()));
    let (whole, tail) = rest.as_chunks_mut::<SIDE>();
    for (target, glyph) in whole.iter_mut().zip(&glyphs[usize::from(skip > 0)..]) {
        *target = pixels(glyph);
    }
    for (part, row) in [(head, &glyphs[0].0[y][skip..]), (tail, &glyphs[glyphs.len() - 1].0[y][..])] {
        for (target, &pixel) in part.iter_mut().zip(row) {
            *target = ink::cut_out(pixel, backdrop).to_le_bytes();
        }
    }
}

/// Flattens a cell's `planes` over the backdrop, into `spare`.
#[inline(always)]
fn compose<'a>(
    board: &Framebuffer,
    planes: u16,
    index: usize,
    backdrop: Pixel,
    spare: &'a mut Glyph,
) -> &'a Glyph {
    *spare = Glyph([[backdrop; SIDE]; SIDE]);
    each_glyph(
        board,
        planes,
        index,
        #[inline(always)]
        |glyph, coverage| {
            let pixels = spare.0.as_flattened_mut().iter_mut().zip(glyph.0.as_flattened());
            match coverage {
                Coverage::Blended => pixels.for_each(|(under, &top)| *under = ink::over(top, *under)),
                _ => pixels.for_each(|(under, &top)| *under = ink::cut_out(top, *under)),
            }
        },
    );
    spare
}

/// Draws the canopy, and what lies on it, over `area`.
pub(super) fn draw_over(board: &Framebuffer, origin: IVec2, area: Rect, surface: &mut Surface) {
    if !board.has_canopy() {
        return;
    }
    let (cells, covered) = cells_in(area, origin);
    widest(
        #[inline(always)]
        || {
            for y in cells.min.y..cells.max.y {
                let first = Framebuffer::index(IVec2::new(cells.min.x, y));
                for (x, index) in (cells.min.x..cells.max.x).zip(first..) {
                    each_glyph(
                        board,
                        board.showing()[index].over,
                        index,
                        #[inline(always)]
                        |glyph, coverage| {
                            surface.stamp(glyph, coverage, IVec2::new(x, y) * GLYPH + origin, covered);
                        },
                    );
                }
            }
        },
    );
}

/// Hands `draw` a cell's glyph in each of `planes`, from the bottom up.
#[inline(always)]
fn each_glyph(board: &Framebuffer, mut planes: u16, index: usize, mut draw: impl FnMut(&Glyph, Coverage)) {
    while planes != 0 {
        let cell = board.cell(planes.trailing_zeros(), index);
        planes &= planes - 1;
        let glyph = board.pages().glyph(cell.glyph());
        let glyph = if cell.is_plain() { glyph } else { &glyph.styled(cell.flip(), board.ink(cell)) };
        draw(glyph, board.coverage(cell));
    }
}
