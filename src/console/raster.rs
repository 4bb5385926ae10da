//! Rasterises the framebuffer's planes: the inner loop of every frame. They are drawn in two goes, with the
//! sprites between.

use glam::IVec2;

use super::framebuffer::VisibleStack;
use super::glyph::{Glyph, Row, SIDE};
use super::ink::{self, Pixel};
use super::planes::PlaneSet;
use super::surface::{Bytes, Surface, mix_row};
use super::vectors::{stream, widest};
use super::{Framebuffer, GLYPH, Heat, Rect};

/// An area of more pixels than this is too large for the processor's caches.
const VAST: i32 = 4_000_000;

/// The cells that show in `area` of a surface on which the board's corner lies at `origin`, and the part of
/// `area` that they cover.
#[inline(always)]
pub(super) fn cells_in(area: Rect, origin: IVec2) -> (Rect, Rect) {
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
    let (undimmed, backdrop) = (backdrop, board.dimming().pixel(backdrop, Heat::Dims));
    area.around(covered).into_iter().for_each(|margin| surface.fill(margin, backdrop));
    let (mut spares, is_vast) = (Vec::new(), area.size().element_product() > VAST);
    widest(
        #[inline(always)]
        || {
            for y in cells.min.y..cells.max.y {
                let row = Rect::new(cells.min.x, y, cells.size().x, 1);
                let glyphs = reduce(board, row, undimmed, &mut spares);
                let whole = Rect::at(row.min * GLYPH + origin, row.size() * GLYPH);
                let band = whole.intersect(covered);
                let (skip, mut lines) = ((band.min - whole.min).as_usizevec2(), surface.rows(band));
                if is_vast && band == whole {
                    let shown = move |row: Row| row.map(|pixel| ink::cut_out(pixel, backdrop));
                    stream(lines, |line| glyphs.iter().map(move |glyph| shown(glyph.0[line % SIDE])));
                    continue;
                }
                // Several lines at a time keep more stores in flight.
                if band.size().y == GLYPH {
                    let mut next = || lines.next().unwrap_or_default();
                    draw_lines([next(), next(), next(), next()], &glyphs, skip.x, 0, backdrop);
                    draw_lines([next(), next(), next(), next()], &glyphs, skip.x, SIDE / 2, backdrop);
                }
                for (line, top) in lines.zip(skip.y..) {
                    draw_lines([line], &glyphs, skip.x, top % SIDE, backdrop);
                }
            }
        },
    );
}

/// The same for many small areas, each one row of cells. It goes cell by cell.
pub(super) fn patch_under(
    board: &Framebuffer,
    backdrop: Pixel,
    origin: IVec2,
    patches: &[Rect],
    surface: &mut Surface,
) {
    let (undimmed, backdrop) = (backdrop, board.dimming().pixel(backdrop, Heat::Dims));
    widest(
        #[inline(always)]
        || {
            for &patch in patches {
                let (cells, covered) = cells_in(patch, origin);
                let showing = board.showing_from(cells.min, cells.size().x as usize);
                if covered != patch || showing.len() < cells.size().x as usize {
                    surface.fill(patch, backdrop);
                }
                for (x, place) in (cells.min.x..).zip(showing) {
                    let at = cells.min.with_x(x);
                    let glyph = match whole(board, place) {
                        Some(glyph) => glyph,
                        None => &composed(board, place.under, at, undimmed),
                    };
                    surface.stamp_with(glyph, at * GLYPH + origin, covered, |top, _| {
                        ink::cut_out(top, backdrop)
                    });
                }
            }
        },
    );
}

/// The one glyph that stands for all that lies under the sprites at a place, if there is one.
#[inline(always)]
fn whole<'a>(board: &'a Framebuffer, place: &VisibleStack) -> Option<&'a Glyph> {
    board.flats().glyph(place.alone).or_else(|| board.pages().get(place.alone))
}

/// What shows of a stack that is not flat.
#[inline(always)]
fn composed(board: &Framebuffer, planes: PlaneSet, at: IVec2, backdrop: Pixel) -> Glyph {
    board.dimming().glyph(board.planes().compose(planes, at, backdrop), Heat::Dims)
}

