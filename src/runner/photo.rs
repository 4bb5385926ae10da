//! Screenshot mode. The game stands still, and the player's actions frame a picture instead.

use glam::Vec2;

use super::Runner;
use crate::console::crt::Crt;
use crate::field::confine;
use crate::input::{Action, Buttons, Input};
use crate::store::Settings;
use crate::view::Caption;

/// Pixels a tick.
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
    pub fn step(&mut self, input: &Input, runner: &mut Runner) -> Option<PhotoWish> {
        self.buttons.update(input);
        if let Some(field) = runner.game().campaign().map(|campaign| &campaign.field) {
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
            runner.configure(|settings| settings.options.crt ^= true);
        }
        if pressed(Action::Switch) {
            self.knob = (self.knob + 1) % Crt::default().knobs().len();
        }
        let turn = f32::from(pressed(Action::NextSpell)) - f32::from(pressed(Action::PrevSpell));
        if turn != 0.0 {
            runner.configure(|settings| {
                settings.options.crt = true;
                let (_, value) = &mut settings.crt.knobs()[self.knob];
                **value = (((**value * KNOB_STEPS).round() + turn) / KNOB_STEPS).clamp(0.0, 1.0);
            });
        }
        let wishes = [(Action::Confirm, PhotoWish::Shoot), (Action::Pause, PhotoWish::Leave)];
        wishes.into_iter().find(|&(action, _)| pressed(action)).map(|(_, wish)| wish)
    }

    /// The same framing with no help over it.
    pub(crate) fn shooting(&self) -> Self {
        Self { is_shooting: true, ..self.clone() }
    }

    pub(super) fn pan(&self) -> Vec2 {
        self.pan.round()
    }

    pub(super) fn is_bare(&self) -> bool {
        self.overlay != Overlay::BarAndHelp
    }

    pub(super) fn caption(&self, settings: &Settings) -> Option<Caption> {
        let mut crt = settings.crt;
        let (knob, value) = &crt.knobs()[self.knob];
        let is_shown = self.overlay != Overlay::Nothing && !self.is_shooting;
        is_shown.then_some(Caption { knob, value: **value, is_bare: self.is_bare() })
    }
}
