//! The level-up screen and the rune's choice.

use glyphbound::input::Action::{Confirm, Pause, Right};
use glyphbound::rules::{Rank, Spell, Upgrade};
use strum::IntoEnumIterator;

use super::*;

/// At a level-up screen that has just opened, from enough large gems for `levels`.
fn levelled(levels: usize, gifts: &[&str]) -> Player {
    let gems = vec![object("gem", START, &[("large", "true")]); 4 * levels];
    let mut player = Player::among(&gems, "", gifts);
    player.reach(&[], SceneName::LevelUp);
    player
}

#[test]
fn a_level_up_stops_play_and_offers_the_first_five_eligible_upgrades() {
    let mut player = levelled(1, &["A", "D"]);
    let offered: Vec<_> = menu!(player.game, LevelUp).buttons.iter().map(|button| button.item).collect();
    assert_eq!(
        offered,
        [Upgrade::KeenEdge1, Upgrade::Mending1, Upgrade::Reflect1, Upgrade::Thrift1, Upgrade::LongThread1]
    );
    let tick = player.play().field.tick;
    player.wait(40).tap(&[Pause, Right]);
    assert_eq!((player.scene(), player.play().field.tick), (SceneName::LevelUp, tick));
    player.tap(&[Confirm]);
    assert_eq!(player.play().build().upgrades, [Upgrade::ThickWeave1, Upgrade::Quick1, Upgrade::Mending1]);
    assert_eq!(player.scene(), SceneName::Field);
}

#[test]
fn a_choice_takes_a_fresh_press_no_sooner_than_half_a_second() {
    let mut early = levelled(1, &[]);
    assert_eq!(early.wait(28).hold(&[Confirm], 120).scene(), SceneName::LevelUp);
    let mut on_time = levelled(1, &[]);
    assert_eq!(on_time.wait(29).hold(&[Confirm], 1).scene(), SceneName::Field);
}

#[test]
fn several_levels_at_once_give_several_choices_in_turn() {
    let mut player = levelled(2, &[]);
    player.wait(30).tap(&[Confirm, Confirm]);
    assert_eq!((player.scene(), player.play().build().upgrades.len()), (SceneName::LevelUp, 1));
    let second = place_of(menu!(player.game, LevelUp), Upgrade::LongThread1);
    player.wait(30).click(second);
    assert_eq!(player.play().build().upgrades, [Upgrade::ThickWeave1, Upgrade::LongThread1]);
}

#[test]
fn with_no_upgrade_left_the_level_still_rises() {
    let all: Vec<_> = Upgrade::iter().map(|upgrade| upgrade.to_string()).collect();
    let gems = vec![object("gem", START, &[("large", "true")]); 4];
    let mut player = Player::among(&gems, "", &all.iter().map(String::as_str).collect::<Vec<_>>());
    player.wait(300);
    assert_eq!((player.scene(), player.play().build().level), (SceneName::Field, 2));
    assert_eq!(player.play().build().choices, 0);
}

#[test]
fn a_rune_raises_the_spell_that_the_player_chooses() {
    let mut player = Player::among(&[object("rune", START, &[])], "", &["slash:3", "flame"]);
    player.reach(&[], SceneName::Rune);
    player.wait(30).tap(&[Right, Confirm]);
    let spells = &player.play().build().spells;
    assert_eq!([Spell::Blast, Spell::Flame].map(|spell| spells.rank(spell)), [Rank(0), Rank(1)]);
    assert_eq!((player.scene(), spells.runes), (SceneName::Field, 0));
}

#[test]
fn a_rune_with_nothing_to_raise_is_kept_for_the_next_spell() {
    let finds = [object("rune", START, &[]), object("spell", east(80.0), &[("kind", "bolt")])];
    let mut player = Player::among(&finds, "", &["blast:3"]);
    player.wait(60);
    assert_eq!((player.scene(), player.play().build().spells.runes), (SceneName::Field, 1));
    player.reach(&[Right], SceneName::Rune);
    assert_eq!(menu!(player.game, Rune).focused_item(), Some(&Spell::Bolt));
}
