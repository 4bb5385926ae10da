//! Files that version 0.2.0 wrote, which every later version must open whole. They are never written again.
//! Those of 0.1.0 are beside the tests of their formats.

use std::fs;
use std::path::{Path, PathBuf};

use glyphbound::game::{BestTimes, Save, Splits};
use glyphbound::rules::{Difficulty, Players};
use serde_json::{Value, json};

use crate::{Home, Run};

const PROFILE: &str = "--profile me --slot 1";

fn released(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cli/released/0.2.0").join(name)
}

/// A home in which `me` is a profile with these of the released one's files.
fn with_files(names: &[&str]) -> Home {
    let home = Home::new();
    for name in names {
        home.write(&format!("me/{name}"), fs::read(released("profile").join(name)).unwrap());
    }
    home
}

fn parsed(home: &Home, name: &str) -> Value {
    serde_json::from_str(&home.read(&format!("me/{name}"))).unwrap()
}

/// Asserts that every value of `then` is in its place in `now`, which may have gained fields.
#[track_caller]
fn assert_kept(then: &Value, now: &Value, place: &str) {
    match (then, now) {
        (Value::Object(fields), _) => {
            fields.iter().for_each(|(name, then)| assert_kept(then, &now[name], &format!("{place}.{name}")));
        }
        (Value::Array(then), Value::Array(now)) if then.len() <= now.len() => {
            then.iter().zip(now).for_each(|(then, now)| assert_kept(then, now, &format!("{place}[]")));
        }
        _ => assert_eq!(then, now, "{place}"),
    }
}

/// The last state of a run that warned of nothing.
#[track_caller]
fn clean_state(run: &Run) -> Value {
    assert_eq!(run.err, "");
    run.state()
}

#[test]
fn a_save_for_two_with_sentences_and_a_finished_one_open_whole() {
    let home = with_files(&["slot1.json", "slot2.json"]);
    for name in ["slot1.json", "slot2.json"] {
        let save: Save = serde_json::from_str(&home.read(&format!("me/{name}"))).unwrap();
        let again: Value = serde_json::from_str(&serde_json::to_string(&save).unwrap()).unwrap();
        assert_kept(&parsed(&home, name)["progress"], &again["progress"], name);
    }
    let state = clean_state(&home.run(&format!("simulate {PROFILE} --players 2")));
    assert_eq!((&state["area"], &state["difficulty"]), (&json!("dungeon"), &json!("hard")));
    assert_eq!(state["sentences"], json!([["kill", "flame", "twice"], ["switch", "push"]]));
    assert_eq!([0, 1].map(|seat| state["heroes"][seat]["l"].clone()), [188.0, 256.0]);
    let finished = clean_state(&home.run("simulate --profile me --slot 2"));
    assert_eq!(finished["progress"], json!({"plots": 12, "bosses": 4, "deaths": 0, "finished": true}));
}

#[test]
fn rematchs_times_for_one_and_for_two_open() {
    let home = with_files(&["rematch.json"]);
    clean_state(&home.run(&format!("simulate {PROFILE} --rematch")));
    let best: BestTimes = serde_json::from_value(parsed(&home, "rematch.json")["best"].take()).unwrap();
    assert_eq!(best.on(Difficulty::Hard, Players::One), Some(Splits([2308, 2922, 6661, 4100])));
    assert_eq!(best.on(Difficulty::Story, Players::Two), Some(Splits([4313, 2388, 9816, 6387])));
}

