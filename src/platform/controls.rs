//! Turns presses of keys and buttons into each tick's actions.

use std::collections::VecDeque;

use crate::input::{Action, Actions};
use crate::store::{Bindings, Key, PadButton, PadChord};

/// The number that the pad library knows a pad by. A pad that is plugged in again has the same one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PadId(pub usize);

/// A device that one player can have. The mouse goes with the keyboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Controller {
    Keyboard,
    Touch,
    Pad(PadId),
}

impl Controller {
    pub fn pad(self) -> Option<PadId> {
        let Self::Pad(pad) = self else { return None };
        Some(pad)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Key(Key),
    Button(PadButton),
    Mouse(MouseButton),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MouseButton {
    Left,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stroke {
    Down(Control),
    Up(Control),
}

#[derive(Default)]
pub struct HeldActions {
    /// What is down, and the actions that it began. They last as long as it does, whatever else is let go.
    down: Vec<(Control, Actions)>,
    /// Presses that no tick has taken yet, oldest first. A tap between two ticks would otherwise be lost.
    presses: VecDeque<Action>,
    last_tick: Actions,
    /// Whether a press of a mouse button now is for the fight. Otherwise the left one clicks on what is shown.
    pub mouse_fights: bool,
    has_fighting_click: bool,
}

impl HeldActions {
    pub fn press(&mut self, control: Control, keys: &Bindings<Key>, pad: &Bindings<PadChord>) {
        if self.down.iter().any(|&(other, _)| other == control) {
            return;
        }
        let actions = match control {
            Control::Key(key) => keys.actions(key).collect(),
            Control::Button(button) => self.chord(button, pad),
            Control::Mouse(MouseButton::Left) if self.mouse_fights => Action::Attack.into(),
            Control::Mouse(MouseButton::Left) => Action::Click.into(),
            Control::Mouse(MouseButton::Right) if self.mouse_fights => Action::Skill1.into(),
            Control::Mouse(MouseButton::Right) => Actions::NONE,
        };
        self.has_fighting_click |= self.mouse_fights && matches!(control, Control::Mouse(_));
        self.presses.extend(actions.iter());
        self.down.push((control, actions));
    }

    pub fn release(&mut self, control: Control) {
        self.down.retain(|&(other, _)| other != control);
    }

    /// Presses an action on the player's behalf.
    pub fn tap(&mut self, action: Action) {
        self.presses.push_back(action);
    }

    /// The same, unless a press of it is waiting already.
    pub fn tap_once(&mut self, action: Action) {
        if !self.presses.contains(&action) {
            self.tap(action);
        }
    }

    /// Whether nothing is held.
    pub fn is_idle(&self) -> bool {
        self.down.is_empty()
    }

    /// Whether a mouse button has been pressed for the fight since the last call, or is still held so.
    pub fn take_fighting_click(&mut self) -> bool {
        let fights = |actions: Actions| actions.contains(Action::Attack) || actions.contains(Action::Skill1);
        std::mem::take(&mut self.has_fighting_click)
            || self
                .down
                .iter()
                .any(|&(control, actions)| matches!(control, Control::Mouse(_)) && fights(actions))
    }

    /// The actions held in the next tick. Two presses of one action get a tick's release between them.
    pub fn take(&mut self) -> Actions {
        let mut fresh = Actions::NONE;
        while let Some(action) =
            self.presses.pop_front_if(|&mut action| !(self.last_tick | fresh).contains(action))
        {
            fresh.insert(action);
        }
        let mut held = self.down.iter().fold(Actions::NONE, |held, &(_, actions)| held | actions);
        self.presses.iter().for_each(|&waiting| held.remove(waiting));
        self.last_tick = held | fresh;
        self.last_tick
    }

    /// A chord's actions in place of the plain ones of both its buttons, or else the button's own.
    fn chord(&mut self, button: PadButton, pad: &Bindings<PadChord>) -> Actions {
        for (control, begun) in &mut self.down {
            let Control::Button(holding) = *control else { continue };
            let actions: Actions = pad.actions(PadChord { holding: Some(holding), button }).collect();
            if !actions.is_empty() {
                *begun = Actions::NONE;
                return actions;
            }
        }
        pad.actions(button.into()).collect()
    }
}

#[cfg(test)]
mod tests {
    use PadButton::{LeftTrigger, South};

    use super::*;
    use crate::field::HeroId;
    use crate::game::{Binding, BindingPlace, Scheme};
    use crate::store::{PadKind, Settings};

    fn down(button: PadButton) -> Stroke {
        Stroke::Down(Control::Button(button))
    }

    fn up(button: PadButton) -> Stroke {
        Stroke::Up(Control::Button(button))
    }

    fn tick(controls: &mut HeldActions, settings: &Settings, strokes: &[Stroke]) -> Vec<Action> {
        let pad = settings.pad(HeroId::LEADER, PadKind::Full);
        for &stroke in strokes {
            match stroke {
                Stroke::Down(control) => controls.press(control, &settings.keys, &pad),
                Stroke::Up(control) => controls.release(control),
            }
        }
        controls.take().iter().collect()
    }

    #[test]
    fn two_taps_between_ticks_are_two_presses() {
        let (controls, settings) = (&mut HeldActions::default(), &Settings::default());
        assert_eq!(
            tick(controls, settings, &[down(South), up(South), down(South), up(South)]),
            [Action::Confirm]
        );
        assert_eq!([(); 3].map(|()| tick(controls, settings, &[]).len()), [0, 1, 0]);
    }

    #[test]
    fn a_click_that_closes_a_menu_never_becomes_an_attack() {
        let (controls, settings) = (&mut HeldActions::default(), &Settings::default());
        let [left, right] = [MouseButton::Left, MouseButton::Right].map(Control::Mouse);
        assert_eq!(tick(controls, settings, &[Stroke::Down(left), Stroke::Down(right)]), [Action::Click]);
        controls.mouse_fights = true;
        assert_eq!(tick(controls, settings, &[]), [Action::Click]);
        let again = [Stroke::Up(left), Stroke::Up(right), Stroke::Down(left), Stroke::Down(right)];
        assert_eq!(tick(controls, settings, &again), [Action::Attack, Action::Skill1]);
    }

    #[test]
    fn a_chord_suppresses_the_plain_actions_of_both_its_buttons() {
        let (controls, mut settings) = (&mut HeldActions::default(), Settings::default());
        let attack = Binding { action: Action::Attack, scheme: Scheme::Pad, place: BindingPlace::First };
        settings.rebind_pad(PadKind::Full, attack, LeftTrigger.into());
        assert_eq!(tick(controls, &settings, &[down(LeftTrigger)]), [Action::Attack]);
        assert_eq!(tick(controls, &settings, &[down(South)]), [Action::Quick]);
        assert_eq!(tick(controls, &settings, &[up(LeftTrigger)]), [Action::Quick]);
        assert_eq!(tick(controls, &settings, &[up(South)]), []);
    }
}
