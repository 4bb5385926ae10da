//! A block of glyphs at any pixel position: how it is styled, and how it is rasterised.

use enum_map::Enum;
use glam::IVec2;

use super::glyph::{Coverage, Glyph};
use super::ink::{self, Pixel};
use super::runs::{PixelRun, RunList, Runs};
use super::surface::Surface;
use super::{Block, Flip, GLYPH, GlyphId, Ink, Pages, Rect, Rgb, Sighting};

/// The point of a sprite that is put at its position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Anchor {
    TopLeft,
    Centre,
    /// The middle of the bottom edge.
    Feet,
}

/// The glyph memory that a sprite reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum SpriteSource {
    Charset,
    Board,
    Miniature(usize),
}

/// Whether a sprite may be left out of a frame that is full.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Enum)]
pub enum Priority {
    #[default]
    Decoration,
    /// It is always drawn, so whoever pushes such sprites must keep their number in bounds.
    Essential,
}

/// How a sprite fills the runs of a shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Filling {
    /// The top row of its first glyph, begun afresh in each run.
    Grain,
    /// Its whole block, repeated from its position.
    Pattern,
}

/// The setters chain on the sprite just drawn: `canvas.sprite(frame, feet).mirror(left).opacity(0.5);`
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sprite {
    pub(super) source: SpriteSource,
    pub(super) priority: Priority,
    /// Sprites on the actors' layer are drawn in the order of this.
    pub(super) feet: i32,
    pub(super) block: Block,
    pub(super) silhouette: Option<Rgb>,
    pub(super) rim: Option<Pixel>,
    at: IVec2,
    anchor: Anchor,
    flip: Flip,
    ink: Ink,
    zoom: i32,
    span: Option<IVec2>,
    shape: Option<(RunList, Filling)>,
    clip: Rect,
}

impl Sprite {
    pub fn new(block: Block, at: IVec2, anchor: Anchor) -> Self {
        // Far enough to be out of sight, near enough that adding sizes and offsets cannot overflow.
        let at = at.clamp(Rect::EVERYWHERE.min, Rect::EVERYWHERE.max);
        Self {
            source: SpriteSource::Charset,
            priority: Priority::Decoration,
            feet: at.y,
            block,
            silhouette: None,
            rim: None,
            at,
            anchor,
            flip: Flip::NONE,
            ink: Ink::PLAIN,
            zoom: 1,
            span: None,
            shape: None,
            clip: Rect::EVERYWHERE,
        }
    }

    pub(crate) fn anchor(&mut self, anchor: Anchor) -> &mut Self {
        self.anchor = anchor;
        self
    }

    /// Moves the picture by whole pixels without changing its place in the order: a jump, a recoil.
    pub(crate) fn nudge(&mut self, x: i32, y: i32) -> &mut Self {
        self.at += IVec2::new(x, y);
        self
    }

    /// Sorts it as if its feet were this many pixels further down, without moving it.
    pub(crate) fn forward(&mut self, pixels: i32) -> &mut Self {
        self.feet += pixels;
        self
    }

    /// Flips the whole block, after any flip it already has.
    pub(crate) fn flip(&mut self, flip: Flip) -> &mut Self {
        self.flip = self.flip.then(flip);
        self
    }

    /// Swaps left and right if `mirrored`.
    pub(crate) fn mirror(&mut self, mirrored: bool) -> &mut Self {
        self.flip(Flip::new(mirrored, false, false))
    }

    /// Multiplies its colours so that white paint becomes `colour`.
    pub(crate) fn tint(&mut self, colour: Rgb) -> &mut Self {
        self.ink = self.ink.tinted(colour);
        self
    }

    /// Moves its colours `amount` (0 to 1) of the way to `colour`. At 1 it is a silhouette.
    pub(crate) fn flash(&mut self, colour: Rgb, amount: f32) -> &mut Self {
        self.ink = self.ink.flashed(colour, amount);
        self
    }

    /// Sets how much of the sprite shows, from 0 (none) to 1.
    pub(crate) fn opacity(&mut self, opacity: f32) -> &mut Self {
        self.ink = self.ink.faded(opacity);
        self
    }

