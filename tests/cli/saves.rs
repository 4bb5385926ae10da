//! Saves lose nothing: not to quitting, a kill, a full disk or damage.

use serde_json::{Value, json};

use crate::Home;

pub const VERSION_1: &str = include_str!("saves/version-1.json");
const SLOT: &str = "--profile me --slot 1";

/// What a player has earned.
fn earned(state: &Value) -> Value {
    let hero = &state["hero"];
    json!([state["area"], state["progress"], hero["level"], hero["upgrades"], hero["max_health"]])
}

fn home_with_a_save() -> (Home, Value) {
    let home = Home::new();
    home.write("me/slot1.json", VERSION_1);
    let state = home.simulate(&format!("{SLOT} --ticks 5"));
    (home, state)
}

#[test]
fn quitting_and_continuing_loses_nothing() {
    let home = Home::new();
    let before = home.simulate(&format!("{SLOT} --bot --ticks 12000"));
    assert!(before["hero"]["level"].as_u64() > Some(1));
    let saved = home.read("me/slot1.json");
    assert_eq!(earned(&home.simulate(SLOT)), earned(&before));
    assert_eq!(home.read("me/slot1.json"), saved);
    assert_eq!(home.simulate("--profile me --slot 2")["hero"]["level"], 1);
}

#[test]
fn a_save_of_version_1_still_opens() {
    let (_, state) = home_with_a_save();
    assert_eq!((&state["area"], &state["hero"]["spell"]), (&json!("dungeon"), &json!("splash")));
    assert_eq!(
        (&state["hero"]["level"], &state["hero"]["upgrades"]),
        (&json!(8), &json!(["A", "B", "C", "D", "E", "F", "G"]))
    );
}

#[test]
fn a_save_outlives_an_editors_mark_and_line_ends() {
    let (home, state) = home_with_a_save();
    home.write("me/slot1.json", format!("\u{feff}{}", VERSION_1.replace('\n', "\r\n").replace("  ", "\t")));
    let run = home.run(&format!("simulate {SLOT} --ticks 5"));
    assert!(run.state() == state && !run.err.contains("slot1"), "{run:?}");
}

#[test]
fn a_kill_in_the_middle_of_saving_leaves_the_last_save() {
    let (home, state) = home_with_a_save();
    let saved = home.read("me/slot1.json");
    // The system kills a process whose file outgrows this limit, which is 512 bytes.
    let run = home.shell(&format!(r#"ulimit -c 0; ulimit -f 1; exec "$G" simulate {SLOT} --ticks 5"#));
    assert_eq!((run.status, home.read("me/slot1.json.new").len()), (None, 512));
    assert_eq!(home.read("me/slot1.json"), saved);
    assert_eq!(earned(&home.simulate(SLOT)), earned(&state));
    assert_eq!(home.list("me"), ["slot1.json", "slot1.previous.json"]);
}

#[test]
fn a_kill_between_the_two_renames_leaves_the_last_save() {
    let (home, state) = home_with_a_save();
    std::fs::rename(home.path("me/slot1.json"), home.path("me/slot1.previous.json")).unwrap();
    assert_eq!(earned(&home.simulate(SLOT)), earned(&state));
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_reported_and_leaves_both_saves() {
    let (home, _) = home_with_a_save();
    let saves = || ["me/slot1.json", "me/slot1.previous.json"].map(|name| home.read(name));
    let before = saves();
    std::os::unix::fs::symlink("/dev/full", home.path("me/slot1.json.new")).unwrap();
    home.run(&format!("simulate {SLOT} --ticks 5")).is_refused_with(&["slot1.json", "No space left"]);
    assert_eq!(saves(), before);
}

#[test]
fn a_damaged_or_newer_save_is_left_as_it_is_and_the_previous_one_is_played() {
    for (bad, cause) in [
        (VERSION_1[..200].to_owned(), "damaged"),
        (String::new(), "damaged"),
        (VERSION_1.replace("\"deaths\": ", "\"deaths\": 1e"), "damaged"),
        (VERSION_1.replace("\"plots\": ", "\"plots\": 1"), "checksum"),
        (r#"{"version": 99, "tapestry": []}"#.to_owned(), "newer version"),
    ] {
        let (home, state) = home_with_a_save();
        home.write("me/slot1.json", &bad);
        let run = home.run(&format!("simulate {SLOT} --ticks 5"));
        assert!(run.err.contains("slot1.json") && run.err.contains(cause), "{run:?}");
        assert_eq!(earned(&run.state()), earned(&state));
        assert_ne!(home.read("me/slot1.previous.json"), VERSION_1, "play goes on being saved");

        std::fs::remove_file(home.path("me/slot1.previous.json")).unwrap();
        home.run(&format!("simulate {SLOT}")).is_refused_with(&["slot1.json", cause]);
        assert_eq!(home.read("me/slot1.json"), bad);
    }
}

#[test]
fn a_save_whose_map_is_missing_is_named_and_opens_again_with_that_map() {
    let home = Home::new();
    home.simulate(&format!("{SLOT} --level arena.tmx --give B"));
    home.run(&format!("simulate {SLOT}")).is_refused_with(&["slot1.json", "arena"]);
    assert_eq!(home.simulate(&format!("{SLOT} --level arena.tmx"))["hero"]["upgrades"], json!(["B"]));
}
