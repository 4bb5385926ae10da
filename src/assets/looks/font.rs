//! The font: which glyph of which page stands for each character.

use std::collections::BTreeMap;

use super::cutter::Cutter;
use super::frame::Frame;
use super::table::TableReader;

/// What is drawn for a character that the font has nothing like.
const MISSING: char = '?';
/// The most runs of characters beyond ASCII.
const MOST_RUNS: usize = 256;

#[derive(Clone, Debug)]
pub struct Font {
    glyphs: BTreeMap<char, Frame>,
}

impl Font {
    /// The glyph of a character, or else that of `?`.
    pub fn glyph(&self, letter: char) -> Frame {
        self.glyphs.get(&letter).or_else(|| self.glyphs.get(&MISSING)).copied().unwrap_or(Frame::BLANK)
    }

    /// The text in characters that the font has, and the characters for which it has nothing near.
    pub(crate) fn nearest(&self, text: &str) -> (String, Vec<char>) {
        let (mut near, mut missing) = (String::new(), Vec::new());
        for letter in text.chars() {
            match deunicode::deunicode_char(letter) {
                _ if letter.is_whitespace() => near.push(' '),
                _ if self.has(letter) => near.push(letter),
                Some(spelling) if !letter.is_control() && spelling.chars().all(|part| self.has(part)) => {
                    near.push_str(spelling);
                    missing.extend(Some(letter).filter(|&letter| !is_latin(letter)));
                }
                _ => {
                    near.push(MISSING);
                    missing.push(letter);
                }
            }
        }
        (near, missing)
    }

    fn has(&self, letter: char) -> bool {
        self.glyphs.contains_key(&letter)
    }

    /// Reads the run of printable ASCII, and any `more`. A later run takes a character over from an earlier one.
    pub(super) fn read(section: &mut TableReader, cutter: Cutter) -> Self {
        let run = |table: &mut TableReader, letters: Vec<char>| {
            let frames = cutter.set_by(table).cut(table, letters.len());
            letters.into_iter().zip(frames).collect::<Vec<_>>()
        };
        let ascii = section.row("ascii", |row| run(row, (' '..='~').collect()));
        let more = section.list("more", MOST_RUNS, |table| {
            let letters: String = table.require("letters").value("letters").unwrap_or_default();
            run(table, letters.chars().collect())
        });
        Self { glyphs: ascii.into_iter().chain(more.concat()).collect() }
    }
}

/// Latin letters, accents, punctuation and currency. Anything else can only be spelt out, as `漢` is by `Han`.
fn is_latin(letter: char) -> bool {
    matches!(letter, '\0'..='\u{36f}' | '\u{1e00}'..='\u{1eff}' | '\u{2000}'..='\u{20cf}')
}
