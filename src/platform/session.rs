//! Play in the window: the runner, paced by the clock and joined to the devices, the speakers and the tools.

mod capturing;
mod changing;
mod inputs;
mod painting;
mod photographing;

use std::sync::Arc;
use std::time::Duration;

use glam::IVec2;
use web_time::Instant;

use super::controls::Controller;
use super::devices::{Devices, Hotkey, News};
use super::host::{CaptureJobs, DecodeAhead, Disk, Speakers, Watcher};
use super::mouse_aim::MouseAim;
use super::pace::Pace;
use super::players::PlayerControls;
use super::rebinding::Rebinding;
use super::screen::{GameWindow, Presentation};
use super::toasts::Toasts;
use super::touch_screen;
use super::typing::Typing;
use crate::assets::Loader;
use crate::assets::wording::Line;
use crate::console::crt::Afterglow;
use crate::field::HeroId;
use crate::game::{Device, Joiner, Request, SceneName};
use crate::input::{Action, Inputs, Pointer, Stick};
use crate::problem::Problem;
use crate::rules::SECOND;
use crate::runner::{GameChanger, PhotoMode, Runner, Show};
use crate::studio::inspector;
use crate::studio::painter::{Gesture, Painter};
use crate::studio::photo::PictureSize;
use crate::touch::Touches;
use crate::view::{self, Toast};

/// How long a paused game that is left alone goes on animating its menu. After that it is not drawn at all.
const SETTLING: Duration = Duration::from_secs(2);

/// Ticks between the saves that guard against a power cut, a kill or the loss of the display.
const AUTOSAVE_TICKS: u64 = 30 * SECOND as u64;

/// The speed of a death that could be rewound, in percent. It leaves time to read how.
const SPEED_OF_REGRET: u8 = 40;

pub struct Session {
    pub runner: Runner,
    pub devices: Devices,
    /// Where the mouse is in the viewport.
    pointer: Option<Pointer>,
    mouse_aim: MouseAim,
    touches: Touches,
    show: Show,
    afterglow: Afterglow,
    pace: Pace,
    controls: PlayerControls,
    rebinding: Rebinding,
    typing: Typing,
    speakers: Speakers,
    pub watcher: Watcher,
    pub changer: GameChanger,
    /// The title of the game, as the window last had it.
    title: Option<String>,
    decode_ahead: DecodeAhead,
    /// The warnings about the content in use, which have been shown.
    warnings: Option<Vec<Problem>>,
    captures: CaptureJobs,
    toasts: Toasts,
    photo_mode: Option<PhotoMode>,
    /// The size that was last picked in photo mode.
    picture_size: Option<PictureSize>,
    painter: Painter,
    /// The finger that is the painter's pointer.
    painting_finger: Option<u64>,
    is_inspecting: bool,
    /// The player left while time was stopped, so the pause is still to come.
    owes_pause: bool,
    /// An artist has turned to an editor. Time stops with no menu, which would hide what they save.
    is_held_for_editor: bool,
    /// When there last was a reason for the picture to change.
    stirred_at: Instant,
}

impl Session {
    pub fn new(runner: Runner, loader: Loader) -> Self {
        Self {
            decode_ahead: DecodeAhead::start(runner.content()),
            devices: Devices::open(),
            pointer: None,
            mouse_aim: MouseAim::default(),
            touches: Touches::default(),
            show: Show::new(&runner),
            afterglow: Afterglow::default(),
            pace: Pace::new(Instant::now()),
            controls: PlayerControls::default(),
            rebinding: Rebinding::default(),
            typing: Typing::default(),
            speakers: Speakers::open(Arc::clone(&runner.content().sounds)),
            changer: GameChanger::new(Arc::new(Disk), loader.game(), DecodeAhead::before_play),
            title: None,
            watcher: Watcher::start(loader),
            warnings: None,
            captures: CaptureJobs::default(),
            toasts: Toasts::default(),
            photo_mode: None,
            picture_size: None,
            painter: Painter::default(),
            painting_finger: None,
            is_inspecting: false,
            owes_pause: false,
            is_held_for_editor: false,
            stirred_at: Instant::now(),
            runner,
        }
    }

    /// Takes in what the player has done, runs the ticks that are due, and hands the screen a frame.
    /// Says whether the window is hidden.
    pub fn update(&mut self, screen: &mut GameWindow) -> bool {
        let mut news = self.devices.take_news(screen.window());
        news.is_away |= screen.is_blind();
        self.paint(&mut news, screen);
        self.photograph(&mut news, screen);
        self.pointer = self.devices.cursor().and_then(|cursor| screen.pointer(cursor));
        let had_crt = self.style().crt.is_some();
        self.take_in(&news);
        news.touches.iter().for_each(|event| self.touch(touch_screen::touch(event, |at| screen.place(at))));
        let has_changed_game = self.change_game(news.dropped.take());
        self.name_window(screen);
        let has_ticked = !has_changed_game && self.run_due_ticks();
        if !had_crt && self.style().crt.is_some() && !screen.has_room_for_scan_lines() {
            self.tell(Line::CrtNeedsRoom);
        }
        if let Some(is_full) = screen.follow_full_screen(self.runner.settings().options.full_screen) {
            self.runner.configure(|settings| settings.options.full_screen = is_full);
        }
        // In the field, the game draws a pointer of its own.
        screen.show_cursor((self.devices.is_pointing && !self.mouse_fights()) || self.is_inspecting);
        let written = self.captures.finished();
        self.report(written);
        if has_ticked && !news.is_hidden && screen.is_ready() {
            self.draw(screen);
        }
        news.is_hidden
    }

