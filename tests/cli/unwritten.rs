//! The Unwritten from the command line: its flags, its recordings, its files, and its rooms under `check`.

use std::os::unix::process::ExitStatusExt;

use serde_json::{Value, json};

use crate::Home;
use crate::saves::VERSION_1;

const KEPT: &str = "--unwritten --profile me --slot 1";
const UNFINISHED: &str = "me/unwritten-run.json";

fn read(home: &Home, file: &str) -> Value {
    serde_json::from_str(&home.read(file)).unwrap()
}

#[test]
fn a_runs_code_and_its_recording_each_give_the_same_run() {
    let home = Home::new();
    let played =
        home.simulate("--unwritten --seed 9 --errata run_on,smudged --bot --ticks 2500 --record run.txt");
    let code = played["run"]["code"].as_str().unwrap();
    assert!(
        played["run"]["room"].as_u64() > Some(1) && played["run"]["errata"] == json!(["run_on", "smudged"])
    );
    assert!(home.read("run.txt").contains(&format!("\nstart unwritten {code}\n")));
    assert_eq!(home.simulate("--replay run.txt"), played);
    assert_eq!(home.simulate(&format!("--code {} --bot --ticks 2500", code.to_lowercase())), played);
}

#[test]
fn the_daily_run_is_recorded_with_todays_date() {
    let home = Home::new();
    let today = || home.shell("date -u +%s").out.trim().parse::<u64>().unwrap() / (24 * 60 * 60);
    let (before, played, after) =
        (today(), home.simulate("--daily --bot --ticks 300 --record run.txt"), today());
    assert!(
        [before, after].iter().any(|day| home.read("run.txt").contains(&format!("\nstart daily {day}\n")))
    );
    assert_eq!(home.simulate("--replay run.txt"), played);
}

#[test]
fn a_mistyped_code_or_a_flag_that_has_no_meaning_in_a_run_is_refused() {
    let home = Home::new();
    let code = home.simulate("--unwritten")["run"]["code"].as_str().unwrap().to_owned();
    for (arguments, cause) in [
        (format!("--code Z{}", &code[1..]), "a letter of it is wrong"),
        (format!("--code {}", &code[1..]), "this has 11"),
        ("--code ABCD-EFGH-JKM/".into(), "never has `/`"),
        (format!("--code {code} --seed 1"), "--seed"),
        ("--unwritten --difficulty story".into(), "--difficulty"),
        ("--unwritten --errata typos".into(), "thin_paper"),
        ("--daily --no-words".into(), "--no-words"),
    ] {
        let run = home.run(&format!("simulate {arguments}"));
        assert!(run.status == Some(2) && run.err.contains(cause), "{arguments}: {run:?}");
    }
    home.write("run.txt", format!("start unwritten Z{}\n", &code[1..]));
    home.run("simulate --replay run.txt").is_refused_with(&["run.txt:1", "a letter of it is wrong"]);
}

