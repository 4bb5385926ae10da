//! The floor, and the bodies that stand and fall on it.

use std::ops::Range;

use glam::Vec2;
use serde::Serialize;

use crate::input::Action;
use crate::level::Rect;

pub const FLOOR: f32 = 296.0;
/// The least and the most that a body's middle can be from the screen's left edge.
pub const WALLS: Range<f32> = 28.0..612.0;
pub const MIDDLE: f32 = (WALLS.start + WALLS.end) / 2.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Side {
    Left,
    Right,
}

impl Side {
    pub(crate) fn toward(from: f32, to: f32) -> Self {
        if to < from { Self::Left } else { Self::Right }
    }

    pub fn sign(self) -> f32 {
        if self == Self::Left { -1.0 } else { 1.0 }
    }

    pub fn other(self) -> Self {
        if self == Self::Left { Self::Right } else { Self::Left }
    }

    pub(crate) fn action(self) -> Action {
        if self == Self::Left { Action::Left } else { Action::Right }
    }
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Body {
    pub feet: Vec2,
    pub velocity: Vec2,
    pub facing: Side,
}

impl Body {
    pub fn standing(x: f32, facing: Side) -> Self {
        Self { feet: Vec2::new(x, FLOOR), velocity: Vec2::ZERO, facing }
    }

    pub fn is_airborne(&self) -> bool {
        self.feet.y < FLOOR
    }

    pub(crate) fn is_moving(&self) -> bool {
        self.velocity != Vec2::ZERO || self.is_airborne()
    }

    pub(crate) fn faces(&self, other: &Self) -> bool {
        (other.feet.x - self.feet.x) * self.facing.sign() >= 0.0
    }

    pub fn distance(&self, other: &Self) -> f32 {
        (other.feet.x - self.feet.x).abs()
    }

    /// The area that lies `ahead` of its middle and `above` its feet.
    pub fn area(&self, ahead: Range<f32>, above: Range<f32>) -> Rect {
        let corner = |ahead: f32, above: f32| self.feet + Vec2::new(ahead * self.facing.sign(), -above);
        let (near, far) = (corner(ahead.start, above.start), corner(ahead.end, above.end));
        Rect { min: near.min(far), max: near.max(far) }
    }

    /// Moves by its velocity, and says whether that brought it down on the floor.
    pub(super) fn travel(&mut self) -> bool {
        let was_airborne = self.is_airborne();
        let wanted = self.feet + self.velocity;
        self.feet = Vec2::new(wanted.x.clamp(WALLS.start, WALLS.end), wanted.y.min(FLOOR));
        if !self.is_airborne() {
            self.velocity.y = 0.0;
        }
        was_airborne && !self.is_airborne()
    }
}
