//! The title and the pause menu, by keys alone, by stick and by pointer.

use glyphbound::game::screens::Screen;
use glyphbound::game::screens::controls::ControlsItem;
use glyphbound::game::screens::options::{OptionsItem, slider};
use glyphbound::game::screens::pause::PauseItem;
use glyphbound::game::screens::spell_order::SpellOrderItem;
use glyphbound::game::{Binding, BindingPlace, Options, SaveSlots, Scheme, Setting, Slot, SlotState};
use glyphbound::input::Action::{Attack, Confirm, Down, Left, Pause, Right, Skill1, Up};
use glyphbound::input::Stick;
use glyphbound::rules::Difficulty;
use glyphbound::rules::Spell::{self, Blast, Flame, Frost};

use super::*;

/// The title, with a game saved in slot 2 if `saved`.
fn title(saved: bool) -> Player {
    let player = Player::among(&[], "", &[]);
    let mut saves = SaveSlots::default();
    if saved {
        saves.slots[1] = SlotState::Saved(player.game.save().unwrap().summary());
        saves.latest = Some(Slot::ALL[1]);
    }
    Player::start(player.world, &Start { opening: Opening::Title(saves), ..Start::default() })
}

fn paused() -> Player {
    let mut player = Player::among(&[], "", &["flame", "frost"]);
    player.tap(&[Pause]);
    player
}

/// The options as the runner would have them after all that the player asked for.
fn options(player: &Player) -> Options {
    let mut options = Options::default();
    for request in &player.requests {
        if let Request::Adjust(setting, nudge) = *request {
            options.adjust(setting, nudge);
        }
    }
    options
}

fn bar(player: &Player) -> [Option<Spell>; 4] {
    std::array::from_fn(|slot| player.play().build().spells.slots()[slot])
}

#[test]
fn with_no_saves_the_title_offers_a_new_game_in_the_first_slot() {
    let mut player = title(false);
    player.tap(&[Confirm, Confirm]);
    assert!(
        matches!(player.requests[..], [Request::NewGame(slot, Difficulty::Normal)] if slot == Slot::ALL[0])
    );
}

#[test]
fn continue_offers_the_slot_saved_last() {
    let mut player = title(true);
    player.tap(&[Confirm, Confirm]);
    assert!(matches!(player.requests[..], [Request::Continue(slot)] if slot == Slot::ALL[1]));
}

#[test]
fn a_save_is_overwritten_only_after_the_player_agrees() {
    let mut player = title(true);
    player.tap(&[Down, Confirm, Down, Confirm, Confirm]);
    assert!(player.requests.is_empty(), "pressing on keeps the save");
    player.tap(&[Confirm, Down, Confirm]);
    assert!(
        matches!(player.requests[..], [Request::NewGame(slot, Difficulty::Normal)] if slot == Slot::ALL[1])
    );
}

#[test]
fn the_press_that_wakes_the_title_picks_nothing() {
    let mut player = title(false);
    player.wait(20 * 60).tap(&[Confirm]);
    assert_eq!(Front::of(&player.game).name, "Title");
    assert_eq!(Front::of(&player.tap(&[Confirm]).game).name, "Slots");
}

#[test]
fn pause_stops_time_and_presses_in_it_do_not_reach_the_field() {
    let mut player = paused();
    assert_eq!(player.wait(30).play().field.tick, 0);
    player.tap(&[Attack, Skill1]);
    assert_eq!(player.scene(), SceneName::Field);
    assert_eq!((player.hero().in_use(), player.hero().pos), (None, START));
}

#[test]
fn every_button_of_every_screen_is_reached_by_the_four_directions() {
    let finished = Opening::Title(SaveSlots { has_seen_credits: true, ..SaveSlots::default() });
    let finished = Player::start(paused().world, &Start { opening: finished, ..Start::default() });
    let mut with_a_rune = Player::among(&[object("rune", START, &[])], "", &["flame", "frost"]);
    with_a_rune.wait(40).tap(&[Skill1, Pause]);
    let mut unvisited = vec![finished, title(true), with_a_rune];
    let mut seen = std::collections::BTreeSet::new();
    while let Some(opened) = unvisited.pop() {
        let Front { name, enabled_buttons: enabled, .. } = Front::of(&opened.game);
        let after = |from: &Player, action| {
            let mut next =
                Player { game: from.game.clone(), world: from.world.clone(), requests: Vec::new() };
            next.tap(&[action]);
            next
        };
        let mut reached = vec![opened];
        for index in 0..enabled {
            assert!(index < reached.len(), "{name}: only {index} of {enabled} buttons");
            for next in [Up, Down, Left, Right].map(|way| after(&reached[index], way)) {
                if reached.iter().all(|known| Front::of(&known.game).focus != Front::of(&next.game).focus) {
                    reached.push(next);
                }
            }
            let picked = after(&reached[index], Confirm);
            if picked.game.screen().is_none() {
                continue;
            }
            // A screen that is opened for another purpose has other buttons, and is walked again.
            let front = Front::of(&picked.game);
            if seen.insert((front.name, front.enabled_buttons)) {
                unvisited.push(picked);
            }
        }
    }
    for wanted in ["Slots", "Overwrite", "Controls", "SpellOrder", "Tree", "Map", "Leave", "Rune", "Rematch"]
    {
        assert!(seen.iter().any(|(name, _)| name == wanted), "{wanted}");
    }
}

