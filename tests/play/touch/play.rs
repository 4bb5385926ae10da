//! The stick, the buttons and the wheel.

use glyphbound::input::{Action, Stick};
use glyphbound::rules::{Form, Power, Spell};
use glyphbound::touch::Layout;
use strum::IntoEnumIterator;

use super::*;

const POWERS: [Power; 5] = [Power::Quick, Power::Reflect, Power::Flay, Power::Time, Power::Comet];

#[test]
fn every_action_can_be_reached() {
    let mut phone = Phone::in_yard(EVERYTHING);
    for button in [TouchButton::Attack, TouchButton::Skill1, TouchButton::Skill2, TouchButton::Confirm] {
        phone.press(button);
    }
    phone.press(TouchButton::Wheel);
    let spells = [Spell::Slash, Spell::Blast].map(WheelItem::Spell);
    for item in POWERS.map(WheelItem::Power).into_iter().chain(spells).chain([WheelItem::Ultimate]) {
        phone.pick_from_wheel(item).wait(4);
    }
    phone.drag(Vec2::new(440.0, 120.0), Vec2::new(380.0, 120.0));
    assert_eq!(phone.pick_from_wheel(WheelItem::Map).scene(), SceneName::Map);
    assert_eq!(phone.press(TouchButton::Corner).scene(), SceneName::Field);
    assert_eq!(phone.press(TouchButton::Corner).scene(), SceneName::Pause);
    let held = phone.tap(Vec2::ZERO).take_held();
    let missing: Vec<_> = Action::iter().filter(|&action| !held.contains(action)).collect();
    assert_eq!(
        missing,
        [Action::Up, Action::Down, Action::Left, Action::Right],
        "the stick stands for these"
    );
}

#[test]
fn each_spell_on_the_wheel_is_chosen_and_brings_out_onimaru() {
    let mut phone = Phone::in_yard(EVERYTHING);
    let spells: Vec<_> = phone.play().build().spells.known().collect();
    assert_eq!((spells.len(), phone.hero().form()), (10, Form::Fang));
    for place in [5, 2, 9, 0, 8, 3, 7, 1, 6, 4] {
        phone.pick_from_wheel(WheelItem::Spell(spells[place])).wait(10);
        assert_eq!(
            (phone.play().build().spells.chosen(), phone.hero().form()),
            (Some(spells[place]), Form::Onimaru)
        );
    }
}

#[test]
fn the_wheel_fires_glyphs_and_the_ultimate() {
    for power in [Power::Quick, Power::Reflect, Power::Flay, Power::Time] {
        let mut phone = Phone::in_yard(EVERYTHING);
        assert!(phone.pick_from_wheel(WheelItem::Power(power)).hero().powers.rank(power).is_some());
    }
    assert!(Phone::in_yard(EVERYTHING).pick_from_wheel(WheelItem::Ultimate).hero().skills.ultimate.is_some());
}

#[test]
fn a_tap_on_the_wheel_switches_and_a_hold_leaves_it_open_for_a_tap() {
    let (mut phone, hub) = (Phone::in_yard(EVERYTHING), TouchButton::Wheel.centre());
    assert_eq!(phone.press(TouchButton::Wheel).hero().form(), Form::Onimaru);
    assert!(phone.land(RIGHT_THUMB, hub).wait(30).lift(RIGHT_THUMB, hub).touches.is_wheel_open());
    let flame = phone.spoke(WheelItem::Spell(Spell::Flame));
    assert_eq!(phone.tap(flame).wait(10).play().build().spells.chosen(), Some(Spell::Flame));
    assert!(!phone.touches.is_wheel_open());

    phone.take_held();
    phone.land(RIGHT_THUMB, hub).slide(RIGHT_THUMB, flame).lift(RIGHT_THUMB, hub);
    assert!(phone.take_held().is_empty() && !phone.touches.is_wheel_open(), "sliding back picks nothing");
}

