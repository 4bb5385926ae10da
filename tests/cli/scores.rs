//! The Oni Trial's score table on disk, and its recordings.

use serde_json::{Value, json};

use crate::Home;

const VERSION_1: &str = include_str!("scores/version-1.json");
const FILE: &str = "me/scores.json";
/// A slot is what lets a headless run write to the profile.
const KEPT: &str = "--duel --bot --profile me --slot 1";

fn table(home: &Home) -> Vec<Value> {
    let file: Value = serde_json::from_str(&home.read(FILE)).unwrap();
    assert_eq!(file["version"], 1);
    file["scores"].as_array().unwrap().clone()
}

fn scores(home: &Home) -> Vec<u64> {
    table(home).iter().map(|record| record["standing"]["score"].as_u64().unwrap()).collect()
}

/// The state after going from the title to that place in the table, and watching it to its end.
fn watch(home: &Home, place: usize) -> Value {
    let to_place = "1 right\n1\n".to_owned() + &"1 down\n1\n".repeat(place);
    home.write(
        "watch.txt",
        format!("start title\n1 down\n1\n1 down\n1 confirm\n1\n{to_place}1 confirm\n20000\n"),
    );
    home.simulate("--profile me --replay watch.txt")
}

#[test]
fn the_ten_best_scores_are_kept_each_with_a_replay_that_plays_back_to_the_same_score() {
    let home = Home::new();
    let play = |seed| home.simulate(&format!("{KEPT} --seed {seed}"))["duel"]["score"].as_u64().unwrap();
    let mut played: Vec<_> = (1..=12).map(play).collect();
    played.sort_by(|a, b| b.cmp(a));
    assert_eq!(scores(&home), played[..10]);
    assert_eq!([0, 9].map(|place| watch(&home, place)["duel"]["score"].clone()), [played[0], played[9]]);
    for record in table(&home) {
        let lines: Vec<_> = record["replay"].as_array().unwrap().iter().filter_map(Value::as_str).collect();
        home.write("again.txt", lines.join("\n"));
        let duel = &home.simulate(&format!("--duel --seed {} --replay again.txt", record["seed"]))["duel"];
        assert_eq!((&duel["score"], &duel["finished"]), (&record["standing"]["score"], &json!(true)));
    }
}

#[test]
fn a_score_table_of_version_1_still_opens_and_keeps_its_scores_when_one_is_added() {
    let home = Home::new();
    home.write(FILE, VERSION_1);
    let old = table(&home);
    let run = home.run(&format!("simulate {KEPT}"));
    assert!(!run.err.contains("scores.json"), "{run:?}");
    assert!(table(&home).len() == old.len() + 1 && old.iter().all(|record| table(&home).contains(record)));
}

#[test]
fn a_score_of_the_first_release_plays_back_to_the_same_score() {
    let home = Home::new();
    home.write(FILE, VERSION_1);
    let record = &table(&home)[0];
    let lines: Vec<_> = record["replay"].as_array().unwrap().iter().filter_map(Value::as_str).collect();
    // These lines end while the winner is still in the air, and the life bonus waits for him to land.
    home.write("again.txt", lines.join("\n") + "\n60");
    let state = home.simulate(&format!("--duel --seed {} --replay again.txt", record["seed"]));
    assert_eq!(state["duel"]["score"], record["standing"]["score"]);
}

#[test]
fn a_damaged_or_newer_score_table_is_set_aside_and_new_scores_are_kept() {
    for (bad, cause) in [
        (VERSION_1[..200].to_owned(), "damaged"),
        (String::new(), "damaged"),
        (VERSION_1.replace(" attack", " sideways"), "of a replay"),
        (r#"{"version": 99, "ladder": []}"#.to_owned(), "newer version"),
    ] {
        let home = Home::new();
        home.write(FILE, &bad);
        let run = home.run(&format!("simulate {KEPT}"));
        assert!(run.err.contains("scores.json") && run.err.contains(cause), "{run:?}");
        assert_eq!(scores(&home), [run.state()["duel"]["score"].as_u64().unwrap()]);
        let label = if cause == "newer version" { "newer" } else { "unreadable" };
        assert_eq!(home.read(&format!("me/scores.{label}-1.json")), bad);
    }
}

#[test]
fn the_scores_of_games_that_end_together_are_all_kept() {
    let home = Home::new();
    let run =
        home.shell(&format!(r#"for seed in 1 2 3 4 5 6; do "$G" simulate {KEPT} --seed $seed & done; wait"#));
    let mut played: Vec<_> =
        run.states().iter().map(|state| state["duel"]["score"].as_u64().unwrap()).collect();
    played.sort_by(|a, b| b.cmp(a));
    assert_eq!((scores(&home), played.len()), (played, 6));
}

#[test]
fn a_headless_run_with_no_slot_and_any_playback_write_no_score() {
    let home = Home::new();
    home.write(FILE, VERSION_1);
    home.simulate("--duel --bot --profile me --record run.txt");
    assert_eq!(home.simulate("--replay run.txt --profile me --slot 1")["duel"]["finished"], true);
    assert_eq!((home.read(FILE).as_str(), home.list("me")), (VERSION_1, vec!["scores.json".into()]));
    home.simulate("--duel --bot");
    assert_eq!(home.list("."), ["arena.tmx", "me", "run.txt"]);
}

#[test]
fn a_recorded_trial_replays_to_the_same_hash() {
    let home = Home::new();
    let played = home.simulate("--duel --bot --seed 7 --record run.txt");
    let again = home.run("simulate --replay run.txt");
    assert_eq!((again.state(), again.err.contains("run.txt")), (played, false));
}

#[test]
fn a_recording_of_a_visit_to_the_table_replays_without_the_profile() {
    let home = Home::new();
    home.write(FILE, VERSION_1);
    let watched = watch(&home, 0);
    home.simulate("--profile me --replay watch.txt --record visit.txt");
    assert_eq!(home.simulate("--replay visit.txt"), watched);
}