    pub(crate) fn ink(&mut self, ink: Ink) -> &mut Self {
        self.ink = ink;
        self
    }

    /// Enlarges it a whole number of times.
    pub(crate) fn zoom(&mut self, times: i32) -> &mut Self {
        self.zoom = times.max(1);
        self
    }

    /// Cuts it short, or repeats it, to this size in pixels.
    pub(crate) fn span(&mut self, width: i32, height: i32) -> &mut Self {
        self.span = Some(IVec2::new(width, height));
        self
    }

    /// Cuts it short, or repeats it, to this width in pixels: a bar.
    pub fn width(&mut self, width: i32) -> &mut Self {
        self.span(width, self.bounds().size().y)
    }

    /// Repeats the top row of its first glyph along each of a shape's runs, which are measured from its position.
    pub(crate) fn shape(&mut self, shape: RunList) -> &mut Self {
        self.shape = Some((shape, Filling::Grain));
        self
    }

    /// Repeats its whole block from its position, unflipped, and shows that only inside a shape.
    pub(crate) fn pattern(&mut self, shape: RunList) -> &mut Self {
        self.shape = Some((shape, Filling::Pattern));
        self
    }

    /// On the actors' layer, shows it in `colour` wherever the canopy hides it. Unless it is a giant, the same goes
    /// for a tall sprite in front of it.
    pub(crate) fn silhouette(&mut self, colour: Rgb) -> &mut Self {
        self.silhouette = Some(colour);
        self
    }

    /// Gives one that has a silhouette an outline of light over everything, and shows it through tall
    /// sprites, whatever its size, and through decoration in the air. Over a tall sprite, the light is edged with dark.
    pub(crate) fn rim(&mut self, colour: Rgb, opacity: f32) -> &mut Self {
        self.rim = Some(colour.with_alpha(ink::byte(opacity)));
        self
    }

    /// Shows only this part of it, measured from its top left corner as drawn. Set size and position first.
    pub(crate) fn crop(&mut self, part: Rect) -> &mut Self {
        self.clip(part.moved(self.bounds().min))
    }

    /// Shows only what is inside `area`, which is in its layer's coordinates: the viewport's or the board's.
    pub(crate) fn clip(&mut self, area: Rect) -> &mut Self {
        self.clip = self.clip.intersect(area);
        self
    }

    /// The size of one copy of the block as drawn.
    fn period(&self) -> IVec2 {
        self.flip.size(self.block.size()) * GLYPH * self.zoom
    }

    #[inline]
    fn bounds(&self) -> Rect {
        let size = self.span.unwrap_or(self.period());
        let corner = match self.anchor {
            Anchor::TopLeft => self.at,
            Anchor::Centre => self.at - size / 2,
            Anchor::Feet => self.at - IVec2::new(size.x / 2, size.y),
        };
        Rect::at(corner, size)
    }

    /// The part of its layer that it can paint.
    #[inline]
    pub(super) fn shown(&self) -> Rect {
        if self.shape.is_some() { self.clip } else { self.bounds().intersect(self.clip) }
    }

    /// Hands `visit` rectangles of its layer that hold every pixel which it paints.
    #[inline]
    pub(super) fn each_painted_area(&self, runs: &Runs, mut visit: impl FnMut(Rect)) {
        let Some((shape, _)) = self.shape else { return visit(self.shown()) };
        for run in runs.of(shape) {
            visit(Rect::at(run.start + self.at, IVec2::new(run.length, 1)).intersect(self.clip));
        }
    }

    /// Whether an equal sprite of a later frame looks the same. Shapes and miniatures are numbered afresh in each.
    pub(super) fn outlasts_frame(&self) -> bool {
        self.shape.is_none() && !matches!(self.source, SpriteSource::Miniature(_))
    }

    /// Whether it can hide all of an ordinary actor, who is two glyphs high.
    pub(super) fn is_tall(&self) -> bool {
        self.shape.is_none() && self.bounds().size().y > 2 * GLYPH
    }

