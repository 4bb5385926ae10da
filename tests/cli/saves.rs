//! Saves lose nothing: not to quitting, a kill, a full disk or damage.

use serde_json::{Value, json};

use crate::Home;

pub const VERSION_1: &str = include_str!("saves/version-1.json");
pub const SLOT: &str = "--profile me --slot 1";

/// What a player has earned.
fn earned(state: &Value) -> Value {
    let hero = &state["hero"];
    json!([state["area"], state["progress"], hero["level"], hero["upgrades"], hero["max_health"]])
}

pub fn home_with_a_save() -> (Home, Value) {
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

fn unreadable_saves() -> [(String, &'static str); 5] {
    [
        (VERSION_1[..200].to_owned(), "damaged"),
        (String::new(), "damaged"),
        (VERSION_1.replace("\"deaths\": ", "\"deaths\": 1e"), "damaged"),
        (VERSION_1.replace("\"plots\": ", "\"plots\": 1"), "checksum"),
        (r#"{"version": 99, "tapestry": []}"#.to_owned(), "newer version"),
    ]
}

fn label(cause: &str) -> &str {
    if cause == "newer version" { "newer" } else { "unreadable" }
}

fn ticks_played(home: &Home, file: &str) -> u64 {
    serde_json::from_str::<Value>(&home.read(file)).unwrap()["progress"]["ticks"].as_u64().unwrap()
}

#[test]
fn a_damaged_or_newer_save_is_set_aside_and_play_is_saved_as_usual() {
    for (bad, cause) in unreadable_saves() {
        let (home, state) = home_with_a_save();
        home.write("me/slot1.json", &bad);
        let [earlier, aside] = [1, 2].map(|number| format!("slot1.{}-{number}.json", label(cause)));
        home.write(&format!("me/{earlier}"), "an earlier one");
        let run = home.run(&format!("simulate {SLOT} --ticks 5"));
        assert!(run.err.contains(cause) && run.err.contains(&format!("kept as {aside}")), "{run:?}");
        assert_eq!(earned(&run.state()), earned(&state));
        assert_eq!(ticks_played(&home, "me/slot1.json"), ticks_played(&home, "me/slot1.previous.json") + 5);
        assert_eq!(home.run(&format!("simulate {SLOT}")).err, "");
        assert_eq!(home.read(&format!("me/{aside}")), bad);
        assert_eq!(home.read(&format!("me/{earlier}")), "an earlier one");
    }
}

#[test]
fn a_damaged_or_newer_save_with_none_before_it_is_refused_and_left_as_it_is() {
    for (bad, cause) in unreadable_saves() {
        let home = Home::new();
        home.write("me/slot1.json", &bad);
        home.run(&format!("simulate {SLOT}")).is_refused_with(&["slot1.json", cause]);
        assert_eq!((home.read("me/slot1.json"), home.list("me").len()), (bad, 1));
    }
}

#[test]
fn a_damaged_or_newer_previous_save_is_not_written_over() {
    for (bad, cause) in unreadable_saves() {
        let (home, _) = home_with_a_save();
        home.write("me/slot1.previous.json", &bad);
        let run = home.run(&format!("simulate {SLOT} --ticks 5"));
        assert!(run.status == Some(0) && run.err.contains(cause), "{run:?}");
        assert_eq!(home.read(&format!("me/slot1.previous.{}-1.json", label(cause))), bad);
    }
}

#[test]
fn opening_a_save_and_leaving_does_not_make_the_previous_one_a_copy() {
    let (home, _) = home_with_a_save();
    home.simulate(&format!("{SLOT} --ticks 5"));
    assert_eq!(home.read("me/slot1.previous.json"), VERSION_1);
}

#[test]
fn putting_a_mended_save_back_loses_none_of_the_play_since() {
    let (home, _) = home_with_a_save();
    home.simulate(&format!("{SLOT} --ticks 600"));
    let later = home.read("me/slot1.json");
    home.write("me/slot1.previous.json", &later);
    home.write("me/slot1.json", VERSION_1);
    let run = home.run(&format!("simulate {SLOT} --ticks 5"));
    assert!(run.err.contains("kept as slot1.previous.longer-1.json"), "{run:?}");
    assert_eq!(home.read("me/slot1.previous.longer-1.json"), later);
}

#[test]
fn a_second_game_on_a_slot_is_refused_until_the_first_has_ended_in_any_way() {
    let home = Home::new();
    let first = home.start_playing(SLOT);
    home.run(&format!("simulate {SLOT}")).is_refused_with(&["slot1.json", "in use"]);
    home.simulate("--profile me --slot 2");
    assert_eq!(home.run(&format!("screenshot x.png {SLOT}")).status, Some(0));
    first.stop("KILL");
    home.simulate(SLOT);
}

#[test]
fn a_screenshot_never_writes_to_the_profile() {
    let home = Home::new();
    home.write("me/slot1.json", VERSION_1);
    home.write("me/slot2.json", "damaged");
    home.write("me/slot2.previous.json", VERSION_1);
    let before = home.list("me");
    for start in ["1 --level yard", "1 --bot --ticks 2000", "2", "3 --ticks 5", "3 --duel --bot"] {
        assert_eq!(home.run(&format!("screenshot x.png --profile me --slot {start}")).status, Some(0));
        assert_eq!((home.list("me"), home.read("me/slot1.json").as_str()), (before.clone(), VERSION_1));
    }
}

#[test]
fn a_level_or_a_gift_on_a_filled_slot_plays_a_copy_that_is_not_saved() {
    let home = Home::new();
    home.write("me/slot1.json", VERSION_1);
    for (flags, area) in [("--level yard", "yard"), ("--level arena.tmx", "arena"), ("--give AN", "dungeon")]
    {
        let run = home.run(&format!("simulate {SLOT} --bot --ticks 900 {flags}"));
        let state = run.state();
        assert!(state["area"] == area && state["hero"]["level"].as_u64() >= Some(8), "{state}");
        assert!(run.err.contains("nothing is saved"), "{run:?}");
        assert_eq!((home.read("me/slot1.json").as_str(), home.list("me").len()), (VERSION_1, 1));
    }
}

#[test]
fn a_save_made_on_a_map_file_goes_on_there_and_is_saved() {
    let home = Home::new();
    home.simulate(&format!("{SLOT} --level arena.tmx --give B"));
    assert_eq!(
        home.simulate(&format!("{SLOT} --level arena.tmx --ticks 7"))["hero"]["upgrades"],
        json!(["B"])
    );
    assert_eq!(ticks_played(&home, "me/slot1.json"), 7);
    let state = home.simulate(SLOT);
    assert_eq!((&state["area"], &state["hero"]["upgrades"]), (&json!("forest"), &json!(["B"])));
}

#[test]
fn a_save_whose_map_or_waystone_is_gone_opens_at_a_waystone_that_it_knows() {
    for (field, gone, warning) in [("area", json!("attic"), "attic"), ("waystone", json!(99_999), "")] {
        let (home, state) = home_with_a_save();
        let mut save: Value = serde_json::from_str(VERSION_1).unwrap();
        save.as_object_mut().unwrap().remove("checksum");
        save["progress"]["checkpoint"][field] = gone;
        home.write("me/slot1.json", save.to_string());
        let run = home.run(&format!("simulate {SLOT}"));
        assert!(earned(&run.state()) == earned(&state) && run.err.contains(warning), "{run:?}");
        let saved: Value = serde_json::from_str(&home.read("me/slot1.json")).unwrap();
        let waystone = &saved["progress"]["checkpoint"]["waystone"];
        let touched = save["progress"]["visits"]["dungeon"]["memory"].as_array().unwrap();
        assert!(touched.contains(waystone), "{waystone}");
    }
}
