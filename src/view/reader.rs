//! Types out the open speech and turns its boxes. The game knows only which speech is open.

use crate::assets::looks::cue::Cue;
use crate::assets::story::{Prose, SpeechWords, Story, TextWords};
use crate::game::{Game, Reading};

const LETTERS_A_TICK: usize = 2;
/// The letters from one blip of a voice to the next.
const SYLLABLE: usize = 8;

/// What moves a speech on from one box to the next, in one tick.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Turning {
    /// A player is reading, and has not pressed.
    Waiting,
    /// A player has pressed, to finish the box's typing or else to turn it.
    Pressed,
    /// Nobody's presses are known, so each box stays for the time that it takes to read.
    ByItself,
}

#[derive(Clone, Default)]
pub struct SpeechReader {
    /// A bookmark for each speech that has been begun. A lesson or a fight can cut into a dialogue.
    bookmarks: Vec<Bookmark>,
    /// The sounds of the last tick.
    cues: Vec<Cue>,
}

/// How far one speech has got.
#[derive(Clone)]
struct Bookmark {
    text: String,
    beat: usize,
    /// The index of the box that shows.
    box_index: usize,
    /// How many of that box's marks have been typed.
    typed: usize,
    ticks_in_box: u32,
    ticks_in_speech: u32,
}

/// One box of a speech, as far as it has been typed.
pub struct TypedBox<'a> {
    pub text: &'a TextWords,
    pub speech: &'a SpeechWords,
    pub words: &'a Prose,
    /// How many of the words' marks show.
    pub marks: usize,
}

impl<'a> TypedBox<'a> {
    /// The last box of the speech at that place, as it is when it has been read.
    pub fn last(reading: &Reading, story: &'a Story) -> Option<Self> {
        Self::of(reading, story, usize::MAX, usize::MAX)
    }

    /// An index past the last box, as after a live reload that shortened the speech, means the last box.
    fn of(reading: &Reading, story: &'a Story, index: usize, marks: usize) -> Option<Self> {
        let (text, speech) = (story.get(&reading.text.id)?, story.speech(reading)?);
        Some(Self { text, speech, words: speech.boxes.get(index).or(speech.boxes.last())?, marks })
    }

    pub fn is_whole(&self) -> bool {
        self.marks >= self.words.marks().len()
    }
}

impl SpeechReader {
    /// The box that shows for the speech at that place.
    pub(super) fn open_box<'a>(&self, reading: &Reading, story: &'a Story) -> Option<TypedBox<'a>> {
        self.bookmark(reading).open_box(reading, story)
    }

    /// Whether the speech in front has letters still to type or boxes still to show, so that a press is not yet
    /// for the game.
    pub(crate) fn has_more(&self, game: &Game, story: &Story) -> bool {
        let Some(reading) = game.reading_in_front() else { return false };
        let bookmark = self.bookmark(reading);
        bookmark
            .open_box(reading, story)
            .is_some_and(|open| !open.is_whole() || !bookmark.is_on_last_box(open.speech))
    }

    /// Call it after every step of the game.
    pub(crate) fn follow(&mut self, game: &Game, story: &Story, turning: Turning) {
        self.cues.clear();
        self.bookmarks.retain(|bookmark| game.readings().any(|reading| bookmark.is_at(reading)));
        let Some(reading) = game.reading_in_view() else { return };
        let mut bookmark = self.bookmark(reading);
        self.read_on(&mut bookmark, reading, story, turning);
        self.bookmarks.retain(|old| !old.is_at(reading));
        self.bookmarks.push(bookmark);
    }

    pub(super) fn cues(&self) -> &[Cue] {
        &self.cues
    }

    fn bookmark(&self, reading: &Reading) -> Bookmark {
        let kept = self.bookmarks.iter().find(|bookmark| bookmark.is_at(reading));
        kept.cloned().unwrap_or_else(|| Bookmark::at(reading))
    }

    fn read_on(&mut self, bookmark: &mut Bookmark, reading: &Reading, story: &Story, turning: Turning) {
        let Some(open @ TypedBox { speech, .. }) = bookmark.open_box(reading, story) else { return };
        bookmark.ticks_in_box = bookmark.ticks_in_box.saturating_add(1);
        bookmark.ticks_in_speech = bookmark.ticks_in_speech.saturating_add(1);
        let is_read = match turning {
            Turning::Waiting => false,
            Turning::Pressed => open.is_whole(),
            Turning::ByItself => bookmark.ticks_in_box >= open.words.reading_ticks(),
        };
        if !bookmark.is_on_last_box(speech) && (is_read || bookmark.is_out_of_time(reading, speech)) {
            bookmark.turn(reading);
            self.cues.extend(is_read.then_some(Cue::Page));
        } else if turning == Turning::Pressed {
            bookmark.typed = usize::MAX;
        }
        if bookmark.open_box(reading, story).is_some_and(|open| !open.is_whole()) {
            self.cues.extend(bookmark.typed.is_multiple_of(SYLLABLE).then(|| voice(reading)));
            bookmark.typed += LETTERS_A_TICK;
        }
    }
}

impl Bookmark {
    fn at(reading: &Reading) -> Self {
        let (text, beat, typed) = (reading.text.id.clone(), reading.beat, typed_at_first(reading));
        Self { text, beat, box_index: 0, typed, ticks_in_box: 0, ticks_in_speech: 0 }
    }

    fn is_at(&self, reading: &Reading) -> bool {
        self.text == reading.text.id && self.beat == reading.beat
    }

    fn open_box<'a>(&self, reading: &Reading, story: &'a Story) -> Option<TypedBox<'a>> {
        TypedBox::of(reading, story, self.box_index, self.typed)
    }

    fn is_on_last_box(&self, speech: &SpeechWords) -> bool {
        self.box_index + 1 >= speech.boxes.len()
    }

    /// Whether the box has had its share of a speech that ends by itself. Longer boxes have larger shares.
    fn is_out_of_time(&self, reading: &Reading, speech: &SpeechWords) -> bool {
        let so_far: u32 = speech.boxes.iter().take(self.box_index + 1).map(Prose::reading_ticks).sum();
        let share = so_far as f32 / speech.reading_ticks() as f32;
        reading.speech_ticks().is_some_and(|ticks| self.ticks_in_speech as f32 > share * ticks as f32)
    }

    fn turn(&mut self, reading: &Reading) {
        (self.box_index, self.typed, self.ticks_in_box) = (self.box_index + 1, typed_at_first(reading), 0);
    }
}

/// A lesson is shown whole, and any other text is typed.
fn typed_at_first(reading: &Reading) -> usize {
    if reading.text.kind.is_lesson() { usize::MAX } else { 0 }
}

fn voice(reading: &Reading) -> Cue {
    match reading.speaker() {
        Some("fang") => Cue::TextFang,
        Some("onimaru" | "voice") => Cue::TextOnimaru,
        _ => Cue::Text,
    }
}
