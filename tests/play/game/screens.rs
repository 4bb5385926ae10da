//! What the view draws of the game's scenes, with the shipped pages.

use glyphbound::assets::looks::palette;
use glyphbound::console::{Console, STATUS_HEIGHT};
use glyphbound::game::Device;
use glyphbound::input::Action::{
    Attack, Confirm, Down, Left, Map, NextSpell, Pause, Right, Skill1, Switch, Up,
};
use glyphbound::view::cue::Cue;
use glyphbound::view::{Hud, View};
use image::RgbaImage;
use proptest::prelude::*;

use super::*;
use crate::seeded;

fn picture(player: &Player, hud: &Hud) -> RgbaImage {
    let mut console = Console::new();
    View::new().draw(&player.game, &CONTENT, hud, &mut console);
    console.picture()
}

/// Where the spell bar's cursor begins and ends: the white of its top edge.
fn spell_cursor(player: &Player) -> (u32, u32) {
    let (picture, white) = (picture(player, &Hud::default()), palette::WHITE);
    let edge: Vec<_> =
        (245..395).filter(|&x| picture[(x, 1)].0[..3] == [white.0, white.1, white.2]).collect();
    (edge[0], edge[edge.len() - 1])
}

#[test]
fn the_spell_bar_is_centred_with_its_icons_two_pixels_apart() {
    let all = ["blast", "slash", "flame", "bolt", "splash", "frost", "hex", "decoy", "shield", "bounce"];
    let mut player = Player::among(&[], "", &all);
    let first = spell_cursor(&player);
    let second = spell_cursor(player.tap(&[NextSpell]));
    let last = spell_cursor(player.tap(&[NextSpell; 8]));
    assert_eq!(second.0 - first.1 - 1, 2);
    assert_eq!(first.0, 639 - last.1);
}

#[test]
fn the_chosen_spell_turns_translucent_while_it_is_cast() {
    let brightness = |player: &Player| {
        let (picture, (left, right)) = (picture(player, &Hud::default()), spell_cursor(player));
        let slot =
            image::imageops::crop_imm(&picture, left, 0, right - left, STATUS_HEIGHT as u32).to_image();
        slot.iter().map(|&level| u32::from(level)).sum::<u32>()
    };
    let mut player = Player::among(&[], "", &["flame"]);
    let at_rest = brightness(player.tap(&[Switch]));
    assert!(brightness(player.tap(&[Attack])) < at_rest);
    assert_eq!(brightness(player.wait(120)), at_rest);
}

#[test]
fn a_tutorial_names_the_players_own_key_or_button() {
    let hint = patch("story", START, &[("plays", "hint")]);
    let content = content(vec![level("forest", 0, &[hint])], "[tutorial hint]\nPress {attack}.");
    let mut player = Player::on(Arc::clone(&content.world), &[]);
    player.reach(&[], SceneName::Tutorial);
    let picture = |player: &Player, hud: &Hud| {
        View::new().draw(&player.game, &content, hud, &mut Console::new()).console().picture()
    };
    let rebound = |action: Action, device: Device| {
        let mut hud = Hud::default();
        hud.labels[device][action] = vec!["V".into()];
        picture(&player, &hud)
    };
    let standard = picture(&player, &Hud::default());
    assert!(rebound(Attack, Device::Keyboard) != standard);
    assert!(rebound(Attack, Device::Pad) == standard, "the pad is not in use");
    assert!(rebound(Switch, Device::Keyboard) == standard, "it names no other key");
}

#[test]
fn a_place_is_named_on_entering_it_but_not_between_two_boxes_of_one_title() {
    let walk_in = |titles: [&str; 2]| {
        let room = |x: f32, title| Object {
            rect: Rect::new(Vec2::X * x, Vec2::new(320.0, 344.0)),
            ..object("lock", START, &[("title", title)])
        };
        let mut player = Player::among(&[room(0.0, titles[0]), room(320.0, titles[1])], "", &[]);
        let (mut view, mut console) = (View::new(), Console::new());
        for tick in 0..440 {
            let held = if tick < 200 || player.hero().pos.x > 340.0 { None } else { Some(Right) };
            view.observe(&player.step(Input::holding(held)).game, &CONTENT);
        }
        view.draw(&player.game, &CONTENT, &Hud::default(), &mut console);
        console.picture()
    };
    let unnamed = walk_in(["", ""]);
    assert!(walk_in(["Porch", "Hall"]) != unnamed);
    assert!(walk_in(["Hall", "Hall"]) == unnamed);
}

#[test]
fn coming_back_from_death_is_heard_once() {
    let turret = object("turret", east(100.0), &[("facing", "left")]);
    let (mut player, mut view) = (Player::among(&[turret], "", &["health:1"]), View::new());
    let mut heard = Vec::new();
    for _ in 0..400 {
        view.observe(&player.wait(1).game, &CONTENT);
        heard.extend(view.feedback().played.iter().map(|sound| sound.cue));
    }
    heard.retain(|cue| [Cue::Death, Cue::Respawn].contains(cue));
    assert_eq!(heard, [Cue::Death, Cue::Respawn]);
}

#[test]
fn the_quit_page_promises_a_save_only_to_a_game_with_a_slot() {
    let mut player = Player::among(&[], "", &[]);
    player.tap(&[Pause, Up, Confirm]);
    let with_slot = Hud { is_saved: true, ..Hud::default() };
    assert!(picture(&player, &with_slot) != picture(&player, &Hud::default()));
}

#[test]
fn the_pause_page_names_the_keys_for_pictures_to_a_player_at_the_keyboard() {
    let mut player = Player::among(&[], "", &[]);
    player.tap(&[Pause]);
    let under_the_panel = |device| {
        let picture = picture(&player, &Hud { device, ..Hud::default() });
        image::imageops::crop_imm(&picture, 0, 292, 640, 24).to_image()
    };
    assert!(under_the_panel(Device::Keyboard) != under_the_panel(Device::Pad));
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn no_input_traps_the_player_in_a_menu_or_breaks_a_drawing(
        presses in prop::collection::vec(
            (prop::sample::select(&[Up, Down, Left, Right, Confirm, Confirm, Skill1, Pause, Map, Action::Click]), 0..640i16, 0..360i16),
            150,
        ),
    ) {
        let start = Start { gifts: vec!["flame".parse().unwrap()], ..Start::default() };
        let mut player = Player::start(Arc::clone(&CONTENT.world), &start);
        let (mut view, mut console) = (View::new(), Console::new());
        for (action, x, y) in presses {
            let pointer = (action == Action::Click).then_some(Pointer { x, y });
            for input in [Input { pointer, ..Input::holding([action]) }, Input::default()] {
                view.observe(&player.step(input).game, &CONTENT);
                view.draw(&player.game, &CONTENT, &Hud::default(), &mut console);
            }
        }
        for _ in 0..8 {
            match player.scene() {
                SceneName::Field => break,
                SceneName::Tutorial => player.tap(&[Confirm]),
                _ => player.tap(&[Pause]).wait(20),
            };
        }
        prop_assert_eq!(player.scene(), SceneName::Field);
    }
}
