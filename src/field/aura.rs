//! The ring of light that a new level sends out. It clears the screen of enemies and their bullets.

use glam::Vec2;
use serde::Serialize;

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Aura {
    pub centre: Vec2,
    pub radius: f32,
}

impl Aura {
    pub(super) fn covers(&self, point: Vec2) -> bool {
        point.distance(self.centre) <= self.radius
    }
}
