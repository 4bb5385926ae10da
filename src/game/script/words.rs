//! A run of text as the font can show it, and how it wraps into lines and boxes.

use std::ops::Range;

use serde::Serialize;

use crate::input::Action;

/// The most columns that a key's label takes, cap included. Paging reserves this many, so that the
/// number of boxes, and with it a replay, does not depend on the player's bindings.
pub const PROMPT_COLUMNS: usize = 8;

/// Stands for a character that the font has nothing like.
const MISSING: char = '?';

/// A size in characters.
#[derive(Clone, Copy, Debug)]
pub struct TextBox {
    pub columns: usize,
    pub rows: usize,
}

/// A control named in a text, shown as the key or button that it is bound to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Prompt {
    Action(Action),
    Move,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Mark {
    Letter { letter: char, stressed: bool },
    Prompt(Prompt),
    Space,
    Break,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Words(Vec<Mark>);

impl Words {
    /// Reads printable ASCII with `{prompts}` and `*stress*`.
    pub fn parse(text: &str) -> Result<Self, String> {
        let mut marks = Vec::new();
        let mut stressed = false;
        let mut letters = text.chars();
        while let Some(letter) = letters.next() {
            match letter {
                '*' => stressed = !stressed,
                ' ' => marks.push(Mark::Space),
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
            |letter| if letter == ' ' { Mark::Space } else { Mark::Letter { letter, stressed: false } };
        Self(nearest_glyphs(text).0.chars().map(mark).collect())
    }

    pub(crate) fn marks(&self) -> &[Mark] {
        &self.0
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

    /// Splits into boxes of even length, so that no box holds a stray last line.
    pub(crate) fn pages(&self, size: TextBox) -> Vec<Self> {
        let lines = self.lines(size.columns, |_| PROMPT_COLUMNS);
        let pages = lines.len().div_ceil(size.rows).max(1);
        let page = |lines: &[Range<usize>]| Self(self.0[lines[0].start..lines[lines.len() - 1].end].to_vec());
        lines.chunks(lines.len().div_ceil(pages).max(1)).map(page).collect()
    }

    pub(crate) fn longest_word(&self) -> usize {
        self.0.split(|mark| matches!(mark, Mark::Space | Mark::Break)).map(<[Mark]>::len).max().unwrap_or(0)
    }
}

fn prompt(name: &str) -> Result<Prompt, String> {
    match name.trim().to_ascii_lowercase().as_str() {
        "move" => Ok(Prompt::Move),
        action => action.parse().map(Prompt::Action).map_err(|_| format!("`{{{name}}}` is not a control")),
    }
}

/// The text in the font's characters, and the characters that have nothing near.
pub fn nearest_glyphs(text: &str) -> (String, Vec<char>) {
    let mut glyphs = String::new();
    let mut missing = Vec::new();
    for letter in text.chars() {
        match deunicode::deunicode_char(letter) {
            _ if letter.is_whitespace() => glyphs.push(' '),
            Some(near) if !letter.is_control() && near.chars().all(|c| (' '..='~').contains(&c)) => {
                glyphs.push_str(near);
                missing.extend(Some(letter).filter(|&letter| !is_latin(letter)));
            }
            _ => {
                glyphs.push(MISSING);
                missing.push(letter);
            }
        }
    }
    (glyphs, missing)
}

/// Latin letters, accents, punctuation and currency. Anything else can only be spelt out, as `漢` is by `Han`.
fn is_latin(letter: char) -> bool {
    matches!(letter, '\0'..='\u{36f}' | '\u{1e00}'..='\u{1eff}' | '\u{2000}'..='\u{20cf}')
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
        let words = Words::parse(text).unwrap();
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

    #[test]
    fn typographic_characters_become_the_nearest_glyphs() {
        assert_eq!(nearest_glyphs("“Café” – it’s…"), ("\"Cafe\" - it's...".into(), vec![]));
        assert_eq!(nearest_glyphs("a\u{e000}"), ("a?".into(), vec!['\u{e000}']));
        assert_eq!(nearest_glyphs("ok 漢 я 😀").1, ['漢', 'я', '😀']);
    }

    proptest! {
        #[test]
        fn no_page_overflows_its_box_whatever_the_labels(
            text in "([a-z]{1,14} |\\{attack\\} ){1,60}",
            label in 1..=PROMPT_COLUMNS,
        ) {
            let size = TextBox { columns: 20, rows: 3 };
            let words = Words::parse(&text).unwrap();
            let mut kept = String::new();
            for page in words.pages(size) {
                let lines = page.lines(size.columns, |_| label);
                prop_assert!(lines.len() <= size.rows);
                for line in lines {
                    let line = spell(&page.0[line]);
                    prop_assert!(line.len() + line.matches('@').count() * (label - 1) <= size.columns);
                    kept += &line;
                }
            }
            prop_assert_eq!(kept.replace(' ', ""), spell(&words.0).replace(' ', ""));
        }
    }
}
