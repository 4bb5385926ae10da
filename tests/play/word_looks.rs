//! What words look and sound like in the field, read from the pixels and the cues.

use std::collections::BTreeSet;

use glyphbound::assets::looks::palette::HEX_PINK;
use glyphbound::console::Rgb;
use glyphbound::input::Action;
use glyphbound::rules::words::{How, Then};
use image::RgbaImage;
use image::imageops::crop_imm;
use strum::IntoEnumIterator;

use crate::looks::{Audience, calm};

/// A hero who has just switched, above a dummy, with this sentence or with none.
fn speaking(clause: Option<String>) -> Audience {
    let sentence = clause.map_or("onimaru".into(), |clause| format!("switch+{clause}"));
    let mut audience = Audience::watching(&["onimaru", &sentence], &[("dummy", 38.0)]);
    audience.hold(&[Action::Switch], 1);
    audience
}

/// The part of the screen round the hero, this many ticks on.
fn picture(audience: &mut Audience, ticks: u32) -> RgbaImage {
    crop_imm(&audience.hold(&[], ticks).picture(calm()), 200, 68, 240, 240).to_image()
}

fn difference(one: &RgbaImage, other: &RgbaImage) -> usize {
    one.pixels().zip(other.pixels()).filter(|(one, other)| one != other).count()
}

#[test]
fn each_then_has_its_own_picture_and_sound_with_no_pink_and_the_hero_in_sight() {
    let face = |picture: &RgbaImage| crop_imm(picture, 117, 115, 6, 6).to_image();
    let mut seen = vec![picture(&mut speaking(None), 13)];
    let mut heard = BTreeSet::new();
    for then in Then::iter() {
        let mut audience = speaking(Some(then.to_string()));
        let picture = picture(&mut audience, 13);
        assert!(seen.iter().all(|other| difference(&picture, other) > 100), "{then} looks like another");
        assert!(
            picture.pixels().all(|pixel| Rgb(pixel[0], pixel[1], pixel[2]) != HEX_PINK),
            "{then} is pink"
        );
        assert!(difference(&face(&picture), &face(&seen[0])) < 6, "{then} hides the hero");
        let sound = audience.content.looks.then(then).sound;
        assert!(
            audience.heard().contains(&sound) && heard.insert(sound.name()),
            "{then} has no sound of its own"
        );
        seen.push(picture);
    }
}

#[test]
fn each_how_changes_the_picture() {
    for how in How::iter() {
        let then = [Then::Push, Then::Blades].into_iter().find(|&then| how.fits(then)).unwrap();
        let [mut plain, mut changed] =
            [format!("{then}"), format!("{then}+{how}")].map(|clause| speaking(Some(clause)));
        let differs = |ticks| difference(&picture(&mut plain, ticks), &picture(&mut changed, ticks)) > 20;
        assert!([10, 20, 20].into_iter().any(differs), "{how}");
    }
}

#[test]
fn letters_that_strike_an_enemy_at_once_bounce_into_a_row() {
    let seen = |sentence| {
        let mut audience = Audience::watching(&["onimaru", sentence], &[("dummy", 18.0)]);
        picture(audience.hold(&[Action::Switch], 1), 24)
    };
    let (letters, plain) = (seen("switch+letters"), seen("onimaru"));
    // The figures of damage are above the dummy, and nothing else is this far below it.
    let is_written = |x: &u32| (146..180).any(|y| letters[(*x, y)] != plain[(*x, y)]);
    let width = (0..240).rfind(is_written).unwrap() - (0..240).find(is_written).unwrap();
    assert!(width > 30, "the row is {width} pixels wide");
}
