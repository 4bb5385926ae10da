//! Each device works all of photo mode by itself.

use glam::UVec2;
use glyphbound::console::crt::{Crt, Preset};
use glyphbound::input::Stick;
use glyphbound::studio::photo::MOUSE;

use super::*;

const FINGER: u64 = 1;
const OTHER_FINGER: u64 = 2;
const ON_PICTURE: Vec2 = Vec2::new(300.0, 120.0);

/// Each device's test frames this picture, and then asks for it.
#[track_caller]
fn assert_has_the_picture(photographer: &mut Photographer, ticks_ago: usize) {
    let (framing, shot) = (photographer.framing(), photographer.shot());
    assert_eq!((framing.ticks_ago, framing.zoom(), framing.is_bare), (ticks_ago, 2, true));
    assert_eq!(shot.crt, Some(Crt { grille: 0.8, ..Crt::of(Preset::Arcade) }));
    assert_eq!(shot.size.pixels(), UVec2::new(3840, 2160));
    assert!(!photographer.mode.has_left());
}

/// The grille is turned all the way down first, so that it does not matter where it began.
fn set_the_tube_and_the_size(photographer: &mut Photographer) {
    use Action::*;
    photographer.press(&[Comet, Comet, Switch]).hold(150, PrevSpell).press(&[NextSpell; 8]);
    photographer.press(&[Ultimate, Ultimate, Map]);
}

#[test]
fn a_keyboard_alone_takes_a_picture() {
    use Action::*;
    let mut player = Player::in_yard(200);
    let photographer = &mut player.open(Device::Keyboard);
    photographer
        .keep_picture("keyboard-opened")
        .press(&[Quick, Quick, Quick, Rewind, Reflect, Time, Time, Flay]);
    let lens = photographer.framing().lens();
    assert_eq!(photographer.hold(5, Up).framing().lens().min, lens.min - glam::IVec2::Y * 10);
    set_the_tube_and_the_size(photographer);
    assert_has_the_picture(photographer.keep_picture("keyboard").press(&[Confirm]), 3);
    assert!(photographer.press(&[Pause]).mode.has_left());
}

#[test]
fn a_pad_alone_takes_a_picture() {
    let mut player = Player::in_yard(200);
    let photographer = &mut player.open(Device::Pad);
    let aim = |x, y| Input { aim: Stick { x, y }, ..Input::default() };
    photographer.keep_picture("pad-opened").give(20, aim(-100, 0)).give(8, aim(50, 10)).give(3, aim(20, -90));
    photographer.press(&[Action::Skill1, Action::Skill2, Action::Skill2]);
    let lens = photographer.framing().lens();
    photographer.give(5, Input { movement: Stick { x: 0, y: -100 }, ..Input::default() });
    assert_eq!(photographer.framing().lens().min.y, lens.min.y - 10);
    set_the_tube_and_the_size(photographer);
    assert_has_the_picture(photographer.keep_picture("pad").press(&[Action::Confirm]), 40 - 4 - 1);
}

#[test]
fn a_mouse_alone_takes_a_picture_and_so_does_a_finger() {
    use PhotoCommand::*;
    for (name, device, pointer) in [("mouse", Device::Keyboard, MOUSE), ("touch", Device::Touch, FINGER)] {
        let mut player = Player::in_yard(200);
        let photographer = &mut player.open(device);
        let layout = photographer.layout();
        // A drag keeps hold of the timeline when it strays off the panel.
        photographer.drag(pointer, layout.place_of_moment(10), layout.place_of_moment(150).with_y(20.0));
        photographer.tap(pointer, &[Earlier, Later, Later, ZoomIn, ZoomIn, ZoomOut, ToggleBar]);
        let lens = photographer.framing().lens();
        photographer.drag(pointer, ON_PICTURE, ON_PICTURE + Vec2::Y * 20.0);
        assert_eq!(photographer.framing().lens().min.y, lens.min.y - 10);
        photographer.tap(pointer, &[ToggleCrt, NextTube, NextTube, PreviousTube, NextKnob]);
        let slider = layout.place_of(PanelPart::Slider).unwrap();
        photographer.drag(
            pointer,
            slider.min.as_vec2(),
            slider.min.as_vec2() + slider.size().as_vec2() * 0.8,
        );
        photographer.tap(pointer, &[Larger, Larger, Larger, Smaller]).keep_picture(name);
        assert_has_the_picture(photographer.tap(pointer, &[Shoot]), 149);
        assert!(photographer.tap(pointer, &[Leave]).mode.has_left());
    }
}