    pub fn next_tick(&self) -> Instant {
        self.pace.next()
    }

    pub fn style(&self) -> Presentation {
        let style = Presentation::new(&self.runner.settings().options, self.runner.settings().crt());
        // The CRT would blur the colours that are being painted, and bend them away from the pointer.
        Presentation { crt: style.crt.filter(|_| !self.painter.is_painting()), ..style }
    }

    /// Saves, and ends any recording.
    pub fn close(&mut self) -> Result<(), Problem> {
        self.put_painter_away();
        self.runner.close()
    }

    fn take_in(&mut self, news: &News) {
        if news.is_stirring {
            self.stirred_at = Instant::now();
        }
        if news.wants_to_close {
            self.runner.quit();
            // If the save failed, the player has a message to read.
            self.owes_pause = true;
        }
        self.mind_absence(news);
        news.hotkeys.iter().for_each(|&hotkey| self.obey(hotkey));
        // The click that brings an artist back from an editor is not an attack.
        let (mouse_fights, mouse_seat) =
            (self.mouse_fights() && news.focus.is_none(), self.controls.mouse_seat());
        self.controls.held(mouse_seat).mouse_fights = mouse_fights;
        self.follow_party();
        news.strokes.iter().for_each(|&(controller, stroke)| self.feed(controller, stroke));
        news.tilted.iter().for_each(|&pad| self.controls.note_use(Controller::Pad(pad)));
        news.lost.iter().for_each(|&pad| self.owes_pause |= self.controls.lose(pad));
        news.found.iter().for_each(|&pad| self.controls.find(pad));
        if news.wheel != 0 && mouse_fights {
            self.controls.held(mouse_seat).tap(if news.wheel > 0 {
                Action::NextSpell
            } else {
                Action::PrevSpell
            });
        }
        self.reload();
    }

    /// Runs the ticks that are due, and says whether there were any.
    fn run_due_ticks(&mut self) -> bool {
        // The assist slows play, not menus and text.
        let is_playing = self.runner.game().is_playing() && !self.is_in_studio();
        let speed = if is_playing { self.runner.settings().options.assists.speed } else { 100 };
        let speed = if self.runner.awaits_rewind() { SPEED_OF_REGRET } else { speed };
        let ticks = self.pace.due(Instant::now(), speed);
        (0..ticks).for_each(|_| self.tick());
        ticks > 0
    }

    pub fn draw(&mut self, screen: &mut GameWindow) {
        let now = Instant::now();
        let saving = || {
            self.captures
                .is_busy()
                .then(|| Toast::Notice(self.runner.content().wording.line(Line::Saving).into()))
        };
        let loading = || Toast::Notice(self.runner.content().wording.line(Line::CartridgeLoading).into());
        let toast =
            self.changer.is_loading().then(loading).or_else(|| self.toasts.current(now)).or_else(saving);
        if toast != self.show.hud.toast || !self.is_waiting() {
            self.stirred_at = now;
        }
        if now > self.stirred_at + SETTLING {
            return;
        }
        (self.show.hud.device, self.show.hud.toast) =
            (self.controls.first_device(self.devices.in_use), toast);
        self.devices.hardware.pads = self.pads().map(|pad| self.devices.pads.kind(pad));
        self.show.hardware.clone_from(&self.devices.hardware);
        self.show.company = Some(self.controls.company()).filter(|_| self.runner.is_players());
        if self.painter.is_open() {
            return self.draw_painter(screen);
        }
        if self.photo_mode.is_some() {
            return self.draw_photo_mode(screen);
        }
        self.show.hud.hides_menus = false;
        let touch_hud = (self.show.hud.device == Device::Touch).then(|| self.show.hud.clone());
        let mut canvas = self.show.draw(&self.runner);
        self.painter.touch_up(canvas.console());
        if self.is_inspecting {
            let field = self.runner.game().play().map(|play| &play.field);
            let finger = self.touches.loose_finger().map(|at| at.as_ivec2());
            inspector::draw(&mut canvas, field, self.pointer.map(IVec2::from).or(finger));
        }
        if let Some(hud) = touch_hud {
            view::draw_touches(&mut canvas, &hud, &self.touches, self.runner.game());
        }
        if let Some((at, ticks_left)) = self.mouse_aim.sight() {
            view::draw_sight(&mut canvas, at, ticks_left);
        }
        let style = self.style();
        screen.show_with_afterglow(self.show.console(), style, &mut self.afterglow);
    }

