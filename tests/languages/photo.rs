//! Photo mode's panel, which is no part of the game's tour.

use glam::Vec2;
use glyphbound::assets::Content;
use glyphbound::game::{Device, Opening, Start};
use glyphbound::input::{Action, Input};
use glyphbound::runner::{PhotoMode, ProfileStore, Runner, Seat, Show};
use glyphbound::store::PadKind;
use glyphbound::studio::photo::MOUSE;
use glyphbound::touch::{Touch, TouchPhase};

use crate::tour::Tour;

pub fn photo(tour: &mut Tour, content: &Content) {
    use Action::*;
    let start = Start { opening: Opening::Level("forest".into()), ..Start::default() };
    let mut runner = Runner::new(content.clone(), &start, Seat::Player, ProfileStore::default()).unwrap();
    let mut show = Show::new(&runner);
    (0..60).for_each(|_| runner.tick(Input::default()));
    let hands = [Device::Keyboard, Device::Pad, Device::Touch].map(|device| (device, PadKind::Full));
    for (device, pad) in hands.into_iter().chain([(Device::Pad, PadKind::Small)]) {
        (show.hud.device, show.hardware.pads[0]) = (device, pad);
        let mut mode = PhotoMode::open(&runner, &show, None);
        let mut press = |mode: &mut PhotoMode, actions: &[Action], is_new: bool| {
            mode.step(&Input::holding(actions.iter().copied()), &mut runner);
            mode.step(&Input::default(), &mut runner);
            tour.judge_canvas("photo", mode.draw(&runner, &mut show, |_| {}), is_new);
        };
        press(&mut mode, &[], true);
        // Every tube and every knob, and the sizes whose figures are longest.
        (0..5).for_each(|_| press(&mut mode, &[Quick, Comet, Switch, Ultimate], false));
        (0..3).for_each(|turn| press(&mut mode, &[Map], turn == 0));
        for phase in
            [TouchPhase::Landed, TouchPhase::Lifted].into_iter().filter(|_| device == Device::Keyboard)
        {
            mode.photo.touch(Touch { finger: MOUSE, phase, at: Vec2::ZERO });
            press(&mut mode, &[], false);
        }
    }
}
