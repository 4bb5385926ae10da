//! Play by pad. umockdev gives the game an Xbox pad with no kernel device behind it.

use crate::desk::{Desk, IN_ARENA, MARK, find};
use crate::pad_bed::{LEFT_X, LEFT_Y, SOUTH};

// Linux's event types and codes.
const LEFT_TRIGGER: (u16, u16) = (3, 2);
const RIGHT_X: (u16, u16) = (3, 3);
const RIGHT_TRIGGER: (u16, u16) = (3, 5);
const DPAD_X: (u16, u16) = (3, 0x10);

// The retro pad's are these. Its d-pad is two axes from 0 to 255, and it has no sticks or triggers.
const RETRO_X: (u16, u16) = (3, 0);
const RETRO_Y: (u16, u16) = (3, 1);
const RETRO_WEST: (u16, u16) = (1, 0x123);
const RETRO_LEFT_BUMPER: (u16, u16) = (1, 0x124);
const RETRO_RIGHT_BUMPER: (u16, u16) = (1, 0x125);
const RETRO_SELECT: (u16, u16) = (1, 0x128);
const AT_REST: i32 = 127;

const XBOX: &str = include_str!("pad/pad.ioctl");
const RETRO: &str = include_str!("pad/retro.ioctl");

/// The pad does these things a tenth of a second apart, and then stays as it is.
fn playing_with(pad: &str, events: &[((u16, u16), i32)]) -> Desk {
    let mut desk = Desk::new();
    let mut script = "E: 0.100000 0000 0000 0\n".to_owned();
    for (tenths, ((kind, code), value)) in (2..).zip(events) {
        let time = format!("{}.{}00000", tenths / 10, tenths % 10);
        script += &format!("E: {time} {kind:04x} {code:04x} {value}\nE: {time} 0000 0000 0\n");
    }
    desk.write("pad.events", script);
    desk.write("pad.umockdev", include_str!("pad/pad.umockdev"));
    desk.write("pad.ioctl", pad);
    let device = "/dev/input/event9";
    desk.play_under(
        &format!("umockdev-run -d pad.umockdev -i {device}=pad.ioctl -e {device}=pad.events --"),
        IN_ARENA,
    );
    desk
}

/// A pad that presses and releases South for as long as a test may last.
fn playing_with_a_busy_pad() -> Desk {
    playing_with(XBOX, &[(SOUTH, 1), (SOUTH, 0)].repeat(600))
}

#[test]
fn the_left_stick_moves_the_hero_on_screen() {
    let desk = playing_with(XBOX, &[(LEFT_Y, 32767), (LEFT_X, 32767)]);
    desk.see("the hero going down and right", |frame| {
        find(frame, MARK).is_some_and(|at| at.min_element() > 200.0)
    });
    desk.until_file_has("run.txt", "move=71,71");
}

#[test]
fn drift_is_ignored_and_a_chord_is_not_its_plain_button() {
    let drift = (LEFT_X, 4000);
    let chord = [(LEFT_TRIGGER, 255), (SOUTH, 1), (LEFT_TRIGGER, 0), (SOUTH, 0)];
    let desk = playing_with(
        XBOX,
        &[&[drift][..], &chord, &[(DPAD_X, -1), (RIGHT_X, -32768), (RIGHT_TRIGGER, 255)]].concat(),
    );
    desk.until_file_has("run.txt", "left attack aim=-100,0");
    let recording = desk.read("run.txt");
    assert!(
        recording.contains("quick") && !recording.contains("confirm") && !recording.contains("move="),
        "{recording}"
    );
}

#[test]
fn a_d_pad_made_of_two_axes_goes_all_four_ways_and_rests_between() {
    let pushes = [(RETRO_X, 0), (RETRO_X, 255), (RETRO_Y, 0), (RETRO_Y, 255)];
    let pushes = pushes.map(|push @ (axis, _)| [push, push, push, (axis, AT_REST), (axis, AT_REST)]).concat();
    // It goes round and round, since what it does while the window opens all arrives in one tick.
    let desk = playing_with(RETRO, &pushes.repeat(60));
    desk.until("each way alone, with rests between", || {
        let recording = desk.read("run.txt");
        let ticks = recording.lines().filter(|line| line.starts_with(|first: char| first.is_ascii_digit()));
        let mut held: Vec<_> = ticks.map(|line| line.split_once(' ').map_or("", |(_, held)| held)).collect();
        held.dedup();
        held.windows(8).any(|held| held == ["left", "", "right", "", "up", "", "down", ""]).then_some(())
    });
}

#[test]
fn a_pad_with_no_triggers_or_sticks_reaches_the_rest_by_chords() {
    let chord = |holding, button| [(holding, 1), (button, 1), (button, 0), (holding, 0)];
    let chords = [
        chord(RETRO_LEFT_BUMPER, RETRO_WEST),
        chord(RETRO_SELECT, RETRO_RIGHT_BUMPER),
        chord(RETRO_SELECT, RETRO_WEST),
    ];
    let desk = playing_with(RETRO, &chords.concat());
    ["flay", "next_spell", "ultimate"].into_iter().for_each(|action| desk.until_file_has("run.txt", action));
    assert!(
        ["switch", "attack", "map"]
            .iter()
            .all(|action| !desk.read("run.txt").contains(&format!(" {action}")))
    );
}

#[test]
fn a_pad_does_nothing_while_another_window_has_the_focus() {
    let mut desk = playing_with_a_busy_pad();
    let presses = |desk: &Desk| desk.read("run.txt").matches("confirm").count();
    desk.press("m");
    desk.until_scene("map");
    desk.look_away();
    desk.let_run(60);
    let before = presses(&desk);
    desk.let_run(120);
    assert_eq!(presses(&desk), before);
    desk.focus();
    desk.until("the pad to work again", || (presses(&desk) > before).then_some(()));
}

#[test]
fn a_pad_in_use_holds_off_the_screensaver() {
    let desk = playing_with_a_busy_pad();
    let idle_time = || String::from_utf8(desk.command("xprintidle").output().unwrap().stdout).unwrap();
    let mut last = 0;
    desk.until("the idle time to start again", || {
        let idle: u64 = idle_time().trim().parse().unwrap();
        (idle < std::mem::replace(&mut last, idle)).then_some(())
    });
}
