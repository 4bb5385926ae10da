//! A place in a text, and how much of its page has been typed out.

use std::sync::Arc;

use serde::Serialize;

use super::outbox::Outbox;
use super::script::{Speech, Text};
use super::{Event, Script};

const LETTERS_A_TICK: usize = 2;
/// Letters from one blip of a voice to the next.
const SYLLABLE: usize = 8;

#[derive(Clone, Debug, Serialize)]
pub struct Reading {
    pub text: Arc<Text>,
    pub beat: usize,
    /// How many of the page's marks show.
    pub typed: usize,
}

impl Reading {
    pub(super) fn new(text: Arc<Text>) -> Self {
        Self { text, beat: 0, typed: 0 }
    }

    pub fn page(&self) -> Option<&Speech> {
        self.text.page(self.beat)
    }

    pub(crate) fn is_typed(&self) -> bool {
        self.page().is_none_or(|page| self.typed >= page.words.marks().len())
    }

    pub fn is_over(&self) -> bool {
        self.beat >= self.text.beats.len()
    }

    pub(super) fn type_on(&mut self, out: &mut Outbox) {
        if self.is_typed() {
            return;
        }
        if self.typed.is_multiple_of(SYLLABLE) {
            out.tell(Event::Spoke { speaker: self.page().and_then(|page| page.speaker.clone()) });
        }
        self.typed += LETTERS_A_TICK;
    }

    pub(super) fn type_all(&mut self) {
        self.typed = usize::MAX;
    }

    /// Answers confirm: finishes the page if it is still being typed, or else turns it.
    pub(super) fn press(&mut self, out: &mut Outbox) {
        if self.is_typed() {
            self.turn();
            out.tell(Event::PageTurned);
        } else {
            self.type_all();
        }
    }

    pub(super) fn turn(&mut self) {
        (self.beat, self.typed) = (self.beat + 1, 0);
    }

    /// Goes on from the same place in a newer copy of the text.
    pub(super) fn reload(&mut self, script: &Script) {
        if let Some(text) = script.get(&self.text.id).filter(|text| text.kind == self.text.kind) {
            self.text = Arc::clone(text);
        }
    }
}
