//! The party as a save holds it.

use glyphbound::rules::{Gift, Rank, Roster, Spell};
use serde_json::{Value, json};
use strum::IntoEnumIterator;

/// The party in the save that version 0.1.0 wrote.
fn released() -> Value {
    let save: Value = serde_json::from_str(include_str!("../cli/saves/version-1.json")).unwrap();
    save["progress"]["character"].clone()
}

fn with_spells(spells: Value) -> serde_json::Result<Roster> {
    let mut saved = released();
    saved["build"]["spells"] = spells;
    serde_json::from_value(saved)
}

#[test]
fn a_released_save_keeps_its_spells_ranks_and_upgrades() {
    let Roster { build, .. } = serde_json::from_value(released()).unwrap();
    let ranked: Vec<_> = build.spells.known().map(|spell| (spell, build.spells.rank(spell).0)).collect();
    assert_eq!(ranked, [(Spell::Blast, 3), (Spell::Slash, 1), (Spell::Splash, 0)]);
    assert_eq!(build.spells.chosen(), Some(Spell::Splash));
    assert_eq!(serde_json::to_value(build.upgrades).unwrap(), released()["build"]["upgrades"]);
}

#[test]
fn a_save_from_a_game_with_fewer_spells_opens_and_can_learn_them_all() {
    let spells =
        json!({ "slots": ["blast", null, "hex"], "ranks": { "hex": 2 }, "chosen": "hex", "runes": 1 });
    let mut roster = with_spells(spells).unwrap();
    let book = &roster.build.spells;
    assert_eq!(book.slots()[..4], [Some(Spell::Blast), None, Some(Spell::Hex), None]);
    assert_eq!((book.rank(Spell::Hex), book.rank(Spell::Blast), book.runes), (Rank(2), Rank(0), 1));
    roster.receive(&Spell::iter().map(|spell| Gift::Spell(spell, Rank(0))).collect::<Vec<_>>());
    assert!(Spell::iter().all(|spell| roster.build.spells.knows(spell)));
}

#[test]
fn a_spell_bar_edited_by_hand_is_mended_and_an_unknown_spell_is_named() {
    let slots: Vec<_> = std::iter::repeat_n("blast", 40).chain(["flame"]).collect();
    let spells = json!({ "slots": slots, "ranks": { "flame": 9 }, "chosen": "hex", "runes": 0 });
    let book = with_spells(spells).unwrap().build.spells;
    assert_eq!(book.known().collect::<Vec<_>>(), [Spell::Blast, Spell::Flame]);
    assert_eq!((book.rank(Spell::Flame), book.chosen()), (Rank(3), Some(Spell::Blast)));

    let unknown = with_spells(json!({ "slots": ["sneeze"], "ranks": {}, "chosen": null, "runes": 0 }));
    assert!(unknown.unwrap_err().to_string().contains("sneeze"));
}

#[test]
fn a_party_reads_back_as_it_was_written() {
    let mut roster: Roster = serde_json::from_value(released()).unwrap();
    roster.receive(&["bounce:2", "AN", "seek", "dash_item"].map(|gift| gift.parse().unwrap()));
    roster.build.spells.swap(0, 9);
    let pair = Roster::new(roster.build.clone(), [roster.characters()[0], Default::default()]);
    for written in [roster, pair] {
        assert_eq!(
            serde_json::from_str::<Roster>(&serde_json::to_string(&written).unwrap()).unwrap(),
            written
        );
    }
}
