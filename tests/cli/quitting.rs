//! However a game ends, it is saved once.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use glyphbound::assets::Content;
use glyphbound::game::{Opening, SceneName, Slot, Start};
use glyphbound::input::Action::{self, Confirm, Down, Pause, Up};
use glyphbound::input::Input;
use glyphbound::platform::native::Disk;
use glyphbound::runner::{ProfileStore, Runner, Seat};
use glyphbound::store::Profile;
use serde_json::Value;

use crate::Home;
use crate::saves::{SLOT, VERSION_1};

const TO_TITLE: [Action; 4] = [Pause, Up, Confirm, Confirm];
const QUIT: [Action; 5] = [Pause, Up, Confirm, Down, Confirm];

fn ticks_played(text: &str) -> u64 {
    serde_json::from_str::<Value>(text).unwrap()["progress"]["ticks"].as_u64().unwrap()
}

/// A player going on from the released save.
fn continuing(home: &Home) -> Runner {
    home.write("me/slot1.json", VERSION_1);
    let mut store = ProfileStore::open(Profile::at(Arc::new(Disk), &home.path("me")));
    let save = store.resume(Slot::ALL[0], |_| false).unwrap();
    Runner::new(Content::built_in(), &Start { save, ..Start::default() }, Seat::Player, store).unwrap()
}

fn tap(runner: &mut Runner, actions: &[Action]) {
    for &action in actions {
        runner.tick(Input::default());
        runner.tick(Input::holding([action]));
    }
}

#[test]
fn quitting_saves_and_keeps_the_save_before_as_the_previous_one() {
    for way_out in [&TO_TITLE[..], &QUIT] {
        let home = Home::new();
        let mut runner = continuing(&home);
        tap(&mut runner, way_out);
        assert_eq!(ticks_played(&home.read("me/slot1.json")), ticks_played(VERSION_1) + runner.ticks());
        drop(runner);
        assert_eq!(home.read("me/slot1.previous.json"), VERSION_1);
    }
}

#[test]
fn a_failed_save_holds_the_player_back_from_the_title_once() {
    let home = Home::new();
    let mut runner = continuing(&home);
    // A folder stands where the save would first be written.
    std::fs::create_dir(home.path("me/slot1.json.new")).unwrap();
    tap(&mut runner, &TO_TITLE);
    assert_eq!(runner.game().scene(), SceneName::Pause);
    tap(&mut runner, &[Confirm]);
    assert_eq!((runner.game().scene(), home.read("me/slot1.json").as_str()), (SceneName::Title, VERSION_1));
}

#[test]
fn gifts_for_one_game_do_not_keep_the_next_from_being_saved() {
    let home = Home::new();
    home.write("me/slot1.json", VERSION_1);
    let store = ProfileStore::open(Profile::at(Arc::new(Disk), &home.path("me")));
    let start = Start {
        opening: Opening::Level("yard".into()),
        gifts: vec!["AN".parse().unwrap()],
        ..Start::default()
    };
    let mut runner = Runner::new(Content::built_in(), &start, Seat::Player, store).unwrap();
    tap(&mut runner, &[&TO_TITLE[..], &[Confirm, Confirm], &QUIT].concat());
    let saved = home.read("me/slot1.json");
    assert!(ticks_played(&saved) > ticks_played(VERSION_1) && !saved.contains("\"AN\""));
}

#[test]
fn a_new_game_does_not_erase_a_save_that_came_after_the_title_opened() {
    let home = Home::new();
    let mut runner = continuing(&home);
    tap(&mut runner, &TO_TITLE);
    home.write("me/slot2.json", VERSION_1);
    // New game offers the first empty slot.
    tap(&mut runner, &[Down, Confirm, Confirm, Up]);
    assert_eq!(runner.game().scene(), SceneName::Title);
    drop(runner);
    assert_eq!(home.read("me/slot2.json"), VERSION_1);
}

#[test]
#[cfg(unix)]
fn a_game_started_to_outlive_its_terminal_does() {
    let home = Home::new();
    let play =
        format!(r#"trap '' HUP; exec "$G" simulate {SLOT} --level arena.tmx --bot --every 1 --ticks 3000"#);
    let (last, status) = home.start(&play).stop("HUP");
    assert!(status.success() && last["tick"] == 3000, "{status}");
}

#[test]
fn a_panic_saves() {
    let home = Home::new();
    let play = || {
        let mut runner = continuing(&home);
        (0..50).for_each(|_| runner.tick(Input::default()));
        panic!("as a fault in the game would");
    };
    assert!(catch_unwind(AssertUnwindSafe(play)).is_err());
    assert_eq!(ticks_played(&home.read("me/slot1.json")), ticks_played(VERSION_1) + 50);
}

#[test]
#[cfg(unix)]
fn a_signal_saves_and_ends_the_recording_before_it_stops_the_game() {
    use std::os::unix::process::ExitStatusExt;
    for (signal, number) in [("HUP", 1), ("INT", 2), ("TERM", 15)] {
        let home = Home::new();
        let (last, status) = home.start_playing(&format!("{SLOT} --record run.txt")).stop(signal);
        assert_eq!(status.signal(), Some(number));
        let again = home.simulate("--replay run.txt");
        assert_eq!(ticks_played(&home.read("me/slot1.json")), again["tick"].as_u64().unwrap());
        assert!(again["tick"].as_u64() >= last["tick"].as_u64());
        assert!(home.read("run.txt").ends_with(&format!("hash {}\n", again["hash"].as_str().unwrap())));
    }
}

#[test]
fn a_reader_that_stops_listening_costs_no_play() {
    let home = Home::new();
    home.shell(&format!(r#""$G" simulate {SLOT} --level arena.tmx --bot --every 100 | head -n 1"#));
    assert!(ticks_played(&home.read("me/slot1.json")) >= 100);
}

#[test]
fn a_save_that_a_rewind_has_gone_back_past_is_written_again() {
    let home = Home::new();
    let mut runner = continuing(&home);
    // Whatever the save has to tell is read first.
    (0..20).for_each(|_| tap(&mut runner, &[Confirm]));
    runner.set_difficulty(glyphbound::rules::Difficulty::Story);
    (0..60).for_each(|_| runner.tick(Input::default()));
    runner.save();
    let future = ticks_played(&home.read("me/slot1.json"));
    (0..20).for_each(|_| runner.tick(Input::holding([Action::Rewind])));
    runner.tick(Input::default());
    assert_eq!(ticks_played(&home.read("me/slot1.json")), future - 20);
}
