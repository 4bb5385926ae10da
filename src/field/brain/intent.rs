//! What a brain asks of its body for one tick.

use glam::Vec2;
use serde::Serialize;

use crate::field::{Capsule, Casing, Zone};
use crate::rules::EnemyKind;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub enum Pose {
    #[default]
    Idle,
    Moving,
    /// Announcing an attack.
    WindUp,
    /// Charging, lunging or slamming: its body does the damage of its blow.
    Attacking,
    Firing,
    /// Open to punishment, and harmless to touch.
    Dazed,
    /// Underground.
    Hidden,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub enum Guard {
    #[default]
    Open,
    /// A shield turns blows and shots that come from ahead.
    Front,
    /// Nothing reaches it.
    Hidden,
}

/// How an enemy holds itself. All of it is there for the player to see.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Stance {
    pub pose: Pose,
    /// How far through the pose it is, from 0 to 1.
    pub progress: f32,
    pub guard: Guard,
    /// The ground that the announced attack will cover.
    pub threat: Option<Capsule>,
    /// How far it is off the ground, in a hop.
    pub height: f32,
    /// Whether it is shielding its allies.
    pub wards: bool,
}

#[derive(Clone, Copy, Debug)]
pub enum Deed {
    Fire { from: Vec2, direction: Vec2, speed: f32 },
    Lay(Zone),
    Summon(EnemyKind, Vec2),
    Encase(Casing),
}

#[derive(Clone, Debug, Default)]
pub struct Intent {
    pub stance: Stance,
    pub velocity: Vec2,
    /// With none, it keeps facing as it did.
    pub facing: Option<Vec2>,
    pub deeds: Vec<Deed>,
}

impl Intent {
    pub fn still(pose: Pose) -> Self {
        Self { stance: Stance { pose, ..Stance::default() }, ..Self::default() }
    }

    pub fn moving(pose: Pose, velocity: Vec2) -> Self {
        Self { velocity, facing: velocity.try_normalize(), ..Self::still(pose) }
    }

    pub fn facing(self, direction: Vec2) -> Self {
        Self { facing: Some(direction), ..self }
    }

    pub fn guarding(self, guard: Guard) -> Self {
        Self { stance: Stance { guard, ..self.stance }, ..self }
    }

    pub fn threatening(self, threat: Capsule) -> Self {
        Self { stance: Stance { threat: Some(threat), ..self.stance }, ..self }
    }

    pub fn doing(mut self, deeds: impl IntoIterator<Item = Deed>) -> Self {
        self.deeds.extend(deeds);
        self
    }
}
