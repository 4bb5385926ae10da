//! Held actions as the moves that they ask for. A press is kept a moment, and for as long as time stands still.

use serde::Serialize;

use super::Side;
use crate::input::{Action, Actions, Buttons};
use crate::rules::trial::DOUBLE_TAP_TICKS;

/// The ticks for which a press still counts.
#[derive(Clone, Copy, Debug, Default, Serialize)]
struct BufferedPress(u8);

impl BufferedPress {
    const FRESH: Self = Self(Buttons::EARLY_TICKS + 1);

    fn take(&mut self) -> bool {
        std::mem::take(&mut self.0) > 0
    }
}

#[derive(Clone, Debug, Default, Serialize)]
pub struct Presses {
    held: Actions,
    jump: BufferedPress,
    dash: BufferedPress,
    attack: BufferedPress,
    fast_fall: BufferedPress,
    declaration: bool,
    /// Whether attack is down from a press that has begun no charge yet.
    attack_waits: bool,
    /// The direction last pressed, and the ticks in which pressing it again is a double tap.
    tap: Option<(Action, u32)>,
}

impl Presses {
    pub fn hear(&mut self, held: Actions) {
        let before = std::mem::replace(&mut self.held, held);
        let pressed = |action| held.contains(action) && !before.contains(action);
        self.tap = self.tap.and_then(|(action, left)| Some((action, left.checked_sub(1)?)));
        for action in
            [Action::Down, Action::Left, Action::Right].into_iter().filter(|&action| pressed(action))
        {
            match self.tap.take() {
                Some((Action::Down, _)) if action == Action::Down => self.fast_fall = BufferedPress::FRESH,
                Some((first, _)) if first == action => self.dash = BufferedPress::FRESH,
                _ => self.tap = Some((action, DOUBLE_TAP_TICKS)),
            }
        }
        let buttons = [
            (Action::Confirm, &mut self.jump),
            (Action::Skill1, &mut self.dash),
            (Action::Attack, &mut self.attack),
        ];
        for (_, kept) in buttons.into_iter().filter(|&(action, _)| pressed(action)) {
            *kept = BufferedPress::FRESH;
        }
        self.attack_waits = pressed(Action::Attack) || (self.attack_waits && held.contains(Action::Attack));
        self.declaration |= pressed(Action::Up);
    }

    /// Call it after each tick in which time ran.
    pub fn age(&mut self) {
        for BufferedPress(left) in [&mut self.jump, &mut self.dash, &mut self.attack, &mut self.fast_fall] {
            *left = left.saturating_sub(1);
        }
    }

    pub fn way(&self) -> Option<Side> {
        match (self.held.contains(Action::Left), self.held.contains(Action::Right)) {
            (true, false) => Some(Side::Left),
            (false, true) => Some(Side::Right),
            _ => None,
        }
    }

    pub fn holds_attack(&self) -> bool {
        self.held.contains(Action::Attack)
    }

    pub fn take_jump(&mut self) -> bool {
        self.jump.take()
    }

    pub fn take_dash(&mut self) -> bool {
        self.dash.take()
    }

    pub fn take_attack(&mut self) -> bool {
        self.attack.take() | std::mem::take(&mut self.attack_waits)
    }

    pub fn take_fast_fall(&mut self) -> bool {
        self.fast_fall.take()
    }

    pub fn take_declaration(&mut self) -> bool {
        std::mem::take(&mut self.declaration)
    }
}
