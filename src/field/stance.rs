//! How an enemy holds itself and what it wears: all that its brain lets the player see.

use serde::Serialize;

use super::Capsule;
use crate::rules::enemies::{Feat, Shell};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub enum Pose {
    #[default]
    Idle,
    Moving,
    /// It is announcing an attack.
    WindUp,
    /// It is charging, lunging or slamming, so its body does the damage of its blow.
    Attacking,
    Firing,
    /// It is open to punishment, and harmless to touch.
    Dazed,
    /// It is underground.
    Hidden,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub enum Guard {
    #[default]
    Open,
    /// A shield turns blows and shots that come from ahead.
    Front,
    /// A boss turns most of any damage, from any side.
    Braced,
    /// Nothing reaches it.
    Hidden,
}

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
    /// Whether it is shielding the boss of its lock box.
    pub wards_boss: bool,
    /// The attack that a boss is announcing or making.
    pub feat: Option<Feat>,
}

/// A shell, and how much of it is left.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct ShellState {
    pub shell: Shell,
    pub thickness: f32,
}