    /// Whether `figure` must be shown through this sprite, which is tall.
    pub(super) fn can_hide(&self, figure: &Self) -> bool {
        let is_giant = figure.bounds().size().max_element() > 4 * GLYPH && figure.rim.is_none();
        // The parts of one body have one silhouette and stand on one row, or nearly. They hide each other by design.
        let is_same_body = self.silhouette == figure.silhouette && self.feet - figure.feet < GLYPH;
        self.feet >= figure.feet
            && !is_giant
            && !is_same_body
            && !self.shown().intersect(figure.shown()).is_empty()
    }

    /// The glyph whose square covers `point`, unless it is blank or this is a shape.
    pub(super) fn glyph_at(&self, pages: &Pages, point: IVec2) -> Option<GlyphId> {
        if !self.shown().contains(point) || self.shape.is_some() || self.block == Block::EMPTY {
            return None;
        }
        let square = (point - self.bounds().min) % self.period() / (GLYPH * self.zoom);
        let glyph = self.glyph_in(square);
        (pages.coverage(glyph) != Coverage::Empty).then_some(glyph)
    }

    /// What of its picture is at `point`. A shape or a flat wash of colour shows none.
    pub(super) fn sighting(&self, pages: &Pages, point: IVec2) -> Option<Sighting> {
        let is_picture =
            self.shape.is_none() && self.block != Block::EMPTY && self.flat_colour(pages).is_none();
        if !is_picture || !self.shown().contains(point) || matches!(self.source, SpriteSource::Miniature(_)) {
            return None;
        }
        let (offset, period) = ((point - self.bounds().min) % self.period(), self.period());
        let within = self.flip.undone().place(offset / self.zoom, period / self.zoom);
        Sighting::of_block(pages, self.block, within, self.ink, self.shown())
    }

