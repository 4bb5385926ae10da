//! A run of text as the font can show it, and how it wraps into lines and boxes.

use std::ops::Range;

use unicode_normalization::UnicodeNormalization;

use crate::game::script::TextKind;
use crate::input::Action;

/// The most columns that a key's label takes, cap included. Cutting into boxes reserves this many, so
/// that a box holds its words whatever the player's bindings.
pub const PROMPT_COLUMNS: usize = 8;
/// Thirty letters a second is a pace at which those who watch the bot or a replay can follow the story.
const TICKS_TO_READ_A_LETTER: u32 = 2;

/// A size in characters.
#[derive(Clone, Copy, Debug)]
pub struct TextBox {
    pub columns: usize,
    pub rows: usize,
}

impl TextBox {
    /// The room for a translated bark, which is set in narrower letters if need be.
    pub const TRANSLATED_BARK: Self = Self { columns: 80, rows: 1 };

    /// The room that words of this kind have on screen.
    pub const fn of(kind: TextKind) -> Self {
        match kind {
            TextKind::Dialogue | TextKind::Plot => Self { columns: 50, rows: 3 },
            TextKind::Note => Self { columns: 46, rows: 3 },
            TextKind::Bark => Self { columns: 48, rows: 1 },
            TextKind::Tutorial | TextKind::Tip => Self { columns: 54, rows: 9 },
            TextKind::Credits => Self { columns: 60, rows: 1 },
        }
    }
}

/// A control named in a text, shown as the key or button that it is bound to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prompt {
    Action(Action),
    Move,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Letter { letter: char, stressed: bool },
    Prompt(Prompt),
    Space,
    Break,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Prose(Vec<Mark>);

impl Prose {
    /// Reads words with `{prompts}` and `*stress*`.
    pub fn parse(text: &str) -> Result<Self, String> {
        let mut marks = Vec::new();
        let mut stressed = false;
        let mut letters = text.chars();
        while let Some(letter) = letters.next() {
            match letter {
                '*' => stressed = !stressed,
                _ if is_gap(letter) => marks.push(Mark::Space),
                '{' => {
                    let (name, rest) = letters.as_str().split_once('}').ok_or("`{` is never closed")?;
                    marks.push(Mark::Prompt(prompt(name)?));
                    letters = rest.chars();
                }
                _ => marks.push(Mark::Letter { letter, stressed }),
            }
        }
        Ok(Self(marks))
    }

    /// As [`Self::parse`], but words that it would refuse are shown just as they are written.
    pub(crate) fn lenient(text: &str) -> Self {
        Self::parse(text).unwrap_or_else(|_| Self::plain(text))
    }

    /// Any text, taken letter for letter.
    pub(crate) fn plain(text: &str) -> Self {
        let mark =
            |letter| if is_gap(letter) { Mark::Space } else { Mark::Letter { letter, stressed: false } };
        Self(text.nfc().map(mark).collect())
    }

    pub(crate) fn marks(&self) -> &[Mark] {
        &self.0
    }

    /// The ticks that it takes to read the words and then press on.
    pub(crate) fn reading_ticks(&self) -> u32 {
        TICKS_TO_READ_A_LETTER * self.0.len() as u32 + 1
    }

    /// Whether every letter is stressed, as in a heading.
    pub(crate) fn is_stressed(&self) -> bool {
        !self.0.iter().any(|mark| matches!(mark, Mark::Letter { stressed: false, .. }))
    }

    /// Continues with `other` on a new line.
    pub(crate) fn append_line(&mut self, other: &Self) {
        self.0.push(Mark::Break);
        self.0.extend(&other.0);
    }

    /// The marks of each line, when a prompt takes `prompt_columns`. A word wider than a line is cut.
    pub fn lines(&self, columns: usize, prompt_columns: impl Fn(Prompt) -> usize) -> Vec<Range<usize>> {
        let mut lines = Vec::new();
        let mut start = 0;
        while start < self.0.len() {
            let (end, next) = self.line_from(start, columns, &prompt_columns);
            lines.push(start..end);
            start = next;
        }
        lines
    }

