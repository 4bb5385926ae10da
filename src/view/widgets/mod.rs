//! The pieces that menus, boxes and the status bar are made of: lines of text, frames and bars.

mod keys;
mod typeset;

use std::fmt::Display;

use glam::IVec2;

pub use keys::{Cap, PAD_FACES};
pub use typeset::Typeset;

use super::Hud;
use super::canvas::{Canvas, Pen, Point, SCREEN};
use super::text_log::TextLog;
use crate::assets::looks::{Art, Looks, palette};
use crate::assets::wording::{Line, Wording};
use crate::console::{Flip, GLYPH, Layer, Rect, Rgb};

pub const PLAIN: Pen = Pen::new(palette::WHITE).shadowed();
pub const QUIET: Pen = PLAIN.colour(palette::MIST);
pub const FAINT: Pen = PLAIN.colour(palette::ASH);
pub const BRIGHT: Pen = PLAIN.colour(palette::GOLD);
pub const LARGE: Pen = Pen::new(palette::GOLD).outlined().zoom(2).centred();
/// Pixels from one line of words to the next. It leaves room for a key cap.
pub const LEADING: i32 = 14;

/// What can be written: a line of the wording, or words that are already at hand.
pub trait Phrase {
    fn in_words<'a>(&'a self, wording: &'a Wording) -> &'a str;
}

impl Phrase for Line {
    fn in_words<'a>(&'a self, wording: &'a Wording) -> &'a str {
        wording.line(*self)
    }
}

impl<T: AsRef<str> + ?Sized> Phrase for &T {
    fn in_words<'a>(&'a self, _: &'a Wording) -> &'a str {
        (*self).as_ref()
    }
}

/// Draws the interface on a canvas, in the viewport.
pub struct Ui<'a, 'c> {
    pub canvas: &'a mut Canvas<'c>,
    pub hud: &'a Hud,
    /// Runs on while the game is stopped.
    pub tick: u32,
}

