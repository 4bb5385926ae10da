//! A sentence in plain language: "On a dash, flame bursts, twice."

use std::fmt::Display;

use glam::IVec2;

use crate::assets::story::{Mark, Prose, is_gap};
use crate::assets::wording::{Line, Wording};
use crate::console::{GLYPH, Layer, Rgb};
use crate::rules::words::{How, Sentence, Word, WordKind};
use crate::view::widgets::{Typeset, Ui};

/// The letters that the sentence screen has room for on each of a reading's three lines.
pub const PAGE_COLUMNS: usize = 42;

/// The sentence's phrases in the order that they are said, with a gap for a when or a then that it lacks.
fn phrases<'a>(wording: &'a Wording, sentence: &Sentence) -> Vec<(WordKind, &'a str)> {
    let phrase = |word: Option<Word>, gap| word.map_or(wording.line(gap), |word| wording.word(word).phrase);
    let mut hows: Vec<_> = sentence.hows.into_iter().flatten().collect();
    hows.sort_by_key(|&how| how == How::And);
    let stem = [
        (WordKind::When, phrase(sentence.when.map(Word::When), Line::SentenceNoWhen)),
        (WordKind::Then, phrase(sentence.then.map(Word::Then), Line::SentenceNoThen)),
    ];
    stem.into_iter()
        .chain(hows.into_iter().map(|how| (WordKind::How, wording.word(how.into()).phrase)))
        .collect()
}

pub fn reading(wording: &Wording, sentence: &Sentence) -> String {
    let phrases = phrases(wording, sentence);
    let line = [Line::SentencePlain, Line::SentenceOneHow, Line::SentenceTwoHows][phrases.len() - 2];
    let names = ["when", "then", "first", "second"];
    let variables: Vec<(_, &dyn Display)> =
        names.into_iter().zip(&phrases).map(|(name, (_, phrase))| (name, phrase as _)).collect();
    wording.say(line, &variables)
}

/// Writes the reading out, centred on `middle`, with each phrase in the ink of its kind.
pub fn write_out(
    ui: &mut Ui,
    sentence: &Sentence,
    middle: IVec2,
    typeset: Typeset,
    ink: fn(WordKind) -> Rgb,
) {
    let (wording, text) = (ui.wording(), reading(ui.wording(), sentence));
    let spans: Vec<_> = phrases(wording, sentence)
        .into_iter()
        .filter_map(|(kind, phrase)| text.find(phrase).map(|start| (kind, start..start + phrase.len())))
        .collect();
    let words = Prose::plain(&text);
    let typeset = ui.fitted(&words, typeset);
    let mut pens = text.char_indices().filter(|&(_, letter)| !is_gap(letter)).map(|(byte, _)| {
        let span = spans.iter().find(|(_, span)| span.contains(&byte));
        span.map_or(typeset.pen, |&(kind, _)| typeset.pen.colour(ink(kind)))
    });
    let lines = ui.lines(&words, typeset);
    let top = middle.y - ((lines.len() as i32 - 1) * typeset.leading + GLYPH) / 2;
    for (row, line) in (0..).zip(lines) {
        let marks = &words.marks()[line];
        let start = IVec2::new(middle.x - ui.width(marks, typeset.pen) / 2, top + row * typeset.leading);
        for (column, mark) in (0..).zip(marks) {
            if let Mark::Letter { letter, .. } = *mark {
                let pen = pens.next().unwrap_or(typeset.pen);
                let at = start + IVec2::X * pen.pitch() * column;
                ui.canvas.letters(Layer::Viewport, letter.encode_utf8(&mut [0; 4]), at, pen);
            }
        }
    }
}
