//! Which moments are offered, and that looking at them changes nothing.

use std::sync::Arc;

use glyphbound::assets::{Loader, Source};
use glyphbound::game::SceneName;
use glyphbound::platform::native::Disk;
use glyphbound::rules::unwritten::{Code, Errata, Pool};
use glyphbound::rules::{Difficulty, Players};

use super::*;

fn unwritten() -> Opening {
    Opening::Unwritten(Code::new(1, Pool::WHOLE, Errata::NONE))
}

/// Has the bot play on, and holds each step back, and then a step forward, to what was on the screen.
#[track_caller]
fn assert_steps_show_what_was_played(player: &mut Player, ticks: usize) {
    let mut seen = Vec::new();
    while seen.len() < ticks {
        if !player.let_bot_play(1).runner.game().is_waiting() {
            seen.insert(0, player.screen());
        }
    }
    assert!(seen[0] != seen[ticks - 1]);
    let photographer = &mut player.open(Device::Keyboard);
    for (ticks_ago, screen) in seen.iter().enumerate() {
        assert!(photographer.frame() == *screen, "{ticks_ago} ticks ago");
        photographer.press(&[Action::Quick]);
    }
    assert!(photographer.press(&[Action::Reflect; 2]).frame() == seen[ticks - 2]);
}

#[test]
fn each_step_back_shows_the_tick_before_in_every_mode() {
    let forest = || Start { opening: Opening::Level("forest".into()), ..Start::default() };
    let of = |opening| Start { opening, ..Start::default() };
    let starts = [
        forest(),
        Start { players: Players::Two, ..forest() },
        of(Opening::Duel),
        of(Opening::Rematch),
        of(unwritten()),
    ];
    for start in starts {
        let mut player = Player::start(&start);
        // The moments lie on both sides of one of the timeline's snapshots.
        assert_steps_show_what_was_played(player.let_bot_play(295), 22);
    }
}

#[test]
fn a_step_back_crosses_into_the_room_before() {
    let mut player = Player::at(unwritten());
    let room = |player: &Player| player.runner.game().play().unwrap().field.level().name.clone();
    let (first, mut ticks) = (room(&player), 0);
    while room(&player) == first {
        player.let_bot_play(1);
        ticks += 1;
        assert!(ticks < 20_000, "the bot never left {first}");
    }
    let mut player = Player::at(unwritten());
    assert_steps_show_what_was_played(player.let_bot_play(ticks - 20), 40);
}

#[test]
fn after_a_rewind_the_moments_are_those_that_still_happened() {
    let difficulty = Some(Difficulty::Story);
    let mut player =
        Player::start(&Start { opening: Opening::Level("yard".into()), difficulty, ..Start::default() });
    let before = player.hold(100, &[Action::Right]).screen();
    player.hold(25, &[Action::Up]).hold(20, &[Action::Rewind]).hold(3, &[Action::Down]);
    assert!(player.open(Device::Keyboard).press(&[Action::Quick; 8]).frame() == before);
}

#[test]
fn a_live_reload_keeps_the_moments_unless_it_changes_the_maps() {
    let folder = tempfile::tempdir().unwrap();
    let map = folder.path().join("room.tmx");
    std::fs::write(&map, r#"<map width="40" height="22" tilewidth="16" tileheight="16"/>"#).unwrap();
    let (other_maps, _) =
        Loader::new(Arc::new(Disk), Source { folder: None, map: Some(map) }).load().unwrap();
    let mut player = Player::in_yard(50);
    let photographer = &mut player.open(Device::Keyboard);
    let earlier = photographer.press(&[Action::Quick; 9]).frame();
    for (content, ticks_ago) in [(CONTENT.clone(), 9), (other_maps, 0)] {
        photographer.player.runner.reload(content);
        photographer.mode.catch_up(&photographer.player.runner, &photographer.player.show);
        assert_eq!(photographer.framing().ticks_ago, ticks_ago);
        assert!(
            photographer.frame()
                == if ticks_ago > 0 { earlier.clone() } else { photographer.player.screen() }
        );
    }
}

#[test]
fn behind_the_pause_menu_the_moments_are_play_however_long_it_was_open() {
    let mut player = Player::in_yard(30);
    let [earlier, last] = [(); 2].map(|()| player.hold(1, &[Action::Up]).screen());
    player.hold(700, &[Action::Pause]);
    assert_eq!(player.runner.game().scene(), SceneName::Pause);
    let photographer = &mut player.open(Device::Keyboard);
    assert!(photographer.frame() == last && photographer.press(&[Action::Quick]).frame() == earlier);
    assert_eq!(photographer.hold(200, Action::Quick).framing().ticks_ago, 31, "no more was played");
    photographer.press(&[Action::Reflect; 12]).keep_picture("short");
}

#[test]
fn any_other_menu_is_the_latest_moment_and_play_comes_before_it() {
    let mut player = Player::in_yard(30);
    let play = player.screen();
    let map = player.hold(40, &[Action::Map]).screen();
    let photographer = &mut player.open(Device::Keyboard);
    assert!(photographer.frame() == map && photographer.press(&[Action::Quick]).frame() == play);
}

#[test]
fn the_title_and_a_game_that_has_not_begun_have_only_the_present() {
    for (opening, ticks) in [(Opening::Title(Default::default()), 50), (Opening::Level("yard".into()), 0)] {
        let mut player = Player::at(opening);
        let present = player.hold(ticks, &[]).screen();
        assert!(player.open(Device::Keyboard).hold(60, Action::Quick).frame() == present);
    }
}

#[test]
fn leaving_returns_to_the_present_and_play_goes_on_as_if_it_had_not_stopped() {
    use Action::*;
    let [mut player, mut twin] = [(); 2].map(|()| Player::in_yard(300));
    let photographer = &mut player.open(Device::Keyboard);
    photographer.hold(200, Quick).press(&[Time, Map]).hold(200, Right).frame();
    photographer.hold(400, Reflect).screen();
    for ticks in [0, 30] {
        let [one, other] = [&mut player, &mut twin].map(|player| {
            let screen = player.hold(ticks, &[Attack, Down]).screen();
            (player.runner.game().hash(), player.runner.ticks(), player.show.feedback().clone(), screen)
        });
        assert!(one == other, "{ticks} ticks later");
    }
}
