//! Draws a framebuffer's scenery, in two goes with the sprites between. Planes alone go to the rasteriser, which
//! flattens them. Once there are collages among them, each plane and collage is drawn in its turn.

use glam::IVec2;

use super::collage::Collage;
use super::ink::{self, Pixel};
use super::planes::PlaneSet;
use super::surface::Surface;
use super::vectors::widest;
use super::{BOARD_CELLS, Framebuffer, GLYPH, GlyphId, Rect, Sighting, raster};

/// How many rows of pixels of the canopy are put together at once.
const BAND: i32 = 64;

#[derive(Clone, Copy)]
pub(super) struct Layering<'a> {
    pub board: &'a Framebuffer,
    /// The board's pixel in the middle of the view. With none, parallax moves nothing.
    pub eye: Option<IVec2>,
}

#[derive(Clone, Copy)]
enum Slice<'a> {
    Plane(PlaneSet),
    Collage(&'a Collage),
}

impl<'a> Layering<'a> {
    /// Sets every pixel of `area` to what lies under the sprites, or to `backdrop` where that is clear.
    pub fn draw_under(self, backdrop: Pixel, origin: IVec2, area: Rect, surface: &mut Surface) {
        if self.board.collages().is_empty() {
            return raster::draw_under(self.board, backdrop, origin, area, surface);
        }
        surface.fill(area, backdrop);
        for slice in self.slices().into_iter().filter(|&slice| !self.is_canopy(slice)) {
            self.draw(slice, origin, area, surface);
        }
        self.dim(origin, area, surface);
    }

    /// Draws the canopy, and what lies on it, over `area`.
    pub fn draw_over(self, origin: IVec2, area: Rect, surface: &mut Surface) {
        if self.board.collages().is_empty() {
            return raster::draw_over(self.board, origin, area, surface);
        }
        let mut slices = self.slices();
        slices.drain(..slices.iter().position(|&slice| self.is_canopy(slice)).unwrap_or(slices.len()));
        if slices.is_empty() || area.is_empty() {
            return;
        }
        let (mut bytes, mut row) = (Vec::new(), Vec::new());
        for top in (area.min.y..area.max.y).step_by(BAND as usize) {
            let band = Rect::new(area.min.x, top, area.size().x, BAND).intersect(area);
            let mut canopy = cleared(&mut bytes, band.size());
            self.draw_canopy(&slices, origin - band.min, &mut canopy);
            for (y, line) in (top..).zip(canopy.rows(canopy.bounds())) {
                row.clear();
                row.extend(line.iter().map(|&pixel| Pixel::from_le_bytes(pixel)));
                surface.tile(&row, 0, Rect::new(band.min.x, y, band.size().x, 1));
            }
        }
    }

    /// Whether [`Self::draw_over`] might draw anything in `area`.
    pub fn has_canopy_in(self, origin: IVec2, area: Rect) -> bool {
        match self.board.collages() {
            [] => raster::has_canopy_in(self.board, origin, area),
            _ => self.slices().into_iter().any(|slice| self.is_canopy(slice)),
        }
    }

    /// The glyphs at a pixel of the board, from the front to the back.
    pub fn glyphs_at(self, point: IVec2) -> Vec<GlyphId> {
        let (cell, planes) = (point.div_euclid(IVec2::splat(GLYPH)), self.board.planes());
        let glyphs = |slice: Slice| match slice {
            Slice::Plane(plane) => {
                planes.cells(plane & self.board.planes_showing(cell), cell).map(|cell| cell.glyph()).collect()
            }
            Slice::Collage(collage) => collage.glyphs_at(self.board.supply(), self.eye, point),
        };
        self.slices().into_iter().rev().flat_map(glyphs).collect()
    }

