//! The stick, whose base is wherever the left thumb lands.

use glam::Vec2;

use crate::input::Stick;

/// A thumb that is resting trembles by up to this many pixels.
const DEAD_ZONE: f32 = 4.0;
/// This many pixels from the base, the tilt is full.
const FULL_TILT: f32 = 20.0;
/// A thumb that goes farther than this many pixels drags the base along, so that turning back is always quick.
const LEASH: f32 = 32.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ThumbStick {
    pub base: Vec2,
    pub thumb: Vec2,
}

impl ThumbStick {
    /// Where it is shown while no thumb is on it.
    pub const AT_REST: Self = Self::at(Vec2::new(64.0, 292.0));

    pub(super) const fn at(base: Vec2) -> Self {
        Self { base, thumb: base }
    }

    pub(super) fn follow(&mut self, thumb: Vec2) {
        (self.base, self.thumb) = (thumb - (thumb - self.base).clamp_length_max(LEASH), thumb);
    }

    pub(super) fn tilt(self) -> Stick {
        let (direction, distance) = (self.thumb - self.base).normalize_and_length();
        (direction * ((distance - DEAD_ZONE) / (FULL_TILT - DEAD_ZONE)).clamp(0.0, 1.0)).into()
    }
}
