//! What is framed is what the picture holds.

use glyphbound::console::crt::Afterglow;
use image::imageops::crop_imm;

use super::*;

fn above_the_panel(photographer: &Photographer, frame: &RgbaImage) -> RgbaImage {
    crop_imm(frame, 0, 0, frame.width(), photographer.layout().panel().min.y as u32 - 2).to_image()
}

#[test]
fn at_each_zoom_the_picture_is_the_frame_enlarged_with_no_panel() {
    let mut player = Player::at(Opening::Level("forest".into()));
    let whole = player.let_bot_play(900).screen();
    let photographer = &mut player.open(Device::Keyboard);
    for zoom in [1, 2, 3, 4, 6, 8] {
        let (screen, frame, framing) = (photographer.screen(), photographer.frame(), photographer.framing());
        assert_eq!(framing.zoom(), zoom);
        assert!(
            above_the_panel(photographer, &screen) == above_the_panel(photographer, &frame)
                && screen != frame
        );
        let enlarged = RgbaImage::from_fn(640, 360, |x, y| {
            let at = framing.pixel_at([x as i32, y as i32].into());
            whole[(at.x as u32, at.y as u32)]
        });
        assert!(frame == enlarged, "at {zoom}");
        photographer.keep_picture(&format!("zoom-{zoom}")).press(&[Action::Time]);
    }
}

#[test]
fn a_zoomed_view_keeps_to_the_hero_through_time_until_it_is_panned() {
    let mut player = Player::in_yard(40);
    let photographer = &mut player.open(Device::Keyboard);
    let lens_after = |photographer: &mut Photographer, actions: &[Action]| {
        photographer.press(actions).screen();
        photographer.framing().lens().min
    };
    let present = lens_after(photographer, &[Action::Time; 3]);
    let earlier = lens_after(photographer, &[Action::Quick; 30]);
    assert!(earlier.x < present.x - 20 && earlier.y == present.y, "{earlier} after {present}");
    let panned = lens_after(photographer, &[Action::Up]);
    assert_eq!(lens_after(photographer, &[Action::Reflect; 30]), panned);
}

#[test]
fn a_shot_shows_the_whole_picture_for_a_moment() {
    let mut player = Player::in_yard(10);
    let photographer = &mut player.open(Device::Keyboard);
    let frame = photographer.press(&[Action::Confirm]).shot().frame;
    assert!(photographer.screen() == frame && photographer.wait(30).screen() != frame);
}

#[test]
fn panning_goes_on_past_the_frame_as_far_as_the_edge_of_the_map() {
    let mut player = Player::at(Opening::Level("forest".into()));
    player.hold(60, &[]);
    let game = player.runner.game().clone();
    let field = &game.play().unwrap().field;
    let photographer = &mut player.open(Device::Keyboard);
    let framing = photographer.press(&[Action::Time]).hold(3000, Action::Right).framing();
    assert_eq!(framing.lens().max.x, 640);
    assert_eq!(field.stage.screen().max.x + framing.pan_in(&game).x, field.level().bounds().max.x);
    // With no bar, the rows that it covered show the map too.
    let framing = photographer.press(&[Action::Map]).hold(3000, Action::Up).framing();
    assert_eq!(field.stage.screen().min.y + framing.pan_in(&game).y - 16.0, field.level().bounds().min.y);
}

#[test]
fn hiding_the_bar_takes_a_plots_words_and_leaves_its_pictures() {
    let mut player = Player::start(&Start::default());
    let whole = player.hold(200, &[]).screen();
    let photographer = &mut player.open(Device::Keyboard);
    let bare = photographer.press(&[Action::Map]).keep_picture("plot").frame();
    let middle = |frame: &RgbaImage| crop_imm(frame, 0, 24, 640, 240).to_image();
    assert!(middle(&bare) == middle(&whole) && bare != whole);
}

#[test]
fn the_panel_keeps_clear_of_a_duel() {
    let mut player = Player::at(Opening::Duel);
    player.let_bot_play(300);
    for device in [Device::Keyboard, Device::Pad, Device::Touch] {
        let photographer = &mut player.open(device);
        let (screen, frame) = (photographer.keep_picture("duel").screen(), photographer.frame());
        let ground = |frame: &RgbaImage| crop_imm(frame, 0, 120, 640, 240).to_image();
        assert!(ground(&screen) == ground(&frame) && screen != frame);
        assert_eq!(photographer.tap(1, &[PhotoCommand::Earlier]).framing().ticks_ago, 1);
    }
}

#[test]
fn the_sizes_come_round_from_the_viewport_to_8k() {
    let mut player = Player::in_yard(10);
    let photographer = &mut player.open(Device::Keyboard);
    let widths =
        [(); 7].map(|()| photographer.press(&[Action::Ultimate, Action::Confirm]).shot().size.pixels().x);
    assert_eq!(widths, [1280, 1920, 2560, 3840, 5120, 7680, 640]);
    let shot = photographer.press(&[Action::Ultimate, Action::Confirm]).shot();
    assert!(shot.picture() == RgbaImage::from_fn(1280, 720, |x, y| shot.frame[(x / 2, y / 2)]));
}

#[test]
fn amber_glows_with_the_moments_before_the_picture_and_not_with_those_passed_on_the_way() {
    let mut player = Player::in_yard(30);
    let played: Vec<_> = (0..=Afterglow::TICKS).map(|_| player.hold(1, &[Action::Left]).screen()).collect();
    player.hold(3, &[Action::Up]);
    let photographer = &mut player.open(Device::Keyboard);
    photographer.press(&[Action::Comet; 4]).screen();
    let shot = photographer.press(&[Action::Quick; 3]).press(&[Action::Confirm]).shot();
    let (mut glow, mut glowing) = (Afterglow::default(), played.clone());
    glowing.iter_mut().for_each(|frame| glow.add_to(frame, shot.crt, 1));
    assert!(Some(&shot.frame) == glowing.last() && Some(&shot.frame) != played.last());

    // On the screen it gathers over as many frames, so that no one of them is slow.
    photographer.press(&[Action::Quick]).screen();
    photographer.press(&[Action::Reflect]);
    let screen = (0..Afterglow::TICKS + 2).map(|_| photographer.screen()).reduce(|_, later| later).unwrap();
    assert!(above_the_panel(photographer, &screen) == above_the_panel(photographer, &shot.frame));
}
