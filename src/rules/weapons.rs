//! Fang's sabre, rifle and cannon, and what the orbs make of them.

use super::attack::{Burst, Cone, Look, Missile, Payload, Push};
use super::{Build, Degrees, Element, Energy, Force, Health, Orb, Ticks};

/// How long the attack button is held before a charge begins.
pub(crate) const HOLD: Ticks = Ticks(12.0);
/// How far the auto-target looks.
pub(crate) const TARGET_RANGE: f32 = 220.0;

pub struct Sabre {
    pub reach: f32,
    pub orb_reach: f32,
    pub arc: Degrees,
    pub damage: Health,
    pub charged_damage: Health,
    pub force: Force,
    /// How long the blade is out, cutting and reflecting.
    pub swing: Ticks,
    pub cooldown: Ticks,
    pub charge: Ticks,
}

pub const SABRE: Sabre = Sabre {
    reach: 30.0,
    orb_reach: 44.0,
    arc: Degrees(75.0),
    damage: Health(36.0),
    charged_damage: Health(72.0),
    force: Force(1.8),
    swing: Ticks(9.0),
    cooldown: Ticks(18.0),
    charge: Ticks(45.0),
};

impl Sabre {
    pub fn reach(&self, build: &Build) -> f32 {
        if build.orbs.contains(&Orb::Reach) { self.orb_reach } else { self.reach }
    }

    /// A swing with `charge` from 0 (a tap) to 1.
    pub(crate) fn cut(&self, build: &Build, charge: f32) -> Cone {
        let launches = build.orbs.contains(&Orb::Launch);
        let payload = Payload {
            damage: self.damage.lerp(self.charged_damage, charge),
            push: if launches { Push::Launch(self.force) } else { Push::Force(self.force) },
            ..Payload::HARMLESS.of(Element::Psi).heavy()
        };
        Cone { reach: self.reach(build), arc: self.arc.lerp(Degrees::FULL_TURN, charge), payload }
    }
}

/// How fast the launch orb sends a small enemy off.
pub(crate) const LAUNCH_SPEED: f32 = 8.0;
/// What a launched enemy explodes into.
pub const LAUNCH_BURST: Burst = Burst { radius: 32.0, payload: Payload::damage(40.0).force(3.0) };

/// An enemy's bullet once the hero has sent it back.
pub(crate) const REFLECTED: Missile =
    Missile { life: Ticks::secs(3.0), ..Missile::new(Look::Reflected, 4.0, Payload::damage(30.0)) };

pub struct Rifle {
    pub cost: Energy,
    /// How long one tap keeps it firing.
    pub stream: Ticks,
    pub interval: Ticks,
    pub shot: Missile,
    pub orb_shot: Missile,
}

pub const RIFLE: Rifle = Rifle {
    cost: Energy(10.0),
    stream: Ticks(66.0),
    interval: Ticks(6.0),
    shot: Missile::new(Look::Rifle, 6.0, Payload::damage(4.0).of(Element::Psi)),
    orb_shot: Missile::new(Look::Punch, 6.0, Payload::damage(6.0).of(Element::Psi).force(0.7)),
};

impl Rifle {
    pub(crate) fn shot(&self, build: &Build) -> Missile {
        if build.orbs.contains(&Orb::Punch) { self.orb_shot } else { self.shot }
    }
}

/// The cannon. Each pair is the value with no charge and with a full one.
pub struct Cannon {
    pub charge: Ticks,
    /// S drained by a full charge.
    pub cost: Energy,
    pub speed: f32,
    pub damage: [Health; 2],
    pub force: [Force; 2],
    pub radius: [f32; 2],
}

pub const CANNON: Cannon = Cannon {
    charge: Ticks(60.0),
    cost: Energy(20.0),
    speed: 4.5,
    damage: [Health(12.0), Health(70.0)],
    force: [Force(2.0), Force(6.5)],
    radius: [16.0, 44.0],
};

impl Cannon {
    /// A shot with `charge` from 0 to 1.
    pub(crate) fn shot(&self, build: &Build, charge: f32) -> Missile {
        let payload = Payload {
            damage: self.damage[0].lerp(self.damage[1], charge),
            push: Push::Force(self.force[0].lerp(self.force[1], charge)),
            ..Payload::HARMLESS.of(Element::Psi).heavy()
        };
        let radius = self.radius[0] + (self.radius[1] - self.radius[0]) * charge;
        Missile {
            radius: 3.0 + 4.0 * charge,
            homes: build.orbs.contains(&Orb::Seek),
            burst: Some(Burst { radius, payload }),
            ..Missile::new(Look::Cannon, self.speed, Payload::HARMLESS)
        }
    }
}
