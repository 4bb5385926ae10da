//! Replays as people write them, and recordings.

use serde_json::json;

use crate::{ARENA, Home, Run};

const WALK: &str = "30 right\n1 attack\n12 attack move=90,-40\n60\n";

fn play(home: &Home, text: impl AsRef<[u8]>, flags: &str) -> Run {
    home.write("run.txt", text);
    home.run(&format!("simulate --level arena.tmx --replay run.txt {flags}"))
}

#[test]
fn a_replay_moves_the_hero_and_ends_the_run() {
    let state = play(&Home::new(), WALK, "").state();
    let [x, y] = [0, 1].map(|axis| state["hero"]["pos"][axis].as_f64().unwrap());
    assert_eq!(state["tick"], 103);
    assert!(x > 140.0 && y < 100.0, "{x}, {y}");
}

#[test]
fn ticks_cuts_a_replay_short_or_goes_on_with_nothing_held() {
    let home = Home::new();
    let hash = |text: &str, flags| play(&home, text, flags).state()["hash"].take();
    assert_eq!(hash(WALK, "--ticks 10"), hash("10 right", ""));
    assert_eq!(hash("10 right", "--ticks 50"), hash("10 right\n40", ""));
}

#[test]
fn a_mark_line_ends_comments_and_letter_case_change_nothing() {
    let home = Home::new();
    let untidy =
        "\u{feff}# east\r\n\r\n  30\tRIGHT  # far\r\n1 Attack\r\n\r\n12 attack, Move = 90, -40\r\n60";
    assert_eq!(play(&home, untidy, "").state(), play(&home, WALK, "").state());
}

#[test]
fn a_faulty_replay_is_refused_with_its_line_and_cause() {
    let home = Home::new();
    play(&home, "30 right\n\n5 jump\n", "").is_refused_with(&["run.txt:3", "jump", "confirm"]);
    play(&home, b"30 right\n5 \xff\n", "").is_refused_with(&["run.txt:2", "UTF-8"]);
    play(&home, "5184000\n1\n", "").is_refused_with(&["run.txt:2", "24 hours"]);
    play(&home, "#".repeat(17 << 20), "").is_refused_with(&["run.txt", "16 MB"]);
}

#[test]
fn a_recording_alone_repeats_the_run_from_its_save_gifts_seed_and_assists() {
    let home = Home::new();
    home.write("me/settings.toml", "[options.assists]\ndamage_taken = 50\nauto_fire = true\n");
    home.simulate("--profile me --slot 1 --bot --ticks 3000");
    let recorded = home.simulate(
        "--profile me --slot 1 --seed 7 --give flame:2,dash_item --bot --ticks 1500 --record run.txt",
    );
    std::fs::remove_dir_all(home.path("me")).unwrap();
    let again = home.run("simulate --replay run.txt");
    assert_eq!(again.state(), recorded);
    assert!(!again.err.contains("run.txt"), "{again:?}");
}

#[test]
fn a_recording_travels_with_its_map_and_warns_when_that_is_edited() {
    let home = Home::new();
    home.write("here/a #1.tmx", ARENA);
    home.write("walk.txt", WALK);
    let recorded = home.simulate("--level 'here/a #1.tmx' --replay walk.txt --record here/run.txt");
    std::fs::rename(home.path("here"), home.path("there")).unwrap();
    assert_eq!(home.simulate("--replay there/run.txt"), recorded);

    home.write("there/a #1.tmx", ARENA.replace("x=\"100\"", "x=\"120\""));
    let edited = home.run("simulate --replay there/run.txt");
    assert_eq!(edited.state()["tick"], 103);
    assert!(edited.err.contains("other maps") && edited.err.contains("went differently"), "{edited:?}");
}

#[test]
fn a_recording_of_version_0_1_0_still_opens_with_its_save_gifts_and_presses() {
    let home = Home::new();
    home.write("run.txt", include_str!("replays/version-0.1.0.txt"));
    let state = home.simulate("--replay run.txt");
    assert_eq!((&state["tick"], &state["area"]), (&json!(40), &json!("dungeon")));
    assert_eq!((&state["hero"]["spell"], &state["hero"]["form"]), (&json!("flame"), &json!("onimaru")));
}

