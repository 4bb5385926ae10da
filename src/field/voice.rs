//! How the party's sentences stand in a field: which are resting, and which words are silenced.
//! None of it is saved, so no silence outlasts its field.

use serde::Serialize;

use super::outbox::Outbox;
use super::{EnemyId, Event, HeroId, PerSeat, WordEvent};
use crate::rules::Ticks;
use crate::rules::words::{MOST_SENTENCES, Sentence, Word};

/// What ends a silence.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub enum Until {
    /// This enemy dies, or leaves the field.
    Death(EnemyId),
    /// The word is restored.
    Lifted,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Silence {
    pub word: Word,
    pub until: Until,
}

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Rest {
    pub left: Ticks,
    pub whole: Ticks,
}

/// What is kept of one hero, who speaks the party's sentences for himself.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Breath {
    pub rests: [Rest; MOST_SENTENCES],
    /// How long he has stood still near an enemy.
    pub stood: Ticks,
    /// How far he has walked near an enemy since his last stride.
    pub walked: f32,
}

#[derive(Clone, Debug, Default, Serialize)]
pub struct Voice {
    pub(super) breaths: PerSeat<Breath>,
    pub(super) silences: Vec<Silence>,
}

impl Voice {
    /// How far a hero's sentence is through its rest, from 0 to 1, at which it is ready.
    pub fn readiness(&self, hero: HeroId, sentence: usize) -> f32 {
        let rest = self.breaths[hero.index()].rests.get(sentence).filter(|rest| rest.left.is_running());
        rest.map_or(1.0, |rest| 1.0 - rest.left / rest.whole)
    }

    pub fn silences(&self) -> &[Silence] {
        &self.silences
    }

    pub fn is_silenced(&self, word: Word) -> bool {
        self.silences.iter().any(|silence| silence.word == word)
    }

    /// What is left of a sentence without its silenced words.
    pub fn heard(&self, sentence: Sentence) -> Sentence {
        sentence.keeping(|word| !self.is_silenced(word))
    }

    /// Silences a word, in place of any silence that it was under.
    pub(super) fn silence(&mut self, word: Word, until: Until, out: &mut Outbox) {
        self.silences.retain(|silence| silence.word != word);
        self.silences.push(Silence { word, until });
        out.emit(Event::Word(WordEvent::Silenced(word)));
    }

    pub(super) fn restore(&mut self, word: Word, out: &mut Outbox) {
        if self.is_silenced(word) {
            self.silences.retain(|silence| silence.word != word);
            out.emit(Event::Word(WordEvent::Restored(word)));
        }
    }
}
