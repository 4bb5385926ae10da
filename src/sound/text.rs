//! What the sound files have in common: lines, comments, numbers, note names and errors.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::problem::Problem;

const MAX_FILE_BYTES: usize = 256 * 1024;

/// A value, or the cause of a fault that is yet to be given its file and line.
pub(super) type Parsed<T> = Result<T, String>;

/// Hands each line that says something to `read`, in lower case and without its comment, and gives their faults.
pub(super) fn read_lines(file: &str, text: &str, mut read: impl FnMut(&str) -> Parsed<()>) -> Vec<Problem> {
    let fault = |line, cause: String| Problem::error(file, cause).at_line(line);
    if text.len() > MAX_FILE_BYTES {
        return vec![fault(1, format!("a sound file holds at most {} KB", MAX_FILE_BYTES / 1024))];
    }
    let mut faults = Vec::new();
    for (index, line) in text.trim_start_matches('\u{feff}').lines().enumerate() {
        // Only a `#` that starts a word opens a comment: the one in `f#5` is a sharp.
        let words: Vec<_> = line.split_whitespace().take_while(|word| !word.starts_with('#')).collect();
        if !words.is_empty() {
            faults.extend(read(&words.join(" ").to_lowercase()).err().map(|cause| fault(index + 1, cause)));
        }
    }
    faults
}

pub(super) fn number<T>(what: &str, word: &str, range: RangeInclusive<T>) -> Parsed<T>
where
    T: FromStr + PartialOrd + Display,
{
    word.parse().ok().filter(|value| range.contains(value)).ok_or_else(|| {
        format!("{what} must be a number from {} to {}, not `{word}`", range.start(), range.end())
    })
}

pub(super) fn setting(word: &str) -> Parsed<(&str, &str)> {
    word.split_once('=').ok_or_else(|| format!("expected `setting=value` with no spaces, not `{word}`"))
}

pub(super) fn at_most(limit: usize, count: usize, what: &str) -> Parsed<()> {
    if count > limit { Err(format!("the limit is {limit} {what}")) } else { Ok(()) }
}

/// Splits a leading `c`, `f#` or `bb` from a word, as semitones above C.
pub(super) fn pitch_class(word: &str) -> Option<(i16, &str)> {
    let mut letters = word.chars();
    let natural = "c d ef g a b".find(letters.next().filter(char::is_ascii_alphabetic)?)? as i16;
    let rest = letters.as_str();
    Some(match letters.next() {
        Some('#') => (natural + 1, letters.as_str()),
        Some('b') => (natural - 1, letters.as_str()),
        _ => (natural, rest),
    })
}

/// The MIDI number of a note name: `a4` is 69.
pub(super) fn note(word: &str) -> Parsed<i16> {
    pitch_class(word)
        .and_then(|(class, octave)| Some((class, octave.parse::<u8>().ok().filter(|&octave| octave <= 8)?)))
        .map(|(class, octave)| class + 12 * (i16::from(octave) + 1))
        .ok_or_else(|| format!("`{word}` is not a note such as c4, f#5 or bb3 (octaves 0 to 8)"))
}
