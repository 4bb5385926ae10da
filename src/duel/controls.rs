//! Turns an input into the few actions that the duel knows. A stick becomes directions.

use serde::Serialize;

use crate::input::{Action, Actions, Input};

/// A tilt takes more to begin than to keep, so that a trembling thumb is not a double tap.
const TILT_TO_PRESS: f32 = 0.45;
const TILT_TO_KEEP: f32 = 0.3;
/// Up costs points, so the stick must be pushed well up, with at most this much sideways for each part up.
const TILT_FOR_UP: f32 = 0.7;
const LEAN_FOR_UP: f32 = 0.36;

#[derive(Clone, Debug, Default, Serialize)]
pub struct DuelControls {
    before: Actions,
    /// Held since a menu closed, and meant for that menu.
    stale: Actions,
}

impl DuelControls {
    pub fn read(&mut self, input: &Input) -> Actions {
        let stick = input.movement.vector();
        let tilted = |action, tilt: f32| {
            tilt >= if self.before.contains(action) { TILT_TO_KEEP } else { TILT_TO_PRESS }
        };
        let known = [
            (Action::Up, -stick.y >= TILT_FOR_UP && stick.x.abs() <= -stick.y * LEAN_FOR_UP),
            (Action::Down, tilted(Action::Down, stick.y)),
            (Action::Left, tilted(Action::Left, -stick.x)),
            (Action::Right, tilted(Action::Right, stick.x)),
            (Action::Attack, false),
            (Action::Skill1, false),
            (Action::Confirm, false),
        ];
        let held = known.into_iter().filter(|&(action, by_stick)| by_stick || input.held.contains(action));
        self.before = held.clone().map(|(action, _)| action).collect();
        self.stale =
            held.clone().map(|(action, _)| action).filter(|&action| self.stale.contains(action)).collect();
        held.map(|(action, _)| action).filter(|&action| !self.stale.contains(action)).collect()
    }

    /// Ignores the actions that work menus, until they have been let go.
    pub(crate) fn leave_menu(&mut self) {
        self.stale = [Action::Up, Action::Skill1, Action::Confirm].into_iter().collect();
    }
}
