//! The painter, with the real mouse and keys.

use glam::IVec2;
use glyphbound::studio::painter::{EASEL, GAME_VIEW};
use image::{Rgba, RgbaImage};

use crate::desk::{Desk, IN_ARENA, MARK, NO_PAD, PAGE};

/// The colour in hand at first.
const GOLD: Rgba<u8> = Rgba([255, 224, 102, 255]);
const INK: Rgba<u8> = Rgba([18, 14, 34, 255]);
/// The top left pixel of the hero on screen. He stands in the first frame of his page, which is 16 pixels square.
const HERO: IVec2 = IVec2::new(92, 107);
/// Three pixels across his face.
const STROKE: [(u32, u32); 3] = [(6, 7), (7, 7), (8, 7)];

/// Where a pixel of that frame is on the easel.
fn on_easel((x, y): (u32, u32)) -> IVec2 {
    EASEL.centre() + (IVec2::new(x as i32, y as i32) - 8) * 12 + 6
}

fn shows(frame: &RgbaImage, at: IVec2, colour: Rgba<u8>) -> bool {
    frame[(at.x as u32, at.y as u32)] == colour
}

fn changes(before: &RgbaImage, after: &RgbaImage) -> Vec<(u32, u32, Rgba<u8>)> {
    let changed = after.enumerate_pixels().filter(|&(x, y, pixel)| *pixel != before[(x, y)]);
    changed.map(|(x, y, &pixel)| (x, y, pixel)).collect()
}

fn has_painted_hero(frame: &RgbaImage) -> bool {
    STROKE.iter().all(|&(x, y)| shows(frame, HERO + IVec2::new(x as i32, y as i32), GOLD))
}

/// Presses F4 while the hero's eye shows this colour. His blink is on another page.
fn freeze(desk: &Desk, eye: Rgba<u8>) {
    // The arena is bare, and the painter has a button at the bottom right.
    let is_frozen = |frame: &RgbaImage| frame[(604, 345)] != frame[(604, 300)];
    desk.until("a frozen hero", || {
        desk.press("F4");
        if shows(&desk.see("the painter", is_frozen), HERO + 6, eye) {
            return Some(());
        }
        desk.press("F4");
        desk.see("play", |frame| !is_frozen(frame));
        None
    });
}

/// Clicks on the hero, and draws the stroke.
fn paint_the_hero(desk: &Desk) {
    desk.xdotool("mousemove --window WINDOW 100 114 click 1");
    let [IVec2 { x: left, y }, IVec2 { x: right, .. }] = [STROKE[0], STROKE[2]].map(on_easel);
    desk.xdotool(&format!(
        "mousemove --window WINDOW {left} {y} mousedown 1 mousemove --window WINDOW {right} {y} mouseup 1"
    ));
    desk.see("the stroke", |frame| STROKE.iter().all(|&pixel| shows(frame, on_easel(pixel), GOLD)));
}

fn read(desk: &Desk, name: &str) -> Option<RgbaImage> {
    Some(image::open(desk.path(name)).ok()?.into_rgba8())
}

#[test]
fn a_stroke_undo_redo_and_save_change_exactly_those_pixels_of_the_page_and_the_hero() {
    let desk = Desk::playing(IN_ARENA);
    let (page, stroke) = (read(&desk, PAGE).unwrap(), STROKE.map(|(x, y)| (x, y, GOLD)));
    let body =
        |frame: &RgbaImage| image::imageops::crop_imm(frame, HERO.x as u32, HERO.y as u32, 16, 16).to_image();
    let before = body(&desk.see("the hero", |frame| shows(frame, HERO + 7, MARK)));
    let in_game = |frame: &RgbaImage| GAME_VIEW.points().filter(|&at| shows(frame, at, GOLD)).count();

    freeze(&desk, MARK);
    paint_the_hero(&desk);
    desk.see("the stroke in the game, at twice its size", |frame| in_game(frame) == 4 * STROKE.len());
    desk.press("ctrl+z");
    desk.see("the stroke to go", |frame| in_game(frame) == 0 && shows(frame, on_easel(STROKE[1]), MARK));
    desk.press("ctrl+y");
    desk.see("the stroke to come back", |frame| in_game(frame) == 4 * STROKE.len());
    assert!(read(&desk, PAGE).unwrap() == page, "nothing is written until it is saved");
    desk.press("ctrl+s");
    let saved = desk.until("the save", || read(&desk, PAGE).filter(|saved| *saved != page));
    assert_eq!(changes(&page, &saved), stroke);

    desk.press("F4");
    // His scarf flutters behind him.
    let is_his = |&(x, y, _): &(u32, u32, Rgba<u8>)| before[(x, y)] == MARK;
    desk.see("the painted hero", |frame| {
        changes(&before, &body(frame)).into_iter().filter(is_his).eq(stroke)
    });
    desk.walk("Right", |at| at.x > 140.0);
    assert!(
        !desk.read("run.txt").contains("attack"),
        "the game has heard none of the painter's keys and clicks"
    );
}

#[test]
fn with_no_assets_folder_the_profile_keeps_the_work_and_a_signal_loses_none() {
    let mut desk = Desk::new();
    desk.launch(NO_PAD, IN_ARENA);
    freeze(&desk, INK);
    paint_the_hero(&desk);
    desk.look_away();
    desk.focus();
    desk.press("F4 Return");
    desk.see("the painted hero", has_painted_hero);
    desk.until_file_has("log", "live reload");
    desk.kill();

    desk.launch(NO_PAD, IN_ARENA);
    desk.see("the painted hero, in a later game", has_painted_hero);
    freeze(&desk, INK);
    desk.xdotool("mousemove --window WINDOW 100 114 click 1");
    desk.press("k");
    desk.until("a cartridge", || read(&desk, "me/pictures/cartridge-0001.png"));
    let cartridge = std::fs::File::open(desk.path("me/pictures/cartridge-0001.png")).unwrap();
    let names = zip::ZipArchive::new(cartridge).unwrap().file_names().map(String::from).collect::<Vec<_>>();
    assert_eq!(names, ["charset/player/fang.png"]);
    desk.press("Down Down space");
    desk.see("a dot", |frame| shows(frame, on_easel((8, 9)), GOLD));
    desk.signal("TERM");
    desk.ending();
    let [saved, kept] = ["fang.png", "fang.painted-1.png"]
        .map(|name| read(&desk, &format!("me/painted/charset/player/{name}")).unwrap());
    assert_eq!(changes(&saved, &kept), [(8, 9, GOLD)]);
    assert!(desk.read("log").contains("fang.painted-1.png"));
}