/// One opaque or cut-out glyph for each cell of `row`. Stacks that are not yet flat are composed in `spares`.
#[inline(always)]
fn reduce<'a>(
    board: &'a Framebuffer,
    row: Rect,
    backdrop: Pixel,
    spares: &'a mut Vec<Glyph>,
) -> Vec<&'a Glyph> {
    let length = row.size().x as usize;
    let showing = board.showing_from(row.min, length);
    let (mut glyphs, mut has_stacks) = (vec![&Glyph::CLEAR; length], false);
    for (glyph, place) in glyphs.iter_mut().zip(showing) {
        match whole(board, place) {
            Some(whole) => *glyph = whole,
            None => has_stacks = true,
        }
    }
    if has_stacks {
        spares.resize(showing.len(), Glyph::CLEAR);
        for (column, (place, spare)) in showing.iter().zip(spares).enumerate() {
            if whole(board, place).is_none() {
                *spare = composed(board, place.under, row.min + IVec2::X * column as i32, backdrop);
                glyphs[column] = spare;
            }
        }
    }
    glyphs
}

/// Writes `N` rows of each glyph from row `top` down, leaving out the first `skip` pixels and any that do not fit.
#[inline(always)]
fn draw_lines<const N: usize>(
    mut lines: [&mut [Bytes]; N],
    glyphs: &[&Glyph],
    skip: usize,
    top: usize,
    backdrop: Pixel,
) {
    let shown = |pixel: Pixel| ink::cut_out(pixel, backdrop).to_le_bytes();
    let length = lines[0].len();
    let head = ((SIDE - skip) % SIDE).min(length);
    let whole = &glyphs[usize::from(skip > 0)..][..(length - head) / SIDE];
    let tail = head + whole.len() * SIDE;
    let mut middles: [&mut [[Bytes; SIDE]]; N] = std::array::from_fn(|_| Default::default());
    for (y, line) in lines.iter_mut().enumerate() {
        let (first, last) = (&glyphs[0].0[top + y], &glyphs[glyphs.len() - 1].0[top + y]);
        line[..head].iter_mut().zip(&first[skip..]).for_each(|(target, &pixel)| *target = shown(pixel));
        line[tail..].iter_mut().zip(last).for_each(|(target, &pixel)| *target = shown(pixel));
        middles[y] = &mut line[head..].as_chunks_mut().0[..whole.len()];
    }
    for (column, &glyph) in whole.iter().enumerate() {
        for (y, middle) in middles.iter_mut().enumerate() {
            mix_row(&mut middle[column], &glyph.0[top + y], |pixel, _| ink::cut_out(pixel, backdrop));
        }
    }
}

/// Whether [`draw_over`] would draw anything in `area`.
pub(super) fn has_canopy_in(board: &Framebuffer, origin: IVec2, area: Rect) -> bool {
    let (cells, _) = cells_in(area, origin);
    let row = |y| board.showing_from(IVec2::new(cells.min.x, y), cells.size().x as usize);
    (cells.min.y..cells.max.y).flat_map(row).any(|place| place.over != 0)
}

/// Draws the canopy, and what lies on it, over `area`.
pub(super) fn draw_over(board: &Framebuffer, origin: IVec2, area: Rect, surface: &mut Surface) {
    if !board.planes().has_canopy() {
        return;
    }
    let (cells, covered) = cells_in(area, origin);
    widest(
        #[inline(always)]
        || {
            for y in cells.min.y..cells.max.y {
                let showing = board.showing_from(IVec2::new(cells.min.x, y), cells.size().x as usize);
                for (x, place) in (cells.min.x..).zip(showing) {
                    if place.over == 0 {
                        continue;
                    }
                    let corner = IVec2::new(x, y) * GLYPH + origin;
                    match board.flats().glyph(place.canopy) {
                        Some(flat) => {
                            surface.stamp(flat, board.flats().coverage(place.canopy), corner, covered)
                        }
                        None => board.planes().each_glyph(
                            place.over,
                            IVec2::new(x, y),
                            #[inline(always)]
                            |glyph, coverage| surface.stamp(glyph, coverage, corner, covered),
                        ),
                    }
                }
            }
        },
    );
}
