//! The pieces that menus, boxes and the status bar are made of: frames, bars, key caps and wrapped words.

use std::fmt::Display;
use std::ops::Range;

use glam::IVec2;

use super::Hud;
use super::canvas::{Canvas, Pen, Point, SCREEN};
use super::text_log::{TextLog, WrittenLine};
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
/// The writing on a key's cap.
const LEGEND: Pen = Pen::new(palette::NIGHT).within((PROMPT_COLUMNS as i32 - 1) * GLYPH);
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
    /// The most lines. Words that would take more, or run out of their box, are set more tightly.
    pub rows: usize,
    pub pen: Pen,
    pub leading: i32,
    pub centred: bool,
    /// How many marks have been typed.
    pub typed: usize,
}

impl Typeset {
    pub const fn new(columns: usize, pen: Pen) -> Self {
        Self { columns, rows: usize::MAX, pen, leading: LEADING, centred: false, typed: usize::MAX }
    }

    pub const fn centred(self) -> Self {
        Self { centred: true, ..self }
    }

    pub const fn rows(self, rows: usize) -> Self {
        Self { rows, ..self }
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
                _ => Self::Named(name),
            }
        })
    }

    fn width(self, wording: &Wording) -> i32 {
        match self {
            Self::Named(name) => LEGEND.width(wording.key_cap(name)) + 2 * CAP_MARGIN,
            Self::Arrow(..) => GLYPH + 2 * CAP_MARGIN,
            Self::Face(_) | Self::Touch(_) => PAD_BUTTON,
        }
    }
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

    pub fn key_width(&self, label: &str, device: Device) -> i32 {
        Cap::all(label, device).map(|cap| cap.width(self.wording()) + GLYPH).sum::<i32>() - GLYPH
    }

    /// A key or button on the line of text that starts at `at`.
    pub fn key(&mut self, label: &str, device: Device, mut at: IVec2) {
        for (index, cap) in Cap::all(label, device).enumerate() {
            if index > 0 {
                self.canvas.letters(Layer::Viewport, "+", at - IVec2::X * GLYPH, QUIET);
            }
            let (legend, width) = (at + IVec2::new(CAP_MARGIN, 0), cap.width(self.wording()));
            match cap {
                Cap::Face(face) => {
                    _ = self.canvas.overlay(self.looks()[Art::PadButtons].frame(face), at - IVec2::Y * 3)
                }
                Cap::Touch(mark) => {
                    let mark = self.looks()[Art::TouchMarks].frame(mark as u32);
                    self.canvas.overlay(mark, at - IVec2::new(1, 4));
                }
                Cap::Named(name) => {
                    let name = self.wording().key_cap(name);
                    self.key_cap(at, width);
                    self.canvas.letters(Layer::Viewport, name, legend, LEGEND.fitting(name));
                }
                Cap::Arrow(arrow, flip) => {
                    self.key_cap(at, width);
                    self.canvas.overlay(arrow, legend).flip(flip).tint(palette::NIGHT);
                }
            }
            at.x += width + GLYPH;
        }
    }

    fn key_cap(&mut self, at: IVec2, width: i32) {
        let corner = at - IVec2::Y * 2;
        self.canvas.overlay(self.looks()[Art::KeyCap].frame(1), corner + IVec2::X).width(width - 2);
        self.canvas.overlay(self.looks()[Art::KeyCap].frame(0), corner).width(2);
        self.canvas.overlay(self.looks()[Art::KeyCap].frame(2), corner + IVec2::X * (width - GLYPH));
    }

    fn prompt_width(&self, prompt: Prompt) -> i32 {
        self.key_width(&self.hud.label(prompt), self.hud.device)
    }

    /// The marks of each line, wrapped for the keys in use.
    pub fn lines(&self, words: &Words, typeset: Typeset) -> Vec<Range<usize>> {
        let pitch = typeset.pen.pitch() as usize;
        let columns = typeset.columns * GLYPH as usize / pitch;
        words.lines(columns, |prompt| (self.prompt_width(prompt) as usize).div_ceil(pitch))
    }

    /// The same setting, with a pen that is tight enough for the words to keep to its rows with none of them cut.
    pub fn fitted(&self, words: &Words, typeset: Typeset) -> Typeset {
        let (longest, width) = (words.longest_word() as i32, typeset.columns as i32 * GLYPH);
        let fits = |pen: Pen| {
            longest * pen.pitch() <= width
                && self.lines(words, Typeset { pen, ..typeset }).len() <= typeset.rows
        };
        Typeset { pen: typeset.pen.tightened_until(fits), ..typeset }
    }

    pub fn width(&self, marks: &[Mark], pen: Pen) -> i32 {
        marks
            .iter()
            .map(
                |mark| if let Mark::Prompt(prompt) = mark { self.prompt_width(*prompt) } else { pen.pitch() },
            )
            .sum()
    }

    /// Wrapped words from `at`: their top left corner or, if centred, the middle of their top edge. It says how many
    /// lines they took.
    pub fn words(&mut self, words: &Words, at: IVec2, typeset: Typeset) -> i32 {
        let mut room = self.canvas.room_at(at);
        let rows_in_box = (room.max.y - at.y - GLYPH) / typeset.leading + 1;
        let rows = if room == SCREEN { typeset.rows } else { typeset.rows.min(rows_in_box.max(1) as usize) };
        let set = self.fitted(words, typeset.rows(rows));
        room.max.y = room.max.y.min(at.y + rows.min(SCREEN.max.y as usize) as i32 * set.leading);
        let lines = self.lines(words, set);
        for (row, line) in (0..).zip(&lines) {
            let marks = &words.marks()[line.clone()];
            let width = self.width(marks, set.pen);
            let start = at + IVec2::new(if set.centred { -width / 2 } else { 0 }, row * set.leading);
            let text =
                self.marks(&marks[..marks.len().min(set.typed.saturating_sub(line.start))], start, set.pen);
            let (area, is_squeezed) = (Rect::at(start, IVec2::new(width, GLYPH)), set.pen != typeset.pen);
            self.canvas.log.lines.push(WrittenLine { text, area, room, is_squeezed });
        }
        lines.len() as i32
    }

    /// Draws one line of marks, and gives its letters.
    fn marks(&mut self, marks: &[Mark], mut at: IVec2, pen: Pen) -> String {
        let mut text = String::new();
        for mark in marks {
            match *mark {
                Mark::Letter { letter, stressed } => {
                    let pen = if stressed { pen.colour(palette::GOLD) } else { pen };
                    self.canvas.letters(Layer::Viewport, letter.encode_utf8(&mut [0; 4]), at, pen);
                    text.push(letter);
                }
                Mark::Prompt(prompt) => self.key(&self.hud.label(prompt), self.hud.device, at),
                Mark::Space | Mark::Break => text.push(' '),
            }
            at.x += self.width(&[*mark], pen);
        }
        text
    }

    /// Writes any text, wrapped, and says how many lines it took.
    pub fn paragraph(&mut self, text: impl Phrase, at: IVec2, typeset: Typeset) -> i32 {
        self.words(&Words::plain(text.in_words(self.wording())), at, typeset)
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
        let keys: Vec<_> =
            hints.iter().map(|(key, _)| self.key_width(key.as_ref(), device) + CAP_MARGIN * 2).collect();
        let whole = |pen: Pen| {
            let words: i32 = hints.iter().map(|&(_, does)| pen.width(wording.line(does)) + GAP).sum();
            keys.iter().sum::<i32>() + words - GAP
        };
        let room = QUIET.centred().room_in(self.canvas.room_at(top), top).size().x;
        let pen = QUIET.tightened_until(|pen| whole(pen) <= room);
        let mut at = top - IVec2::X * whole(pen) / 2;
        for ((key, does), width) in hints.iter().zip(&keys) {
            self.key(key.as_ref(), device, at);
            self.text(*does, at + IVec2::X * width, pen);
            at.x += width + pen.width(wording.line(*does)) + GAP;
        }
    }
}
