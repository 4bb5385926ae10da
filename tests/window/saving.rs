//! However the window goes, play is saved, or the player is told that it is not.

use std::os::unix::process::ExitStatusExt;

use crate::desk::{Desk, GLYPHBOUND, IN_ARENA};

fn in_a_slot() -> Desk {
    Desk::playing(&format!("{IN_ARENA} --slot 1"))
}

#[test]
fn a_signal_saves_and_leaves_only_whole_pictures() {
    let mut desk = in_a_slot();
    desk.let_run(120);
    desk.press("F10");
    desk.choose("Right");
    desk.signal("TERM");
    assert_eq!(desk.ending().signal(), Some(15));
    assert!(desk.read("me/slot1.json").contains("arena") && desk.read("run.txt").contains("\nhash "));
    for picture in std::fs::read_dir(desk.path("me/pictures")).into_iter().flatten() {
        let gif = std::fs::read(picture.unwrap().path()).unwrap();
        assert!(gif.starts_with(b"GIF") && gif.ends_with(b";"));
    }
}

#[test]
fn losing_the_focus_saves() {
    let mut desk = in_a_slot();
    desk.choose("Right");
    desk.look_away();
    desk.until_file_has("me/slot1.json", "arena");
}

#[test]
fn a_save_that_fails_on_quit_is_shown_and_quitting_again_is_a_failure() {
    let mut desk = in_a_slot();
    // A folder stands where the save would first be written.
    std::fs::create_dir(desk.path("me/slot1.json.new")).unwrap();
    desk.choose("Escape Up Return Down");
    let foot = |frame: &image::RgbaImage| (0..100).map(|x| frame[(x, 335)]).collect::<Vec<_>>();
    let before = foot(&desk.capture().unwrap());
    desk.press("Return");
    desk.until_file_has("log", "Quit again to leave without saving");
    desk.see("the message", |frame| foot(frame) != before);
    desk.press("Return");
    assert_eq!(desk.ending().code(), Some(1));
    assert!(desk.read("log").contains("the last play is not saved"));
}

#[test]
fn the_title_refuses_a_slot_that_another_game_is_playing() {
    let mut desk = Desk::new();
    let mut other = desk.command("env");
    other.arg(GLYPHBOUND).args("simulate --level arena.tmx --bot --every 1 --profile me --slot 1".split(' '));
    // It stops, with the slot in hand, once nobody reads what it prints.
    let mut other = other.stdout(std::process::Stdio::piped()).spawn().unwrap();
    std::io::Read::read_exact(other.stdout.as_mut().unwrap(), &mut [0]).unwrap();
    desk.play("");
    desk.choose("e Return Return");
    desk.until_file_has("log", "in use by another running game");
    assert!(!desk.read("run.txt").contains("start campaign"));
    other.kill().unwrap();
    other.wait().unwrap();
    desk.choose("e Return Return");
    desk.until_file_has("run.txt", "start campaign");
}

#[test]
fn play_is_saved_every_half_minute_in_case_the_game_gets_no_chance_to_close() {
    let desk = in_a_slot();
    desk.choose("Escape");
    desk.until_file_has("me/slot1.json", "arena");
}
