//! Turns the player's next press into a new binding.

use super::controls::{Control, Stroke};
use crate::game::{Binding, Device};
use crate::input::Action;
use crate::store::{Key, PadButton, PadChord};

/// The wait for a key or button to bind.
#[derive(Default)]
pub struct Rebinding {
    /// A button that may yet turn out to begin a chord.
    first: Option<PadButton>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CaughtControl {
    Key(Key),
    PadChord(PadChord),
    /// The player backed out, by Escape or on another device.
    Nothing,
}

impl Rebinding {
    pub fn feed(&mut self, stroke: Stroke, Binding { action, scheme, .. }: Binding) -> Option<CaughtControl> {
        match (stroke, scheme.device()) {
            (Stroke::Down(Control::Key(key)), Device::Keyboard)
                if key != Key::ESCAPE || action == Action::Pause =>
            {
                Some(CaughtControl::Key(key))
            }
            (Stroke::Down(Control::Button(button)), Device::Pad) => {
                let holding = self.first.take();
                self.first = holding.is_none().then_some(button);
                holding.map(|_| CaughtControl::PadChord(PadChord { holding, button }))
            }
            (Stroke::Up(Control::Button(button)), _) => self
                .first
                .take_if(|first| *first == button)
                .map(|button| CaughtControl::PadChord(button.into())),
            (Stroke::Down(_), _) => {
                self.first = None;
                Some(CaughtControl::Nothing)
            }
            (Stroke::Up(_), _) => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use PadButton::{LeftTrigger, South};

    use super::*;
    use crate::game::{BindingPlace, Scheme};

    fn down(button: PadButton) -> Stroke {
        Stroke::Down(Control::Button(button))
    }

    fn up(button: PadButton) -> Stroke {
        Stroke::Up(Control::Button(button))
    }

    #[test]
    fn a_button_is_caught_on_release_and_a_chord_on_its_second_button() {
        let caught = |strokes: &[Stroke]| {
            let mut rebinding = Rebinding::default();
            strokes.iter().find_map(|&stroke| {
                rebinding.feed(
                    stroke,
                    Binding { action: Action::Map, scheme: Scheme::Pad, place: BindingPlace::First },
                )
            })
        };
        assert_eq!(
            caught(&[up(South), down(LeftTrigger)]),
            None,
            "the release of the press that chose the row"
        );
        assert_eq!(caught(&[down(South), up(South)]), Some(CaughtControl::PadChord(South.into())));
        assert_eq!(
            caught(&[down(LeftTrigger), down(South)]),
            "LT+A".parse().ok().map(CaughtControl::PadChord)
        );
        assert_eq!(caught(&[Stroke::Down(Control::Key(Key::ESCAPE))]), Some(CaughtControl::Nothing));
    }
}
