//! Screenshot mode. The game stands still, and the player's actions frame a picture instead.

use glam::Vec2;

use crate::console::crt::Crt;
use crate::field::confine;
use crate::game::Game;
use crate::input::{Action, Buttons, Input};
use crate::store::Settings;
use crate::view::canvas::Canvas;
use crate::view::{self, Caption, Hud};

/// How fast the view pans, in pixels a tick.
const PAN_SPEED: f32 = 4.0;
/// The steps from none of a CRT's knob to all of it.
const KNOB_STEPS: f32 = 10.0;

/// What is over the field, in the order in which they come round.
#[derive(Clone, Copy, Default, PartialEq)]
enum Overlay {
    #[default]
    BarAndHelp,
    Help,
    Nothing,
}

/// What only the window can do for it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PhotoWish {
    Shoot,
    Leave,
}

#[derive(Clone, Default)]
pub struct Photo {
    buttons: Buttons,
    pan: Vec2,
    overlay: Overlay,
    /// An index into [`Crt::knobs`].
    knob: usize,
    is_shooting: bool,
}

impl Photo {
    /// Answers one tick of input, some of which changes the CRT in `settings`.
    pub fn step(&mut self, input: &Input, game: &Game, settings: &mut Settings) -> Option<PhotoWish> {
        self.buttons.update(input);
        if let Some(field) = game.play().map(|play| &play.field) {
            let home = field.stage.screen().min;
            let wanted = home + self.pan + input.direction() * PAN_SPEED;
            if input.direction() != Vec2::ZERO {
                self.pan = confine(wanted, field.level().bounds()) - home;
            }
        }
        let pressed = |action| self.buttons.pressed(action);
        if pressed(Action::Map) {
            self.overlay = match self.overlay {
                Overlay::BarAndHelp => Overlay::Help,
                Overlay::Help => Overlay::Nothing,
                Overlay::Nothing => Overlay::BarAndHelp,
            };
        }
        if pressed(Action::Attack) {
            settings.options.crt ^= true;
        }
        if pressed(Action::Switch) {
            self.knob = (self.knob + 1) % Crt::default().knobs().len();
        }
        let turn = f32::from(pressed(Action::NextSpell)) - f32::from(pressed(Action::PrevSpell));
        if turn != 0.0 {
            settings.options.crt = true;
            let (_, value) = &mut settings.crt_mut().knobs()[self.knob];
            **value = (((**value * KNOB_STEPS).round() + turn) / KNOB_STEPS).clamp(0.0, 1.0);
        }
        let wishes = [(Action::Confirm, PhotoWish::Shoot), (Action::Pause, PhotoWish::Leave)];
        wishes.into_iter().find(|&(action, _)| pressed(action)).map(|(_, wish)| wish)
    }

    /// The same framing with no help over it.
    pub fn shooting(&self) -> Self {
        Self { is_shooting: true, ..self.clone() }
    }

    pub fn pan(&self) -> Vec2 {
        self.pan.round()
    }

    pub fn is_bare(&self) -> bool {
        self.overlay != Overlay::BarAndHelp
    }

    pub fn shows_help(&self) -> bool {
        self.overlay != Overlay::Nothing && !self.is_shooting
    }

    /// Lifts the dark round the lock box from a finished frame, and adds the help.
    pub fn draw_over(&self, canvas: &mut Canvas, hud: &Hud, settings: &Settings) {
        canvas.console().camera.lock = None;
        if self.shows_help() {
            let mut crt = settings.crt();
            let (knob, value) = &crt.knobs()[self.knob];
            view::caption(canvas, hud, &Caption { knob, value: **value, is_bare: self.is_bare() });
        }
    }
}
