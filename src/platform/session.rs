//! Play in the window: the runner, paced by the clock and joined to the devices, the speakers and the tools.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Instant;

use glam::IVec2;

use super::audio::Audio;
use super::controls::{Capture, Caught, Controls, Stroke};
use super::darkroom::Darkroom;
use super::devices::{Devices, Hotkey, News};
use super::pace::Pace;
use super::toasts::Toasts;
use super::watcher::Watcher;
use crate::assets::{Content, Loader};
use crate::console::Console;
use crate::console::crt::Crt;
use crate::game::Device;
use crate::input::{Action, Input, Pointer};
use crate::problem::Problem;
use crate::runner::{History, Photo, PhotoWish, Runner, Show};
use crate::sound::Volumes;
use crate::view::{self, Toast, inspector};

pub struct Session {
    pub runner: Runner,
    pub devices: Devices,
    /// Where the mouse is in the viewport.
    pub pointer: Option<Pointer>,
    show: Show,
    history: History,
    pace: Pace,
    controls: Controls,
    capture: Capture,
    audio: Audio,
    watcher: Watcher,
    /// Those of the content in use, which have been shown.
    warnings: Option<Vec<Problem>>,
    darkroom: Darkroom,
    toasts: Toasts,
    photo: Option<Photo>,
    is_inspecting: bool,
    /// The player left while time was stopped, so the pause is still to come.
    owes_pause: bool,
    /// An artist has turned to an editor. Time stops with no menu, which would hide what they save.
    is_posing: bool,
}

impl Session {
    pub fn new(runner: Runner, loader: Loader) -> Self {
        prepare(runner.content());
        Self {
            devices: Devices::open(),
            pointer: None,
            show: Show::new(&runner),
            history: History::default(),
            pace: Pace::new(Instant::now()),
            controls: Controls::default(),
            capture: Capture::default(),
            audio: Audio::open(Arc::clone(&runner.content().sounds)),
            watcher: Watcher::start(loader),
            warnings: None,
            darkroom: Darkroom::default(),
            toasts: Toasts::default(),
            photo: None,
            is_inspecting: false,
            owes_pause: false,
            is_posing: false,
            runner,
        }
    }

    /// Takes in a frame's news and runs the ticks that are due. Returns whether there were any.
    pub fn update(&mut self, news: &News) -> bool {
        self.mind_absence(news);
        news.hotkeys.iter().for_each(|&hotkey| self.obey(hotkey));
        news.strokes.iter().for_each(|&stroke| self.feed(stroke));
        self.reload();
        // The assist slows play, not menus and text.
        let is_playing = self.runner.game().is_playing() && self.photo.is_none();
        let speed = if is_playing { self.runner.settings().options.assists.speed } else { 100 };
        let ticks = self.pace.due(Instant::now(), speed);
        (0..ticks).for_each(|_| self.tick());
        let written = self.darkroom.finished();
        self.report(written);
        ticks > 0
    }

    pub fn next_tick(&self) -> Instant {
        self.pace.next()
    }

    /// The frame, and the CRT if it is on.
    pub fn draw(&mut self) -> (&Console, Option<Crt>) {
        self.show.hud.device = self.devices.in_use;
        let saving = || self.darkroom.is_busy().then(|| Toast::Notice("Saving...".into()));
        self.show.hud.toast = self.toasts.current(Instant::now()).or_else(saving);
        let mut canvas = self.show.draw_through(self.photo.as_ref(), &self.runner);
        if self.is_inspecting {
            let field = self.runner.game().campaign().map(|campaign| &campaign.field);
            inspector::draw(&mut canvas, field, self.pointer.map(|at| IVec2::new(at.x.into(), at.y.into())));
        }
        let crt = self.crt();
        (self.show.console(), crt)
    }

    pub fn wants_cursor(&self) -> bool {
        self.devices.is_pointing || self.is_inspecting
    }

    pub fn close(mut self) {
        self.runner.close();
        let written = self.darkroom.close();
        self.report(written);
    }

    fn mind_absence(&mut self, news: &News) {
        let has_left = news.is_away && self.runner.ticks() > 0;
        if let Some(has_focus) = news.focus {
            self.is_posing = has_left && !has_focus && self.watcher.is_watching;
            self.runner.rest();
        }
        self.owes_pause |= has_left && !self.is_posing;
    }

    /// Whether time runs against a player, who should not miss any of it.
    fn is_live(&self) -> bool {
        self.runner.is_players() && self.runner.game().is_playing() && self.photo.is_none()
    }

    fn feed(&mut self, stroke: Stroke) {
        let is_press = matches!(stroke, Stroke::Down(_));
        self.owes_pause &= !is_press;
        self.is_posing &= !is_press;
        let listening = self.runner.listening;
        if listening.is_none() || !is_press {
            self.controls.feed(stroke, self.runner.settings());
        }
        if let Some(crate::game::Binding { action, device, .. }) = listening
            && let Some(caught) = self.capture.feed(stroke, (action, device))
        {
            self.runner.listening = None;
            self.runner.configure(|settings| match caught {
                Caught::Key(key) => settings.keys.rebind(action, key),
                Caught::Chord(chord) => settings.pad.rebind(action, chord),
                Caught::Nothing => {}
            });
        }
    }

