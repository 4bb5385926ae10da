//! Which word a bot takes, and where it puts its words.

use super::worth;
use crate::bot::Persona;
use crate::rules::words::{Place, Sentence, Slot, Then, When, Word, Words};

/// The share of a word's worth with partners still to be found that the expert counts now.
const PROSPECT: f32 = 0.3;

/// The sentences that a bot would make of these words, one for each that there is room for.
///
/// The expert tries every move until none gains. The casual bot pairs whens and thens well, and puts each how in
/// the first place that takes it. The novice does that with every word, and the masher never opens the screen.
pub fn arrange(words: &Words, persona: Persona) -> Vec<Sentence> {
    let mut words = words.clone();
    match persona {
        Persona::Expert => {
            pair(&mut words);
            improve(&mut words);
        }
        Persona::Casual => {
            pair(&mut words);
            fill(&mut words);
        }
        Persona::Novice => fill(&mut words),
        Persona::Masher | Persona::Statue => {}
    }
    words.sentences().to_vec()
}

/// The word that a bot would take of those offered.
///
/// The expert takes what adds most to its sentences. The casual bot takes a kind that it lacks, and then the rarest.
/// The novice takes the rarest, and the masher the first.
pub fn choose(words: &Words, offer: &[Word], persona: Persona) -> Option<Word> {
    let appeal = |word: Word| {
        let shine = f32::from(word.rarity() as u8);
        match persona {
            Persona::Expert => promise(words, word),
            Persona::Casual => shine + if is_lacking(words, word) { 10.0 } else { 0.0 },
            Persona::Novice => shine,
            Persona::Masher | Persona::Statue => 0.0,
        }
    };
    // Of equals it takes the first.
    let appeals = offer.iter().rev().map(|&word| (word, appeal(word)));
    appeals.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(word, _)| word)
}

/// Whether a sentence could be made whole with more words of this one's kind.
fn is_lacking(words: &Words, word: Word) -> bool {
    let count = |kind| words.owned().filter(|owned| owned.kind() == kind).count();
    let fewest = count(Slot::When.kind()).min(count(Slot::Then.kind()));
    !matches!(word, Word::How(_)) && count(word.kind()) == fewest && fewest < words.sentences().len()
}

/// What the expert's sentences would be worth with one more word: now, and a little for what they would be with
/// another line and a middling when and then.
fn promise(words: &Words, word: Word) -> f32 {
    let mut words = words.clone();
    words.learn(word);
    let now = worth(&arrange(&words, Persona::Expert));
    words.add_room();
    words.learn(When::Cast.into());
    words.learn(Then::Push.into());
    now + PROSPECT * worth(&arrange(&words, Persona::Expert))
}

/// Clears every sentence, and then gives each in turn the best when and then that are left.
fn pair(words: &mut Words) {
    words.places().for_each(|place| _ = words.take(place));
    for sentence in 0..words.sentences().len() {
        let pairs = words.loose().flat_map(|first| words.loose().map(move |second| (first, second)));
        let tries = pairs.filter_map(|pair| {
            let (Word::When(_), Word::Then(_)) = pair else { return None };
            let begun = moved(words, pair.0, Place { sentence, slot: Slot::When })?;
            moved(&begun, pair.1, Place { sentence, slot: Slot::Then })
        });
        if let Some((best, _)) = best(tries) {
            *words = best;
        }
    }
}

/// Puts each loose word in the first empty slot that takes it.
fn fill(words: &mut Words) {
    for word in words.loose().collect::<Vec<_>>() {
        if let Some(filled) = words.first_place_for(word).and_then(|place| moved(words, word, place)) {
            *words = filled;
        }
    }
}

/// Makes the move that gains most, for as long as one gains.
fn improve(words: &mut Words) {
    /// A gain smaller than this is only rounding.
    const LEAST_GAIN: f32 = 0.01;
    loop {
        let moves = words.owned().flat_map(|word| words.places().map(move |place| (word, place)));
        let sensible = moves.filter(|(word, place)| word.kind() == place.slot.kind());
        match best(sensible.filter_map(|(word, place)| moved(words, word, place))) {
            Some((better, its_worth)) if its_worth > worth(words.sentences()) + LEAST_GAIN => *words = better,
            _ => return,
        }
    }
}

fn moved(words: &Words, word: Word, place: Place) -> Option<Words> {
    let mut words = words.clone();
    words.place(word, place).ok().map(|()| words)
}

fn best(tries: impl Iterator<Item = Words>) -> Option<(Words, f32)> {
    let valued = tries.map(|words| (worth(words.sentences()), words));
    valued.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(worth, words)| (words, worth))
}
