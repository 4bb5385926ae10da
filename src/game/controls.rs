//! Input as menus read it: directions that repeat, from keys or a stick, and the pointer.

use glam::IVec2;
use serde::Serialize;

use super::Motors;
use crate::input::{Action, Buttons, Input, Pointer};
use crate::rules::Players;

/// How far a stick must tilt to count as a direction.
const TILT: f32 = 0.55;
const FIRST_REPEAT: u32 = 22;
const REPEAT: u32 = 6;

#[derive(Clone, Debug, Default, Serialize)]
pub struct Controls {
    pub buttons: Buttons,
    /// It is left out of the hash, so that a run has the same one on a page as on the desktop.
    #[serde(skip)]
    pub motors: Motors,
    /// How many are playing, for the menus that offer to change that.
    #[serde(skip)]
    pub players: Players,
    way: IVec2,
    /// Ticks since `way` changed.
    way_age: u32,
    last_pointer: Option<Pointer>,
    idle: u32,
}

impl Controls {
    pub fn new(motors: Motors) -> Self {
        Self { motors, ..Self::default() }
    }

    pub fn update(&mut self, input: &Input) {
        self.last_pointer = self.buttons.input().pointer;
        self.buttons.update(input);
        let tilt = input.direction();
        let way = if tilt.length() < TILT {
            IVec2::ZERO
        } else if tilt.x.abs() > tilt.y.abs() {
            IVec2::new(tilt.x.signum() as i32, 0)
        } else {
            IVec2::new(0, tilt.y.signum() as i32)
        };
        self.way_age = if way == self.way { self.way_age.saturating_add(1) } else { 0 };
        self.way = way;
        let touched = !input.held.is_empty() || way != IVec2::ZERO || self.pointer_moved();
        self.idle = if touched { 0 } else { self.idle.saturating_add(1) };
    }

    /// Whether the action went down on this tick. The press then reaches nothing else.
    pub fn take(&mut self, action: Action) -> bool {
        self.buttons.pressed(action) && self.buttons.take(action)
    }

    /// Whether any button went down on this tick.
    pub fn has_press(&self) -> bool {
        self.buttons.input().held.iter().any(|action| self.buttons.pressed(action))
    }

    /// Whether a direction was taken up, or the pointer moved, on this tick.
    pub fn has_new_move(&self) -> bool {
        (self.way != IVec2::ZERO && self.step_is_fresh()) || self.pointer_moved()
    }

    pub fn take_back(&mut self) -> bool {
        self.take(Action::Pause) || self.take(Action::Skill1)
    }

    /// One step up, down, left or right: at once, then over and over while it is held.
    pub fn step(&self) -> Option<IVec2> {
        let repeats = self.way_age >= FIRST_REPEAT && (self.way_age - FIRST_REPEAT).is_multiple_of(REPEAT);
        (self.way != IVec2::ZERO && (self.way_age == 0 || repeats)).then_some(self.way)
    }

    /// Whether the direction was pressed on this tick, rather than repeated.
    pub fn step_is_fresh(&self) -> bool {
        self.way_age == 0
    }

    pub fn pointer(&self) -> Option<IVec2> {
        self.buttons.input().pointer.map(IVec2::from)
    }

    pub fn pointer_moved(&self) -> bool {
        self.buttons.input().pointer != self.last_pointer
    }

    /// Ticks since anything was touched.
    pub fn idle(&self) -> u32 {
        self.idle
    }
}
