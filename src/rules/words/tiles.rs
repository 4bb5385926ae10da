//! The party's words. Each is one tile, which is loose or in a sentence.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use strum::IntoEnumIterator;

use super::{Misfit, Sentence, Slot, Then, Word};

/// The most sentences that a party can have room for.
pub const MOST_SENTENCES: usize = 4;

/// A slot of one of the party's sentences, which are counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Place {
    pub sentence: usize,
    pub slot: Slot,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "SavedWords")]
pub struct Words {
    loose: BTreeSet<Word>,
    /// One for each that there is room for, written or not.
    sentences: Vec<Sentence>,
}

impl Default for Words {
    fn default() -> Self {
        Self { loose: BTreeSet::new(), sentences: vec![Sentence::default()] }
    }
}

impl Words {
    /// The words that are in no sentence: the whens, the thens and the hows.
    pub fn loose(&self) -> impl Iterator<Item = Word> + Clone {
        self.loose.iter().copied()
    }

    /// As many sentences as there is room for.
    pub fn sentences(&self) -> &[Sentence] {
        &self.sentences
    }

    /// All the words, those in sentences first.
    pub fn owned(&self) -> impl Iterator<Item = Word> + Clone {
        self.sentences.iter().flat_map(|sentence| sentence.words()).chain(self.loose())
    }

    pub fn owns(&self, word: Word) -> bool {
        self.owned().any(|owned| owned == word)
    }

    /// Every slot that there is room for, in reading order.
    pub fn places(&self) -> impl Iterator<Item = Place> + use<> {
        (0..self.sentences.len()).flat_map(|sentence| Slot::ALL.map(|slot| Place { sentence, slot }))
    }

    pub fn at(&self, place: Place) -> Option<Word> {
        self.sentences.get(place.sentence)?.at(place.slot)
    }

    pub fn place_of(&self, word: Word) -> Option<Place> {
        self.places().find(|&place| self.at(place) == Some(word))
    }

    /// The first empty slot that a word could be put in with nothing else disturbed.
    pub fn first_place_for(&self, word: Word) -> Option<Place> {
        self.places().find(|&Place { sentence, slot }| {
            self.sentences[sentence].at(slot).is_none() && self.sentences[sentence].with(word, slot).is_ok()
        })
    }

    /// Gains a word, loose, and says whether it is new.
    pub fn learn(&mut self, word: Word) -> bool {
        !self.owns(word) && self.loose.insert(word)
    }

    /// Gains a word, and puts it straight to work if a sentence has a gap for it.
    pub fn adopt(&mut self, word: Word) {
        if self.learn(word)
            && let Some(place) = self.first_place_for(word)
        {
            _ = self.place(word, place);
        }
    }

    /// The thens that the party owns, in the order of their ids, wherever they are.
    pub fn thens(&self) -> impl Iterator<Item = Then> {
        Then::iter().filter(|&then| self.owns(then.into()))
    }

    /// Loses a word for good, from wherever it is.
    pub fn forget(&mut self, word: Word) {
        self.loose.remove(&word);
        self.sentences.iter_mut().for_each(|sentence| *sentence = sentence.keeping(|kept| kept != word));
    }

    /// Makes room for one more sentence, and says whether there could be one.
    pub fn add_room(&mut self) -> bool {
        let can = self.sentences.len() < MOST_SENTENCES;
        self.sentences.extend(can.then(Sentence::default));
        can
    }

    /// Whether [`Self::place`] would put the word there.
    pub fn check(&self, word: Word, place: Place) -> Result<(), Misfit> {
        self.clone().place(word, place)
    }

    /// Moves a word to `place`. The word that was there takes its old place if it fits, and otherwise comes
    /// loose, as do the hows that do not fit a new then. On an error nothing has changed.
    pub fn place(&mut self, word: Word, place: Place) -> Result<(), Misfit> {
        if !self.owns(word) {
            return Err(Misfit::Missing(word));
        }
        let before = *self.sentences.get(place.sentence).ok_or(Misfit::NoRoom)?;
        let stays = |other: Word| match (word, other) {
            (Word::Then(then), Word::How(how)) => how.fits(then),
            _ => other != word,
        };
        let after = before.keeping(stays).with(word, place.slot)?;
        let from = self.place_of(word);
        self.forget(word);
        self.sentences[place.sentence] = after;
        self.loose.extend(before.words().filter(|&old| after.words().all(|new| new != old)));
        if let Some((from, ousted)) = from.zip(before.at(place.slot).filter(|&old| old != word))
            && let Ok(swapped) = self.sentences[from.sentence].with(ousted, from.slot)
        {
            self.sentences[from.sentence] = swapped;
            self.loose.remove(&ousted);
        }
        Ok(())
    }

    /// Takes the word at `place` out of its sentence, to lie loose.
    pub fn take(&mut self, place: Place) -> Option<Word> {
        let word = self.at(place)?;
        self.forget(word);
        self.loose.insert(word);
        Some(word)
    }

    /// Gains a whole sentence, with its words from wherever they are. It takes the first empty line, or else new
    /// room, or else the place of the last, whose words come loose.
    pub fn write(&mut self, sentence: Sentence) {
        sentence.words().for_each(|word| self.forget(word));
        let empty = self.sentences.iter().position(|&line| line == Sentence::default());
        let line = empty.unwrap_or_else(|| {
            self.add_room();
            self.sentences.len() - 1
        });
        self.loose.extend(std::mem::replace(&mut self.sentences[line], sentence).words());
    }
}

/// The words as a save holds them. One edited by hand may have a word twice, or where it does not fit.
#[derive(Default, Deserialize)]
#[serde(default)]
struct SavedWords {
    loose: BTreeSet<Word>,
    sentences: Vec<Sentence>,
}

impl From<SavedWords> for Words {
    fn from(SavedWords { loose, sentences }: SavedWords) -> Self {
        let saved = Self { loose, sentences };
        let room = saved.sentences.len().clamp(1, MOST_SENTENCES);
        let mut words = Self { loose: saved.owned().collect(), sentences: vec![Sentence::default(); room] };
        for (word, place) in saved.places().filter_map(|place| Some((saved.at(place)?, place))) {
            // One that does not fit stays loose.
            _ = words.place(word, place);
        }
        words
    }
}
