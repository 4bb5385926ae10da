//! Two players at the real window. Fang and Onimaru are each painted in one colour, and watched on screen.

use image::Rgba;

use crate::desk::{Desk, IN_ARENA, MARK, find, page_in};
use crate::pad_bed::{Control, LEFT_X, LEFT_Y, Pad, SOUTH, START};

/// The colours of Fang, whom the first player has, and of Onimaru.
const MARKS: [Rgba<u8>; 2] = [MARK, Rgba([254, 1, 253, 255])];
/// How many pixels a hero must go to count as walking, and may seem to go by blinking or turning.
const A_WALK: f32 = 14.0;
const A_FIDGET: f32 = 2.0;

fn desk() -> Desk {
    let desk = Desk::new();
    desk.write("art/charset/player/onimaru.png", page_in("onimaru", MARKS[1]));
    desk
}

/// Holds something down until the hero in `seat` is seen to walk. The other must not stir, nor be given any input.
#[track_caller]
fn assert_moves_only(desk: &Desk, seat: usize, hold: impl Fn(bool)) {
    let (before, written) = (MARKS.map(|mark| desk.hero(mark)), desk.read("run.txt").len());
    hold(true);
    desk.see("a hero walking", |frame| {
        find(frame, MARKS[seat]).is_some_and(|at| at.distance(before[seat]) > A_WALK)
    });
    hold(false);
    desk.let_run(60);
    assert!(desk.hero(MARKS[1 - seat]).distance(before[1 - seat]) < A_FIDGET);
    for line in desk.read("run.txt")[written..].lines() {
        let held = line.trim_start_matches(|letter: char| letter.is_ascii_digit());
        let seats: [&str; 2] = held.split_once('|').unwrap_or((held, "")).into();
        assert_eq!(seats[1 - seat].trim(), "", "{line}");
    }
}

fn stick(pad: &Pad, axis: Control) -> impl Fn(bool) {
    move |is_held| pad.set(axis, if is_held { i16::MAX.into() } else { 0 })
}

fn key(desk: &Desk, key: &str) -> impl Fn(bool) {
    move |is_held| desk.xdotool(&format!("{} {key}", if is_held { "keydown" } else { "keyup" }))
}

fn join_by_holding_start(desk: &Desk, pad: &Pad) {
    pad.set(START, 1);
    desk.until_file_has("run.txt", "\njoin\n");
    pad.set(START, 0);
    desk.let_run(60);
}

#[test]
fn each_of_two_pads_moves_its_own_hero_and_gets_him_back_after_dropping_out() {
    let mut desk = desk();
    let [first, second] = &Pad::pair_for(&mut desk, IN_ARENA);
    first.tap(SOUTH);
    desk.until_file_has("run.txt", "confirm");
    join_by_holding_start(&desk, second);
    assert!(!desk.read("run.txt").contains("pause"), "a hold is no tap");
    assert_moves_only(&desk, 0, stick(first, LEFT_Y));
    assert_moves_only(&desk, 1, stick(second, LEFT_X));

    second.pull_out();
    desk.until_scene("pause");
    second.plug_in();
    second.tap(SOUTH);
    desk.until_file_has("run.txt", "| confirm");
    desk.let_run(30);
    assert_moves_only(&desk, 1, stick(second, LEFT_Y));
    assert_moves_only(&desk, 0, stick(first, LEFT_X));
}

#[test]
fn a_pad_and_the_keyboard_each_move_their_own_hero_and_do_so_again_after_continue() {
    let mut desk = desk();
    let [pad, _] = &Pad::pair_for(&mut desk, &format!("{IN_ARENA} --slot 1"));
    pad.tap(START);
    desk.until_file_has("run.txt", "pause");
    desk.choose("Escape");
    join_by_holding_start(&desk, pad);
    assert_moves_only(&desk, 0, key(&desk, "Down"));
    assert_moves_only(&desk, 1, stick(pad, LEFT_X));
    desk.quit();

    // The title knows the map only if it is among the game's own.
    desk.write("art/levels/arena.tmx", desk.read("arena.tmx"));
    let [pad, _] = &Pad::pair_for(&mut desk, "");
    desk.choose("Return Return");
    desk.until_file_has("run.txt", "start campaign");
    assert!(!desk.read("run.txt").contains("players 2"), "a save opens for one");
    join_by_holding_start(&desk, pad);
    desk.until_scene("tutorial");
    desk.until("the second player to close the opening lesson", || {
        pad.tap(SOUTH);
        (desk.replayed().0["scene"] == "field").then_some(())
    });
    desk.let_run(60);
    assert_moves_only(&desk, 1, stick(pad, LEFT_X));
    assert_moves_only(&desk, 0, key(&desk, "Up"));
}

#[test]
fn two_with_no_pad_have_half_of_the_keyboard_each() {
    let mut desk = desk();
    desk.play(&format!("{IN_ARENA} --players 2"));
    desk.let_run(60);
    assert_moves_only(&desk, 0, key(&desk, "s"));
    assert_moves_only(&desk, 1, key(&desk, "Right"));
}
