//! The CRT's tubes on a frame of the campaign, against `memcpy` of the picture.

use std::hint::black_box;

use glam::UVec2;
use glyphbound::assets::Content;
use glyphbound::console::Enlarger;
use glyphbound::console::crt::{Crt, Preset};
use glyphbound::game::{Opening, Start};
use glyphbound::input::Input;
use glyphbound::runner::{ProfileStore, Runner, Seat, Show};
use image::RgbaImage;

use crate::measure::{against_limit, against_memcpy, best};

const FULL_HD: UVec2 = UVec2::new(1920, 1080);
const FOUR_K: UVec2 = UVec2::new(3840, 2160);

pub fn run() {
    let frame = campaign_frame();
    let enlarger = |preset, size| Enlarger::new(Some(Crt::of(preset)), frame.dimensions().into(), size);
    let bytes = |size: UVec2| size.element_product() as usize * 4;
    against_memcpy("CRT to 1920x1080, flat, with its set-up", Some(14.0), bytes(FULL_HD), |rgba| {
        enlarger(Preset::Monitor, FULL_HD).band(&frame, 0, rgba)
    });
    for (preset, size, target) in [
        (Preset::Monitor, FULL_HD, Some(2.5)),
        (Preset::Monitor, FOUR_K, None),
        (Preset::Monitor, UVec2::new(1600, 900), None),
        (Preset::Television, FULL_HD, Some(7.0)),
        (Preset::Arcade, FULL_HD, None),
        (Preset::Amber, FULL_HD, None),
    ] {
        let (name, enlarger) = (format!("`{preset}` to {}x{}", size.x, size.y), enlarger(preset, size));
        against_memcpy(&name, target, bytes(size), |rgba| enlarger.band(&frame, 0, rgba));
    }
    let [full_hd, four_k] = [FULL_HD, FOUR_K].map(|size| {
        let (enlarger, mut rgba) = (enlarger(Preset::Monitor, size), vec![0; bytes(size)]);
        best(|| enlarger.band(&frame, 0, black_box(&mut rgba)))
    });
    against_limit("`monitor`, 4K against 1080p", "times", 4.5, four_k.div_duration_f64(full_hd));
}

fn campaign_frame() -> RgbaImage {
    let start = Start { opening: Opening::Level("foundry".into()), ..Start::default() };
    let runner = Runner::new(Content::built_in(), &start, Seat::Bot(Box::default()), ProfileStore::default());
    let mut runner = runner.expect("the campaign has a foundry");
    let mut show = Show::new(&runner);
    for _ in 0..1500 {
        runner.tick(Input::default());
        show.follow(&runner);
    }
    show.draw(&runner).console().picture()
}
