//! The level-up screen and the rune's choice.

use glyphbound::bot::{Bot, Persona};
use glyphbound::game::screens::pause::PauseItem;
use glyphbound::game::screens::rune::RuneItem;
use glyphbound::input::Action::{Confirm, Down, Pause, Right, Skill1};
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
fn the_last_upgrade_is_given_without_asking() {
    let all: Vec<_> = Upgrade::iter().map(|upgrade| upgrade.to_string()).collect();
    let all_but_one: Vec<_> = all[..all.len() - 1].iter().map(String::as_str).collect();
    let mut player = Player::among(&vec![object("gem", START, &[("large", "true")]); 4], "", &all_but_one);
    assert!((0..300).all(|_| player.wait(1).scene() == SceneName::Field));
    assert_eq!((player.play().build().upgrades.len(), player.play().build().choices), (all.len(), 0));
}

fn runes(player: &Player) -> u8 {
    player.play().build().spells.runes
}

#[test]
fn a_rune_with_one_spell_to_raise_is_kept_until_a_second_is_found() {
    let finds = [object("rune", START, &[]), object("spell", east(80.0), &[("kind", "bolt")])];
    let mut player = Player::among(&finds, "", &["onimaru"]);
    assert!((0..120).all(|_| player.wait(1).scene() == SceneName::Field));
    assert_eq!(runes(&player), 1);
    player.reach(&[Right], SceneName::Rune);
    assert_eq!(menu!(player.game, Rune).focused_item(), Some(&RuneItem::Raise(Spell::Blast)));
}

#[test]
fn runes_can_be_kept_and_then_spent_from_the_pause_menu() {
    for keep in [&[Skill1][..], &[Down, Confirm]] {
        let mut player = Player::among(&vec![object("rune", START, &[]); 2], "", &["flame"]);
        player.reach(&[], SceneName::Rune);
        player.wait(30).tap(keep);
        assert!((0..120).all(|_| player.wait(1).scene() == SceneName::Field), "it is not asked again");
        assert_eq!(runes(&player), 2);

        player.tap(&[Pause, Down, Confirm, Confirm, Right, Confirm]);
        let spells = &player.play().build().spells;
        assert_eq!([Spell::Blast, Spell::Flame].map(|spell| spells.rank(spell)), [Rank(1); 2]);
        player.tap(&[Down]);
        assert_eq!(menu!(player.game, Pause).focused_item(), Some(&PauseItem::SpellOrder), "none is left");
    }
}

#[test]
fn a_rune_s_choice_waits_for_the_fight_to_end() {
    let objects = [object("rune", START, &[]), object("turret", east(150.0), &[])];
    let mut player = Player::among(&objects, "", &["flame"]);
    assert!((0..90).all(|_| player.wait(1).scene() == SceneName::Field));
    player.reach(&[Action::Left], SceneName::Rune);
}

#[test]
fn every_bot_spends_the_runes_that_were_kept_for_it() {
    for persona in [Persona::Expert, Persona::Casual, Persona::Novice, Persona::Masher] {
        let mut player = Player::among(&vec![object("rune", START, &[]); 2], "", &["onimaru"]);
        let mut bot = Bot::new(persona, 0);
        for _ in 0..300 {
            player.step(bot.input(&player.game, &CONTENT.story));
        }
        assert_eq!(player.play().build().spells.rank(Spell::Blast), Rank(2), "{persona}");
        assert_eq!(player.scene(), SceneName::Field);
    }
}
