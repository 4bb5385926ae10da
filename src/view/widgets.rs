//! The pieces that menus, boxes and the status bar are made of: frames, bars, key caps and wrapped words.

use std::fmt::Display;

use glam::IVec2;

use super::Hud;
use super::canvas::{Canvas, Pen, Point, SCREEN};
use super::touch::marks::TouchMark;
use crate::assets::looks::{Art, Looks, palette};
use crate::assets::story::{Mark, PROMPT_COLUMNS, Prompt, Words};
use crate::assets::wording::{Line, Wording};
use crate::console::{Flip, GLYPH, Layer, Rect, Rgb};
use crate::game::Device;
use crate::input::Action;

pub const PLAIN: Pen = Pen::new(palette::WHITE).shadowed();
pub const QUIET: Pen = PLAIN.colour(palette::MIST);
pub const FAINT: Pen = PLAIN.colour(palette::ASH);
pub const BRIGHT: Pen = PLAIN.colour(palette::GOLD);
pub const LARGE: Pen = Pen::new(palette::GOLD).outlined().zoom(2).centred();
/// Pixels from one line of words to the next. It leaves room for a key cap.
pub const LEADING: i32 = 14;

/// The labels of a pad's south, east, west and north buttons.
pub const PAD_FACES: [&str; 4] = ["A", "B", "X", "Y"];

const CAP_MARGIN: i32 = 3;
const PAD_BUTTON: i32 = 14;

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

/// How a run of words is set.
#[derive(Clone, Copy)]
pub struct Typeset {
    pub columns: usize,
    pub pen: Pen,
    pub leading: i32,
    pub centred: bool,
    /// How many marks have been typed.
    pub typed: usize,
}

impl Typeset {
    pub const fn new(columns: usize, pen: Pen) -> Self {
        Self { columns, pen, leading: LEADING, centred: false, typed: usize::MAX }
    }

    pub const fn centred(self) -> Self {
        Self { centred: true, ..self }
    }
}

/// One part of a key's or button's label.
#[derive(Clone, Copy)]
pub enum Cap<'a> {
    Named(&'a str),
    Arrow(Art, Flip),
    /// A face button, counted south, east, west, north.
    Face(u32),
    Touch(TouchMark),
}

impl<'a> Cap<'a> {
    /// A chord has several.
    pub fn all(label: &'a str, device: Device) -> impl Iterator<Item = Self> {
        label.split(move |letter| letter == '+' && device != Device::Keyboard).map(move |name| {
            if let Some(mark) = name.parse().ok().filter(|_| device == Device::Touch) {
                return Self::Touch(mark);
            }
            let face = PAD_FACES.iter().position(|&face| face == name && device == Device::Pad);
            match (name, face) {
                (_, Some(face)) => Self::Face(face as u32),
                ("Up", _) => Self::Arrow(Art::ArrowUp, Flip::NONE),
                ("Down", _) => Self::Arrow(Art::ArrowUp, Flip::new(false, true, false)),
                ("Left", _) => Self::Arrow(Art::ArrowRight, Flip::new(true, false, false)),
                ("Right", _) => Self::Arrow(Art::ArrowRight, Flip::NONE),
                _ => Self::Named(name.get(..PROMPT_COLUMNS - 1).unwrap_or(name)),
            }
        })
    }

    fn width(self) -> i32 {
        match self {
            Self::Named(name) => PLAIN.width(name) + 2 * CAP_MARGIN,
            Self::Arrow(..) => GLYPH + 2 * CAP_MARGIN,
            Self::Face(_) | Self::Touch(_) => PAD_BUTTON,
        }
    }
}

