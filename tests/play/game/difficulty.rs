//! Choosing a difficulty, changing it, and what waystones do on each.

use glyphbound::game::screens::slots::difficulty_tabs;
use glyphbound::game::{SaveSlots, SlotState};
use glyphbound::input::Action::{Confirm, Down, Left, Pause, Right, Up};
use glyphbound::rules::Difficulty::{self, Hard, Normal, Story};

use super::*;

fn new_game_screen(saves: SaveSlots) -> Player {
    let start = Start { opening: Opening::Title(saves), ..Start::default() };
    Player::start(world(vec![level("forest", 0, &[])], ""), &start)
}

fn begun_on(player: &Player) -> Option<Difficulty> {
    match player.requests[..] {
        [Request::NewGame(_, difficulty)] => Some(difficulty),
        _ => None,
    }
}

fn beside_a_waystone(difficulty: Difficulty) -> Player {
    let start = Start {
        opening: Opening::Level("forest".into()),
        gifts: vec!["health:200".parse().unwrap()],
        difficulty: Some(difficulty),
        ..Start::default()
    };
    Player::start(world(vec![level("forest", 0, &[object("waystone", east(60.0), &[])])], ""), &start)
}

#[test]
fn left_right_or_a_click_picks_a_new_games_difficulty() {
    for (presses, expected) in [(&[Left][..], Story), (&[Right, Right], Hard), (&[Left, Left, Right], Normal)]
    {
        let mut player = new_game_screen(SaveSlots::default());
        assert_eq!(begun_on(player.tap(&[Confirm]).tap(presses).tap(&[Confirm])), Some(expected));
    }
    let mut player = new_game_screen(SaveSlots::default());
    player.tap(&[Confirm]).click(difficulty_tabs()[2].rect.centre()).tap(&[Confirm]);
    assert_eq!(begun_on(&player), Some(Hard));
}

#[test]
fn the_chosen_difficulty_outlasts_the_question_of_erasing_a_save() {
    let mut player = new_game_screen(SaveSlots {
        slots: [0; 3].map(|_| SlotState::Unreadable),
        latest: None,
        ..SaveSlots::default()
    });
    player.tap(&[Down, Confirm, Left, Confirm, Down, Confirm]);
    assert_eq!(begun_on(&player), Some(Story));
}

#[test]
fn the_options_of_a_campaign_change_its_difficulty_and_its_save_keeps_it() {
    let mut player = beside_a_waystone(Normal);
    player.tap(&[Pause, Up, Up, Confirm, Up, Up, Right]);
    assert!(matches!(player.requests[..], [Request::Difficulty(Hard)]), "{:?}", player.requests);
    player.game.set_difficulty(Hard);
    assert_eq!(player.continued(&player.game.save().unwrap()).state("/difficulty"), "hard");
}

#[test]
fn waystones_heal_only_on_story() {
    for (difficulty, health) in [(Story, 500.0), (Normal, 200.0), (Hard, 200.0)] {
        let mut player = beside_a_waystone(difficulty);
        player.hold_until(&[Right], |player| !player.requests.is_empty());
        assert_eq!(player.state("/hero/health"), health, "{difficulty}");
    }
}
