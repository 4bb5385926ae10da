//! Who presses the attack button: the player, or the auto-fire assist.

use crate::input::{Action, Buttons};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Trigger {
    Manual,
    /// The auto-fire assist taps whenever it can, unless the button is held.
    Automatic,
}

impl Trigger {
    pub fn taps(self, buttons: &Buttons) -> bool {
        self == Self::Automatic && !buttons.held(Action::Attack)
    }
}
