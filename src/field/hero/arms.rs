//! The state of Fang's three weapons.

use serde::Serialize;

use crate::field::hit::Attack;
use crate::field::{Area, Target};
use crate::rules::Ticks;
use crate::rules::weapons::HOLD;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Weapon {
    Sabre,
    Rifle,
    Cannon,
}

/// A press that is still held.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct HeldCharge {
    /// The sabre or the cannon, as the press chose.
    pub weapon: Weapon,
    /// How far it has charged, from 0 to 1.
    pub share: f32,
    pub(in crate::field) held: Ticks,
}

/// The sabre while it is out. It moves with the hero.
#[derive(Clone, Debug, Serialize)]
pub struct Swing {
    pub area: Area,
    /// How much longer the blade is out.
    pub left: Ticks,
    /// Swings go one way and then the other.
    pub clockwise: bool,
    pub(in crate::field) attack: Attack,
    /// What it has struck already, and will not strike again.
    pub(in crate::field) struck: Vec<Target>,
}

#[derive(Clone, Debug, Default, Serialize)]
pub struct Arms {
    pub swing: Option<Swing>,
    /// How much longer the rifle fires.
    pub stream: Ticks,
    pub(in crate::field) charge: Option<HeldCharge>,
    /// Whether the target was within the sabre's reach at the latest press.
    pub(in crate::field) close: bool,
    /// The way that the last swing went.
    pub(in crate::field) clockwise: bool,
    pub(in crate::field) sabre_cooldown: Ticks,
    pub(in crate::field) rifle_reload: Ticks,
}

impl Arms {
    /// The charge, once the button has been held long enough to be more than a tap.
    pub(crate) fn charging(&self) -> Option<&HeldCharge> {
        self.charge.as_ref().filter(|charge| charge.held > HOLD)
    }

    pub fn in_use(&self) -> Option<Weapon> {
        (self.charging().map(|charge| charge.weapon))
            .or(self.swing.as_ref().map(|_| Weapon::Sabre))
            .or((self.close && self.charge.is_some()).then_some(Weapon::Sabre))
            .or(self.stream.is_running().then_some(Weapon::Rifle))
    }
}
