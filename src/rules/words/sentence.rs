//! A sentence: a when, a then and up to two hows, any of which may still be missing.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Clause, How, Misfit, SHORTEST_REST, Then, UnknownWord, When, Word, WordKind};
use crate::rules::Ticks;

/// One of the four gaps in a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub enum Slot {
    When,
    Then,
    FirstHow,
    SecondHow,
}

impl Slot {
    pub const ALL: [Self; 4] = [Self::When, Self::Then, Self::FirstHow, Self::SecondHow];

    pub fn kind(self) -> WordKind {
        match self {
            Self::When => WordKind::When,
            Self::Then => WordKind::Then,
            Self::FirstHow | Self::SecondHow => WordKind::How,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sentence {
    pub when: Option<When>,
    pub then: Option<Then>,
    pub hows: [Option<How>; 2],
}

impl Sentence {
    pub fn new(when: When, clause: impl Into<Clause>) -> Self {
        let Clause { then, hows } = clause.into();
        Self { when: Some(when), then: Some(then), hows }
    }

    pub fn at(self, slot: Slot) -> Option<Word> {
        match slot {
            Slot::When => self.when.map(Word::When),
            Slot::Then => self.then.map(Word::Then),
            Slot::FirstHow => self.hows[0].map(Word::How),
            Slot::SecondHow => self.hows[1].map(Word::How),
        }
    }

    /// Its words, in the order in which they are read.
    pub fn words(self) -> impl Iterator<Item = Word> + Clone {
        Slot::ALL.into_iter().filter_map(move |slot| self.at(slot))
    }

    /// What it does, once it has a then. With no when, only an `and` before it can set that off.
    pub fn clause(self) -> Option<Clause> {
        self.then.map(|then| Clause { then, hows: self.hows })
    }

    pub fn is_whole(self) -> bool {
        self.when.is_some() && self.then.is_some()
    }

    /// How long it rests after it fires, if it is whole.
    pub fn rest(self) -> Option<Ticks> {
        Some((self.clause()?.row().rest * self.when?.commonness()).max(SHORTEST_REST))
    }

    /// The sentence that the `and` of `sentences[index]` sets off, with its place: the next that has a then. After
    /// the last comes the first.
    pub fn sequel(sentences: &[Self], index: usize) -> Option<(usize, Clause)> {
        sentences.get(index)?.clause().filter(|clause| clause.has(How::And))?;
        let mut others = (1..sentences.len()).map(|step| (index + step) % sentences.len());
        others.find_map(|other| Some((other, sentences[other].clause()?)))
    }

    /// How long `sentences[index]` rests: as long as its sequel would after the same when, if that is longer.
    /// An `and` that has nothing to set off adds nothing.
    pub fn rest_among(sentences: &[Self], index: usize) -> Option<Ticks> {
        let sequel = Self::sequel(sentences, index);
        let sentence = sentences.get(index)?.keeping(|word| sequel.is_some() || word != How::And.into());
        let sequel = sequel.zip(sentence.when);
        let its_rest = sequel.and_then(|((_, clause), when)| Self::new(when, clause).rest());
        Some(sentence.rest()?.max(its_rest.unwrap_or_default()))
    }

    /// This sentence with only the words that `keep` accepts.
    pub fn keeping(self, keep: impl Fn(Word) -> bool) -> Self {
        Self {
            when: self.when.filter(|&when| keep(when.into())),
            then: self.then.filter(|&then| keep(then.into())),
            hows: self.hows.map(|how| how.filter(|&how| keep(how.into()))),
        }
    }

    /// This sentence with `word` in `slot`, in place of whatever is there.
    pub fn with(mut self, word: Word, slot: Slot) -> Result<Self, Misfit> {
        match (word, slot) {
            (Word::When(when), Slot::When) => self.when = Some(when),
            (Word::Then(then), Slot::Then) => self.then = Some(then),
            (Word::How(how), Slot::FirstHow) => self.hows[0] = Some(how),
            (Word::How(how), Slot::SecondHow) => self.hows[1] = Some(how),
            _ => return Err(Misfit::Kind { word, wanted: slot.kind() }),
        }
        for (how, then) in self.hows.into_iter().filter_map(|how| how.zip(self.then)) {
            if !how.fits(then) {
                return Err(Misfit::Idle { how, then });
            }
        }
        match self.hows {
            [Some(first), Some(second)] if first == second => Err(Misfit::Repeated(first.into())),
            [Some(first), Some(second)] if first.clashes_with(second) => Err(Misfit::Clash(first, second)),
            _ => Ok(self),
        }
    }

    /// Reads ids joined by `+` into `slots`. The first `least` of them must be filled.
    fn read(text: &str, slots: &[Slot], least: usize, form: &'static str) -> Result<Self, BadSentence> {
        let ids: Vec<&str> = text.split('+').map(str::trim).collect();
        if !(least..=slots.len()).contains(&ids.len()) || ids.contains(&"") {
            return Err(BadSentence::Form(form));
        }
        ids.iter().zip(slots).try_fold(Self::default(), |read, (id, &slot)| Ok(read.with(id.parse()?, slot)?))
    }
}

/// Why a text is not a sentence, or not a clause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadSentence {
    #[error("write {0}")]
    Form(&'static str),
    #[error(transparent)]
    Unknown(#[from] UnknownWord),
    #[error(transparent)]
    Misfit(#[from] Misfit),
}

impl FromStr for Sentence {
    type Err = BadSentence;

    fn from_str(text: &str) -> Result<Self, BadSentence> {
        Self::read(
            text,
            &Slot::ALL,
            2,
            "a when word, a then word and up to two how words, as dash+flame+twice",
        )
    }
}

impl FromStr for Clause {
    type Err = BadSentence;

    fn from_str(text: &str) -> Result<Self, BadSentence> {
        const FORM: &str = "a then word and up to two how words, as flame+twice";
        Sentence::read(text, &Slot::ALL[1..], 1, FORM)?.clause().ok_or(BadSentence::Form(FORM))
    }
}

fn join(words: impl Iterator<Item = Word>, out: &mut fmt::Formatter) -> fmt::Result {
    out.write_str(&words.map(String::from).collect::<Vec<_>>().join("+"))
}

impl fmt::Display for Sentence {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        join(self.words(), out)
    }
}

impl fmt::Display for Clause {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        join(self.words(), out)
    }
}
