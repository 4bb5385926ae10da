//! Live reload.

use image::Rgba;

use crate::desk::{ARENA, Desk, IN_ARENA, MARK, PAGE, fang_in, find};

const REPAINTED: Rgba<u8> = Rgba([250, 2, 251, 255]);

#[test]
fn a_page_saved_by_rename_shows_its_new_colour_and_play_goes_on() {
    let desk = Desk::playing(IN_ARENA);
    desk.walk("Right", |at| at.x > 140.0);
    desk.write(PAGE, fang_in(REPAINTED));
    assert!(desk.hero(REPAINTED).x > 140.0);
    desk.until_file_has("run.txt", "hash");
    desk.write(PAGE, fang_in(MARK));
    desk.walk("Down", |at| at.y > 150.0);
}

#[test]
fn a_broken_page_shows_an_error_over_the_last_good_copy_until_it_is_mended() {
    let desk = Desk::playing(IN_ARENA);
    // The arena is bare, and messages are at the bottom left.
    let has_message = |frame: &image::RgbaImage| (0..100).any(|x| frame[(x, 345)] != frame[(0, 345)]);
    desk.see("a bare arena", |frame| !has_message(frame) && find(frame, MARK).is_some());
    std::fs::write(desk.path(PAGE), &fang_in(REPAINTED)[..100]).unwrap();
    desk.see("the error", |frame| has_message(frame) && find(frame, MARK).is_some());
    desk.until_file_has("log", "fang.png");
    desk.write(PAGE, fang_in(REPAINTED));
    desk.see("the mended page", |frame| find(frame, REPAINTED).is_some());
    desk.see("the error to go", |frame| !has_message(frame));
}

#[test]
fn a_page_that_is_broken_at_the_start_is_the_built_in_one_until_it_is_mended() {
    let mut desk = Desk::new();
    desk.write(PAGE, &fang_in(REPAINTED)[..100]);
    desk.play(IN_ARENA);
    let has_message = |frame: &image::RgbaImage| (0..100).any(|x| frame[(x, 345)] != frame[(0, 345)]);
    desk.see("the error", has_message);
    desk.until_file_has("log", "fang.png");
    desk.write(PAGE, fang_in(REPAINTED));
    desk.see("the mended page", |frame| find(frame, REPAINTED).is_some() && !has_message(frame));
}

#[test]
fn an_edited_map_is_played_from_where_the_hero_stands() {
    let desk = Desk::playing(IN_ARENA);
    desk.walk("Down", |at| at.y > 150.0);
    let has_dummy = |frame: &image::RgbaImage| (490..510).any(|x| frame[(x, 64)] != frame[(480, 64)]);
    desk.see("a bare arena", |frame| !has_dummy(frame));
    let dummy = r#"<object id="2" type="dummy" x="500" y="50"><point/></object></objectgroup>"#;
    desk.write("arena.tmx", ARENA.replace("</objectgroup>", dummy));
    assert!(find(&desk.see("the dummy", has_dummy), MARK).unwrap().y > 150.0);
}

#[test]
fn turning_to_an_editor_stops_time_with_no_menu_over_what_is_saved() {
    let mut desk = Desk::playing(IN_ARENA);
    desk.walk("Right", |at| at.x > 140.0);
    desk.xdotool("keydown Down");
    desk.until_file_has("run.txt", "down");
    desk.look_away();
    desk.xdotool("keyup Down");
    desk.write(PAGE, fang_in(REPAINTED));
    assert!(desk.hero(REPAINTED).x > 140.0);
    assert_eq!(desk.replayed().0["scene"], "field");
    desk.write(PAGE, fang_in(MARK));
    desk.focus();
    desk.walk("Left", |at| at.x < 100.0);
}

#[test]
fn a_picture_in_a_folder_that_a_map_has_just_begun_to_use_is_watched_too() {
    let desk = Desk::playing(IN_ARENA);
    let floor = r#"<tileset firstgid="1" tilewidth="128" tileheight="32"><image source="new/tiles/floor.png"/></tileset>
        <layer width="1" height="1" offsetx="400" offsety="200"><data encoding="csv">1</data></layer></map>"#;
    let [first, second] = [REPAINTED, Rgba([2, 251, 250, 255])];
    desk.write("new/tiles/floor.png", fang_in(first));
    desk.write("arena.tmx", ARENA.replace("</map>", floor));
    desk.see("the tile", |frame| find(frame, first).is_some());
    desk.write("new/tiles/floor.png", fang_in(second));
    desk.see("the repainted tile", |frame| find(frame, second).is_some());
}