    /// Whether nothing will happen until the player does something.
    fn is_waiting(&self) -> bool {
        if self.painter.is_open() {
            return !self.devices.has_focus();
        }
        let is_stopped = match self.runner.game().scene() {
            SceneName::Pause | SceneName::Map => true,
            // These sparkle for as long as someone may be reading them.
            SceneName::LevelUp
            | SceneName::Rune
            | SceneName::Choice
            | SceneName::Tutorial
            | SceneName::Hall => !self.devices.has_focus(),
            _ => self.is_held_for_editor && self.is_live(),
        };
        let is_left_alone =
            self.controls.is_idle() && self.touches.is_idle() && self.sticks() == [[Stick::CENTRED; 2]; 2];
        let is_still = self.photo_mode.as_ref().map(|mode| mode.is_at_rest(&self.runner));
        is_left_alone && is_still.unwrap_or(is_stopped && self.runner.is_players())
    }

    fn mind_absence(&mut self, news: &News) {
        let has_left = news.is_away && self.runner.ticks() > 0;
        if let Some(has_focus) = news.focus {
            self.is_held_for_editor = has_left && !has_focus && self.watcher.is_watching;
            self.runner.rest();
            if !has_focus {
                self.touches = Touches::default();
            }
        }
        // Windows gives no warning before it ends a game at log-off, but it takes the focus away first.
        if news.focus == Some(false) && has_left {
            self.runner.save();
        }
        self.owes_pause |= has_left && !self.is_held_for_editor;
    }

    /// Whether time runs against a player, who should not miss any of it.
    fn is_live(&self) -> bool {
        self.runner.is_players() && self.runner.game().is_playing() && !self.is_in_studio()
    }

    /// Whether photo mode or the painter has stopped the game.
    fn is_in_studio(&self) -> bool {
        self.photo_mode.is_some() || self.painter.is_open()
    }

    /// Whether the mouse aims and attacks. Otherwise it points, at a menu, a scene or what the inspector shows.
    fn mouse_fights(&self) -> bool {
        self.is_live() && !self.is_inspecting && self.runner.game().running_field().is_some()
    }

    fn obey(&mut self, hotkey: Hotkey) {
        match hotkey {
            Hotkey::Crt => self.runner.configure(|settings| settings.options.crt ^= true),
            Hotkey::FullScreen => self.runner.configure(|settings| settings.options.full_screen ^= true),
            Hotkey::Inspector => self.is_inspecting ^= true,
            Hotkey::Painter => self.toggle_painter(),
            Hotkey::Photo => self.toggle_photo_mode(),
            Hotkey::Screenshot => self.shoot(),
            Hotkey::Gif => self.make_gif(),
        }
    }

    fn tick(&mut self) {
        if self.painter.is_open() {
            return self.feed_painter(Gesture::Tick);
        }
        self.follow_party();
        if self.controls.has_joined() {
            self.runner.join(Joiner::OwnDevice);
        }
        if self.photo_mode.is_some() {
            return self.tick_photo_mode();
        }
        let inputs = self.inputs();
        let is_held = self.is_held_for_editor && self.is_live();
        if !(self.changer.is_loading() || self.runner.has_quit() || is_held) {
            self.play(inputs);
        }
    }

    fn play(&mut self, inputs: Inputs) {
        if self.runner.replay_is_finished() {
            self.runner.hand_over();
            self.tell(Line::ReplayEnded);
        } else if inputs.0.iter().any(|input| input.held.contains(Action::Pause)) {
            self.runner.hand_over();
        }
        self.runner.tick(inputs);
        if self.runner.ticks().is_multiple_of(AUTOSAVE_TICKS) {
            self.runner.save();
        }
        self.show.follow(&self.runner);
        self.sound();
        self.changer.follow(&self.runner).unwrap_or_else(|problem| self.toasts.problem(&problem));
        match *self.runner.game().requests() {
            _ if !self.runner.is_players() => {}
            [Request::Use(tool)] => self.obey(tool),
            [Request::Join(joiner)] => self.controls.welcome(joiner),
            _ => {}
        }
    }

    fn sound(&mut self) {
        let (feedback, options) = (self.show.feedback(), self.runner.settings().options);
        self.speakers.play(feedback, view::music(self.runner.game(), self.runner.content()), &options);
        let is_felt = options.rumble && self.runner.is_players();
        for (seat, rumble) in HeroId::ALL.into_iter().zip(feedback.rumbles).filter(|_| is_felt) {
            if let Some((pad, rumble)) = self.controls.pad_in_hand(seat).zip(rumble) {
                self.devices.pads.rumble(pad, rumble);
            }
        }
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
            self.speakers.set_library(Arc::clone(&content.sounds));
        }
        if !content.is_same_as(self.runner.content()) {
            self.decode_ahead = DecodeAhead::start(&content);
            self.runner.reload(content);
            self.painter.catch_up(self.runner.content());
            self.photo_mode.iter_mut().for_each(|mode| mode.catch_up(&self.runner, &self.show));
            self.stirred_at = Instant::now();
        }
    }

    fn tell(&mut self, line: Line) {
        self.toasts.notice(self.runner.content().wording.line(line));
    }
}
