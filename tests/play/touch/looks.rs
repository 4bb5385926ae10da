//! What the controls show, over real scenes.

use glyphbound::game::screens::hall::HallItem;
use glyphbound::rules::{Power, Spell};

use super::*;

/// The pixels of a button's square that the controls have changed.
fn drawn_on(phone: &mut Phone, button: TouchButton) -> usize {
    let (with, without) = (phone.picture(), phone.show.draw(&phone.runner).console().picture());
    let is_near = |x: u32, y: u32| Vec2::new(x as f32, y as f32).distance(button.centre()) < button.radius();
    with.enumerate_pixels().filter(|&(x, y, pixel)| is_near(x, y) && *pixel != without[(x, y)]).count()
}

/// How bright a button is, in all.
fn light_of(picture: &RgbaImage, button: TouchButton) -> u32 {
    let (corner, side) = ((button.centre() - button.radius()).as_uvec2(), 2 * button.radius() as u32);
    let square = image::imageops::crop_imm(picture, corner.x, corner.y, side, side).to_image();
    square.pixels().map(|pixel| u32::from(pixel[1])).sum()
}

#[test]
fn a_button_is_drawn_only_once_it_has_a_use() {
    let (mut bare, mut rich) = (Phone::in_yard(""), Phone::in_yard(EVERYTHING));
    bare.wait(20).shoot("bare");
    assert_eq!(drawn_on(&mut bare, TouchButton::Confirm), 0);
    assert!(TouchButton::ALL.iter().all(|&button| drawn_on(&mut rich, button) > 500));
}

#[test]
fn a_skill_is_dark_while_it_cools_down() {
    let mut phone = Phone::in_yard(EVERYTHING);
    let ready = light_of(&phone.wait(20).shoot("ready"), TouchButton::Skill2);
    let cooling = light_of(&phone.press(TouchButton::Skill2).wait(20).picture(), TouchButton::Skill2);
    phone.wait(180).press(TouchButton::Skill1).wait(40).shoot("cooling");
    assert!(cooling < ready * 4 / 5, "{cooling} against {ready}");
}

#[test]
fn the_wheel_and_the_controls_leave_the_middle_of_the_fight_clear() {
    let mut phone = Phone::start(Opening::Rematch, EVERYTHING);
    phone.wait(200).pick_from_wheel(WheelItem::Spell(Spell::Flame)).wait(12);
    phone.land(LEFT_THUMB, Vec2::new(90.0, 270.0)).slide(LEFT_THUMB, Vec2::new(110.0, 255.0));
    phone.press(TouchButton::Skill2).land(RIGHT_THUMB, TouchButton::Attack.centre()).wait(4).shoot("boss");
    phone.lift(RIGHT_THUMB, TouchButton::Attack.centre()).land(RIGHT_THUMB, TouchButton::Wheel.centre());
    let with = phone.slide(RIGHT_THUMB, phone.spoke(WheelItem::Power(Power::Flay))).shoot("wheel");
    let without = phone.show.draw(&phone.runner).console().picture();
    let changed = with.enumerate_pixels().filter(|&(x, y, pixel)| *pixel != without[(x, y)]);
    assert!(changed.clone().count() > 10_000 && changed.into_iter().all(|(x, ..)| !(140..460).contains(&x)));
}

#[test]
fn the_trials_lesson_names_the_touch_controls() {
    let mut phone = Phone::start(Opening::Hall(Vec::new()), "");
    pick!(phone, Hall, HallItem::Lesson);
    let captions = |picture: RgbaImage| image::imageops::crop_imm(&picture, 20, 134, 400, 44).to_image();
    let by_touch = captions(phone.shoot("lesson"));
    phone.show.hud.device = Device::Keyboard;
    assert!(by_touch != captions(phone.picture()));
}

#[test]
fn a_duel_has_no_wheel() {
    let mut phone = Phone::start(Opening::Duel, "");
    assert_eq!(drawn_on(phone.wait(120), TouchButton::Wheel), 0);
    phone.shoot("duel");
}
