//! Choosing what to paint, on the frozen game.

use glam::IVec2;

use crate::console::{Console, Sighting, VIEWPORT};

/// How many pixels an arrow moves the cross, and how many with shift.
const STEP: i32 = 4;
const LONG_STEP: i32 = 32;

#[derive(Default)]
pub struct Picking {
    /// Where the cross is. There is none until the game has been looked at.
    pub point: Option<IVec2>,
    /// All that is under the cross, the likeliest first.
    pub sightings: Vec<Sighting>,
    pub chosen: usize,
}

impl Picking {
    pub fn point_at(&mut self, point: IVec2, game: &Console) {
        let point = point.clamp(IVec2::ZERO, VIEWPORT - 1);
        self.sightings = game.sightings(point);
        if self.point.replace(point) != Some(point) || self.chosen >= self.sightings.len() {
            self.chosen = 0;
        }
    }

    pub fn step(&mut self, way: IVec2, is_long: bool, game: &Console) {
        self.point_at(self.point.unwrap_or_default() + way * if is_long { LONG_STEP } else { STEP }, game);
    }

    /// Chooses what lies this many places behind, going round.
    pub fn turn(&mut self, places: i32) {
        self.chosen = (self.chosen as i32 + places).rem_euclid(self.sightings.len().max(1) as i32) as usize;
    }

    pub fn sighting(&self) -> Option<&Sighting> {
        self.sightings.get(self.chosen)
    }
}
