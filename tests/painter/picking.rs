//! What a click on the game opens, and how a stroke shows there.

use glam::IVec2;
use glyphbound::console::Rect;
use glyphbound::input::Action;
use glyphbound::studio::painter::{Command, GAME_VIEW, Gesture};
use image::RgbaImage;

use crate::studio::*;

/// Paints the pixel that a click at `point` opens, and gives what that changes in the game.
fn dot(studio: &mut Studio, point: IVec2) -> Vec<(IVec2, [u8; 4])> {
    let before = studio.game_frame();
    studio.click(point).keys("Space");
    changes(&before, &studio.game_frame())
}

fn part(picture: &RgbaImage, area: Rect) -> Vec<[u8; 4]> {
    area.points().map(|at| picture[(at.x as u32, at.y as u32)].0).collect()
}

#[test]
fn a_stroke_on_a_tile_shows_at_once_wherever_the_tile_lies_and_however_it_is_turned() {
    let mut studio = Studio::new();
    // The turned tile shows the sheet's (5, 12) at its own (3, 5).
    assert_eq!(dot(&mut studio, TURNED_TILE), [(TURNED_TILE, GOLD), (IVec2::new(325, 184), GOLD)]);
    assert_eq!(studio.saved(), [((5, 12), GOLD)]);
    let painted = studio.game_frame();
    studio.reload();
    assert!(studio.plain_frame() == painted);
}

#[test]
fn a_click_on_a_mirrored_hero_opens_the_pixel_that_is_under_it() {
    let mut studio = Studio::new();
    studio.play(1, [Action::Left]);
    studio.play(20, []);
    let point = HERO + IVec2::new(-4, -4);
    assert_eq!(dot(&mut studio, point), [(point, GOLD)]);
    let page =
        image::open(concat!(env!("CARGO_MANIFEST_DIR"), "/charset/player/fang.png")).unwrap().into_rgba8();
    let painted = changes(&page, &studio.keys("S").read("me/painted/charset/player/fang.png"));
    // He stands facing right in the frame at x = 96, and the click was left of his middle.
    assert!(matches!(painted[..], [(IVec2 { x: 104..112, y: 0..16 }, GOLD)]), "{painted:?}");
}

#[test]
fn the_status_bar_can_be_painted_and_empty_ground_opens_nothing() {
    let mut studio = Studio::new();
    assert!(!studio.click(IVec2::new(500, 250)).painter.is_painting());
    let face = IVec2::new(9, 8);
    assert!(dot(&mut studio, face).contains(&(face, GOLD)));
}

#[test]
fn the_screen_shows_the_stroke_in_the_game_and_the_walk_in_motion() {
    let mut studio = Studio::in_level("forest");
    studio.screen("picking");
    let before = studio.keys("Space").screen("hero");
    let after = studio.keys("+Space Left Left -Space").screen("hero-painted");
    assert_ne!(part(&before, GAME_VIEW), part(&after, GAME_VIEW));
    (0..7).for_each(|_| _ = studio.feed(Gesture::Tick));
    let (later, motion) = (studio.screen("hero-later"), Rect::new(537, 39, 86, 98));
    assert_ne!(part(&after, motion), part(&later, motion));
    assert_eq!(part(&after, GAME_VIEW), part(&later, GAME_VIEW));
    studio.press(Command::Leave).screen("question");
    assert!(studio.painter.is_open());
}

#[test]
fn a_boss_and_a_large_picture_open_at_the_pixel_that_was_clicked() {
    for (name, opening, ticks, point) in
        [("boss", Opening::Duel, 200, IVec2::new(440, 250)), ("large", Opening::Duel, 200, IVec2::new(200, 320))]
    {
        let mut studio = Studio::at(opening);
        studio.play(ticks, []);
        studio.feed(Gesture::Point(point)).screen(&format!("{name}-picking"));
        assert!(dot(&mut studio, point).iter().any(|&(at, _)| at == point), "{name}");
        studio.screen(name);
    }
}

#[test]
fn anything_in_an_area_opens_and_can_be_drawn() {
    let mut studio = Studio::in_level("yard");
    for (index, point) in Rect::new(0, 0, 4, 3).points().enumerate() {
        studio.click(point * IVec2::new(150, 110) + IVec2::new(70, 60));
        assert!(studio.painter.is_painting(), "{point}");
        studio.keys("M Space +Shift Right -Shift Down Down Space").screen(&format!("yard-{index}"));
        studio.keys("P");
    }
    assert_eq!(studio.problems(), [""; 0]);
}
