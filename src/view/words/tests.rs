//! Reads the shipped wording of every word against the room that it has.

use std::sync::{Arc, LazyLock};

use strum::IntoEnumIterator;

use super::reading::{PAGE_COLUMNS, reading};
use super::{card, tiles};
use crate::assets::story::Prose;
use crate::assets::{Content, Loader, Source};
use crate::platform::native::Disk;
use crate::rules::words::{How, Sentence, Slot, Then, When, Word};

/// The letters that the foot of the sentence screen has room for on a line.
const DETAILS_COLUMNS: usize = 66;

static CONTENT: LazyLock<Content> =
    LazyLock::new(|| Loader::new(Arc::new(Disk), Source::default()).load().unwrap().0);

fn lines(text: &str, columns: usize) -> usize {
    Prose::plain(text).lines(columns, |_| 0).len()
}

#[test]
fn every_words_wording_fits_its_tile_its_card_and_the_screen() {
    for word in Word::all() {
        let text = CONTENT.wording.word(word);
        assert!((1..=tiles::NAME_COLUMNS).contains(&text.name.len()), "{word}");
        for line in [text.does, text.joke] {
            assert_eq!(lines(line, DETAILS_COLUMNS), 1, "{line}");
            assert!(lines(line, card::COLUMNS) <= card::LINES as usize, "{line}");
        }
    }
}

#[test]
fn every_then_with_any_hows_fits_the_page_after_the_longest_when() {
    let when = When::iter().max_by_key(|&when| CONTENT.wording.word(when.into()).phrase.len()).unwrap();
    for (then, first) in Then::iter().flat_map(|then| How::iter().map(move |how| (then, how))) {
        let with_first = Sentence::new(when, then).with(first.into(), Slot::FirstHow);
        for sentence in
            How::iter().filter_map(|second| with_first.ok()?.with(second.into(), Slot::SecondHow).ok())
        {
            assert!(lines(&reading(&CONTENT.wording, &sentence), PAGE_COLUMNS) <= 3, "{sentence}");
        }
    }
}

#[test]
fn a_sentence_reads_as_english_with_and_last_and_a_gap_for_what_it_lacks() {
    let read = |ids: &str| reading(&CONTENT.wording, &ids.parse().unwrap());
    assert_eq!(read("dash+flame+twice"), "On a dash, flame bursts, twice.");
    assert_eq!(read("hurt+letters+and+wide"), "When you are hurt, letters fly, far and wide, and so on.");
    let half = Sentence { when: Some(When::Kill), ..Sentence::default() };
    assert_eq!(reading(&CONTENT.wording, &half), "On a kill, _________.");
}