#[test]
fn the_controls_offer_only_what_the_party_has() {
    let (bare, rich) = (Phone::in_yard(""), Phone::in_yard(EVERYTHING));
    let items =
        |phone: &Phone| Vec::from_iter(spokes(&phone.play().field.party).iter().map(|spoke| spoke.item));
    assert_eq!((items(&bare), items(&rich).len()), (vec![WheelItem::Map], 17));
    assert!(!Layout::Field.buttons(bare.game()).any(|button| button == TouchButton::Confirm));
    assert_eq!(Layout::Field.buttons(rich.game()).count(), 6);
}

#[test]
fn thumbs_on_the_borders_walk_and_attack_at_once() {
    let mut phone = Phone::in_yard("");
    let start = phone.hero().pos;
    phone.land(LEFT_THUMB, Vec2::new(-40.0, 250.0)).slide(LEFT_THUMB, Vec2::new(-10.0, 250.0));
    let input = *phone.land(RIGHT_THUMB, Vec2::new(690.0, 315.0)).wait(20).inputs.last().unwrap();
    assert_eq!((input.movement, input.held), (Stick { x: 100, y: 0 }, Action::Attack.into()));
    assert!(phone.hero().pos.x > start.x + 10.0);
    phone.feed(LEFT_THUMB, TouchPhase::Cancelled, Vec2::ZERO).feed(
        RIGHT_THUMB,
        TouchPhase::Cancelled,
        Vec2::ZERO,
    );
    assert_eq!(phone.wait(1).inputs.last(), Some(&Input::default()));
}

#[test]
fn the_stick_ignores_a_tremble_and_its_base_follows_a_long_slide() {
    let mut phone = Phone::in_yard("");
    phone.land(LEFT_THUMB, Vec2::new(50.0, 250.0));
    let mut tilt_at = |x| phone.slide(LEFT_THUMB, Vec2::new(x, 250.0)).inputs.last().unwrap().movement.x;
    assert_eq!([53.0, 62.0, 250.0, 195.0].map(&mut tilt_at), [0, 50, 100, -100]);
}

#[test]
fn one_thumb_casts_behind_the_shield() {
    let mut phone = Phone::in_yard("blast");
    phone.press(TouchButton::Wheel).land(RIGHT_THUMB, TouchButton::Skill1.centre());
    let hero = phone.slide(RIGHT_THUMB, TouchButton::Attack.centre()).hero();
    assert!(hero.skills.shield.raised.is_some() && hero.casting.in_use() == Some(Spell::Blast));
}

#[test]
fn two_taps_between_ticks_are_two_presses() {
    let mut phone = Phone::in_yard("");
    for phase in [TouchPhase::Landed, TouchPhase::Lifted].repeat(2) {
        phone.feed(RIGHT_THUMB, phase, TouchButton::Attack.centre());
    }
    let held: Vec<_> =
        phone.wait(4).inputs[2..].iter().map(|input| input.held.contains(Action::Attack)).collect();
    assert_eq!(held, [true, false, true, false]);
}

#[test]
fn the_oni_trial_has_its_moves_and_its_pause() {
    let mut phone = Phone::start(Opening::Duel, "");
    for button in TouchButton::ALL {
        phone.press(button);
    }
    let expected = [Action::Attack, Action::Skill1, Action::Confirm, Action::Pause];
    assert_eq!((phone.take_held(), phone.scene()), (expected.into_iter().collect(), SceneName::Pause));
    assert_eq!(phone.press(TouchButton::Corner).scene(), SceneName::Duel);
    phone.land(LEFT_THUMB, Vec2::new(80.0, 280.0)).slide(LEFT_THUMB, Vec2::new(80.0, 250.0));
    assert_eq!(phone.inputs.last().unwrap().movement, Stick { x: 0, y: -100 }, "which declares Riichi");
}

#[test]
fn the_inputs_of_touches_play_the_same_game_again() {
    let mut phone = Phone::in_yard(EVERYTHING);
    let mut again = Phone::in_yard(EVERYTHING).game().clone();
    phone.walk_to(phone.hero().pos + Vec2::X * 40.0).pick_from_wheel(WheelItem::Spell(Spell::Frost));
    phone.wait(10).press(TouchButton::Attack).press(TouchButton::Corner).tap(Vec2::new(160.0, 172.0));
    phone.inputs[2..].iter().for_each(|&input| again.step(&[input]));
    assert_eq!(again.hash(), phone.game().hash());
}