#[test]
fn a_held_step_runs_ever_faster_and_stops_at_either_end() {
    let mut player = Player::in_yard(700);
    let photographer = &mut player.open(Device::Touch);
    let at =
        photographer.layout().place_of(PanelPart::Button(PhotoCommand::Earlier)).unwrap().centre().as_vec2();
    photographer.touch(FINGER, TouchPhase::Landed, at);
    let reached = [10, 30, 60, 400].map(|ticks| photographer.wait(ticks).framing().ticks_ago);
    assert_eq!(reached, [1, 10, 68, 600]);
    photographer.touch(FINGER, TouchPhase::Lifted, at);
    assert!(photographer.words().contains(&"−10.00 s".into()));
    assert_eq!(photographer.hold(500, Action::Reflect).framing().ticks_ago, 0);
}

#[test]
fn a_pinch_and_the_wheel_zoom_on_what_is_under_them() {
    let mut player = Player::in_yard(10);
    let photographer = &mut player.open(Device::Touch);
    let (under, apart) = (ON_PICTURE.as_ivec2(), Vec2::X * 2.0);
    for (phase, steps) in
        [(TouchPhase::Landed, 20..21), (TouchPhase::Moved, 21..30), (TouchPhase::Lifted, 29..30)]
    {
        for reach in steps.map(|step| apart * step as f32) {
            photographer.touch(FINGER, phase, ON_PICTURE - reach).touch(
                OTHER_FINGER,
                phase,
                ON_PICTURE + reach,
            );
        }
    }
    assert_eq!(photographer.framing().zoom(), 2);
    assert!((photographer.framing().pixel_at(under) - under).abs().max_element() <= 1);
    assert!(photographer.mode.photo.layout().is_some(), "a pinch is no tap");

    let photographer = &mut player.open(Device::Keyboard);
    photographer.mode.photo.wheel(-3, ON_PICTURE);
    assert_eq!((photographer.wait(1).framing().zoom(), photographer.framing().pixel_at(under)), (4, under));
    photographer.mode.photo.wheel(-2, photographer.layout().place_of_moment(300));
    assert_eq!((photographer.wait(1).framing().zoom(), photographer.framing().ticks_ago), (4, 2));
}

#[test]
fn a_tap_on_the_picture_hides_the_panel_and_brings_it_back() {
    let mut player = Player::in_yard(10);
    let photographer = &mut player.open(Device::Touch);
    let shoot =
        photographer.layout().place_of(PanelPart::Button(PhotoCommand::Shoot)).unwrap().centre().as_vec2();
    photographer.drag(FINGER, ON_PICTURE, ON_PICTURE + 2.0).keep_picture("touch-hidden");
    assert_eq!(photographer.words(), ["Tap to show the panel"]);
    assert!(photographer.wait(120).words().is_empty());
    photographer.drag(FINGER, shoot, shoot);
    assert!(photographer.mode.photo.layout().is_some() && !photographer.mode.is_shooting());
}

#[test]
fn a_message_does_not_hide_how_to_bring_the_panel_back() {
    let mut player = Player::in_yard(10);
    player.show.hud.toast = Some(glyphbound::view::Toast::Notice("Saved".into()));
    let photographer = &mut player.open(Device::Keyboard);
    let words = photographer.press(&[Action::Map, Action::Map]).keep_picture("reminder").words();
    assert!(words.iter().any(|line| line == "Show the panel"), "{words:?}");
}

#[test]
fn a_small_pads_long_prompts_take_the_room_of_the_slider() {
    let mut player = Player::in_yard(10);
    player.show.hardware.pads[0] = glyphbound::store::PadKind::Small;
    let photographer = &mut player.open(Device::Pad);
    assert_eq!(photographer.keep_picture("small-pad").layout().place_of(PanelPart::Slider), None);
    let words = photographer.press(&[Action::Map, Action::NextSpell]).keep_picture("small-pad-bare").words();
    assert!(words.iter().any(|line| line == "80%"), "{words:?}");
}

#[test]
fn the_released_keys_do_what_they_did() {
    use Action::*;
    let mut player = Player::in_yard(10);
    let photographer = &mut player.open(Device::Keyboard);
    let overlays = [(); 3]
        .map(|()| (photographer.press(&[Map]).framing().is_bare, photographer.mode.photo.layout().is_some()));
    assert_eq!(overlays, [(true, true), (true, false), (false, true)]);
    let mut shoot = |keys: &[Action]| {
        let shot = photographer.press(keys).press(&[Confirm]).shot();
        (shot.crt, shot.size.pixels().to_array())
    };
    assert_eq!(shoot(&[Attack]), (Some(Crt::default()), [1920, 1080]));
    assert_eq!(shoot(&[Attack]), (None, [640, 360]));
    let (turned, usual) = (shoot(&[PrevSpell, Switch, NextSpell]).0.unwrap(), Crt::default());
    assert!(turned.scanlines < usual.scanlines && turned.grille > usual.grille && turned.glow == usual.glow);
}
