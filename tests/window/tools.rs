//! The function keys: the CRT, photo mode, screenshots and GIFs.

use std::io::Cursor;

use glyphbound::game::Device;
use glyphbound::studio::photo::{PanelLayout, PanelPart, PhotoCommand};
use image::AnimationDecoder;
use image::codecs::gif::GifDecoder;

use crate::desk::{Desk, IN_ARENA, MARK, find};

#[test]
fn f2_turns_the_crt_on_and_off_and_is_remembered() {
    let desk = Desk::playing(IN_ARENA);
    desk.xdotool("windowsize --sync WINDOW 1280 720");
    let is_plain = |frame: &image::RgbaImage| find(frame, MARK).is_some_and(|at| at.x > 150.0);
    desk.see("the hero, twice the size", is_plain);
    desk.press("F2");
    desk.see("the hero through the CRT", |frame| !is_plain(frame) && frame[(200, 226)][1] > 200);
    desk.until_file_has("me/settings.toml", "crt = true");
    desk.press("F2");
    desk.see("the plain hero", is_plain);
}

#[test]
fn f2_shows_scan_lines_between_whole_sizes_and_says_when_the_window_is_too_small_for_them() {
    let desk = Desk::playing(IN_ARENA);
    // The arena is bare, and messages are at the bottom left.
    let has_message = |frame: &image::RgbaImage| (0..100).any(|x| frame[(x, 345)] != frame[(0, 345)]);
    desk.see("a bare arena", |frame| frame.width() == 640 && !has_message(frame));
    desk.press("F2");
    desk.see("the message", has_message);
    desk.xdotool("windowsize --sync WINDOW 1136 639");
    desk.choose("Escape");
    desk.see("lines across the menu", |frame| {
        let light = |y| (900..903).map(|x| u32::from(frame[(x, y)][2])).sum::<u32>();
        frame.width() == 1136 && (136..146).step_by(2).all(|y| light(y) > light(y + 1) * 5 / 4)
    });
}

#[test]
fn photo_mode_freezes_play_pans_and_saves_what_it_frames() {
    let desk = Desk::playing("--level forest");
    desk.hero(MARK);
    desk.press("F9 m m");
    desk.xdotool("keydown Right");
    desk.see("the hero to be panned away", |frame| find(frame, MARK).is_none());
    desk.xdotool("keyup Right");
    desk.press("F12");
    let saved =
        desk.until("the screenshot", || image::open(desk.path("me/pictures/glyphbound-0001.png")).ok());
    let saved = saved.into_rgba8();
    desk.see("the same still picture on screen", |frame| *frame == saved);
    assert!(!desk.read("run.txt").contains("right"));
    desk.press("F9");
    desk.hero(MARK);
}

#[test]
fn the_mouse_takes_a_picture_of_an_earlier_moment_and_leaves_for_the_present() {
    let desk = Desk::playing(IN_ARENA);
    desk.walk("Right", |at| at.x > 180.0);
    desk.press("F9");
    let layout = PanelLayout::of(Device::Keyboard);
    let click = |target| {
        let place = layout.place_of(target).unwrap();
        desk.xdotool(&format!("mousemove --window WINDOW {} {} click 1", place.min.x + 2, place.centre().y));
    };
    desk.see("the panel", |frame| frame[(320, 350)] != frame[(320, 250)]);
    click(PanelPart::Timeline);
    let earlier =
        desk.until("the hero where he came from", || find(&desk.capture()?, MARK).filter(|at| at.x < 170.0));
    [PhotoCommand::Larger, PhotoCommand::Shoot, PhotoCommand::Leave]
        .map(PanelPart::Button)
        .into_iter()
        .for_each(click);
    let saved = desk.until("the picture", || image::open(desk.path("me/pictures/glyphbound-0001.png")).ok());
    assert_eq!((saved.width(), saved.height()), (1280, 720));
    assert!(find(&saved.into_rgba8(), MARK).unwrap().distance(earlier * 2.0) < 3.0);
    desk.see("the hero where he was left", |frame| find(frame, MARK).is_some_and(|at| at.x > 180.0));
    assert!(!desk.read("run.txt").contains("attack"));
}

#[test]
fn f10_saves_a_gif_of_what_was_just_played() {
    let mut desk = Desk::playing(IN_ARENA);
    desk.walk("Right", |at| at.x > 180.0);
    desk.press("F10");
    desk.quit();
    let gif = std::fs::read(desk.path("me/pictures/glyphbound-0001.gif")).unwrap();
    let frames = GifDecoder::new(Cursor::new(gif)).unwrap().into_frames();
    let path: Vec<_> =
        frames.filter_map(|frame| find(frame.unwrap().buffer(), MARK)).map(|at| at.x).collect();
    assert!(path.len() > 20 && path[0] < 140.0 && path[path.len() - 1] > 180.0, "{path:?}");
}

#[test]
fn the_pause_menus_tools_take_pictures_of_the_game_behind_it() {
    let mut desk = Desk::playing(IN_ARENA);
    desk.hero(MARK);
    desk.choose("Escape Up Down Return Return Down Return");
    desk.quit();
    for kind in ["png", "gif"] {
        let picture = image::open(desk.path(&format!("me/pictures/glyphbound-0001.{kind}"))).unwrap();
        assert!(find(&picture.into_rgba8(), MARK).is_some(), "a menu would dim the hero in the {kind}");
    }
}
