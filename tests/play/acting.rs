//! The heroes' bodies as they swing and cast, read from the pixels.

use glam::IVec2;
use glyphbound::assets::Content;
use glyphbound::input::Action;
use image::{Rgba, RgbaImage};

use crate::CONTENT;
use crate::looks::{ArtistsFolder, Audience, calm};

/// Colours that nothing in the game has, one for each frame of a move.
const BEATS: [Rgba<u8>; 4] =
    [Rgba([1, 250, 1, 255]), Rgba([2, 250, 2, 255]), Rgba([3, 250, 3, 255]), Rgba([4, 250, 4, 255])];
const NEW_BODY: Rgba<u8> = Rgba([250, 2, 251, 255]);

/// A page of a move whose frames are plain squares in the colours of [`BEATS`].
fn marked_move() -> RgbaImage {
    RgbaImage::from_fn(128, 32, |x, _| BEATS[x as usize / 32])
}

/// It is clear where the scarf takes its colour from, so that nothing but the body has this one.
fn new_body() -> RgbaImage {
    RgbaImage::from_fn(128, 32, |x, y| if (x, y) == (7, 9) { Rgba([0; 4]) } else { NEW_BODY })
}

fn built_in_page(page: &str) -> RgbaImage {
    image::open(format!("{}/charset/{page}.png", env!("CARGO_MANIFEST_DIR"))).unwrap().into_rgba8()
}

/// Fang facing down at a dummy within reach of the sabre, or else Onimaru, some time after a Switch.
fn ready(content: &Content, as_onimaru: bool) -> Audience {
    let mut audience = Audience::watching(&["onimaru", "reach"], &[("dummy", 20.0)]);
    audience.content = content.clone();
    audience.hold(&[Action::Switch], as_onimaru.into()).hold(&[], 40);
    audience
}

/// The picture on the tick of a press, and on each of the next ticks, up to `ticks` in all.
fn film(audience: &mut Audience, press: Action, ticks: u32) -> Vec<RgbaImage> {
    (0..ticks).map(|tick| audience.hold(&[press][..usize::from(tick == 0)], 1).picture(calm())).collect()
}

fn shows(picture: &RgbaImage, colour: Rgba<u8>) -> bool {
    picture.pixels().any(|&pixel| pixel == colour)
}

/// Which of the marked frames show, in order, with `None` for any other picture.
fn beats_in(film: &[RgbaImage]) -> Vec<Option<usize>> {
    let mut beats: Vec<_> =
        film.iter().map(|picture| BEATS.iter().position(|&beat| shows(picture, beat))).collect();
    beats.dedup();
    beats
}

#[test]
fn every_move_winds_up_on_the_tick_of_its_press_then_strikes_follows_through_and_recovers() {
    for (page, as_onimaru, press) in [
        ("player/fang-forehand-down", false, Action::Attack),
        ("player/onimaru-cast-down", true, Action::Attack),
        ("player/onimaru-energy-blast-down", true, Action::Skill2),
    ] {
        let mut audience = ready(&ArtistsFolder::new().paint(page, &marked_move()), as_onimaru);
        let beats = beats_in(&film(&mut audience, press, 28));
        assert_eq!(beats, [Some(0), Some(1), Some(2), Some(3), None], "{page}");
    }
}

#[test]
fn the_sabres_target_shows_no_sign_of_the_blow_until_the_strike() {
    let content = ArtistsFolder::new().paint("player/fang-forehand-down", &marked_move());
    let [struck, spared] =
        [Action::Attack, Action::Map].map(|press| film(&mut ready(&content, false), press, 3));
    // The dummy below the hero's frame, and the place of its number.
    let target = |picture: &RgbaImage| image::imageops::crop_imm(picture, 280, 204, 80, 12).to_image();
    let signs =
        struck.iter().zip(&spared).map(|(hit, calm)| (shows(hit, BEATS[1]), target(hit) != target(calm)));
    assert_eq!(signs.collect::<Vec<_>>(), [(false, false), (false, false), (true, true)]);
}

#[test]
fn the_second_swing_is_a_backhand() {
    let mut audience = ready(&ArtistsFolder::new().paint("player/fang-backhand-down", &marked_move()), false);
    assert_eq!(beats_in(&film(&mut audience, Action::Attack, 1)), [None]);
    assert_eq!(beats_in(&film(audience.hold(&[], 20), Action::Attack, 1)), [Some(0)]);
}

