//! Two players in flags, replays and recordings.

use serde_json::Value;

use crate::Home;

/// From play, these open the pause menu and then its screen for two players, and close both again.
const OPEN: &str = "1 pause\n1\n1 down\n1\n1 down\n1\n1 confirm\n1\n";
const CLOSE: &str = "1 pause\n1\n1 pause\n1\n";

fn play(home: &Home, text: &str, flags: &str) -> Value {
    home.write("run.txt", text);
    home.simulate(&format!("--level arena.tmx --replay run.txt {flags}"))
}

fn forms(state: &Value) -> Vec<&str> {
    state["heroes"].as_array().unwrap().iter().map(|hero| hero["form"].as_str().unwrap()).collect()
}

#[test]
fn what_follows_the_bar_moves_the_second_hero() {
    let home = Home::new();
    let [still, walked] = ["30", "30 down | right"].map(|text| play(&home, text, "--players 2"));
    let gone = |hero: usize| {
        let place = |state: &Value, axis: usize| state["heroes"][hero]["pos"][axis].as_f64().unwrap();
        [0, 1].map(|axis| place(&walked, axis) > place(&still, axis) + 30.0)
    };
    assert_eq!([gone(0), gone(1)], [[false, true], [true, false]]);
    assert_eq!(play(&home, "Players 2\r\n30 DOWN|right", ""), walked);
}

#[test]
fn a_recording_with_a_join_a_trade_and_a_leave_replays_to_the_same_hash() {
    let home = Home::new();
    // The first player picks Join, and the second picks Trade and later Leave.
    let parts = [
        format!("{OPEN}1 confirm\n1\n{CLOSE}30 down | right attack\n"),
        format!("{OPEN}1 | confirm\n1\n{CLOSE}30 attack | down\n1 | switch\n20\n"),
        format!("{OPEN}1 | down\n1\n1 | confirm\n1\n{CLOSE}30 right | left\n"),
    ];
    let states = [1, 2, 3].map(|count| play(&home, &parts[..count].concat(), "--record kept.txt"));
    assert_eq!(forms(&states[0]), ["fang", "onimaru"]);
    assert_eq!(forms(&states[1]), ["onimaru", "fang"]);
    assert_eq!(forms(&states[2]).len(), 1);

    let recording = home.read("kept.txt");
    let changes: Vec<_> =
        recording.lines().filter(|line| ["join", "trade", "leave"].contains(line)).collect();
    assert_eq!(changes, ["join", "trade", "leave"]);
    let again = home.run("simulate --replay kept.txt");
    assert_eq!((again.state(), again.err.as_str()), (states[2].clone(), ""));
}

#[test]
fn a_line_of_a_replay_changes_the_party() {
    let home = Home::new();
    assert_eq!(forms(&play(&home, "5\nplayers 2\n5\nTrade\n5", "")), ["onimaru", "fang"]);
    assert_eq!(forms(&play(&home, "players 2\n5\nplayers 1\n5", "")), ["fang"]);
    home.write("run.txt", "5\nplayers 3\n");
    home.run("simulate --replay run.txt").is_refused_with(&["run.txt:2", "1 or 2"]);
}

#[test]
fn the_bot_plays_both_heroes_and_its_recording_repeats_the_run() {
    let home = Home::new();
    let played = home.simulate("--unwritten --players 2 --bot --ticks 900 --record kept.txt");
    let recording = home.read("kept.txt");
    assert!(recording.contains("\nplayers 2\n") && recording.contains(" | "), "{recording}");
    assert_eq!(home.simulate("--replay kept.txt"), played);
}
