//! What a player does in one tick. Devices, replays and the bot all produce this and nothing else.

use enum_map::{Enum, EnumMap};
use glam::{IVec2, Vec2};
use serde::{Deserialize, Serialize};
use strum::{Display, EnumIter, EnumString, IntoEnumIterator};

/// A thing that a key or button can be bound to.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Enum,
    Display,
    EnumIter,
    EnumString,
    Serialize,
    Deserialize,
)]
#[strum(serialize_all = "snake_case", ascii_case_insensitive)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Up,
    Down,
    Left,
    Right,
    Attack,
    Skill1,
    Skill2,
    Confirm,
    Switch,
    Ultimate,
    PrevSpell,
    NextSpell,
    Quick,
    Reflect,
    Flay,
    Time,
    Comet,
    Map,
    Pause,
    /// The pointer's button.
    Click,
    /// The runner answers this one, and the game never does.
    Rewind,
}

/// A set of actions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Actions(u32);

impl Actions {
    pub const NONE: Self = Self(0);

    pub fn contains(self, action: Action) -> bool {
        self.0 & Self::from(action).0 != 0
    }

    pub fn insert(&mut self, action: Action) {
        self.0 |= Self::from(action).0;
    }

    pub fn remove(&mut self, action: Action) {
        self.0 &= !Self::from(action).0;
    }

    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }

    pub fn iter(self) -> impl Iterator<Item = Action> {
        Action::iter().filter(move |&action| self.contains(action))
    }
}

impl From<Action> for Actions {
    fn from(action: Action) -> Self {
        Self(1 << action as u32)
    }
}

impl FromIterator<Action> for Actions {
    fn from_iter<I: IntoIterator<Item = Action>>(actions: I) -> Self {
        Self(actions.into_iter().fold(0, |bits, action| bits | Self::from(action).0))
    }
}

impl std::ops::BitOr for Actions {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

/// A stick's position in hundredths of its travel, with y growing downwards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Stick {
    pub x: i8,
    pub y: i8,
}

impl Stick {
    pub const CENTRED: Self = Self { x: 0, y: 0 };
    const FULL: f32 = 100.0;

    /// The position as a vector no longer than 1.
    pub(crate) fn vector(self) -> Vec2 {
        (Vec2::new(self.x.into(), self.y.into()) / Self::FULL).clamp_length_max(1.0)
    }
}

impl From<Vec2> for Stick {
    fn from(vector: Vec2) -> Self {
        let steps = (vector.clamp_length_max(1.0) * Self::FULL).round();
        Self { x: steps.x as i8, y: steps.y as i8 }
    }
}

/// Where the mouse is, in viewport pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Pointer {
    pub x: i16,
    pub y: i16,
}

impl From<Pointer> for IVec2 {
    fn from(Pointer { x, y }: Pointer) -> Self {
        Self::new(x.into(), y.into())
    }
}

/// One tick of input.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Input {
    pub held: Actions,
    pub movement: Stick,
    pub aim: Stick,
    pub pointer: Option<Pointer>,
}

impl Input {
    /// An input that holds these actions and nothing else.
    pub fn holding(actions: impl IntoIterator<Item = Action>) -> Self {
        Self { held: actions.into_iter().collect(), ..Self::default() }
    }

    /// The same input with none of `actions` held.
    pub(crate) fn without(self, actions: Actions) -> Self {
        Self { held: Actions(self.held.0 & !actions.0), ..self }
    }

    /// The way to walk, no longer than 1: the stick if it is tilted, or else the direction actions.
    pub fn direction(&self) -> Vec2 {
        if self.movement != Stick::CENTRED {
            return self.movement.vector();
        }
        let axis = |less, more| f32::from(self.held.contains(more)) - f32::from(self.held.contains(less));
        Vec2::new(axis(Action::Left, Action::Right), axis(Action::Up, Action::Down)).normalize_or_zero()
    }
}

/// One tick of input for each of the two seats.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Inputs(pub [Input; 2]);

impl Inputs {
    /// The same inputs with none of each seat's `actions` held.
    pub(crate) fn without(self, actions: [Actions; 2]) -> Self {
        Self(std::array::from_fn(|seat| self.0[seat].without(actions[seat])))
    }
}

impl From<Input> for Inputs {
    /// The first seat's input, with nothing done in the second.
    fn from(first: Input) -> Self {
        Self([first, Input::default()])
    }
}

/// Successive inputs, turned into presses and releases.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Buttons {
    now: Input,
    before: Actions,
    /// For each press that nothing has taken yet, the ticks for which it is still kept.
    kept: EnumMap<Action, u8>,
}

impl Buttons {
    /// How many ticks early a press may come and still count.
    pub(crate) const EARLY_TICKS: u8 = 6;

    /// Moves on to the next tick.
    pub fn update(&mut self, input: &Input) {
        self.before = self.now.held;
        self.now = *input;
        for (action, kept) in &mut self.kept {
            let fresh = input.held.contains(action) && !self.before.contains(action);
            *kept = if fresh { Self::EARLY_TICKS + 1 } else { kept.saturating_sub(1) };
        }
    }

    pub fn input(&self) -> &Input {
        &self.now
    }

    pub(crate) fn held(&self, action: Action) -> bool {
        self.now.held.contains(action)
    }

    /// Whether the action went down on this very tick.
    pub(crate) fn pressed(&self, action: Action) -> bool {
        self.held(action) && !self.before.contains(action)
    }

    /// Uses up a press made on this tick or a little earlier, so that nothing else answers it.
    pub fn take(&mut self, action: Action) -> bool {
        std::mem::take(&mut self.kept[action]) > 0
    }

    /// Drops the kept presses, so that those meant for a menu do not reach the field.
    pub(crate) fn forget(&mut self) {
        self.kept = EnumMap::default();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after_waiting(ticks: u8) -> Buttons {
        let mut buttons = Buttons::default();
        buttons.update(&Input::holding([Action::Attack]));
        (0..ticks).for_each(|_| buttons.update(&Input::default()));
        buttons
    }

    #[test]
    fn a_press_is_kept_for_six_ticks_and_taken_once() {
        let mut buttons = after_waiting(6);
        assert!(buttons.take(Action::Attack));
        assert!(!buttons.take(Action::Attack));
        assert!(!after_waiting(7).take(Action::Attack));
    }

    #[test]
    fn a_diagonal_is_no_faster_than_a_straight() {
        let keys = Input::holding([Action::Up, Action::Right]);
        let stick = Input { movement: Stick { x: 127, y: -127 }, ..Input::default() };
        assert!((keys.direction().length() - 1.0).abs() < 1e-5);
        assert!(keys.direction().abs_diff_eq(stick.direction(), 1e-5));
    }
}
