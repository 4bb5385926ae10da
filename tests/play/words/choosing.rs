//! How the bots value, choose and arrange words.

use glyphbound::bot::Persona::{self, Casual, Expert, Masher, Novice};
use glyphbound::bot::words::{arrange, choose, worth};
use glyphbound::rules::words::Words;

use super::*;

fn loose(ids: &str, room: usize) -> Words {
    let mut words = Words::default();
    ids.split_whitespace().for_each(|id| _ = words.learn(id.parse().unwrap()));
    (1..room).for_each(|_| _ = words.add_room());
    words
}

fn worth_of(texts: &[&str]) -> f32 {
    worth(&texts.iter().map(|text| text.parse().unwrap()).collect::<Vec<_>>())
}

#[test]
fn a_sentence_is_worth_more_for_a_trigger_that_comes_and_for_company_that_it_reacts_with() {
    assert!(worth_of(&["cut+flame"]) > worth_of(&["leap+flame"]) && worth_of(&["leap+flame"]) > 0.0);
    let apart = worth_of(&["cut+splash"]) + worth_of(&["kill+bolt"]);
    assert!(worth_of(&["cut+splash", "kill+bolt"]) > apart);
    assert_eq!(worth(&[Sentence::default()]), 0.0);
}

#[test]
fn the_better_the_player_the_better_the_sentences_of_the_same_words() {
    let words = loose("dash hurt leap cut kill flame erase blades stop and twice wide seeking later", 3);
    let [expert, casual, novice, masher] =
        [Expert, Casual, Novice, Masher].map(|who| worth(&arrange(&words, who)));
    assert!(expert > casual && casual > novice && novice > masher && masher == 0.0);
}

#[test]
fn a_bot_that_has_arranged_its_words_leaves_them_so() {
    let mut every = loose("", 4);
    Word::all().step_by(2).for_each(|word| _ = every.learn(word));
    for who in [Expert, Casual, Novice] {
        let (plan, mut words) = (arrange(&every, who), every.clone());
        for place in words.places() {
            plan[place.sentence]
                .at(place.slot)
                .into_iter()
                .for_each(|word| words.place(word, place).unwrap());
        }
        assert!(plan.iter().all(|sentence| sentence.is_whole()));
        assert_eq!((words.sentences(), arrange(&words, who)), (&plan[..], plan.clone()), "{who}");
    }
}

#[test]
fn each_bot_chooses_after_its_fashion() {
    let offer = ["leap", "and", "push", "flame"].map(|id| id.parse().unwrap());
    let choice = |who: Persona| choose(&loose("cut", 1), &offer, who).unwrap().to_string();
    assert_eq!([Expert, Casual, Novice, Masher].map(choice), ["flame", "push", "and", "leap"]);
    assert_eq!(choose(&Words::default(), &[], Expert), None);
}
