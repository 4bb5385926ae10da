//! Scenery that cells cannot hold: pictures at any pixel, scaled, turned or repeated, that scroll at their own speed.

use glam::{Affine2, BVec2, IVec2, Vec2};

use super::glyph::{Coverage, SIDE};
use super::ink::Pixel;
use super::surface::Surface;
use super::{Block, Flip, GLYPH, GlyphId, Ink, Pages, Rect, Sighting};

/// How many pieces share one rectangle, by which all are passed over when they are out of sight.
const BATCH: usize = 32;
/// The fewest pixels of a repeated picture that are laid at once.
const SHORTEST_ROW: usize = 64;
/// How far a sample is moved up and left, in the board's pixels, so that one on an edge falls as it does in Tiled.
const HAIR: f32 = 1.0 / 256.0;

/// A picture that collages show: a block of the framebuffer's pages, cut to a size in pixels.
#[derive(Clone, Copy)]
pub(super) struct Cutout {
    pub block: Block,
    pub size: IVec2,
}

/// An entry in a framebuffer's list of cutouts. Changing it changes every piece that shows it.
#[derive(Clone, Copy)]
pub struct CutoutId(pub(super) u32);

#[derive(Clone, Copy)]
pub struct Parallax {
    /// How fast it scrolls, where the board's speed is 1.
    pub factor: Vec2,
    /// The pixel of the board that is in the middle of the view when it is not moved.
    pub origin: Vec2,
}

#[derive(Clone, Copy)]
struct Scrap {
    corner: IVec2,
    cutout: CutoutId,
    orientation: Orientation,
}

#[derive(Clone, Copy)]
enum Orientation {
    Flipped(Flip),
    /// Its place among the collage's warps.
    Warped(u16),
}

/// How a scaled or turned piece lies.
struct Warp {
    /// Takes a pixel of the board to the cutout's.
    to_cutout: Affine2,
    area: Rect,
}

/// One layer of pieces, from the back to the front. Places are board pixels.
pub struct Collage {
    pieces: Vec<Scrap>,
    /// The rectangle round each batch of pieces.
    batches: Vec<Rect>,
    warps: Vec<Warp>,
    /// Along which axes its pieces repeat, from one end of `map` to the other.
    repeats: BVec2,
    pub(super) map: Rect,
    ink: Ink,
    parallax: Parallax,
    pub(super) is_canopy: bool,
}

/// The glyphs that collages draw from.
#[derive(Clone, Copy)]
pub(super) struct Supply<'a> {
    pub pages: &'a Pages,
    pub cutouts: &'a [Cutout],
}

impl Collage {
    pub fn new(map: Rect, ink: Ink, parallax: Parallax, is_canopy: bool) -> Self {
        let (pieces, batches, warps, repeats) = Default::default();
        Self { pieces, batches, warps, repeats, map, ink, parallax, is_canopy }
    }

    /// `area` must be the size of the cutout once it is flipped.
    pub fn paste(&mut self, cutout: CutoutId, flip: Flip, area: Rect) {
        self.add(cutout, Orientation::Flipped(flip), area);
    }

    /// `to_cutout` takes a pixel of the board to the cutout's, and `area` holds all that it shows. A collage takes
    /// 65,536 of these.
    pub fn paste_warped(&mut self, cutout: CutoutId, to_cutout: Affine2, area: Rect) {
        if let Ok(index) = self.warps.len().try_into() {
            self.warps.push(Warp { to_cutout, area });
            self.add(cutout, Orientation::Warped(index), area);
        }
    }

    /// Repeats its pieces, unflipped, along these axes.
    pub fn repeat(&mut self, axes: BVec2) {
        self.repeats = axes;
    }

    fn add(&mut self, cutout: CutoutId, orientation: Orientation, area: Rect) {
        if area.is_empty() {
            return;
        }
        match self.batches.last_mut().filter(|_| !self.pieces.len().is_multiple_of(BATCH)) {
            Some(batch) => *batch = Rect { min: batch.min.min(area.min), max: batch.max.max(area.max) },
            None => self.batches.push(area),
        }
        self.pieces.push(Scrap { corner: area.min, cutout, orientation });
    }

    /// How far it is moved while `eye` is the pixel in the middle of the view.
    fn shift(&self, eye: Option<IVec2>) -> IVec2 {
        let Parallax { factor, origin } = self.parallax;
        let shift = eye.map_or(Vec2::ZERO, |eye| (1.0 - factor) * (eye.as_vec2() - origin));
        (shift + 0.5).floor().as_ivec2().clamp(Rect::EVERYWHERE.min / 4, Rect::EVERYWHERE.max / 4)
    }

    /// The pieces that may show in `area`, which is measured as they are.
    fn pieces_in(&self, area: Rect) -> impl DoubleEndedIterator<Item = &Scrap> {
        let batches = self.batches.iter().zip(self.pieces.chunks(BATCH));
        batches
            .filter(move |(batch, _)| self.repeats.any() || !batch.intersect(area).is_empty())
            .flat_map(|(_, pieces)| pieces)
    }

    /// The pixels that a piece may cover, measured as it is, once the collage has been moved by `shift`.
    fn area(&self, piece: &Scrap, size: IVec2, shift: IVec2) -> Rect {
        let own = match piece.orientation {
            Orientation::Flipped(flip) => Rect::at(piece.corner, flip.size(size)),
            Orientation::Warped(index) => self.warps[usize::from(index)].area,
        };
        let map = self.map.moved(-shift);
        Rect {
            min: IVec2::select(self.repeats, map.min, own.min),
            max: IVec2::select(self.repeats, map.max, own.max),
        }
    }

