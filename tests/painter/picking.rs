//! What a click on the game opens, and how a stroke shows there.

use std::fs;

use glam::IVec2;
use glyphbound::console::Rect;
use glyphbound::game::Opening;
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
    let mut studio = Studio::at(Opening::Level("forest".into()));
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
fn an_enemy_a_bullet_a_prop_and_a_large_picture_each_open_at_the_pixel_that_was_clicked() {
    let trial = [("oni", (425, 258)), ("bullet", (256, 290)), ("large", (146, 112))];
    let yard = [("enemy", (192, 266)), ("prop", (375, 152)), ("water", (590, 268))];
    for (opening, things) in [(Opening::Duel, trial), (Opening::Level("yard".into()), yard)] {
        let mut studio = Studio::at(opening);
        studio.play(110, []);
        for (name, point) in things {
            let changed = dot(&mut studio, point.into());
            studio.keys("M Space +Shift Right -Shift Down Down Space").screen(name);
            assert!(changed.iter().any(|&(at, _)| at == point.into()), "{name}");
            studio.keys("B P");
        }
    }
}

#[test]
fn a_tile_that_is_placed_as_an_object_opens_too() {
    let mut studio = Studio::after(|folder| {
        let object =
            r#"<object id="2" gid="2147483651" x="403" y="117" width="32" height="32"/></objectgroup>"#;
        let map = fs::read_to_string(folder.join("arena.tmx")).unwrap();
        fs::write(folder.join("arena.tmx"), map.replace("</objectgroup>", object)).unwrap();
    });
    // It is the third tile, mirrored and twice its size, so its top left corner shows the tile's top right.
    let corner = IVec2::new(403, 97);
    let square: Vec<_> = Rect::at(corner, IVec2::splat(2)).points().map(|at| (at, GOLD)).collect();
    assert_eq!(dot(&mut studio, corner), square);
    assert_eq!(studio.saved(), [((33, 0), GOLD)]);
}
