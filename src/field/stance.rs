//! How an enemy holds itself and what it wears: all that its brain lets the player see.

use glam::Vec2;
use serde::Serialize;

use super::{Area, Capsule};
use crate::rules::Form;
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
    /// It is high in the air, over any terrain. Nothing reaches it, and it touches nothing.
    Aloft,
}

/// The true shape of an attack, where its threat is only a circle round that.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub enum AttackFigure {
    /// A wedge that draws the heroes in during the wind-up, and is then filled with fire.
    Breath(Area),
    /// A wedge that a blade sweeps after the wind-up.
    Cut(Area),
    /// A ring of thread, of which the share `paid` lies on the ground, clockwise from the direction `start`.
    Loop { centre: Vec2, radius: f32, start: Vec2, paid: f32 },
}

impl AttackFigure {
    /// How many times as far as its fire a breath is felt.
    pub(crate) const DRAUGHT_REACH: f32 = 1.5;
}

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Stance {
    pub pose: Pose,
    /// How far through the pose it is, from 0 to 1.
    pub progress: f32,
    pub guard: Guard,
    /// The ground that the announced attack will cover.
    pub threat: Option<Capsule>,
    pub figure: Option<AttackFigure>,
    /// The hero whose attacks it shrugs off for as long as it stands so.
    pub resists: Option<Form>,
    /// How far it is off the ground, in a hop.
    pub height: f32,
    /// Whether it is shielding its allies.
    pub wards: bool,
    /// Whether it is shielding the boss of its lock box.
    pub wards_boss: bool,
    /// The attack that a boss is announcing or making.
    pub feat: Option<Feat>,
}

impl Stance {
    /// Whether it is giving the heroes time to get out of the way.
    pub(super) fn is_warning(&self) -> bool {
        self.pose == Pose::WindUp || self.guard == Guard::Aloft
    }
}

/// A shell, and how much of it is left.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct ShellState {
    pub shell: Shell,
    pub thickness: f32,
}
