//! What a desktop does to a window, and the machine's other parts.

use crate::desk::{Desk, GLYPHBOUND, IN_ARENA, MARK, find};

#[test]
fn the_picture_can_scale_by_whole_numbers_and_shrinks_to_fit_a_tiny_window() {
    let mut desk = Desk::new();
    desk.write("me/settings.toml", "options.whole_multiples = true");
    desk.play(IN_ARENA);
    let start = desk.hero(MARK);
    let shows = |width: u32, height: u32, scale: f32, border: (f32, f32)| {
        desk.xdotool(&format!("windowsize --sync WINDOW {width} {height}"));
        let expected = start * scale + glam::Vec2::from(border);
        desk.see(&format!("the hero at {expected}"), |frame| {
            find(frame, MARK).is_some_and(|at| at.distance(expected) < 4.0)
        });
    };
    shows(1380, 760, 2.0, (50.0, 20.0));
    shows(320, 300, 0.5, (0.0, 60.0));
    for step in 0..40 {
        desk.xdotool(&format!("windowsize WINDOW {} {}", 1 + step * 331 % 1300, 1 + step * 197 % 700));
    }
    desk.xdotool("windowsize WINDOW 1 1");
    desk.see("one pixel", |frame| frame.dimensions() == (1, 1));
    shows(901, 501, 1.0, (130.0, 70.0));
}

#[test]
fn the_window_opens_as_large_as_fits_and_the_picture_fills_it_at_any_size() {
    let desk = Desk::playing(IN_ARENA);
    assert_eq!(desk.opened_at, (1280, 720), "on a monitor of 1400 by 800");
    let start = desk.hero(MARK);
    desk.xdotool("windowsize --sync WINDOW 1120 700");
    let expected = start * 1.75 + glam::Vec2::new(0.0, 35.0);
    desk.see("the hero, enlarged", |frame| find(frame, MARK).is_some_and(|at| at.distance(expected) < 4.0));
}

#[test]
fn a_paused_game_that_is_left_alone_is_not_drawn_again_until_it_must_be() {
    let desk = Desk::playing(IN_ARENA);
    desk.choose("Escape");
    // While it is drawn, the needle beside the chosen row never stays still for this long.
    let paused = desk.until("the menu to come to rest", || {
        let first = desk.capture()?;
        let is_still = |_| {
            desk.let_run(1);
            desk.capture().as_ref() == Some(&first)
        };
        (0..4).all(is_still).then_some(first)
    });
    desk.xdotool("windowunmap --sync WINDOW windowmap --sync WINDOW");
    desk.see("the menu again", |frame| {
        frame[(320, 180)] == paused[(320, 180)] && frame[(90, 90)] == paused[(90, 90)]
    });
}

#[test]
fn losing_focus_pauses_and_lets_go_of_the_keys() {
    let mut desk = Desk::playing_built_in();
    desk.xdotool("keydown Right");
    desk.until_file_has("run.txt", "right");
    desk.look_away();
    desk.until_scene("pause");
    desk.xdotool("keyup Right");
    desk.focus();
    desk.press("Escape");
    desk.until_scene("field");
    desk.xdotool("keydown Down");
    desk.until_file_has("run.txt", "down");
    assert!(!desk.read("run.txt").contains("down right"));
}

#[test]
fn a_minimised_game_pauses_and_comes_back() {
    let desk = Desk::playing_built_in();
    desk.until_file_has("run.txt", "assists");
    desk.choose("Right");
    desk.xdotool("windowunmap --sync WINDOW");
    desk.until_scene("pause");
    desk.xdotool("windowmap --sync WINDOW");
    desk.focus();
    desk.choose("Escape");
    desk.until_scene("field");
    desk.see("the village", |frame| frame.pixels().any(|pixel| *pixel != frame[(0, 0)]));
}

#[test]
fn with_no_graphics_driver_it_says_so() {
    let desk = Desk::new();
    let mut game = desk.command("env VK_ICD_FILENAMES=none.json __EGL_VENDOR_LIBRARY_FILENAMES=none.json");
    let output = game.args([GLYPHBOUND, "--profile", "me"]).output().unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.code() == Some(1) && message.contains("no graphics adapter"), "{message}");
}
