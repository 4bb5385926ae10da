//! What holds of any sentences, under any input, among enemies that wear any words.

use glyphbound::rules::words::{Place, SHORTEST_REST, Slot, Words};
use proptest::prelude::*;

use super::*;
use crate::invariants::{check, stretch, wilderness};
use crate::seeded;

/// More than four sentences and three wearers can have going at once.
const MOST_EFFECTS: usize = 64;

/// Every word, after a run of moves, many of which are refused.
fn shuffled() -> impl Strategy<Value = Words> {
    let word = prop::sample::select(Word::all().collect::<Vec<_>>());
    let place = (0..4usize, prop::sample::select(Slot::ALL.to_vec()));
    prop::collection::vec((word, place), 200).prop_map(|moves| {
        let mut words = Words::default();
        Word::all().for_each(|word| _ = words.learn(word));
        while words.add_room() {}
        moves
            .into_iter()
            .for_each(|(word, (sentence, slot))| _ = words.place(word, Place { sentence, slot }));
        words
    })
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn however_they_are_moved_each_word_is_one_tile_in_a_place_that_it_fits(words in shuffled()) {
        let mut owned: Vec<Word> = words.owned().collect();
        owned.sort();
        prop_assert_eq!(owned, Word::all().collect::<Vec<_>>());
        for sentence in words.sentences().iter().filter(|sentence| sentence.is_whole()) {
            prop_assert!(sentence.to_string().parse::<Sentence>().is_ok(), "{}", sentence);
        }
    }

    #[test]
    fn any_sentences_keep_their_rests_make_few_effects_and_fall_silent(
        arena in wilderness(),
        words in shuffled(),
        worn in shuffled(),
        script in prop::collection::vec((stretch(), prop::sample::select(When::iter().collect::<Vec<_>>())), 30),
    ) {
        let clauses = worn.sentences().iter().filter_map(|sentence| sentence.keeping(is_wearable).clause());
        let arena = clauses.zip([-60, 40, 90]).fold(arena, |arena, (clause, x)| arena.post(at(x, 30)).set("wears", clause));
        let mut play = arena.build(|build| build.words = words.clone()).play();
        play.assists.damage_taken.0 = 0;
        for ((input, ticks), when) in script {
            // Random input seldom brings the rarer triggers about.
            play.field.prompt(HeroId::LEADER, when);
            for _ in 0..ticks {
                check(&play.step(&input).field)?;
                prop_assert!(play.field.effects.len() <= MOST_EFFECTS);
                prop_assert!(play.field.effects.iter().all(|effect| effect.pos.is_finite() && effect.radius >= 0.0));
            }
        }
        for line in 0..4 {
            let times = play.ticks_of(|event| {
                matches!(event, Event::Word(WordEvent::Spoken { sentence: Some(index), .. }) if *index == line)
            });
            // It is spoken at most once for itself and once for an `and` in each shortest rest.
            prop_assert!(times.windows(3).all(|three| (three[2] - three[0]) as f32 >= SHORTEST_REST.0));
        }
        play.field.party.build.words = Words::default();
        prop_assert!(play.wait(600).field.effects.iter().all(|effect| effect.is_hostile()));
    }
}

fn is_wearable(word: Word) -> bool {
    match word {
        Word::When(_) => false,
        Word::Then(then) => Clause::from(then).can_be_worn(),
        Word::How(how) => [Then::Flame, Then::Blades]
            .iter()
            .any(|&then| Clause { then, hows: [Some(how), None] }.can_be_worn()),
    }
}