impl<'c> Ui<'_, 'c> {
    pub fn wording(&self) -> &'c Wording {
        self.canvas.wording
    }

    /// The words of a line, with these for its variables.
    pub fn say(&self, line: Line, variables: &[(&str, &dyn Display)]) -> String {
        self.wording().say(line, variables)
    }

    pub fn looks(&self) -> &'c Looks {
        self.canvas.looks
    }

    /// Swings between 0 and 1, once in `period` ticks.
    pub fn pulse(&self, period: u32) -> f32 {
        1.0 - (2.0 * (self.tick % period) as f32 / period as f32 - 1.0).abs()
    }

    /// A little to and fro, in pixels.
    pub fn bob(&self) -> i32 {
        (self.pulse(40) * 2.99) as i32
    }

    pub fn wash(&mut self, area: Rect, colour: Rgb, opacity: f32) {
        if opacity > 0.0 {
            self.canvas.fill(Layer::Viewport, area, colour).opacity(opacity);
        }
    }

    pub fn dim(&mut self, amount: f32) {
        /// From this amount on, what is behind is no longer there to be read.
        const HIDING: f32 = 0.3;
        self.wash(SCREEN, palette::INK, amount);
        if amount >= HIDING {
            self.canvas.log = TextLog::default();
        }
    }

    pub fn text(&mut self, text: impl Phrase, at: impl Point, pen: Pen) {
        self.canvas.text(text.in_words(self.wording()), at, pen);
    }

    /// A name at `at`, and a figure that ends at `right` on the same line. The name makes room for the figure.
    pub fn entry(
        &mut self,
        (name, pen): (impl Phrase, Pen),
        (figure, its_pen): (&str, Pen),
        at: IVec2,
        right: i32,
    ) {
        self.text(name, at, pen.within(right - at.x - its_pen.width(figure) - GLYPH));
        self.text(figure, at.with_x(right), its_pen.right());
    }

    /// Stretches a frame of three glyphs by three over `area`. Text that is drawn on it keeps inside it.
    pub fn frame(&mut self, frame: Art, area: Rect) {
        self.canvas.log.enclose(area, if frame == Art::ClothFrame { 6 } else { 2 });
        let frame = self.looks()[frame].frame(0);
        let cuts = |min: i32, max: i32| {
            let rim = GLYPH.min((max - min) / 2);
            [(0, min, min + rim), (1, min + rim, max - rim), (2, max - rim, max)]
        };
        for (row, top, bottom) in cuts(area.min.y, area.max.y) {
            for (column, left, right) in cuts(area.min.x, area.max.x) {
                let part = Rect { min: IVec2::new(left, top), max: IVec2::new(right, bottom) };
                // The far edges keep their outer side when there is no room for all of them.
                let corner = IVec2::new(
                    if column == 2 { right - GLYPH } else { left },
                    if row == 2 { bottom - GLYPH } else { top },
                );
                let whole = Rect { min: corner, max: part.max };
                self.canvas.tile(Layer::Viewport, frame.part(column, row, 1, 1), whole).clip(part);
            }
        }
    }

    /// A menu's cloth, with its name on a label across the top edge.
    pub fn panel(&mut self, area: Rect, name: impl Phrase) {
        let name = name.in_words(self.wording());
        self.frame(Art::ClothFrame, area);
        self.label(name, IVec2::new(area.centre().x, area.min.y - 7), area.size().x);
    }

    /// A name on a plate, centred under `top` and at most `width` wide.
    pub fn label(&mut self, name: &str, top: IVec2, width: i32) {
        const END: i32 = 20;
        let pen = PLAIN.centred().within(width - 2 * END);
        let half = pen.width(name) / 2 + END;
        self.frame(Art::ChosenFrame, Rect::new(top.x - half, top.y, 2 * half, 20));
        self.text(name, top + IVec2::Y * 6, pen);
        for x in [-half + 6, half - 13] {
            self.canvas.overlay(Art::Knot, top + IVec2::new(x, 6));
        }
    }

    /// A dark band behind words that stand on the scenery. It thins out towards its ends.
    pub fn ribbon(&mut self, area: Rect, opacity: f32) {
        const STEPS: i32 = 4;
        for step in 0..STEPS {
            let reach = IVec2::X * step * 12;
            self.wash(Rect { min: area.min - reach, max: area.max + reach }, palette::INK, 0.27 * opacity);
        }
    }

    pub fn stitches(&mut self, left: i32, right: i32, y: i32) {
        self.canvas.overlay(Art::Stitch, (left, y - 3)).width(right - left);
    }

    /// An empty bar, 6 px high, with room for `width` pixels of fill.
    pub fn trough(&mut self, corner: IVec2, width: i32) {
        self.canvas.overlay(Art::Trough, corner + IVec2::X).width(width);
        self.canvas.overlay(Art::TroughEnd, corner);
        self.canvas.overlay(Art::TroughEnd, corner + IVec2::X * (width + 1));
    }

    /// Fills a share of the trough at `corner`. Any share above none shows.
    pub fn fill(&mut self, fill: Art, corner: IVec2, width: i32, share: f32) {
        self.canvas.overlay(fill, corner + 1).width((width as f32 * share.clamp(0.0, 1.0)).ceil() as i32);
    }

    /// A line across the trough at `corner`, on the last of its first `pixels`.
    pub fn notch(&mut self, corner: IVec2, pixels: i32, colour: Rgb) {
        self.wash(Rect::at(corner + IVec2::new(pixels, 1), IVec2::new(1, 4)), colour, 1.0);
    }

    /// Four corners round `area`, breathing.
    pub fn brackets(&mut self, area: Rect) {
        let area = area.grown(self.bob());
        for (right, low) in [(false, false), (true, false), (false, true), (true, true)] {
            let corner = IVec2::select([right, low].into(), area.max - GLYPH, area.min);
            self.canvas.overlay(Art::Bracket, corner).flip(Flip::new(right, low, false));
        }
    }
}
