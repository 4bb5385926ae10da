//! The font: which glyph of which page stands for each character, in each face.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use enum_map::{Enum, EnumMap};
use rustc_hash::FxHashMap;
use unicode_normalization::char::{canonical_combining_class, decompose_canonical};

use super::cutter::Cutter;
use super::frame::Frame;
use super::table::TableReader;

/// What is drawn for a character that has no glyph.
const MISSING: char = '□';
/// The most runs of characters that an artist can add to a face.
const MOST_RUNS: usize = 256;
/// The blocks of Unicode that hold accented Latin, Greek and Cyrillic letters.
const ACCENTED: [RangeInclusive<char>; 3] =
    ['\u{c0}'..='\u{24f}', '\u{370}'..='\u{4ff}', '\u{1e00}'..='\u{1eff}'];
/// Unicode's combining class for the accents that go over a letter.
const ABOVE: u8 = 230;
/// How many pixels below a letter's cell an accent's cell begins: over a tall letter, over a short one, and under any.
const OVER_TALL: i32 = -8;
const OVER_SHORT: i32 = -6;
const UNDER: i32 = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum)]
pub enum Face {
    Regular,
    /// Five pixels to a letter, for words that would not otherwise fit.
    Narrow,
}

/// How one character is drawn.
#[derive(Clone, Copy, Debug)]
pub struct Letter {
    body: Frame,
    /// An accent, and how many pixels below the body's cell its own begins.
    accent: Option<(Frame, i32)>,
}

impl Letter {
    /// Each cell to draw, and how many pixels below the body's it begins.
    pub fn parts(self) -> impl Iterator<Item = (Frame, i32)> {
        [(self.body, 0)].into_iter().chain(self.accent)
    }
}

#[derive(Clone, Debug)]
pub struct Font {
    faces: EnumMap<Face, FxHashMap<char, Letter>>,
}

impl Font {
    /// A character in that face, or else in the regular one, or else a box.
    pub fn letter(&self, letter: char, face: Face) -> Letter {
        let choices = [(face, letter), (Face::Regular, letter), (face, MISSING)];
        let found = choices.into_iter().find_map(|(face, letter)| self.faces[face].get(&letter));
        found.copied().unwrap_or(Letter { body: Frame::BLANK, accent: None })
    }

    /// The cell of a character that has no accent.
    pub fn glyph(&self, letter: char) -> Frame {
        self.letter(letter, Face::Regular).body
    }

    /// Whether the character can be drawn as itself.
    pub fn has(&self, letter: char, face: Face) -> bool {
        letter.is_whitespace() || self.faces[face].contains_key(&letter)
    }

    /// Says which characters of the text would show as boxes, if any would.
    pub(crate) fn complaint(&self, text: &str) -> Option<String> {
        const MOST_NAMED: usize = 5;
        let is_missing = |&letter: &char| !matches!(letter, ' '..='~') && !self.has(letter, Face::Regular);
        let name = |letter: char| format!("`{}` (U+{:04X})", letter.escape_debug(), u32::from(letter));
        let names: Vec<_> = text.chars().filter(is_missing).take(MOST_NAMED).map(name).collect();
        (!names.is_empty()).then(|| format!("the font has no glyph for {}, so a box shows", names.join(", ")))
    }

    pub(super) fn read(section: &mut TableReader, cutter: Cutter) -> Self {
        let keys = |face| match face {
            Face::Regular => ["ascii", "letters", "more"],
            Face::Narrow => ["narrow_ascii", "narrow_letters", "more_narrow"],
        };
        Self { faces: EnumMap::from_fn(|face| with_accents(&read_cells(section, cutter, keys(face)))) }
    }
}

/// Reads the run of printable ASCII, the run of other letters and any more. A later run takes a character over from an
/// earlier one.
fn read_cells(
    section: &mut TableReader,
    cutter: Cutter,
    [ascii, letters, more]: [&str; 3],
) -> BTreeMap<char, Frame> {
    let run = |table: &mut TableReader, letters: Vec<char>| {
        let frames = cutter.set_by(table).cut(table, letters.len());
        letters.into_iter().zip(frames).collect::<Vec<_>>()
    };
    let listed = |table: &mut TableReader| {
        let letters: String = table.require("letters").value("letters").unwrap_or_default();
        run(table, letters.chars().filter(|&letter| letter != '\n').collect())
    };
    let ascii = section.row(ascii, |row| run(row, (' '..='~').collect()));
    let (letters, more) = (section.row(letters, listed), section.list(more, MOST_RUNS, listed));
    ascii.into_iter().chain(letters).chain(more.concat()).collect()
}

/// Every character that has a cell, and every accented letter that can be put together from two of them.
fn with_accents(cells: &BTreeMap<char, Frame>) -> FxHashMap<char, Letter> {
    let built =
        ACCENTED.into_iter().flatten().filter_map(|letter| Some((letter, put_together(letter, cells)?)));
    let soft_hyphen = cells.get(&'-').map(|&body| ('\u{ad}', body));
    let drawn = soft_hyphen.into_iter().chain(cells.iter().map(|(&letter, &body)| (letter, body)));
    built.chain(drawn.map(|(letter, body)| (letter, Letter { body, accent: None }))).collect()
}

fn put_together(letter: char, cells: &BTreeMap<char, Frame>) -> Option<Letter> {
    const CEDILLA: char = '\u{327}';
    let mut parts = Vec::new();
    decompose_canonical(letter, |part| parts.push(part));
    let (plain, accent) = match parts[..] {
        // Latvian prints its cedillas as commas, and the one of `ģ` on top.
        ['g', CEDILLA] => ('g', '\u{312}'),
        [plain @ ('G' | 'K' | 'k' | 'L' | 'l' | 'N' | 'n' | 'R' | 'r'), CEDILLA] => (plain, '\u{326}'),
        [plain, accent] => (plain, accent),
        _ => return None,
    };
    let (plain, drop) = match plain {
        _ if canonical_combining_class(accent) != ABOVE => (plain, UNDER),
        // The accent takes the place of the dot. The second `i` is Cyrillic.
        'i' | 'і' => ('ı', OVER_SHORT),
        'j' => ('ȷ', OVER_SHORT),
        _ if plain.is_uppercase() || "bdfhklt".contains(plain) => (plain, OVER_TALL),
        _ => (plain, OVER_SHORT),
    };
    Some(Letter { body: *cells.get(&plain)?, accent: Some((*cells.get(&accent)?, drop)) })
}
