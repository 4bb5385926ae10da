//! The drawing calls that every part of the view uses. Each returns the sprite just drawn, to be styled:
//! `canvas.sprite(walk.looped(tick), feet).mirror(facing_left).flash(palette::WHITE, 0.8);`

use std::borrow::Cow;
use std::sync::Arc;

use glam::{IVec2, Vec2};
use unicode_normalization::UnicodeNormalization;

use super::motion::floor;
pub use super::pen::Pen;
use super::text_log::TextLog;
pub use super::text_log::WrittenLine;
use crate::assets::Content;
use crate::assets::looks::{Animation, Art, Frame, Looks, palette};
use crate::assets::wording::Wording;
use crate::console::{
    Anchor, Block, Console, GLYPH, Ink, Layer, Miniature, Priority, Rect, Rgb, STATUS_HEIGHT, Sprite,
    VIEWPORT,
};
use crate::rules::Form;

/// The whole viewport.
pub(crate) const SCREEN: Rect = Rect::at(IVec2::ZERO, VIEWPORT);

/// A position that can be rounded to a pixel.
pub trait Point {
    fn pixel(self) -> IVec2;
}

impl Point for IVec2 {
    fn pixel(self) -> IVec2 {
        self
    }
}

impl Point for Vec2 {
    fn pixel(self) -> IVec2 {
        IVec2::new(floor(self.x + 0.5), floor(self.y + 0.5))
    }
}

impl Point for (i32, i32) {
    fn pixel(self) -> IVec2 {
        self.into()
    }
}

/// What can be drawn: a frame, or an animation, which stands for its first frame.
pub trait Drawable: Copy {
    fn frame_in(self, looks: &Looks) -> Frame;
}

impl Drawable for Frame {
    fn frame_in(self, _: &Looks) -> Frame {
        self
    }
}

impl Drawable for &Animation {
    fn frame_in(self, _: &Looks) -> Frame {
        self.frame(0)
    }
}

impl Drawable for Art {
    fn frame_in(self, looks: &Looks) -> Frame {
        looks[self].frame(0)
    }
}

/// One frame's drawing. Positions are world pixels, except on [`Layer::Viewport`].
pub struct Canvas<'a> {
    pub(crate) looks: &'a Looks,
    pub(crate) wording: &'a Wording,
    console: &'a mut Console,
    /// Added to world coordinates, this gives board coordinates.
    offset: IVec2,
    clip: Rect,
    pub(super) log: TextLog,
}

impl<'a> Canvas<'a> {
    /// Starts a frame on the console.
    pub fn new(console: &'a mut Console, content: &'a Content) -> Self {
        console.begin(&content.charset);
        Self {
            looks: &content.looks,
            wording: &content.wording,
            console,
            offset: IVec2::ZERO,
            clip: Rect::EVERYWHERE,
            log: TextLog::default(),
        }
    }

    /// The console itself, for the fade, the status rows and the planes.
    pub fn console(&mut self) -> &mut Console {
        self.console
    }

    /// Shows the world point `corner` at the top left, under the status bar. Call it before drawing in the world.
    pub(crate) fn look_at(&mut self, corner: impl Point, offset: impl Point) {
        self.offset = offset.pixel();
        self.console.camera.scroll = corner.pixel() + self.offset;
    }

    /// Darkens the world outside the box with these corners.
    pub(crate) fn shade_outside(&mut self, min: impl Point, max: impl Point) {
        self.console.camera.lock = Some(Rect { min: min.pixel(), max: max.pixel() }.moved(self.offset));
    }

    /// The part of the world that the viewport can show.
    pub(crate) fn in_view(&self) -> Rect {
        SCREEN.moved(self.console.camera.scroll - self.offset - IVec2::new(0, STATUS_HEIGHT))
    }

    /// Where a world point is in the viewport.
    pub(crate) fn to_viewport(&self, point: impl Point) -> IVec2 {
        point.pixel() - self.in_view().min
    }

