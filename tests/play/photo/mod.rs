//! Photo mode, worked with no window. With `PHOTO_PICTURES` set to a folder, it saves what it draws.

mod devices;
mod moments;
mod pictures;

use glam::Vec2;
use glyphbound::bot::Bot;
use glyphbound::game::{Device, Opening, Start};
use glyphbound::input::{Action, Input};
use glyphbound::runner::{PhotoMode, ProfileStore, Runner, Seat, Show, Still};
use glyphbound::studio::photo::{Framing, PanelLayout, PanelPart, PhotoCommand};
use glyphbound::touch::{Touch, TouchPhase};
use image::RgbaImage;

use crate::CONTENT;

/// A game that is being played, before photo mode is opened on it.
struct Player {
    runner: Runner,
    show: Show,
    bot: Bot,
}

impl Player {
    fn start(start: &Start) -> Self {
        let runner = Runner::new(CONTENT.clone(), start, Seat::Player, ProfileStore::default()).unwrap();
        Self { show: Show::new(&runner), runner, bot: Bot::default() }
    }

    fn at(opening: Opening) -> Self {
        Self::start(&Start { opening, ..Start::default() })
    }

    /// The yard, after so many ticks of walking to and fro.
    fn in_yard(ticks: usize) -> Self {
        let mut player = Self::at(Opening::Level("yard".into()));
        for tick in 0..ticks {
            player.hold(1, &[if tick / 40 % 2 == 0 { Action::Right } else { Action::Left }]);
        }
        player
    }

    fn hold(&mut self, ticks: usize, actions: &[Action]) -> &mut Self {
        for _ in 0..ticks {
            self.runner.tick(Input::holding(actions.iter().copied()));
            self.show.follow(&self.runner);
        }
        self
    }

    fn let_bot_play(&mut self, ticks: usize) -> &mut Self {
        for _ in 0..ticks {
            self.runner.tick(self.bot.input(self.runner.game(), &CONTENT.story));
            self.show.follow(&self.runner);
        }
        self
    }

    /// The screen, less the dark round the lock box, which photo mode lifts.
    fn screen(&mut self) -> RgbaImage {
        let mut canvas = self.show.draw(&self.runner);
        canvas.console().camera.lock = None;
        canvas.console().picture()
    }

    fn open(&mut self, device: Device) -> Photographer<'_> {
        self.show.hud.device = device;
        let mut photographer =
            Photographer { mode: PhotoMode::open(&self.runner, &self.show, None), player: self };
        photographer.screen();
        photographer
    }
}

struct Photographer<'a> {
    player: &'a mut Player,
    mode: PhotoMode,
}

impl Photographer<'_> {
    fn give(&mut self, ticks: usize, input: Input) -> &mut Self {
        (0..ticks).for_each(|_| self.mode.step(&input, &mut self.player.runner));
        self
    }

    fn wait(&mut self, ticks: usize) -> &mut Self {
        self.give(ticks, Input::default())
    }

    fn hold(&mut self, ticks: usize, action: Action) -> &mut Self {
        self.give(ticks, Input::holding([action])).wait(1)
    }

    fn press(&mut self, actions: &[Action]) -> &mut Self {
        actions.iter().fold(self, |photographer, &action| photographer.hold(1, action))
    }

    fn touch(&mut self, finger: u64, phase: TouchPhase, at: Vec2) -> &mut Self {
        self.mode.photo.touch(Touch { finger, phase, at });
        self.wait(1)
    }

    fn drag(&mut self, finger: u64, from: Vec2, to: Vec2) -> &mut Self {
        self.touch(finger, TouchPhase::Landed, from).touch(finger, TouchPhase::Moved, to);
        self.touch(finger, TouchPhase::Lifted, to)
    }

    fn tap(&mut self, finger: u64, commands: &[PhotoCommand]) -> &mut Self {
        for &command in commands {
            let at = self.layout().place_of(PanelPart::Button(command)).unwrap().centre().as_vec2();
            self.drag(finger, at, at);
        }
        self
    }

    fn layout(&self) -> PanelLayout {
        self.mode.photo.layout().expect("the panel is hidden")
    }

    fn framing(&self) -> Framing {
        self.mode.photo.framing()
    }

    fn screen(&mut self) -> RgbaImage {
        self.mode.draw(&self.player.runner, &mut self.player.show, |_| {}).console().picture()
    }

    /// The words that are on the screen.
    fn words(&mut self) -> Vec<String> {
        let canvas = self.mode.draw(&self.player.runner, &mut self.player.show, |_| {});
        canvas.written().iter().map(|line| line.text.clone()).collect()
    }

    /// The picture that has been asked for.
    fn shot(&mut self) -> Still {
        self.mode.take_shot(&self.player.runner, &mut self.player.show, |_| {}).expect("none was asked for")
    }

    /// The frame of a picture taken now.
    fn frame(&mut self) -> RgbaImage {
        self.mode.shoot();
        self.shot().frame
    }

    fn keep_picture(&mut self, name: &str) -> &mut Self {
        if let Some(folder) = std::env::var_os("PHOTO_PICTURES") {
            self.screen().save(std::path::Path::new(&folder).join(format!("{name}.png"))).unwrap();
        }
        self
    }
}
