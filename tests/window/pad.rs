//! Play by pad. umockdev gives the game an Xbox pad with no kernel device behind it.

use crate::desk::{Desk, IN_ARENA, MARK, find};

// Linux's event types and codes.
const SOUTH: (u16, u16) = (1, 0x130);
const LEFT_X: (u16, u16) = (3, 0);
const LEFT_Y: (u16, u16) = (3, 1);
const LEFT_TRIGGER: (u16, u16) = (3, 2);
const RIGHT_X: (u16, u16) = (3, 3);
const RIGHT_TRIGGER: (u16, u16) = (3, 5);
const DPAD_X: (u16, u16) = (3, 0x10);

/// The pad does these things a tenth of a second apart, and then stays as it is.
fn playing_with(events: &[((u16, u16), i32)]) -> Desk {
    let mut desk = Desk::new();
    let mut script = "E: 0.100000 0000 0000 0\n".to_owned();
    for (tenths, ((kind, code), value)) in (2..).zip(events) {
        let time = format!("{}.{}00000", tenths / 10, tenths % 10);
        script += &format!("E: {time} {kind:04x} {code:04x} {value}\nE: {time} 0000 0000 0\n");
    }
    desk.write("pad.events", script);
    desk.write("pad.umockdev", include_str!("pad/pad.umockdev"));
    desk.write("pad.ioctl", include_str!("pad/pad.ioctl"));
    let device = "/dev/input/event9";
    desk.play_under(
        &format!("umockdev-run -d pad.umockdev -i {device}=pad.ioctl -e {device}=pad.events --"),
        IN_ARENA,
    );
    desk
}

#[test]
fn the_left_stick_moves_the_hero_on_screen() {
    let desk = playing_with(&[(LEFT_Y, 32767), (LEFT_X, 32767)]);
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
        &[&[drift][..], &chord, &[(DPAD_X, -1), (RIGHT_X, -32768), (RIGHT_TRIGGER, 255)]].concat(),
    );
    desk.until_file_has("run.txt", "left attack aim=-100,0");
    let recording = desk.read("run.txt");
    assert!(
        recording.contains("quick") && !recording.contains("confirm") && !recording.contains("move="),
        "{recording}"
    );
}