    /// Lies flat under all actors, centred: shadows, plates, scorch marks.
    pub fn ground(&mut self, art: impl Drawable, centre: impl Point) -> &mut Sprite {
        self.draw(Layer::Ground, art, centre).anchor(Anchor::Centre)
    }

    /// Stands on `feet`, in front of whatever stands further up.
    pub(crate) fn sprite(&mut self, art: impl Drawable, feet: impl Point) -> &mut Sprite {
        self.draw(Layer::Actors, art, feet).anchor(Anchor::Feet)
    }

    /// Flies above all actors and under the canopy, centred: shots, sparks.
    pub(crate) fn air(&mut self, art: impl Drawable, centre: impl Point) -> &mut Sprite {
        self.draw(Layer::Air, art, centre).anchor(Anchor::Centre)
    }

    /// An overlay in the world, above the canopy, centred: reticles, health bars.
    pub(crate) fn mark(&mut self, art: impl Drawable, centre: impl Point) -> &mut Sprite {
        self.draw(Layer::Marks, art, centre).anchor(Anchor::Centre)
    }

    /// An overlay in the viewport, by its top left corner.
    pub fn overlay(&mut self, art: impl Drawable, corner: impl Point) -> &mut Sprite {
        self.draw(Layer::Viewport, art, corner)
    }

    /// Draws on any layer, placed by its top left corner.
    pub fn draw(&mut self, layer: Layer, art: impl Drawable, corner: impl Point) -> &mut Sprite {
        let frame = art.frame_in(self.looks);
        self.block(layer, frame.block(self.console.charset()), corner).flip(frame.flip)
    }

    /// The colours of Fang's scarf, its cloth and then its highlight, as his page has them. He may have none.
    pub(crate) fn scarf_colours(&self) -> Option<[Rgb; 2]> {
        let (charset, look) = (self.console.charset(), self.looks.hero(Form::Fang));
        let [cloth, light] =
            look.scarf?.map(|pixel| charset.colour(look.stand.frame(0).block(charset), pixel));
        cloth.map(|cloth| [cloth, light.unwrap_or(cloth)])
    }

    /// Repeats a frame over `area`.
    pub(crate) fn tile(&mut self, layer: Layer, art: impl Drawable, area: Rect) -> &mut Sprite {
        self.draw(layer, art, area.min).span(area.size().x, area.size().y)
    }

    /// Flat colour over `area`.
    pub(crate) fn fill(&mut self, layer: Layer, area: Rect, colour: Rgb) -> &mut Sprite {
        self.tile(layer, Art::Solid, area).tint(colour)
    }

    /// A whole picture from `charset/pictures/`, named by its stem, by its top left corner.
    pub fn picture(&mut self, layer: Layer, name: &str, corner: impl Point) -> &mut Sprite {
        let block = self.console.charset().get(self.wording.picture(name)).unwrap_or(Block::EMPTY);
        self.block(layer, block, corner)
    }

    /// A picture's size in pixels, rounded up to whole glyphs, if there is one of that name.
    pub(crate) fn picture_size(&self, name: &str) -> Option<IVec2> {
        self.console.charset().get(self.wording.picture(name)).map(|block| block.size() * GLYPH)
    }

    /// A whole board at one pixel a cell, as an overlay in the viewport. Crop it to what has been explored.
    pub(crate) fn miniature(&mut self, board: &Arc<Miniature>, corner: impl Point) -> &mut Sprite {
        let sprite = self.console.miniature(board, corner.pixel());
        self.console.push(Layer::Viewport, sprite).clip(self.clip)
    }

    /// Keeps the viewport overlays that `draw` makes inside `area`.
    pub(crate) fn clipped(&mut self, area: Rect, draw: impl FnOnce(&mut Self)) {
        let outer = self.clip;
        self.clip = outer.intersect(area);
        draw(self);
        self.clip = outer;
    }