    /// The pixel of its cutout that a piece shows at `point` of its area, if any.
    #[inline(always)]
    fn source(&self, piece: &Scrap, size: IVec2, point: IVec2) -> Option<IVec2> {
        let pixel = match piece.orientation {
            Orientation::Flipped(_) if self.repeats.any() => (point - piece.corner).rem_euclid(size),
            Orientation::Flipped(flip) => flip.undone().place(point - piece.corner, flip.size(size)),
            Orientation::Warped(index) => {
                let exact =
                    self.warps[usize::from(index)].to_cutout.transform_point2(point.as_vec2() + (0.5 - HAIR));
                exact.cmpge(Vec2::ZERO).all().then(|| exact.as_ivec2())?
            }
        };
        pixel.cmplt(size).all().then_some(pixel)
    }

    /// The glyphs that show at a pixel of the board, from the front to the back.
    pub(super) fn glyphs_at(&self, supply: Supply, eye: Option<IVec2>, point: IVec2) -> Vec<GlyphId> {
        let shift = self.shift(eye);
        let point = point - shift;
        let glyph = |piece: &Scrap| {
            let Cutout { block, size } = supply.cutouts[piece.cutout.0 as usize];
            let pixel =
                self.area(piece, size, shift).contains(point).then(|| self.source(piece, size, point))??;
            Some(block.glyph(pixel / GLYPH)).filter(|&glyph| !supply.pages.is_blank(glyph))
        };
        self.pieces_in(Rect::at(point, IVec2::ONE)).rev().filter_map(glyph).collect()
    }

    /// The pieces at a pixel of the board, from the front to the back.
    pub(super) fn sightings(&self, supply: Supply, eye: Option<IVec2>, point: IVec2) -> Vec<Sighting> {
        let shift = self.shift(eye);
        let point = point - shift;
        let sight = |piece: &Scrap| {
            let Cutout { block, size } = supply.cutouts[piece.cutout.0 as usize];
            let area = self.area(piece, size, shift);
            let pixel = area.contains(point).then(|| self.source(piece, size, point))??;
            Some(Sighting::of_block(supply.pages, block, pixel, self.ink, area.moved(shift))?.cut_to(size))
        };
        self.pieces_in(Rect::at(point, IVec2::ONE)).rev().filter_map(sight).collect()
    }

    /// Draws it inside `clip` of a surface on which the board's corner lies at `origin`.
    pub(super) fn draw(
        &self,
        supply: Supply,
        eye: Option<IVec2>,
        origin: IVec2,
        clip: Rect,
        surface: &mut Surface,
    ) {
        let shift = self.shift(eye);
        let origin = origin + shift;
        let in_sight = clip.moved(-origin);
        for piece in self.pieces_in(in_sight) {
            let cutout = supply.cutouts[piece.cutout.0 as usize];
            let shown = self.area(piece, cutout.size, shift).intersect(in_sight);
            match piece.orientation {
                _ if shown.is_empty() => {}
                Orientation::Flipped(flip) if !self.repeats.any() => {
                    self.stamp(
                        supply.pages,
                        cutout,
                        flip,
                        piece.corner + origin,
                        shown.moved(origin),
                        surface,
                    );
                }
                _ => self.sample(supply.pages, cutout, piece, shown, origin, surface),
            }
        }
    }

    /// Draws a cutout a glyph at a time.
    fn stamp(
        &self,
        pages: &Pages,
        cutout: Cutout,
        flip: Flip,
        corner: IVec2,
        clip: Rect,
        surface: &mut Surface,
    ) {
        // A flip brings the part of the last glyphs that is cut away round to the front.
        let (grid, mirrored) =
            (flip.size(cutout.block.size()), BVec2::new(flip.has(Flip::X), flip.has(Flip::Y)));
        let corner = corner - IVec2::select(mirrored, grid * GLYPH - flip.size(cutout.size), IVec2::ZERO);
        let squares = Rect { min: (clip.min - corner) / GLYPH, max: (clip.max - corner + GLYPH - 1) / GLYPH };
        let is_plain = flip == Flip::NONE && self.ink == Ink::PLAIN;
        for square in squares.points() {
            let id = cutout.block.glyph(flip.undone().place(square, grid));
            let coverage = pages.coverage(id).with(self.ink);
            if coverage != Coverage::Empty {
                let glyph = if is_plain { pages.glyph(id) } else { &pages.glyph(id).styled(flip, self.ink) };
                surface.stamp(glyph, coverage, corner + square * GLYPH, clip);
            }
        }
    }

    /// Draws the `shown` part of a piece a pixel at a time.
    fn sample(
        &self,
        pages: &Pages,
        cutout: Cutout,
        piece: &Scrap,
        shown: Rect,
        origin: IVec2,
        surface: &mut Surface,
    ) {
        let pixel = |at: IVec2| -> Pixel {
            pages.glyph(cutout.block.glyph(at / GLYPH)).0[at.y as usize % SIDE][at.x as usize % SIDE]
        };
        let period =
            if self.repeats.x { SHORTEST_ROW.next_multiple_of(cutout.size.x as usize) } else { usize::MAX };
        let mut row = Vec::new();
        for y in shown.min.y..shown.max.y {
            let sources =
                (shown.min.x..shown.max.x).map(|x| self.source(piece, cutout.size, IVec2::new(x, y)));
            row.clear();
            row.extend(sources.take(period).map(|source| source.map_or(0, pixel)));
            self.ink.apply(&mut row);
            surface.tile(&row, 0, Rect::new(shown.min.x, y, shown.size().x, 1).moved(origin));
        }
    }
}