    fn obey(&mut self, hotkey: Hotkey) {
        match hotkey {
            Hotkey::Crt => self.runner.configure(|settings| settings.options.crt ^= true),
            Hotkey::FullScreen => self.runner.configure(|settings| settings.options.full_screen ^= true),
            Hotkey::Inspector => self.is_inspecting ^= true,
            Hotkey::Photo => {
                self.photo = self.photo.is_none().then(Photo::default);
                self.controls = Controls::default();
                self.runner.rest();
            }
            Hotkey::Screenshot => self.shoot(),
            Hotkey::Gif => {
                if let Some((album, clip)) =
                    self.runner.album().zip(self.history.clip(&self.runner, &self.show))
                {
                    self.darkroom.gif(album, clip);
                    self.toasts.notice("Making a GIF of the last 10 seconds...");
                }
            }
        }
    }

    fn tick(&mut self) {
        let input = self.input();
        match self.photo.as_mut().map(|photo| photo.step(&input, &mut self.runner)) {
            Some(Some(PhotoWish::Shoot)) => self.shoot(),
            Some(Some(PhotoWish::Leave)) => {
                self.photo = None;
                // The key is still down, and would open the pause menu.
                self.controls = Controls::default();
            }
            Some(None) => {}
            None if self.runner.has_quit() || self.is_posing && self.is_live() => {}
            None => self.play(input),
        }
    }

    fn input(&mut self) -> Input {
        if self.owes_pause && self.is_live() {
            self.owes_pause = false;
            self.controls.tap(Action::Pause);
        }
        let held = self.controls.take();
        if self.runner.listening.is_some() {
            return Input::default();
        }
        let [movement, aim] = self.devices.pads.sticks(self.runner.settings().options.dead_zone);
        Input { held, movement, aim, pointer: self.pointer.filter(|_| self.devices.is_pointing) }
    }

    fn play(&mut self, input: Input) {
        if self.runner.replay_is_finished() {
            self.runner.hand_over();
            self.toasts.notice("The replay has ended. Play on: nothing is saved.");
        } else if input.held.contains(Action::Pause) {
            self.runner.hand_over();
        }
        self.runner.tick(input);
        self.show.follow(&self.runner);
        self.history.note(&self.runner, &self.show);
        self.sound();
    }

    fn sound(&mut self) {
        let (feedback, options) = (self.show.feedback(), self.runner.settings().options);
        let share = |percent: u8| f32::from(percent) / 100.0;
        self.audio.set_volumes(Volumes { music: share(options.music), effects: share(options.effects) });
        self.audio.set_music(view::music(self.runner.game()));
        feedback.stopped.iter().for_each(|&cue| self.audio.stop(cue));
        feedback.played.iter().for_each(|sound| self.audio.play(sound.cue, sound.pan));
        let is_felt = options.rumble && self.devices.in_use == Device::Pad && self.runner.is_players();
        if let Some(rumble) = feedback.rumble.filter(|_| is_felt) {
            self.devices.pads.rumble(rumble);
        }
    }

    fn crt(&self) -> Option<Crt> {
        let settings = self.runner.settings();
        settings.options.crt.then_some(settings.crt)
    }

    /// Saves the frame with no message or help over it.
    fn shoot(&mut self) {
        let Some(album) = self.runner.album() else { return };
        self.show.hud.toast = None;
        let photo = self.photo.as_ref().map(Photo::shooting);
        let frame = self.show.draw_through(photo.as_ref(), &self.runner).console().picture();
        self.darkroom.screenshot(album, frame, self.crt());
    }

    fn reload(&mut self) {
        let Some(loaded) = self.watcher.latest() else { return };
        self.toasts.set_broken(loaded.as_ref().err().cloned());
        let Ok((content, warnings)) = loaded else { return };
        if let Some(known) = &self.warnings {
            warnings
                .iter()
                .filter(|warning| !known.contains(warning))
                .take(1)
                .for_each(|new| self.toasts.problem(new));
        }
        self.warnings = Some(warnings);
        if !Arc::ptr_eq(&content.sounds, &self.runner.content().sounds) {
            self.audio.set_library(Arc::clone(&content.sounds));
        }
        if !content.is_same_as(self.runner.content()) {
            prepare(&content);
            self.runner.reload(content);
        }
    }

    fn report(&mut self, written: Vec<Result<PathBuf, Problem>>) {
        for outcome in written {
            match outcome {
                Ok(path) => self.toasts.notice(format!("Saved {}", path.display())),
                Err(problem) => self.toasts.problem(&problem),
            }
        }
        self.runner.take_problems().iter().for_each(|problem| self.toasts.problem(problem));
    }
}

/// Decodes pictures and scenery on another thread, so that play does not stall when one first shows.
fn prepare(content: &Content) {
    let content = content.clone();
    std::thread::spawn(move || content.prepare());
}