pub fn key_width(label: &str, device: Device) -> i32 {
    Cap::all(label, device).map(|cap| cap.width() + GLYPH).sum::<i32>() - GLYPH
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
        self.wash(SCREEN, palette::INK, amount);
    }

    pub fn text(&mut self, text: impl Phrase, at: impl Point, pen: Pen) {
        match text.in_words(self.wording()) {
            ascii if ascii.is_ascii() => self.canvas.text(ascii, at, pen),
            other => self.canvas.text(&self.looks().font.nearest(other).0, at, pen),
        }
    }

    /// Stretches a frame of three glyphs by three over `area`.
    pub fn frame(&mut self, frame: Art, area: Rect) {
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
        self.label(name, IVec2::new(area.centre().x, area.min.y - 7));
    }

    /// A name on a plate, centred under `top`.
    pub fn label(&mut self, name: &str, top: IVec2) {
        let half = PLAIN.width(name) / 2 + 20;
        self.frame(Art::ChosenFrame, Rect::new(top.x - half, top.y, 2 * half, 20));
        self.text(name, top + IVec2::Y * 6, PLAIN.centred());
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

    /// A key or button on the line of text that starts at `at`.
    pub fn key(&mut self, label: &str, device: Device, mut at: IVec2) {
        for (index, cap) in Cap::all(label, device).enumerate() {
            if index > 0 {
                self.text("+", at - IVec2::X * GLYPH, QUIET);
            }
            let legend = at + IVec2::new(CAP_MARGIN, 0);
            match cap {
                Cap::Face(face) => {
                    _ = self.canvas.overlay(self.looks()[Art::PadButtons].frame(face), at - IVec2::Y * 3)
                }
                Cap::Touch(mark) => {
                    let mark = self.looks()[Art::TouchMarks].frame(mark as u32);
                    self.canvas.overlay(mark, at - IVec2::new(1, 4));
                }
                Cap::Named(name) => {
                    self.key_cap(at, cap.width());
                    self.text(name, legend, Pen::new(palette::NIGHT));
                }
                Cap::Arrow(arrow, flip) => {
                    self.key_cap(at, cap.width());
                    self.canvas.overlay(arrow, legend).flip(flip).tint(palette::NIGHT);
                }
            }
            at.x += cap.width() + GLYPH;
        }
    }

    fn key_cap(&mut self, at: IVec2, width: i32) {
        let corner = at - IVec2::Y * 2;
        self.canvas.overlay(self.looks()[Art::KeyCap].frame(1), corner + IVec2::X).width(width - 2);
        self.canvas.overlay(self.looks()[Art::KeyCap].frame(0), corner).width(2);
        self.canvas.overlay(self.looks()[Art::KeyCap].frame(2), corner + IVec2::X * (width - GLYPH));
    }

    fn prompt_width(&self, prompt: Prompt) -> i32 {
        key_width(&self.hud.label(prompt), self.hud.device).min(PROMPT_COLUMNS as i32 * GLYPH)
    }

    /// The marks of each line, wrapped for the keys in use.
    pub fn lines(&self, words: &Words, columns: usize) -> Vec<std::ops::Range<usize>> {
        words.lines(columns, |prompt| (self.prompt_width(prompt) as usize).div_ceil(GLYPH as usize))
    }

    pub fn width(&self, marks: &[Mark]) -> i32 {
        marks
            .iter()
            .map(|mark| if let Mark::Prompt(prompt) = mark { self.prompt_width(*prompt) } else { GLYPH })
            .sum()
    }

    /// Wrapped words from `at`: their top left corner or, if centred, the middle of their top edge.
    pub fn words(&mut self, words: &Words, at: IVec2, typeset: Typeset) {
        for (row, line) in (0..).zip(self.lines(words, typeset.columns)) {
            let marks = &words.marks()[line.clone()];
            let indent = if typeset.centred { self.width(marks) / 2 } else { 0 };
            let mut at = at + IVec2::new(-indent, row * typeset.leading);
            for mark in marks.iter().take(typeset.typed.saturating_sub(line.start)) {
                match *mark {
                    Mark::Letter { letter, stressed } => {
                        let pen = if stressed { typeset.pen.colour(palette::GOLD) } else { typeset.pen };
                        self.text(&*letter.encode_utf8(&mut [0; 4]), at, pen);
                    }
                    Mark::Prompt(prompt) => self.key(&self.hud.label(prompt), self.hud.device, at),
                    Mark::Space | Mark::Break => {}
                }
                at.x += self.width(&[*mark]);
            }
        }
    }

    /// Writes any text, wrapped.
    pub fn paragraph(&mut self, text: impl Phrase, at: IVec2, typeset: Typeset) {
        let text = text.in_words(self.wording());
        self.words(&Words::plain(text, &self.looks().font), at, typeset);
    }

    /// What the keys do, in a line centred under `top`.
    pub fn hints(&mut self, hints: &[(Action, Line)], top: IVec2) {
        let label = |&(action, does)| Some((self.hud.menu_label(action)?, does));
        self.key_hints(&hints.iter().filter_map(label).collect::<Vec<_>>(), top);
    }

    /// The same for keys given by name, on the device last used.
    pub fn key_hints(&mut self, hints: &[(impl AsRef<str>, Line)], top: IVec2) {
        const GAP: i32 = 20;
        let device = self.hud.device;
        let wording = self.wording();
        let width = |key: &str, does: &Line| {
            key_width(key, device) + CAP_MARGIN * 2 + PLAIN.width(wording.line(*does)) + GAP
        };
        let whole = hints.iter().map(|(key, does)| width(key.as_ref(), does)).sum::<i32>() - GAP;
        let mut at = top - IVec2::X * whole / 2;
        for (key, does) in hints {
            self.key(key.as_ref(), device, at);
            at.x += width(key.as_ref(), does);
            self.text(*does, at - IVec2::X * GAP, QUIET.right());
        }
    }
}