#[test]
fn a_killed_run_goes_on_from_its_room_and_its_kept_replay_gives_its_score() {
    let home = Home::new();
    let mut playing = home.start(&format!(r#"exec "$G" simulate {KEPT} --bot=masher --every 1"#));
    let mut states =
        playing.states.by_ref().map(|line| serde_json::from_str::<Value>(&line.unwrap()).unwrap());
    let at_the_door = states.find(|state| state["run"]["room"] == 3).unwrap();
    assert_eq!(playing.stop("KILL").1.signal(), Some(9));
    assert_eq!(home.simulate(KEPT)["run"], at_the_door["run"]);

    let ended = home.simulate(&format!("{KEPT} --bot=masher"));
    assert_eq!((&ended["scene"], &ended["run"]["over"]), (&json!("results"), &json!(true)));
    let kept = &read(&home, "me/unwritten.json")["best"][0];
    assert!(kept["score"] == ended["run"]["score"] && read(&home, UNFINISHED)["unfinished"].is_null());
    let watched = home.run(&format!("simulate --replay me/unwritten-replay-{}.txt", kept["replay"]));
    assert_eq!((&watched.state()["run"], watched.err.as_str()), (&ended["run"], ""));
}

#[test]
fn an_unfinished_run_is_not_lost_to_another_or_to_gifts_or_to_a_bot_with_no_slot() {
    let home = Home::new();
    home.simulate(&format!("{KEPT} --seed 4 --bot --ticks 900"));
    let before = home.read(UNFINISHED);
    let other = home.run(&format!("simulate {KEPT} --seed 5 --bot --ticks 900"));
    assert!(other.status == Some(0) && other.err.contains("another run is unfinished"), "{other:?}");
    home.simulate(&format!("{KEPT} --give AK --bot --ticks 900"));
    home.simulate("--unwritten --profile me --bot --ticks 900");
    home.simulate("--unwritten --profile me --ticks 900");
    assert_eq!(home.read(UNFINISHED), before);
}

#[test]
fn damaged_files_are_named_and_set_aside_and_the_profiles_other_files_are_left_whole() {
    let home = Home::new();
    home.write("me/slot1.json", VERSION_1);
    home.write(UNFINISHED, "{");
    home.write("me/unwritten.json", r#"{"version": 99}"#);
    let run = home.run(&format!("simulate {KEPT} --bot=masher"));
    assert_eq!(run.state()["run"]["over"], true);
    assert!(
        run.err.contains("unwritten-run.json: this saved run is damaged")
            && run.err.contains("newer version")
    );
    let kept = ["me/slot1.json", "me/unwritten-run.unreadable-1.json", "me/unwritten.newer-1.json"]
        .map(|file| home.read(file));
    assert_eq!(kept, [VERSION_1, "{", r#"{"version": 99}"#]);

    home.write("cut.txt", &std::fs::read(home.path("me/unwritten-replay-1.txt")).unwrap()[..40]);
    home.run("simulate --replay cut.txt").is_refused_with(&["cut.txt"]);
}

#[test]
fn playtest_reports_each_run_and_stage_with_words_or_with_none() {
    let home = Home::new();
    for (flag, has_words) in [("", true), ("--no-words", false)] {
        let run = home.run(&format!("playtest --unwritten {flag} --bot=masher --seeds 1 --out report"));
        assert!(run.status == Some(0) && run.out.contains("Won: 0 of 1"), "{run:?}");
        let report = read(&home, "report/report.json");
        assert_eq!(
            (&report["seeds"][0]["ending"], &report["stages"][0]["reached"]),
            (&json!("died"), &json!(1))
        );
        assert_eq!(report["seeds"][0]["sentences"][0] != json!([]), has_words);
    }
}

/// A room of one screen, with `more` among its objects, and a group that has `optional`.
fn room(more: &str, optional: &str) -> String {
    format!(
        r#"<map orientation="orthogonal" width="80" height="43" tilewidth="8" tileheight="8">
 <objectgroup name="things">
  <object id="1" type="lock" width="640" height="344"/> <object id="2" type="hero" x="320" y="300"/>
  <object id="3" type="exit" x="200" y="80"/> <object id="4" type="exit" x="320" y="80"/>
  <object id="5" type="spawn" x="80" y="200"/> <object id="6" type="reward" x="320" y="200"/> {more}
 </objectgroup>
 <group name="maybe thorns"><objectgroup name="thorns">{optional}</objectgroup></group>
</map>"#
    )
}

#[test]
fn a_room_that_lacks_a_mark_is_refused_and_check_finds_one_that_a_group_cuts_off() {
    const FILE: &str = "mine/levels/unwritten/forest/mine.tmx";
    const THIRD_EXIT: &str = r#"<object id="7" type="exit" x="560" y="80"/>"#;
    let home = Home::new();
    home.write(FILE, room("", ""));
    home.run("simulate --assets mine --unwritten").is_refused_with(&["mine.tmx", "three objects", "`exit`"]);
    home.write(FILE, room(THIRD_EXIT, r#"<object id="8" type="bramble" x="480" width="16" height="344"/>"#));
    let run = home.run("check mine");
    let told = run.out.clone() + &run.err;
    assert!(
        run.status == Some(1) && told.contains("object 7") && told.contains("with maybe thorns"),
        "{run:?}"
    );
    home.write(FILE, room(THIRD_EXIT, ""));
    assert_eq!(home.run("check mine").status, Some(0));
}
