//! Aiming and fighting with the mouse.

use glyphbound::assets::looks::palette::GOLD;

use crate::desk::{Desk, IN_ARENA, MARK};

/// The lines of the recording that hold an input.
fn inputs(desk: &Desk) -> Vec<String> {
    let is_input = |line: &&str| line.starts_with(|first: char| first.is_ascii_digit());
    desk.read("run.txt").lines().filter(is_input).map(Into::into).collect()
}

#[test]
fn the_mouse_aims_attacks_and_dashes_until_it_rests_and_its_recording_replays() {
    let mut desk = Desk::playing(IN_ARENA);
    let start = desk.hero(MARK);

    // The hero is at (100, 116) of the viewport, so the pointer is due east of him.
    desk.xdotool("mousemove --window WINDOW 400 116 mousedown 1");
    desk.until_file_has("run.txt", "attack aim=100,0");
    desk.see("the pointer", |frame| frame[(400, 116)].0[..3] == [GOLD.0, GOLD.1, GOLD.2]);
    desk.xdotool("mouseup 1 click 3");
    desk.until_file_has("run.txt", "skill1 aim=100,0");
    desk.until("a dash to the east", || (desk.hero(MARK).x > start.x + 30.0).then_some(()));
    desk.until("the aim to be let go", || inputs(&desk).pop().filter(|line| !line.contains("aim")));

    // Neither a click for the inspector nor one on Resume is an attack.
    let before = inputs(&desk).len();
    desk.press("F3");
    desk.let_run(30);
    desk.xdotool("click 1");
    desk.until_file_has("run.txt", "click pointer=400,116");
    desk.press("F3");
    desk.choose("Escape");
    desk.xdotool("mousemove --window WINDOW 160 106 click 1");
    desk.until_file_has("run.txt", "click pointer=160,106");
    desk.until_scene("field");
    desk.let_run(30);
    assert!(inputs(&desk)[before..].iter().all(|line| !line.contains("attack") && !line.contains("aim")));

    desk.quit();
    let hash = desk.replayed().0["hash"].take();
    assert!(desk.read("run.txt").ends_with(&format!("hash {}\n", hash.as_str().unwrap())));
}