#[test]
fn a_recording_made_under_older_rules_opens_with_a_warning_and_a_written_replay_with_none() {
    let home = Home::new();
    for (version, warning) in [("0.1.0", "by version 0.1.0"), (env!("CARGO_PKG_VERSION"), "under rules 1")] {
        let recording = include_str!("replays/version-0.1.0.txt");
        home.write("old.txt", recording.replace("version 0.1.0", &format!("version {version}")));
        let old = home.run("simulate --replay old.txt");
        let is_warned = old.err.contains(&format!("old.txt: this was recorded {warning}"));
        assert!(old.state()["tick"] == 40 && is_warned, "{old:?}");
    }
    assert_eq!(play(&home, WALK, "").err, "");
}

#[test]
fn a_title_as_version_0_1_0_recorded_it_still_opens() {
    let saved = r#"{"area":"forest","place":"Hemside","level":3,"ticks":900,"plots":1,"finished":false}"#;
    let home = Home::new();
    home.write(
        "run.txt",
        format!(r#"start title {{"slots":[{{"saved":{saved}}},"empty","empty"],"latest":1}}"#) + "\n5",
    );
    assert_eq!(home.simulate("--replay run.txt")["scene"], "title");
}

#[test]
fn a_recording_from_another_version_opens_with_a_warning() {
    let run = play(&Home::new(), "version 0.0.1\n10 right", "");
    assert!(run.state()["tick"] == 10 && run.err.contains("version 0.0.1"), "{run:?}");
}

#[test]
fn a_change_of_assists_is_a_line_and_takes_effect() {
    let home = Home::new();
    let changed = play(&home, "10\nassists damage_taken=50\n10", "--record again.txt").state();
    assert_ne!(changed["hash"], play(&home, "20", "").state()["hash"]);
    assert!(home.read("again.txt").contains("10\nassists speed=100 damage_taken=50 auto_fire=false\n10\n"));
}

#[test]
fn a_recording_of_a_rewound_run_replays_to_the_same_hash() {
    let home = Home::new();
    let script =
        "assists rewind=true\n90 right attack\n25 rewind\n40 down\n1 pause\n9\n1 pause\n5\n60 rewind\n30 up";
    let rewound = play(&home, script, "--record again.txt").state();
    assert!(rewound["tick"].as_u64().unwrap() < 90 && home.read("again.txt").contains("25 rewind\n"));
    let again = home.run("simulate --replay again.txt");
    assert!(again.state()["hash"] == rewound["hash"] && again.err.is_empty(), "{again:?}");
}

#[test]
fn playback_never_writes_to_the_profile() {
    let home = Home::new();
    // From the title: Options, turn the music down, back, then New game in the first slot.
    let presses = "down down down confirm down left pause up up up confirm confirm".split(' ');
    let menus: String = presses.map(|action| format!("2\n1 {action}\n")).collect();
    home.write("run.txt", format!("start title\n{menus}60"));
    assert_eq!(home.simulate("--replay run.txt --profile me")["area"], json!("forest"));
    play(&home, WALK, "--profile me --slot 1").state();
    assert!(!home.path("me").exists());
}

#[test]
fn a_replay_is_not_recorded_over() {
    let home = Home::new();
    home.write("run.txt", "30 right # mine\n");
    home.run("simulate --replay run.txt --record ./run.txt --ticks 5")
        .is_refused_with(&["run.txt", "overwrite"]);
    assert_eq!(home.read("run.txt"), "30 right # mine\n");
}

#[test]
fn a_recording_keeps_its_difficulty_and_each_change_of_it() {
    let home = Home::new();
    let to_story = "1 pause\n1\n1 up\n1\n1 up\n1 confirm\n1\n1 up\n1\n1 up\n1 left\n1\n1 left\n1\n";
    let played = play(&home, to_story, "--difficulty hard --record kept.txt").state();
    let lines: Vec<_> = home
        .read("kept.txt")
        .lines()
        .filter_map(|line| line.strip_prefix("difficulty ").map(String::from))
        .collect();
    assert_eq!(
        (lines, &played["difficulty"]),
        (["hard", "normal", "story"].map(String::from).to_vec(), &json!("story"))
    );
    assert_eq!(home.simulate("--replay kept.txt"), played);
    assert_eq!(play(&home, "5\nDifficulty HARD\n5", "").state()["difficulty"], "hard");
    assert_eq!(play(&home, "5", "").state()["difficulty"], "normal");
}
