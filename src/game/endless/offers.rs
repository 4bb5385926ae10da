//! Which words a run offers, and which its champions and bosses wear.

use strum::IntoEnumIterator;

use super::Run;
use super::lots::{Lots, Question};
use crate::rules::unwritten::Depth;
use crate::rules::unwritten::numbers::{EVERYDAY_WHENS, LEXICONS, RARITY_WEIGHTS};
use crate::rules::words::{Clause, How, Sentence, Slot, Then, Word, WordKind, Words};

/// What a choice of words is to be of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub enum Wanted {
    /// Whatever the party's sentences have a use for.
    Any,
    /// One of that kind, to begin a run with.
    First(WordKind),
    /// The same as `Any`, but with this among them.
    Including(Word),
}

/// The few words of the pool that a loop deals in, so that no favourite can be counted on.
fn lexicon(run: &Run, depth: Depth) -> Vec<Word> {
    let first_of_loop = Depth(depth.loops_behind() * Depth::A_LOOP);
    let mut lots = Lots::new(run.code, first_of_loop, Question::Lexicon);
    let drawn =
        lots.by_weight(run.code.pool.words().map(|word| (word, RARITY_WEIGHTS[word.rarity() as usize])));
    let shelf = |word: Word| match word {
        Word::When(_) => usize::from(is_occasional(word)),
        Word::Then(_) => 2,
        Word::How(_) => 3,
    };
    let from_shelf =
        |(index, count)| drawn.iter().copied().filter(move |&word| shelf(word) == index).take(count);
    lots.pick(LEXICONS).into_iter().flatten().enumerate().flat_map(from_shelf).collect()
}

fn is_occasional(word: Word) -> bool {
    matches!(word, Word::When(when) if !EVERYDAY_WHENS.contains(&when))
}

/// The words that the next room could offer.
pub(super) fn on_offer_next(run: &Run, words: &Words) -> Vec<Word> {
    lexicon(run, run.depth().next()).into_iter().filter(|&word| !words.owns(word)).collect()
}

/// Words that the party lacks, to choose one from. There are fewer as the lexicon runs out.
pub fn offer(run: &Run, words: &Words, wanted: Wanted) -> Vec<Word> {
    let mut lots = Lots::new(run.code, run.depth(), Question::Offer);
    let mut left = lots.shuffled(lexicon(run, run.depth()));
    left.retain(|&word| {
        !words.owns(word)
            && !matches!(wanted, Wanted::First(kind) if kind != word.kind() || is_occasional(word))
    });
    let mut offer = Vec::<Word>::new();
    while offer.len() < run.errata().words_offered() {
        // Of words that are otherwise alike, one of a kind that is not on offer yet makes for a better choice.
        let rank = |&word: &Word| {
            let alike = offer.iter().filter(|offered| offered.kind() == word.kind()).count();
            (wanted != Wanted::Including(word), alike + need(word, words))
        };
        let Some(best) = left.iter().copied().min_by_key(rank) else { break };
        left.retain(|&word| word != best);
        offer.push(best);
    }
    offer.sort();
    offer
}

/// How little the party needs a word: 0 if a sentence is waiting for it, 1 if it has a place, and 2 otherwise.
fn need(word: Word, words: &Words) -> usize {
    let takes = |sentence: &Sentence| {
        Slot::ALL.into_iter().any(|slot| sentence.at(slot).is_none() && sentence.with(word, slot).is_ok())
    };
    match word {
        Word::How(_) if words.sentences().iter().any(|line| line.then.is_some() && takes(line)) => 1,
        Word::When(_) | Word::Then(_) if words.sentences().iter().any(takes) => 0,
        _ => 2,
    }
}

/// A then that an enemy can wear.
pub(super) fn wearable() -> impl Iterator<Item = Then> {
    Then::iter().filter(|&then| Clause::from(then).can_be_worn())
}

/// What the present room's champion or boss wears: `then`, or any, with as many as `hows` how words.
pub(super) fn worn(run: &Run, then: Option<Then>, hows: usize) -> Option<Clause> {
    let mut lots = Lots::new(run.code, run.depth(), Question::Worn);
    let mut sentence = Sentence {
        then: lots.pick(wearable().filter(|&any| then.is_none_or(|then| then == any))),
        ..Sentence::default()
    };
    for slot in [Slot::FirstHow, Slot::SecondHow].into_iter().take(hows) {
        let longer = How::iter().filter_map(|how| sentence.with(how.into(), slot).ok());
        let longer = longer.filter(|longer| longer.clause().is_some_and(Clause::can_be_worn));
        sentence = lots.pick(longer).unwrap_or(sentence);
    }
    sentence.clause()
}
