//! The terms in which a spell's row is written: its cost, its timing, and how it reaches the world.

use serde::Serialize;

use crate::rules::attack::{Chain, Cone, Missile, Payload};
use crate::rules::weapons::TARGET_RANGE;
use crate::rules::{Element, Energy, Health, Ticks};

/// How a spell reaches the world.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub enum Delivery {
    Missile(Missile),
    Chain(Chain),
    Cone(Cone),
    Decoy(Hologram),
    Bubble(Bubble),
}

impl Delivery {
    /// How far off it can be relied on to strike something that stands still.
    pub(super) fn reach(self) -> f32 {
        match self {
            Self::Missile(missile) => (missile.speed * missile.life.0).min(TARGET_RANGE),
            Self::Chain(chain) => chain.reach,
            Self::Cone(cone) => cone.reach,
            Self::Decoy(_) | Self::Bubble(_) => 0.0,
        }
    }

    pub(super) fn element(self) -> Option<Element> {
        match self {
            Self::Missile(Missile { payload, .. })
            | Self::Chain(Chain { payload, .. })
            | Self::Cone(Cone { payload, .. }) => payload.element,
            Self::Decoy(_) | Self::Bubble(_) => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Hologram {
    pub health: Health,
    /// How far off it draws enemies.
    pub lure: f32,
    pub shot: Option<Missile>,
    /// The time from one shot to the next.
    pub interval: Ticks,
    /// Whether it turns to whichever of the four compass points faces the nearest enemy.
    pub turns: bool,
}

impl Hologram {
    /// How many may stand at once. One more takes the place of the oldest.
    pub(crate) const MOST: usize = 4;
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Bubble {
    pub health: Health,
    /// The hero's hit box while it stands.
    pub radius: f32,
    /// What it does to whoever strikes it.
    pub rebuff: Option<Payload>,
    /// It sends back bullets that do no more damage than this.
    pub returns_up_to: Health,
    /// Whether casting it again while it stands restores its health.
    pub refills: bool,
}

/// What letting go after a long hold casts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ChargedCast {
    pub time: Ticks,
    pub cost: Energy,
    pub delivery: Delivery,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SpellRow {
    pub cost: Energy,
    pub cooldown: Ticks,
    pub delivery: Delivery,
    /// Whether holding the button casts it again at each cooldown.
    pub streams: bool,
    pub charge: Option<ChargedCast>,
    /// How many of its missiles may fly at once.
    pub most: Option<usize>,
}

impl SpellRow {
    pub(super) fn new(cost: Energy, cooldown: Ticks, delivery: Delivery) -> Self {
        Self { cost, cooldown, delivery, streams: false, charge: None, most: None }
    }
}
