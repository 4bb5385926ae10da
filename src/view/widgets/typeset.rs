//! Wraps words into lines, with the keys of their prompts among them.

use std::ops::Range;

use glam::IVec2;

use super::{LEADING, Phrase, Ui};
use crate::assets::looks::palette;
use crate::assets::story::{Mark, Prompt, Prose};
use crate::console::{GLYPH, Layer, Rect};
use crate::view::canvas::{Pen, SCREEN};
use crate::view::text_log::WrittenLine;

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

impl Ui<'_, '_> {
    fn prompt_width(&self, prompt: Prompt) -> i32 {
        self.key_width(&self.hud.label(prompt), self.hud.device)
    }

    /// The marks of each line, wrapped for the keys in use.
    pub fn lines(&self, words: &Prose, typeset: Typeset) -> Vec<Range<usize>> {
        let pitch = typeset.pen.pitch() as usize;
        let columns = typeset.columns * GLYPH as usize / pitch;
        words.lines(columns, |prompt| (self.prompt_width(prompt) as usize).div_ceil(pitch))
    }

    /// The same setting, with a pen that is tight enough for the words to keep to its rows with none of them cut.
    pub fn fitted(&self, words: &Prose, typeset: Typeset) -> Typeset {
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
    pub fn words(&mut self, words: &Prose, at: IVec2, typeset: Typeset) -> i32 {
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
        self.words(&Prose::plain(text.in_words(self.wording())), at, typeset)
    }
}
