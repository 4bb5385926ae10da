//! The ids by which hits, events and the rest of the field name its heroes and enemies.

use serde::Serialize;

use crate::rules::MOST_HEROES;

slotmap::new_key_type! { pub struct EnemyId; }

/// A hero's seat, from 0. It is also the place of his input in a step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct HeroId(pub u8);

impl HeroId {
    /// The seat that every party has.
    pub const LEADER: Self = Self(0);
    pub const COMPANION: Self = Self(1);
    pub const ALL: PerSeat<Self> = [Self::LEADER, Self::COMPANION];

    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// One value for each seat that a party can have.
pub type PerSeat<T> = [T; MOST_HEROES];