    /// Where the line that begins at `start` ends, and where the next one begins.
    fn line_from(&self, start: usize, columns: usize, width: impl Fn(Prompt) -> usize) -> (usize, usize) {
        let mut used = 0;
        let mut last_space = None;
        for (index, mark) in self.0.iter().enumerate().skip(start) {
            match mark {
                Mark::Break => return (index, index + 1),
                Mark::Space => last_space = Some(index),
                Mark::Letter { .. } | Mark::Prompt(_) => {}
            }
            used += if let Mark::Prompt(prompt) = mark { width(*prompt) } else { 1 };
            if used > columns && index > start {
                return last_space.map_or((index, index), |space| (space, space + 1));
            }
        }
        (self.0.len(), self.0.len())
    }

    /// Splits into one or more boxes of even length, so that no box holds a stray last line.
    pub(crate) fn boxes(&self, size: TextBox) -> Vec<Self> {
        let lines = self.lines(size.columns, |_| PROMPT_COLUMNS);
        if lines.is_empty() {
            return vec![Self::default()];
        }
        let boxed =
            |lines: &[Range<usize>]| Self(self.0[lines[0].start..lines[lines.len() - 1].end].to_vec());
        lines.chunks(lines.len().div_ceil(lines.len().div_ceil(size.rows))).map(boxed).collect()
    }

    /// At most `rows` lines of the words, with each break written in.
    pub(crate) fn first_lines(&self, columns: usize, rows: usize) -> Self {
        let lines = self.lines(columns, |_| PROMPT_COLUMNS).into_iter().take(rows);
        Self(lines.map(|line| &self.0[line]).collect::<Vec<_>>().join(&Mark::Break))
    }

    pub(crate) fn longest_word(&self) -> usize {
        self.0.split(|mark| matches!(mark, Mark::Space | Mark::Break)).map(<[Mark]>::len).max().unwrap_or(0)
    }
}

/// Whether a line may break at the character. French keeps its punctuation from that with no-break spaces.
pub fn is_gap(letter: char) -> bool {
    letter.is_whitespace() && !matches!(letter, '\u{a0}' | '\u{202f}')
}

fn prompt(name: &str) -> Result<Prompt, String> {
    match name.trim().to_ascii_lowercase().as_str() {
        "move" => Ok(Prompt::Move),
        action => action.parse().map(Prompt::Action).map_err(|_| format!("`{{{name}}}` is not a control")),
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn spell(marks: &[Mark]) -> String {
        let letter = |mark: &Mark| match mark {
            Mark::Letter { letter, .. } => *letter,
            Mark::Prompt(_) => '@',
            Mark::Space | Mark::Break => ' ',
        };
        marks.iter().map(letter).collect()
    }

    fn wrapped(text: &str, columns: usize) -> Vec<String> {
        let words = Prose::parse(text).unwrap();
        words.lines(columns, |_| 4).into_iter().map(|line| spell(&words.0[line])).collect()
    }

    #[test]
    fn lines_break_at_spaces() {
        assert_eq!(wrapped("once upon a time", 9), ["once upon", "a time"]);
    }

    #[test]
    fn a_word_wider_than_the_line_is_cut() {
        assert_eq!(wrapped("unravelling", 6), ["unrave", "lling"]);
    }

    #[test]
    fn a_prompt_takes_the_width_of_its_label() {
        assert_eq!(wrapped("Tap {Attack} now", 9), ["Tap @", "now"]);
    }

    proptest! {
        #[test]
        fn no_box_overflows_whatever_the_labels(
            text in "([a-z]{1,14} |\\{attack\\} ){1,60}",
            label in 1..=PROMPT_COLUMNS,
        ) {
            let size = TextBox { columns: 20, rows: 3 };
            let words = Prose::parse(&text).unwrap();
            let mut kept = String::new();
            for boxed in words.boxes(size) {
                let lines = boxed.lines(size.columns, |_| label);
                prop_assert!(lines.len() <= size.rows);
                for line in lines {
                    let line = spell(&boxed.0[line]);
                    prop_assert!(line.len() + line.matches('@').count() * (label - 1) <= size.columns);
                    kept += &line;
                }
            }
            prop_assert_eq!(kept.replace(' ', ""), spell(&words.0).replace(' ', ""));
        }
    }
}
