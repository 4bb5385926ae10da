//! The words in which every attack is written: what it does (a payload) and how it gets there.

use serde::Serialize;

use super::words::Then;
use super::{Degrees, Force, Health, Projectile, Rank, Spell, Ticks};

/// What an attack does to whatever it reaches.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Payload {
    pub damage: Health,
    pub push: Push,
    pub element: Option<Element>,
    pub affliction: Option<Affliction>,
    /// A heavy hit cracks walls and stops time for an instant.
    pub heavy: bool,
}

impl Payload {
    pub(crate) const HARMLESS: Self =
        Self { damage: Health::ZERO, push: Push::None, element: None, affliction: None, heavy: false };

    pub const fn damage(amount: f32) -> Self {
        Self { damage: Health(amount), ..Self::HARMLESS }
    }

    pub(crate) const fn force(self, force: f32) -> Self {
        Self { push: Push::Force(Force(force)), ..self }
    }

    pub const fn of(self, element: Element) -> Self {
        Self { element: Some(element), ..self }
    }

    pub(crate) const fn causing(self, affliction: Affliction) -> Self {
        Self { affliction: Some(affliction), ..self }
    }

    pub(crate) const fn heavy(self) -> Self {
        Self { heavy: true, ..self }
    }

    /// This payload with its force multiplied.
    pub(crate) fn pushing(self, factor: f32) -> Self {
        match self.push {
            Push::Force(force) => Self { push: Push::Force(force * factor), ..self },
            _ => self,
        }
    }

    /// This payload with its damage multiplied.
    pub(crate) fn scaled(self, factor: f32) -> Self {
        Self { damage: self.damage * factor, ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Element {
    Fire,
    Shock,
    Water,
    Frost,
    /// Fang's weapons, which bite deeper into the wet and the frozen.
    Psi,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Burn {
    pub per_second: Health,
    pub time: Ticks,
    pub spreads: bool,
}

impl Burn {
    pub(crate) const SHORT: Self = Self { per_second: Health(12.0), time: Ticks::secs(2.0), spreads: false };
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Curse {
    pub per_second: Health,
    pub time: Ticks,
    /// How many times over its drain and its time can add up.
    pub stacks: u8,
}

/// What a hit tries to leave on its target.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub enum Affliction {
    Burn(Burn),
    Soak(Ticks),
    /// It slows the target by this share. Chills add up, and freeze it at 1.
    Chill(f32),
    Paralyse {
        time: Ticks,
        stun: Ticks,
    },
    Stun(Ticks),
    Curse(Curse),
    /// It slows the target for a time, and leaves no status.
    Slow(Ticks),
    /// It ends every status.
    Purge,
}

/// How a hit moves its target.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub enum Push {
    None,
    /// The target is thrown, less far the more it weighs.
    Force(Force),
    /// The target is moved this many pixels, whatever it weighs.
    Distance(f32),
    /// A small enemy is killed and sent flying, to explode. Any other is thrown by this force.
    Launch(Force),
    /// The target is thrown by this force, and a small enemy is turned round too.
    Gust(Force),
}

/// A payload that covers a circle.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Burst {
    pub radius: f32,
    pub payload: Payload,
}

/// A payload that covers a wedge in front of the hero.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Cone {
    pub reach: f32,
    pub arc: Degrees,
    pub payload: Payload,
}

/// Lightning that hops from enemy to enemy.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Chain {
    /// How far the first stroke goes.
    pub reach: f32,
    pub hop: f32,
    /// The share of the first stroke's damage that each hop loses.
    pub loss: f32,
    pub payload: Payload,
}

/// What a missile looks like. The simulation only passes this on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Look {
    /// An enemy's bullet.
    Bullet,
    Boss(Projectile),
    /// An enemy's bullet that has been sent back.
    Reflected,
    Rifle,
    /// A rifle shot with the punch orb.
    Punch,
    Cannon,
    /// The spray of Fang's ultimate.
    Spray,
    /// The barrage of Onimaru's ultimate.
    Barrage,
    Flay(Rank),
    Comet(Rank),
    Spell(Spell, Rank),
    Charged(Spell, Rank),
    /// A letter of a sentence.
    Word(Then),
}

/// What a missile does on meeting an enemy.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub enum Contact {
    Stop,
    Pierce,
    Glance(Ricochet),
}

/// How a missile glances off things toward the next enemy.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Ricochet {
    pub bounces: u8,
    /// The factor by which each bounce multiplies damage and speed.
    pub gain: f32,
    /// The most by which damage to a boss may have grown.
    pub boss_cap: f32,
    pub split: Option<Split>,
}

/// The lesser missiles that a glancing one becomes on its first impact.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Split {
    pub parts: u8,
    pub look: Look,
    pub radius: f32,
    pub damage: Health,
}

/// A payload that flies.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Missile {
    pub look: Look,
    pub speed: f32,
    pub radius: f32,
    pub life: Ticks,
    pub payload: Payload,
    pub contact: Contact,
    pub homes: bool,
    /// What it bursts into where it ends.
    pub burst: Option<Burst>,
    /// Health that the hero gains from its first hit.
    pub heals: Health,
}

impl Missile {
    /// A plain small shot, for tables to vary.
    pub const fn new(look: Look, speed: f32, payload: Payload) -> Self {
        Self {
            look,
            speed,
            radius: 3.0,
            life: Ticks::secs(1.2),
            payload,
            contact: Contact::Stop,
            homes: false,
            burst: None,
            heals: Health::ZERO,
        }
    }
}
