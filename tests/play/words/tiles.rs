//! The party's words as tiles: placing them, giving them and saving them.

use glyphbound::rules::words::{Misfit, Place, Slot, WordKind, Words};
use glyphbound::rules::{Gift, Roster};
use serde_json::json;

use super::*;

fn given(gifts: &str) -> Words {
    Arena::new().give(gifts).play().build().words.clone()
}

/// The sentences, and then the loose words.
fn text(words: &Words) -> String {
    let sentences: Vec<_> = words.sentences().iter().map(Sentence::to_string).collect();
    format!("{} | {}", sentences.join(", "), words.loose().map(String::from).collect::<Vec<_>>().join(" "))
}

fn placed(gifts: &str, word: &str, sentence: usize, slot: Slot) -> Result<String, Misfit> {
    let mut words = given(gifts);
    let outcome = words.place(word.parse().unwrap(), Place { sentence, slot });
    assert!(outcome.is_ok() || words == given(gifts), "a refusal must change nothing");
    outcome.map(|()| text(&words))
}

#[test]
fn every_word_has_an_id_of_its_own() {
    assert!(Word::all().all(|word| word.to_string().parse() == Ok(word)));
    let count = |kind| Word::all().filter(|word| word.kind() == kind).count();
    assert_eq!([WordKind::When, WordKind::Then, WordKind::How].map(count), [14, 16, 13]);
}

#[test]
fn a_loose_word_ousts_the_one_in_its_place_and_two_placed_words_swap() {
    assert_eq!(placed("dash+flame,word:pull", "pull", 0, Slot::Then).unwrap(), "dash+pull | flame");
    assert_eq!(placed("dash+flame,kill+pull", "pull", 0, Slot::Then).unwrap(), "dash+pull, kill+flame | ");
    assert_eq!(
        placed("dash+flame+twice+wide", "wide", 0, Slot::FirstHow).unwrap(),
        "dash+flame+wide+twice | "
    );
    assert_eq!(placed("dash+flame", "flame", 0, Slot::Then).unwrap(), "dash+flame | ");
}

#[test]
fn a_new_then_shakes_loose_the_hows_that_do_not_fit_it() {
    let gifts = "dash+blades+seeking+wide,word:flame";
    assert_eq!(placed(gifts, "flame", 0, Slot::Then).unwrap(), "dash+flame+wide | blades seeking");
}

#[test]
fn a_word_cannot_go_where_it_would_do_nothing() {
    let why = |gifts, word, sentence, slot| placed(gifts, word, sentence, slot).unwrap_err();
    assert!(matches!(why("dash+flame,word:seeking", "seeking", 0, Slot::FirstHow), Misfit::Idle { .. }));
    assert!(matches!(
        why("dash+push+burning,word:soaking", "soaking", 0, Slot::SecondHow),
        Misfit::Clash(..)
    ));
    assert!(matches!(why("dash+flame", "dash", 0, Slot::Then), Misfit::Kind { .. }));
    assert!(matches!(why("dash+flame", "pull", 0, Slot::Then), Misfit::Missing(_)));
    assert_eq!(why("dash+flame", "dash", 1, Slot::When), Misfit::NoRoom);
}

#[test]
fn room_grows_from_one_sentence_to_four() {
    let mut words = Words::default();
    assert_eq!(words.sentences().len(), 1);
    assert_eq!([(); 4].map(|()| words.add_room()), [true, true, true, false]);
    assert_eq!(words.sentences().len(), 4);
}

#[test]
fn a_given_sentence_brings_its_room_and_takes_its_words_from_wherever_they_are() {
    assert_eq!(text(&given("word:flame,dash+flame+twice,word:twice,word:pull")), "dash+flame+twice | pull");
    let full = "dash+flame,kill+frost,hurt+bolt,cast+push";
    assert_eq!(
        text(&given(&format!("{full},cut+flame"))),
        "dash, kill+frost, hurt+bolt, cut+flame | cast push"
    );
}

#[test]
fn a_gift_is_written_as_it_is_read() {
    for text in ["dash+flame", "kill+blades+wide+seeking", "word:and"] {
        assert_eq!(text.to_uppercase().parse::<Gift>().unwrap().to_string(), text);
    }
}

#[test]
fn words_go_through_a_save_and_a_released_save_has_none() {
    let mut roster = Roster::default();
    roster.build.words = given("dash+flame+twice,kill+pull,word:and");
    let saved = serde_json::to_value(&roster).unwrap();
    assert_eq!(saved["build"]["words"]["loose"], json!(["and"]));
    assert_eq!(serde_json::from_value::<Roster>(saved).unwrap(), roster);

    let save: serde_json::Value =
        serde_json::from_str(include_str!("../../cli/saves/version-1.json")).unwrap();
    let released: Roster = serde_json::from_value(save["progress"]["character"].clone()).unwrap();
    assert_eq!(released.build.words, Words::default());
}

#[test]
fn words_edited_by_hand_are_mended_with_none_lost_and_an_unknown_one_is_named() {
    let read = |words| serde_json::from_value::<Words>(words);
    let line = |when, then, how| json!({ "when": when, "then": then, "hows": [how, how] });
    let lines = [
        line("dash", "flame", "seeking"),
        line("dash", "pull", "wide"),
        line("kill", "bolt", "and"),
        line("cut", "push", "afar"),
        line("hurt", "sip", "twice"),
    ];
    assert_eq!(
        text(&read(json!({ "loose": ["flame"], "sentences": lines })).unwrap()),
        "flame, dash+pull+wide, kill+bolt+and, cut+push+afar | hurt sip twice seeking"
    );
    assert_eq!(read(json!({ "sentences": [] })).unwrap(), Words::default());
    assert!(read(json!({ "loose": ["sneeze"] })).unwrap_err().to_string().contains("`sneeze` is not a word"));
}