    /// What is left to see of `area` under this sprite, which hides it only if it cuts a band off its top or bottom.
    pub(super) fn leaves<'a>(&self, area: Rect, pages: impl FnOnce() -> Option<&'a Pages>) -> Rect {
        if self.shown().size().x < area.size().x {
            return area;
        }
        let [above, below, left, right] = area.around(self.shown());
        let is_band = left.is_empty() && right.is_empty() && (above.is_empty() || below.is_empty());
        let rest = if above.is_empty() { below } else { above };
        let hides = is_band
            && rest != area
            && self.shape.is_none()
            && !self.ink.is_translucent()
            && pages().is_some_and(|pages| pages.is_opaque(self.block));
        if hides { rest } else { area }
    }

    /// Draws it inside `area` of a surface on which its layer's corner lies at `origin`.
    #[inline(always)]
    pub(super) fn draw(&self, pages: &Pages, runs: &Runs, origin: IVec2, area: Rect, surface: &mut Surface) {
        let clip = self.shown().moved(origin).intersect(area);
        if clip.is_empty() || self.block == Block::EMPTY {
            return;
        }
        match self.shape {
            Some((shape, Filling::Grain)) => {
                return self.draw_runs(pages, runs.of(shape), origin, clip, surface);
            }
            Some((shape, Filling::Pattern)) => {
                return self.draw_pattern(pages, runs.of(shape), origin, clip, surface);
            }
            None => {}
        }
        if let Some(colour) = self.flat_colour(pages) {
            return surface.wash(clip, colour);
        }
        let (corner, side) = (self.bounds().min + origin, GLYPH * self.zoom);
        if self.span.is_none() && self.zoom == 1 {
            return self.draw_once(pages, corner, clip, surface);
        }
        let grid = self.flip.size(self.block.size());
        let squares = Rect { min: (clip.min - corner) / side, max: (clip.max - corner + side - 1) / side };
        // Each glyph is styled once, however often the block repeats.
        let (distinct, first, period) = (squares.size().min(grid), squares.min % grid, self.period());
        for row in 0..distinct.y {
            for column in 0..distinct.x {
                let step = IVec2::new(column, row);
                let place = IVec2::select((first + step).cmplt(grid), first + step, first + step - grid);
                let start = corner + (squares.min + step) * side;
                self.with_glyph(
                    pages,
                    place,
                    #[inline(always)]
                    |glyph, coverage| {
                        let mut at = start;
                        while at.y < clip.max.y {
                            match self.zoom {
                                1 => surface.stamp(glyph, coverage, at, clip),
                                zoom => surface.stamp_zoomed(glyph, coverage, zoom, at, clip),
                            }
                            at.x += period.x;
                            if at.x >= clip.max.x {
                                at = IVec2::new(start.x, at.y + period.y);
                            }
                        }
                    },
                );
            }
        }
    }

    /// Draws the block at its own size and with no repeats, as nearly every sprite is.
    #[inline(always)]
    fn draw_once(&self, pages: &Pages, corner: IVec2, clip: Rect, surface: &mut Surface) {
        let (first, last) = ((clip.min - corner) / GLYPH, (clip.max - corner - 1) / GLYPH);
        for row in first.y..last.y + 1 {
            for column in first.x..last.x + 1 {
                let place = IVec2::new(column, row);
                self.with_glyph(
                    pages,
                    place,
                    #[inline(always)]
                    |glyph, coverage| surface.stamp(glyph, coverage, corner + place * GLYPH, clip),
                );
            }
        }
    }

    /// Hands `draw` the glyph at `place` in the block as it is drawn, flipped and inked, unless it is empty.
    #[inline(always)]
    fn with_glyph(&self, pages: &Pages, place: IVec2, draw: impl FnOnce(&Glyph, Coverage)) {
        let id = self.glyph_in(place);
        let coverage = pages.coverage(id).with(self.ink);
        if coverage != Coverage::Empty {
            let is_plain = self.flip == Flip::NONE && self.ink == Ink::PLAIN;
            let glyph = if is_plain { pages.glyph(id) } else { &pages.glyph(id).styled(self.flip, self.ink) };
            draw(glyph, coverage);
        }
    }

    /// The glyph at `place` in the block as it is drawn.
    #[inline(always)]
    fn glyph_in(&self, place: IVec2) -> GlyphId {
        self.block.glyph(self.flip.undone().place(place, self.flip.size(self.block.size())))
    }

    #[inline(always)]
    fn draw_runs(&self, pages: &Pages, runs: &[PixelRun], origin: IVec2, clip: Rect, surface: &mut Surface) {
        let mut row = pages.glyph(self.block.glyph(IVec2::ZERO)).0[0];
        self.ink.apply(&mut row);
        for run in runs {
            let line = Rect::at(run.start + self.at + origin, IVec2::new(run.length, 1));
            surface.repeat(&row, line, clip);
        }
    }

    #[inline(always)]
    fn draw_pattern(
        &self,
        pages: &Pages,
        runs: &[PixelRun],
        origin: IVec2,
        clip: Rect,
        surface: &mut Surface,
    ) {
        let (corner, period) = (self.at + origin, self.block.size() * GLYPH);
        let (mut row, mut row_y) = (Vec::new(), None);
        for run in runs {
            let line = Rect::at(run.start + corner, IVec2::new(run.length, 1)).intersect(clip);
            if line.is_empty() {
                continue;
            }
            let place = (line.min - corner).rem_euclid(period);
            if row_y.replace(place.y) != Some(place.y) {
                let glyph = |x| pages.glyph(self.block.glyph(IVec2::new(x, place.y / GLYPH)));
                row.clear();
                (0..self.block.size().x).for_each(|x| row.extend(glyph(x).0[(place.y % GLYPH) as usize]));
                self.ink.apply(&mut row);
            }
            surface.tile(&row, place.x as usize, line);
        }
    }

    /// The colour of a sprite that spreads one glyph of one colour over an area: a bar, a panel, a fade.
    fn flat_colour(&self, pages: &Pages) -> Option<Pixel> {
        let is_spread = self.span.is_some() && self.block.size() == IVec2::ONE;
        let mut colour = [is_spread.then(|| pages.glyph(self.block.glyph(IVec2::ZERO)))?.flat_colour()?];
        self.ink.apply(&mut colour);
        Some(colour[0])
    }
}
