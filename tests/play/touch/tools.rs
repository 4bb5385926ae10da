//! The pause menu's tools.

use glyphbound::game::screens::pause::PauseItem;
use glyphbound::game::screens::tools::ToolsItem;
use glyphbound::game::screens::trial_pause::TrialPauseItem;
use glyphbound::game::{Request, Tool};
use glyphbound::input::Action;
use glyphbound::runner::{Clip, Footage, Timeline};
use strum::VariantArray;

use super::*;

fn type_in(phone: &mut Phone, keys: &[Action]) {
    for &key in keys {
        phone.runner.tick(Input::default());
        phone.runner.tick(Input::holding([key]));
    }
}

#[test]
fn each_tool_is_asked_for_from_either_pause_menu() {
    let (mut field, mut duel) = (Phone::in_yard(""), Phone::start(Opening::Duel, ""));
    field.press(TouchButton::Corner);
    pick!(field, Pause, PauseItem::Tools);
    duel.press(TouchButton::Corner).shoot("trial-pause");
    pick!(duel, TrialPause, TrialPauseItem::Tools);
    for phone in [&mut field, &mut duel] {
        for &tool in Tool::VARIANTS {
            let at = place!(phone, Tools, ToolsItem::Tool(tool));
            phone.land(RIGHT_THUMB, at).feed(RIGHT_THUMB, TouchPhase::Lifted, at).wait(1);
            assert!(matches!(*phone.game().requests(), [Request::Use(asked)] if asked == tool));
        }
    }
}

#[test]
fn the_style_of_gifs_is_turned_on_their_row_by_a_tap_or_by_left_and_right() {
    let mut phone = Phone::in_yard("");
    phone.press(TouchButton::Corner);
    pick!(phone, Pause, PauseItem::Tools);
    let look = |phone: &Phone| {
        let look = Clip::of(&phone.runner, &phone.show, Footage::Play).unwrap().look;
        (look.size.x, look.crt.is_some())
    };
    assert_eq!(look(&phone), (640, false));
    let at = place!(phone, Tools, ToolsItem::Tool(Tool::Gif)) + glam::Vec2::X * 50.0;
    phone.land(RIGHT_THUMB, at).feed(RIGHT_THUMB, TouchPhase::Lifted, at).wait(1);
    assert!(matches!(*phone.game().requests(), [Request::GifStyle(_)]));
    assert_eq!(look(&phone), (1280, false));
    type_in(&mut phone, &[Action::Left, Action::Left]);
    assert_eq!(look(&phone), (1920, true));
    phone.show.hud.device = Device::Keyboard;
    phone.shoot("tools-gif-style");
    type_in(&mut phone, &[Action::Right]);
    assert_eq!(look(&phone), (640, false));
    // A finger that just misses an arrow turns the style too, and asks for no GIF.
    for (miss, width) in [(100.0, 1280), (6.0, 640)] {
        let at = place!(phone, Tools, ToolsItem::Tool(Tool::Gif)) + glam::Vec2::X * miss;
        phone.land(RIGHT_THUMB, at).feed(RIGHT_THUMB, TouchPhase::Lifted, at).wait(1);
        assert_eq!(look(&phone), (width, false));
        phone.wait(5);
    }
}

#[test]
fn up_from_resume_is_still_quit_and_the_tools_are_under_it() {
    let mut phone = Phone::in_yard("");
    type_in(&mut phone, &[Action::Pause, Action::Up]);
    assert_eq!(menu!(phone.game(), Pause).focused_item(), Some(&PauseItem::Leave));
    type_in(&mut phone, &[Action::Down, Action::Confirm]);
    assert!(phone.game().is_at_tools());
    phone.show.hud.device = Device::Keyboard;
    phone.shoot("tools-by-keys");
}

#[test]
fn a_picture_from_the_tools_shows_the_game_however_long_the_menu_was_open() {
    let mut phone = Phone::in_yard("");
    let play = |phone: &mut Phone, ticks, keys: &[Action]| {
        for _ in 0..ticks {
            phone.runner.tick(Input::holding(keys.iter().copied()));
            phone.show.follow(&phone.runner);
        }
    };
    play(&mut phone, 9, &[Action::Right]);
    let in_play = phone.show.draw(&phone.runner).console().picture();
    play(&mut phone, Timeline::REACH + 100, &[Action::Pause]);
    let frames: Vec<_> = Clip::of(&phone.runner, &phone.show, Footage::Play).unwrap().frames().collect();
    let colours = |picture: &image::RgbaImage| image::DynamicImage::from(picture.clone()).into_rgb8();
    assert!(frames.len() == 6 && colours(&frames[5].0) == colours(&in_play));

    phone.show.hud.hides_menus = true;
    let shot = phone.show.draw(&phone.runner).console().picture();
    let under_the_panel = |picture| image::imageops::crop_imm(picture, 72, 72, 496, 216).to_image();
    assert!(under_the_panel(&shot) == under_the_panel(&in_play));
}