    /// The tiles and pictures at a pixel of the board, from the front to the back.
    pub fn sightings(self, point: IVec2) -> Vec<Sighting> {
        let (at, planes) = (point.div_euclid(IVec2::splat(GLYPH)), self.board.planes());
        let sight = |cell| Sighting::of_cell(planes.pages(), cell, planes.ink(cell), at * GLYPH, point);
        let sightings = |slice: Slice| match slice {
            Slice::Plane(plane) => {
                planes.cells(plane & self.board.planes_showing(at), at).filter_map(sight).collect()
            }
            Slice::Collage(collage) => collage.sightings(self.board.supply(), self.eye, point),
        };
        self.slices().into_iter().rev().flat_map(sightings).collect()
    }

    /// Puts the canopy together on a clear surface. A slice that is no canopy has been drawn under the sprites, and
    /// is drawn again here only where there is canopy under it, so that the slices keep their order.
    fn draw_canopy(self, slices: &[Slice], origin: IVec2, canopy: &mut Surface) {
        let (all, mut bytes) = (canopy.bounds(), Vec::new());
        for run in slices.chunk_by(|&a, &b| self.is_canopy(a) == self.is_canopy(b)) {
            if self.is_canopy(run[0]) {
                run.iter().for_each(|&slice| self.draw(slice, origin, all, canopy));
                continue;
            }
            let mut upper = cleared(&mut bytes, all.size());
            run.iter().for_each(|&slice| self.draw(slice, origin, all, &mut upper));
            for (under, top) in canopy.rows(all).flatten().zip(upper.rows(all).flatten()) {
                let [top, canopy] = [*top, *under].map(Pixel::from_le_bytes);
                *under = ink::scale(top, ink::alpha(canopy))
                    .wrapping_add(ink::scale(canopy, !ink::alpha(top)))
                    .to_le_bytes();
            }
        }
        self.dim(origin, all, canopy);
    }

    /// The planes and collages, from the bottom up.
    fn slices(self) -> Vec<Slice<'a>> {
        let (mut slices, mut drawn) = (Vec::new(), 0);
        for (planes_under, collage) in self.board.collages() {
            slices.extend((drawn..*planes_under).map(|plane| Slice::Plane(1 << plane)));
            slices.push(Slice::Collage(collage));
            drawn = *planes_under;
        }
        slices.extend((drawn..self.board.planes().count()).map(|plane| Slice::Plane(1 << plane)));
        slices
    }

    fn is_canopy(self, slice: Slice) -> bool {
        match slice {
            Slice::Plane(plane) => self.board.planes().canopies() & plane != 0,
            Slice::Collage(collage) => collage.is_canopy,
        }
    }

    fn draw(self, slice: Slice, origin: IVec2, area: Rect, surface: &mut Surface) {
        let clip = area.intersect(Rect::at(origin, BOARD_CELLS * GLYPH));
        match slice {
            _ if clip.is_empty() => {}
            Slice::Collage(collage) => collage.draw(self.board.supply(), self.eye, origin, clip, surface),
            Slice::Plane(plane) => widest(
                #[inline(always)]
                || {
                    for cell in raster::cells_in(clip, origin).0.points() {
                        self.board.planes().each_glyph(
                            plane,
                            cell,
                            #[inline(always)]
                            |glyph, coverage| surface.stamp(glyph, coverage, cell * GLYPH + origin, clip),
                        );
                    }
                },
            ),
        }
    }

    fn dim(self, origin: IVec2, area: Rect, surface: &mut Surface) {
        let dimming = self.board.dimming();
        if !dimming.is_on() || area.is_empty() {
            return;
        }
        let cell = |pixel: IVec2| (pixel - origin).div_euclid(IVec2::splat(GLYPH));
        for at in (Rect { min: cell(area.min), max: cell(area.max - 1) + 1 }).points() {
            let (heat, square) = (self.board.heat_at(at), Rect::at(at * GLYPH + origin, IVec2::splat(GLYPH)));
            for pixel in surface.rows(square.intersect(area)).flatten() {
                *pixel = dimming.pixel(Pixel::from_le_bytes(*pixel), heat).to_le_bytes();
            }
        }
    }
}

fn cleared(bytes: &mut Vec<u8>, size: IVec2) -> Surface<'_> {
    bytes.clear();
    bytes.resize(size.element_product() as usize * 4, 0);
    Surface::new(bytes, size)
}
