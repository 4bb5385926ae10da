//! How far a run has got.

use serde::{Deserialize, Serialize};

use super::numbers::{FLOORS, Floor, ROOMS_BEFORE_A_BOSS};

/// How many rooms lie behind the party. Rooms, floors and loops are all counted from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Depth(pub u32);

impl Depth {
    /// The rooms of a floor, with the boss's.
    pub const A_FLOOR: u32 = ROOMS_BEFORE_A_BOSS + 1;
    pub const A_LOOP: u32 = Self::A_FLOOR * FLOORS.len() as u32;

    pub fn room(self) -> u32 {
        self.0 % Self::A_FLOOR
    }

    /// How many floors lie behind, in this loop and those before.
    pub fn floors_behind(self) -> u32 {
        self.0 / Self::A_FLOOR
    }

    pub fn floor_in_loop(self) -> u32 {
        self.floors_behind() % FLOORS.len() as u32
    }

    pub fn loops_behind(self) -> u32 {
        self.0 / Self::A_LOOP
    }

    pub fn floor(self) -> &'static Floor {
        &FLOORS[self.floor_in_loop() as usize]
    }

    pub fn is_boss(self) -> bool {
        self.room() == ROOMS_BEFORE_A_BOSS
    }

    pub fn next(self) -> Self {
        Self(self.0 + 1)
    }
}