#[test]
fn the_unfinished_run_goes_on_and_its_score_joins_the_best_runs() {
    let home = with_files(&["unwritten.json", "unwritten-replay-1.txt", "unwritten-run.json"]);
    let (table, left) = (parsed(&home, "unwritten.json"), parsed(&home, "unwritten-run.json"));
    let resumed = clean_state(&home.run(&format!("simulate {PROFILE} --unwritten")));
    assert_eq!(
        (&resumed["run"]["room"], &resumed["run"]["errata"]),
        (&json!(3), &json!(["run_on", "second_edition"]))
    );
    let run = |file: &Value| file["unfinished"]["run"].clone();
    assert_kept(&run(&left), &run(&parsed(&home, "unwritten-run.json")), "unwritten-run.json");

    let ended = clean_state(&home.run(&format!("simulate {PROFILE} --unwritten --bot=masher")));
    let best = parsed(&home, "unwritten.json")["best"].take();
    let row_of = |code: &Value| best.as_array().unwrap().iter().find(|row| row["code"] == *code).unwrap();
    assert_kept(&table["best"][0], row_of(&table["best"][0]["code"]), "unwritten.json");
    assert_eq!(row_of(&ended["run"]["code"])["score"], ended["run"]["score"]);
}

#[test]
fn a_best_runs_packed_replay_opens_with_its_code_and_both_players() {
    let home = with_files(&["unwritten.json", "unwritten-replay-1.txt"]);
    let state = home.simulate("--replay me/unwritten-replay-1.txt --ticks 600");
    assert_eq!(state["run"]["code"], parsed(&home, "unwritten.json")["best"][0]["code"]);
    assert_eq!(state["heroes"].as_array().unwrap().len(), 2);
    assert_ne!(state["sentences"][0], json!([]), "its presses choose the first word");
}

#[test]
fn a_recording_opens_with_its_second_player_its_trade_and_its_rewind() {
    let home = Home::new();
    home.write("run.txt", fs::read(released("recording.txt")).unwrap());
    let states = home.run("simulate --replay run.txt --every 10").states();
    let of_heroes = |state: &Value, field: &str| [0, 1].map(|seat| state["heroes"][seat][field].clone());
    let [.., before, walked, rewound, _] = &states[..] else { panic!("{states:?}") };
    assert_eq!(of_heroes(rewound, "form"), ["onimaru", "fang"]);
    assert_eq!(
        (&rewound["difficulty"], &rewound["sentences"]),
        (&json!("hard"), &json!([["dash", "flame"]]))
    );
    assert!(of_heroes(walked, "pos")[1] != of_heroes(before, "pos")[1]);
    assert_eq!(of_heroes(rewound, "pos"), of_heroes(before, "pos"));
}

#[test]
fn a_recording_opens_with_its_title_its_start_screen_and_its_saved_run() {
    let home = Home::new();
    home.write("run.txt", fs::read(released("recording-from-the-title.txt")).unwrap());
    let state = home.simulate("--replay run.txt");
    assert_eq!(
        (&state["run"]["code"], &state["run"]["room"], &state["run"]["errata"]),
        (&json!("0000-0310-4BV6"), &json!(3), &json!(["run_on", "second_edition"]))
    );
}

/// The file is typed in the form that the game writes, with a value in every table. One that is not taken is a warning.
#[test]
fn settings_open_with_no_warning_and_keep_their_language_and_their_tube() {
    let home = with_files(&["settings.toml"]);
    let picture = |flags: &str| {
        let run = home.run(&format!("screenshot out.png --ticks 400 --scale 2 {flags}"));
        assert_eq!((run.status, run.err.as_str()), (Some(0), ""));
        fs::read(home.path("out.png")).unwrap()
    };
    let stated = "--crt=arcade --knob curvature=0.2 --knob scanlines=0.3";
    let kept = picture("--profile me --crt");
    assert!(kept == picture(&format!("{stated} --language es")) && kept != picture(stated));
}

#[test]
fn a_cartridge_passes_check_and_finds_its_save() {
    let home = with_files(&["games/nut-case-f72b68e5b819/slot1.json"]);
    home.write("game.png", fs::read(released("cartridge.png")).unwrap());
    assert_eq!(home.run("check game.png").out, "game.png: 0 errors, 0 warnings\n");
    let saved = clean_state(&home.run(&format!("simulate {PROFILE} --assets game.png")));
    assert_eq!(saved["progress"]["finished"], true);
    let played = home.run("simulate --assets game.png --bot --ticks 20000 --every 60");
    assert!(played.out.contains(r#""kind":"acorn""#) && clean_state(&played)["progress"]["finished"] == true);
}
