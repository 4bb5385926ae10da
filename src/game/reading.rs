//! A place in a text.

use std::sync::Arc;

use serde::Serialize;

use super::Script;
use super::script::{Beat, INTRO, Speech, Text};
use crate::rules::SECOND;

/// The ticks for which a speech of the intro stays if it states no time.
const USUAL_INTRO_TICKS: u32 = 4 * SECOND;

#[derive(Clone, Debug, Serialize)]
pub struct Reading {
    pub text: Arc<Text>,
    /// The index of the present beat. Past the last one, the text is over.
    pub beat: usize,
}

impl Reading {
    pub(super) fn new(text: Arc<Text>) -> Self {
        Self { text, beat: 0 }
    }

    /// The speech that is open, unless the present beat is a stage direction.
    pub fn speech(&self) -> Option<&Speech> {
        match self.text.beats.get(self.beat)? {
            Beat::Say(speech) => Some(speech),
            Beat::Direct(_) => None,
        }
    }

    /// The id of whoever is speaking, unless it is narration.
    pub fn speaker(&self) -> Option<&str> {
        self.speech()?.speaker.as_deref()
    }

    /// The ticks after which the open speech ends by itself, if it does. Every speech of the intro does.
    pub(crate) fn speech_ticks(&self) -> Option<u32> {
        self.speech()?.ticks.or((self.text.id == INTRO).then_some(USUAL_INTRO_TICKS))
    }

    pub fn is_over(&self) -> bool {
        self.beat >= self.text.beats.len()
    }

    pub(super) fn advance(&mut self) {
        self.beat += 1;
    }

    /// Goes on from the same place in a newer copy of the text.
    pub(super) fn reload(&mut self, script: &Script) {
        if let Some(text) = script.get(&self.text.id).filter(|text| text.kind == self.text.kind) {
            self.text = Arc::clone(text);
        }
    }
}
