//! Turns presses of keys and buttons into each tick's actions, or into a new binding.

use std::collections::VecDeque;

use crate::game::Device;
use crate::input::{Action, Actions};
use crate::store::{Button, Chord, Key, Settings};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Key(Key),
    Button(Button),
    Mouse,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stroke {
    Down(Control),
    Up(Control),
}

#[derive(Default)]
pub struct Controls {
    /// What is down, and the actions that it began. They last as long as it does, whatever else is let go.
    down: Vec<(Control, Actions)>,
    /// Presses that no tick has taken yet, oldest first. A tap between two ticks would otherwise be lost.
    presses: VecDeque<Action>,
    last_tick: Actions,
}

impl Controls {
    pub fn feed(&mut self, stroke: Stroke, settings: &Settings) {
        match stroke {
            Stroke::Up(control) => self.down.retain(|&(other, _)| other != control),
            Stroke::Down(control) if self.down.iter().any(|&(other, _)| other == control) => {}
            Stroke::Down(control) => {
                let actions = match control {
                    Control::Key(key) => settings.keys.actions(key).collect(),
                    Control::Button(button) => self.chord(button, settings),
                    Control::Mouse => Action::Click.into(),
                };
                self.presses.extend(actions.iter());
                self.down.push((control, actions));
            }
        }
    }

    /// Presses an action on the player's behalf.
    pub fn tap(&mut self, action: Action) {
        self.presses.push_back(action);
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
    fn chord(&mut self, button: Button, settings: &Settings) -> Actions {
        for (control, begun) in &mut self.down {
            let Control::Button(holding) = *control else { continue };
            let actions: Actions = settings.pad.actions(Chord { holding: Some(holding), button }).collect();
            if !actions.is_empty() {
                *begun = Actions::NONE;
                return actions;
            }
        }
        settings.pad.actions(button.into()).collect()
    }
}

/// The wait for a key or button to bind.
#[derive(Default)]
pub struct Capture {
    /// A button that may yet turn out to begin a chord.
    first: Option<Button>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Caught {
    Key(Key),
    Chord(Chord),
    /// The player backed out, by Escape or on another device.
    Nothing,
}

impl Capture {
    pub fn feed(&mut self, stroke: Stroke, (action, device): (Action, Device)) -> Option<Caught> {
        match (stroke, device) {
            (Stroke::Down(Control::Key(key)), Device::Keyboard)
                if key != Key::ESCAPE || action == Action::Pause =>
            {
                Some(Caught::Key(key))
            }
            (Stroke::Down(Control::Button(button)), Device::Pad) => {
                let holding = self.first.take();
                self.first = holding.is_none().then_some(button);
                holding.map(|_| Caught::Chord(Chord { holding, button }))
            }
            (Stroke::Up(Control::Button(button)), _) => {
                self.first.take_if(|first| *first == button).map(|button| Caught::Chord(button.into()))
            }
            (Stroke::Down(_), _) => {
                self.first = None;
                Some(Caught::Nothing)
            }
            (Stroke::Up(_), _) => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use Button::{LeftTrigger, South};

    use super::*;

    fn down(button: Button) -> Stroke {
        Stroke::Down(Control::Button(button))
    }

    fn up(button: Button) -> Stroke {
        Stroke::Up(Control::Button(button))
    }

    fn tick(controls: &mut Controls, settings: &Settings, strokes: &[Stroke]) -> Vec<Action> {
        strokes.iter().for_each(|&stroke| controls.feed(stroke, settings));
        controls.take().iter().collect()
    }

    #[test]
    fn two_taps_between_ticks_are_two_presses() {
        let (controls, settings) = (&mut Controls::default(), &Settings::default());
        assert_eq!(
            tick(controls, settings, &[down(South), up(South), down(South), up(South)]),
            [Action::Confirm]
        );
        assert_eq!([(); 3].map(|()| tick(controls, settings, &[]).len()), [0, 1, 0]);
    }

    #[test]
    fn a_chord_suppresses_the_plain_actions_of_both_its_buttons() {
        let (controls, mut settings) = (&mut Controls::default(), Settings::default());
        settings.pad.rebind(Action::Attack, LeftTrigger.into());
        assert_eq!(tick(controls, &settings, &[down(LeftTrigger)]), [Action::Attack]);
        assert_eq!(tick(controls, &settings, &[down(South)]), [Action::Quick]);
        assert_eq!(tick(controls, &settings, &[up(LeftTrigger)]), [Action::Quick]);
        assert_eq!(tick(controls, &settings, &[up(South)]), []);
    }

    #[test]
    fn a_button_is_caught_on_release_and_a_chord_on_its_second_button() {
        let caught = |strokes: &[Stroke]| {
            let mut capture = Capture::default();
            strokes.iter().find_map(|&stroke| capture.feed(stroke, (Action::Map, Device::Pad)))
        };
        assert_eq!(
            caught(&[up(South), down(LeftTrigger)]),
            None,
            "the release of the press that chose the row"
        );
        assert_eq!(caught(&[down(South), up(South)]), Some(Caught::Chord(South.into())));
        assert_eq!(caught(&[down(LeftTrigger), down(South)]), "LT+A".parse().ok().map(Caught::Chord));
        assert_eq!(caught(&[Stroke::Down(Control::Key(Key::ESCAPE))]), Some(Caught::Nothing));
    }
}