#[test]
fn a_stick_moves_the_cursor_once_and_then_repeats() {
    let mut player = paused();
    let tilt = Input { movement: Stick { x: 20, y: 90 }, ..Input::default() };
    (0..15).for_each(|_| _ = player.step(tilt));
    assert_eq!(menu!(player.game, Pause).focused_item(), Some(&PauseItem::SpellOrder));
    (0..10).for_each(|_| _ = player.step(tilt));
    assert_eq!(menu!(player.game, Pause).focused_item(), Some(&PauseItem::Tree));
}

#[test]
fn options_change_by_keys_and_by_pointer() {
    let mut player = paused();
    player.tap(&[Up, Up, Confirm, Left, Left, Down, Down, Down, Down, Confirm]);
    let mut expected = Options { music: 50, crt: true, ..Options::default() };
    assert_eq!(options(&player), expected);
    let row = menu!(player.game, Options)
        .buttons
        .iter()
        .find(|button| button.item == OptionsItem::Setting(Setting::Speed));
    player.click(slider(row.unwrap().rect).centre());
    expected.assists.speed = 75;
    assert_eq!(options(&player), expected);
}

#[test]
fn picking_a_binding_asks_the_runner_to_listen() {
    let mut player = paused();
    let binding = Binding { action: Attack, scheme: Scheme::Keys, place: BindingPlace::Second };
    player.click(place_of(menu!(player.game, Pause), PauseItem::Options));
    player.click(place_of(menu!(player.game, Options), OptionsItem::Controls));
    player.click(place_of(menu!(player.game, Controls), ControlsItem::Binding(binding)));
    assert!(matches!(player.requests[..], [Request::Rebind(asked)] if asked == binding));
}

#[test]
fn the_spell_order_is_offered_only_with_two_spells() {
    let is_offered = |gifts: &[&str]| {
        let mut player = Player::among(&[], "", gifts);
        player.tap(&[Pause]);
        menu!(player.game, Pause).buttons.iter().any(|row| row.item == PauseItem::SpellOrder && row.enabled)
    };
    assert_eq!([&[][..], &["onimaru"], &["onimaru", "flame"]].map(is_offered), [false, false, true]);
}

#[test]
fn spells_are_reordered_by_keys() {
    let mut player = paused();
    player.tap(&[Down, Confirm, Confirm, Right, Right, Confirm]);
    assert_eq!(bar(&player), [Some(Frost), Some(Flame), Some(Blast), None]);
    player.tap(&[Confirm, Right, Skill1]);
    assert_eq!(bar(&player), [Some(Frost), Some(Flame), Some(Blast), None], "back puts it where it was");
    assert!(matches!(player.game.screen(), Some(Screen::SpellOrder(screen)) if screen.carry.is_none()));
}

#[test]
fn spells_are_reordered_by_drag_and_drop() {
    let mut player = paused();
    player.click(place_of(menu!(player.game, Pause), PauseItem::SpellOrder));
    let [from, onto] =
        [1, 3].map(|slot| place_of(menu!(player.game, SpellOrder), SpellOrderItem::Place(slot)));
    player.point(from, true).point(IVec2::ZERO, true).point(IVec2::ZERO, false);
    assert_eq!(bar(&player), [Some(Blast), Some(Flame), Some(Frost), None], "dropped on nothing");
    player.point(from, true).point(onto, true).point(onto, false);
    assert_eq!(bar(&player), [Some(Blast), None, Some(Frost), Some(Flame)]);
    assert_eq!(player.play().build().spells.chosen(), Some(Flame));
}

#[test]
fn quitting_asks_the_runner_to_save_and_open_the_title() {
    let mut player = paused();
    player.tap(&[Up, Confirm, Confirm]);
    assert!(matches!(player.requests[..], [Request::Title]));
}