#[test]
fn onimaru_casts_toward_each_side_with_that_sides_pictures_and_soon_walks_on() {
    for (side, way) in [("up", Action::Up), ("right", Action::Right), ("right", Action::Left)] {
        let mut audience = Audience::watching(&["onimaru"], &[]);
        audience.content = ArtistsFolder::new().paint(&format!("player/onimaru-cast-{side}"), &marked_move());
        audience.hold(&[Action::Switch], 1).hold(&[way], 30).hold(&[way, Action::Attack], 1);
        let film = [0, 3, 6].map(|ticks| audience.hold(&[way], ticks).picture(calm()));
        assert_eq!(beats_in(&film), [Some(0), Some(1), None], "{way:?}");
    }
}

#[test]
fn the_sabre_is_drawn_from_the_hand_that_the_row_gives() {
    const GUARD: Rgba<u8> = Rgba([255, 224, 102, 255]);
    let looks = include_str!("../../charset/looks.toml");
    let row = looks.lines().find(|line| line.starts_with("forehand.down")).unwrap();
    let guard_with_hand_at = |hand: &str| {
        let moved = format!("{} hand = [{}] }}", row.split_once(" hand =").unwrap().0, [hand; 4].join(", "));
        let content = ArtistsFolder::new().save(&looks.replace(row, &moved)).unwrap();
        let picture = film(&mut ready(&content, false), Action::Attack, 1).remove(0);
        let (x, y, _) = picture.enumerate_pixels().find(|&(_, _, &pixel)| pixel == GUARD).unwrap();
        IVec2::new(x as i32, y as i32)
    };
    let shift = guard_with_hand_at("[22, 2]") - guard_with_hand_at("[6, 2]");
    assert!((shift - IVec2::new(16, 0)).abs().max_element() <= 2, "the guard moved by {shift}");
}

#[test]
fn a_hand_outside_its_frame_is_an_error_that_names_the_key() {
    let looks = include_str!("../../charset/looks.toml").replacen("hand = [[", "hand = [[99", 1);
    let error = ArtistsFolder::new().save(&looks).err().unwrap();
    assert!(
        error.contains("`heroes.fang.forehand.down.hand` must list 4 pixels of a 32x32 frame"),
        "{error}"
    );
}

#[test]
fn a_repainted_hero_with_no_page_of_moves_strikes_in_his_own_frames() {
    for (page, as_onimaru, press) in [
        ("player/fang", false, Action::Attack),
        ("player/onimaru", true, Action::Attack),
        ("player/onimaru", true, Action::Skill2),
    ] {
        let mut audience = ready(&ArtistsFolder::new().paint(page, &new_body()), as_onimaru);
        let film = film(&mut audience, press, 20);
        assert!(film.iter().all(|picture| shows(picture, NEW_BODY)), "{page}, {press:?}");
    }
}

#[test]
fn a_page_of_moves_counts_as_repainted_once_its_pixels_differ_from_the_built_in_ones() {
    const PAGE: &str = "player/fang-forehand-down";
    let swing = |content: &Content| film(&mut ready(content, false), Action::Attack, 1).remove(0);
    let mut artist = ArtistsFolder::new();
    artist.paint("player/fang", &new_body());
    assert!(shows(&swing(&artist.paint(PAGE, &built_in_page(PAGE))), NEW_BODY));
    let own = swing(&artist.paint(PAGE, &marked_move()));
    assert!(shows(&own, BEATS[0]) && !shows(&own, NEW_BODY));
}

#[test]
fn a_hero_keeps_the_built_in_moves_until_one_of_his_own_pages_changes() {
    let swing = |content: &Content| film(&mut ready(content, false), Action::Attack, 1).remove(0);
    let (built_in, mut artist) = (swing(&CONTENT), ArtistsFolder::new());
    artist.paint("player/onimaru-2", &new_body());
    assert!(swing(&artist.paint("player/fang", &built_in_page("player/fang"))) == built_in);
    assert!(swing(&artist.paint("player/fang-2", &new_body())) != built_in);
}
