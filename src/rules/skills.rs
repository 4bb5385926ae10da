//! How the heroes move, and their six skills.

use super::attack::{Affliction, Cone, Look, Missile, Payload, Push};
use super::spells::BLAST_DAMAGE;
use super::{Degrees, Element, Ticks};

pub const WALK_SPEED: f32 = 1.6;
/// Half the side of the hero's body.
pub const HERO_RADIUS: f32 = 5.0;
/// The hero is this much harder to throw than an enemy of weight 1.
pub(crate) const HERO_WEIGHT: f32 = 3.0;
/// The share of walking speed left during an EMP or an ultimate.
pub(crate) const BUSY_SPEED: f32 = 0.45;
/// The share of walking speed left in shallow water.
pub(crate) const WADING_SPEED: f32 = 0.85;
/// The share of a change of speed that ice allows in one tick.
pub(crate) const ICE_GRIP: f32 = 0.06;

pub struct Dash {
    pub speed: f32,
    pub time: Ticks,
    pub cooldown: Ticks,
}

pub const DASH: Dash = Dash { speed: 12.0, time: Ticks(6.0), cooldown: Ticks::secs(2.0) };

pub struct Leap {
    pub distance: f32,
    pub time: Ticks,
    /// How long the landing leaves the hero open.
    pub landing: Ticks,
}

pub const LEAP: Leap = Leap { distance: 56.0, time: Ticks(20.0), landing: Ticks(10.0) };

pub struct Emp {
    pub radius: f32,
    pub time: Ticks,
    pub cooldown: Ticks,
    pub payload: Payload,
}

pub const EMP: Emp = Emp {
    radius: 80.0,
    time: Ticks(24.0),
    cooldown: Ticks::secs(7.0),
    payload: Payload::HARMLESS.causing(Affliction::Stun(Ticks::secs(3.0))),
};

pub struct EnergyShield {
    pub charges: u8,
    pub radius: f32,
    pub arc: Degrees,
    /// How long its picture takes to grow. It guards from the first tick.
    pub growth: Ticks,
    /// The wait, once it is lowered, before it starts to recharge.
    pub delay: Ticks,
    pub recharge: Ticks,
}

pub const ENERGY_SHIELD: EnergyShield = EnergyShield {
    charges: 7,
    radius: 18.0,
    arc: Degrees(150.0),
    growth: Ticks(6.0),
    delay: Ticks::secs(0.5),
    recharge: Ticks::secs(3.0),
};

pub const ENERGY_BLAST: Cone = Cone {
    reach: 96.0,
    arc: Degrees(30.0),
    payload: Payload { push: Push::Distance(64.0), ..Payload::damage(BLAST_DAMAGE * 0.4) },
};
pub(crate) const ENERGY_BLAST_COOLDOWN: Ticks = Ticks::secs(7.0);

pub(crate) const ULTIMATE_KILLS: u8 = 20;
pub(crate) const ULTIMATE_TIME: Ticks = Ticks::secs(5.0);

/// Fang's ultimate.
pub struct Storm {
    pub radius: f32,
    pub strike_interval: Ticks,
    pub strike: Payload,
    pub spray_interval: Ticks,
    pub spray: Missile,
}

pub const STORM: Storm = Storm {
    radius: 130.0,
    strike_interval: Ticks(12.0),
    strike: Payload::damage(100.0).of(Element::Psi).force(2.0),
    spray_interval: Ticks(2.0),
    spray: Missile { life: Ticks(18.0), ..Missile::new(Look::Spray, 7.0, Payload::damage(3.0)) },
};

/// Onimaru's ultimate.
pub struct Barrage {
    pub interval: Ticks,
    pub scatter: Degrees,
    pub shot: Missile,
}

pub(crate) const BARRAGE: Barrage = Barrage {
    interval: Ticks(5.0),
    scatter: Degrees(16.0),
    shot: Missile { radius: 7.0, ..Missile::new(Look::Barrage, 7.5, Payload::damage(40.0).force(1.5)) },
};
