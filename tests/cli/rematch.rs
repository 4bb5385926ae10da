//! Rematch from the command line, its recordings, and its times on disk.

use serde_json::{Value, json};

use crate::Home;
use crate::saves::VERSION_1;

const FILE: &str = "me/rematch.json";
const RUN: &str = "--rematch --bot --difficulty story --profile me";

fn records(home: &Home) -> Value {
    serde_json::from_str(&home.read(FILE)).unwrap()
}

#[test]
fn a_recorded_rematch_replays_and_keeps_its_time_only_with_a_slot_and_if_it_is_the_best() {
    let home = Home::new();
    let played = home.simulate(&format!("{RUN} --record run.txt"));
    assert_eq!((&played["scene"], &played["progress"]["bosses"]), (&json!("results"), &json!(4)));
    assert!(home.read("run.txt").contains("\nstart rematch\n"));
    assert_eq!(home.simulate("--replay run.txt --profile me --slot 1"), played);
    assert!(!home.path(FILE).exists());

    let (slow, fast) = ([999_999; 4], [1; 4]);
    for (before, after) in [(slow, &played["rematch"]["splits"]), (fast, &json!(fast))] {
        home.write(
            FILE,
            json!({"version": 1, "open": true, "best": {"story": before, "hard": slow}}).to_string(),
        );
        home.simulate(&format!("{RUN} --slot 1"));
        assert_eq!(records(&home)["best"], json!({"story": after, "normal": null, "hard": slow}));
    }
    assert_eq!(home.list("me"), ["rematch.json"]);
}

#[test]
fn playtest_reports_the_four_fights_of_a_rematch() {
    let home = Home::new();
    let run = home.run("playtest --rematch --difficulty story --seeds 1 --out report");
    assert_eq!(run.status, Some(0), "{run:?}");
    let report: Value = serde_json::from_str(&home.read("report/report.json")).unwrap();
    let fights =
        report["areas"].as_array().unwrap().iter().flat_map(|area| area["fights"].as_array().unwrap());
    assert_eq!(
        fights.map(|fight| json!([fight["is_boss"], fight["won"]])).collect::<Vec<_>>(),
        vec![json!([true, 1]); 4]
    );
    assert_eq!(report["seeds"][0]["ending"], "finished");
}

#[test]
fn a_finished_save_of_the_first_version_opens_rematch_on_the_title() {
    let home = Home::new();
    let mut save: Value = serde_json::from_str(VERSION_1).unwrap();
    save.as_object_mut().unwrap().remove("checksum");
    save["progress"]["finished"] = true.into();
    home.write("me/slot1.json", save.to_string());
    let keys = ["pause", "up", "confirm", "confirm", "down", "down", "confirm", "confirm"];
    home.write("keys.txt", keys.map(|key| format!("1 {key}\n1\n")).concat());
    let state = home.simulate("--profile me --slot 1 --replay keys.txt");
    assert_eq!(state["rematch"]["boss"], "big_charger");
}