    /// Shows another world in `area` of the viewport, with its point `corner` at the top left. `draw` draws in it.
    pub(crate) fn inset(&mut self, area: Rect, corner: IVec2, draw: impl FnOnce(&mut Self)) {
        let outer = (self.offset, self.console.camera, self.console.begin_inset());
        (self.offset, self.console.camera.scroll) = (area.min - corner, IVec2::Y * STATUS_HEIGHT);
        draw(self);
        (self.offset, self.console.camera) = (outer.0, outer.1);
        self.console.end_inset(outer.2, area.intersect(self.clip));
    }

    /// Keeps all that `draw` makes, however full the frame is. The viewport's own overlays always are.
    ///
    /// It is for the few sprites of something that the simulation holds, so that memory stays in step with that.
    pub(crate) fn essential(&mut self, draw: impl FnOnce(&mut Self)) {
        let outer = self.console.set_priority(Priority::Essential);
        draw(self);
        self.console.set_priority(outer);
    }

    /// One line of text in the viewport. `at` is on its top edge. It tightens to keep inside the box that is there.
    pub(crate) fn text(&mut self, text: &str, at: impl Point, pen: Pen) {
        self.text_on(Layer::Viewport, text, at, pen);
    }

    /// One line of text on any layer.
    pub(crate) fn text_on(&mut self, layer: Layer, text: &str, at: impl Point, pen: Pen) {
        // macOS types an accent apart from its letter.
        let text: Cow<str> = if text.is_ascii() { text.into() } else { text.nfc().collect() };
        let at = at.pixel();
        let outer = if layer == Layer::Viewport { self.room_at(at) } else { Rect::EVERYWHERE };
        let room = pen.room_in(outer, at);
        let fitted = pen.within(room.size().x).fitting(&text);
        let size = IVec2::new(fitted.width(&text), GLYPH * fitted.zoom);
        let area = Rect::at(at - IVec2::X * pen.indent(size.x), size);
        self.letters(layer, &text, area.min, fitted);
        if layer == Layer::Viewport {
            let is_squeezed = fitted.pitch() != pen.pitch();
            self.log.lines.push(WrittenLine { text: text.into_owned(), area, room, is_squeezed });
        }
    }

    /// Letters in a row from `start`, just as the pen sets them.
    pub(crate) fn letters(&mut self, layer: Layer, text: &str, start: IVec2, pen: Pen) {
        let font = &self.looks.font;
        let edge = pen.edge.iter().map(|&(x, y)| (IVec2::new(x, y) * pen.zoom, palette::INK));
        for (shift, colour) in edge.chain([(IVec2::ZERO, pen.colour)]) {
            let ink = Ink::PLAIN.tinted(colour).faded(pen.opacity);
            for (column, letter) in (0..).zip(text.chars()).filter(|&(_, letter)| !letter.is_whitespace()) {
                let corner = start + shift + IVec2::X * column * pen.pitch();
                for (frame, drop) in font.letter(letter, pen.face()).parts() {
                    self.draw(layer, frame, corner + IVec2::Y * drop * pen.zoom).ink(ink).zoom(pen.zoom);
                }
            }
        }
    }

    /// The inside of the box that a line whose top edge has this point is on, or else the screen.
    pub(crate) fn room_at(&self, top: IVec2) -> Rect {
        self.log.room_at(top + IVec2::Y * GLYPH / 2)
    }

    /// The lines of text that show in the viewport.
    pub fn written(&self) -> &[WrittenLine] {
        &self.log.lines
    }

    /// Any block of the charset's glyphs, by its top left corner.
    pub(crate) fn block(&mut self, layer: Layer, block: Block, corner: impl Point) -> &mut Sprite {
        let (offset, clip) = match layer {
            Layer::Viewport => (IVec2::ZERO, self.clip),
            _ => (self.offset, Rect::EVERYWHERE),
        };
        let sprite = Sprite::new(block, corner.pixel().saturating_add(offset), Anchor::TopLeft);
        self.console.push(layer, sprite).clip(clip)
    }
}
