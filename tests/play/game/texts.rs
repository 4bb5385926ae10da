//! Dialogues, tutorials and notes.

use glyphbound::field::hero::Motion;
use glyphbound::input::Action::{Confirm, Left, Right};
use glyphbound::level::Ground;
use glyphbound::rules::{Orb, Power, Spell};
use strum::IntoEnumIterator;

use super::*;

const TEXT: &str = "
[dialogue elder]
Elder: Good morning.
Fang: Is it?
[tutorial hint]
Press {attack}.
[tutorial tutorial.flame]
Burn.
[tutorial tutorial.frost]
Freeze.
[note note.spell.1]
Onimaru: One.
[note note.spell.2]
Onimaru: Two.
";

fn story(plays: &str) -> Object {
    patch("story", START, &[("plays", plays)])
}

#[test]
fn time_runs_through_a_dialogue_which_confirm_advances_and_closes() {
    let elder = object("villager", east(-24.0), &[("who", "elder"), ("says", "elder")]);
    let mut player = Player::among(&[elder], TEXT, &[]);
    let speaker = |player: &Player| player.play().popups.open()?.reading.speaker().map(String::from);
    player.tap(&[Confirm]).hold(&[Right], 20);
    assert_eq!((player.scene(), speaker(&player).as_deref()), (SceneName::Field, Some("elder")));
    assert!(player.hero().pos.x > START.x + 20.0);
    player.hold(&[Left], 20).tap(&[Confirm]).wait(20);
    assert_eq!(speaker(&player).as_deref(), Some("fang"));
    player.tap(&[Confirm]).wait(20);
    assert_eq!(speaker(&player), None, "the press that closes it does not begin it again");
}

#[test]
fn a_tutorial_stops_time_once_it_has_slid_in() {
    let mut player = Player::among(&[story("hint")], TEXT, &[]);
    player.reach(&[Right], SceneName::Tutorial);
    let stopped_at = player.hero().pos;
    assert!(stopped_at.x > START.x + 10.0, "time runs while it slides in");
    assert_eq!(player.hold(&[Right], 60).hero().pos, stopped_at);
}

#[test]
fn time_resumes_on_the_press_that_closes_a_tutorial() {
    let mut player = Player::among(&[story("hint")], TEXT, &["dash_item"]);
    player.reach(&[], SceneName::Tutorial);
    player.hold(&[Right, Confirm], 1);
    assert_eq!(player.scene(), SceneName::Field);
    assert!(player.hero().pos.x > START.x);
    assert!(player.play().popups.leaving.is_some(), "it is still sliding out");
    assert_eq!(player.wait(2).hero().motion, Motion::Walking, "that press is no leap");
}

#[test]
fn confirm_is_no_leap_while_text_is_open() {
    let mut player = Player::among(&[story("elder")], TEXT, &["dash_item"]);
    assert_eq!(player.wait(30).tap(&[Confirm]).hero().motion, Motion::Walking);
}

#[test]
fn facing_a_gap_the_leap_comes_before_text() {
    let mut ground = GroundMap::new(IVec2::ZERO, CELLS);
    for cell in ground.cells_under(Rect::new(START + Vec2::new(-24.0, 12.0), Vec2::new(48.0, 16.0))) {
        ground.set(cell, Ground::Gap);
    }
    let mut player =
        Player::on(world(vec![level_on("forest", ground, &[story("elder")])], TEXT), &["dash_item"]);
    player.wait(30).tap(&[Confirm]);
    assert!(matches!(player.hero().motion, Motion::Leaping { .. }));
    assert_eq!(player.play().popups.open().unwrap().reading.beat, 0);
}

#[test]
fn notes_come_in_a_fixed_order_whichever_spell_is_found_first() {
    for [first, second] in [["flame", "frost"], ["frost", "flame"]] {
        let scroll = |x, kind| object("spell", east(x), &[("kind", kind)]);
        let mut player = Player::among(&[scroll(40.0, first), scroll(200.0, second)], TEXT, &["onimaru"]);
        for (spell, note) in [(first, "note.spell.1"), (second, "note.spell.2")] {
            player.reach(&[Right], SceneName::Tutorial);
            assert_eq!(player.state("/text"), format!("tutorial.{spell}"));
            player.tap(&[Confirm]).wait(30);
            assert_eq!((player.scene(), player.state("/text")), (SceneName::Field, note.into()));
            player.tap(&[Confirm]);
        }
    }
}

#[test]
fn every_spell_orb_and_power_has_its_tutorial() {
    let script = &CONTENT.world.script;
    let spells = Spell::iter().filter(|&spell| spell != Spell::Blast).map(|spell| spell.to_string());
    let others = ["opening", "onimaru", "ultimate", "waystone", "dash_item", "rune"].map(String::from);
    let orbs = Orb::iter().map(|orb| orb.to_string());
    for topic in spells.chain(orbs).chain(Power::iter().map(|power| power.to_string())).chain(others) {
        assert!(script.get(&format!("tutorial.{topic}")).is_some(), "{topic}");
    }
}

#[test]
fn the_credits_name_every_crate_that_the_game_is_built_on() {
    let manifest: toml::Table = include_str!("../../../Cargo.toml").parse().unwrap();
    let story = include_str!("../../../levels/text/story.txt");
    let credited: Vec<_> = story.split_once("[credits credits]").unwrap().1.split([',', ' ', '\n']).collect();
    let targets = manifest["target"].as_table().unwrap().values().map(|target| &target["dependencies"]);
    for name in targets.chain([&manifest["dependencies"]]).flat_map(|table| table.as_table().unwrap().keys())
    {
        assert!(credited.contains(&name.as_str()), "{name}");
    }
}
