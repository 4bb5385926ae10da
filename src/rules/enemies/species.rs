//! The terms in which an enemy's row is written.

use super::Affinity;
use crate::rules::attack::{Look, Missile, Payload};
use crate::rules::elements::Resistance;
use crate::rules::{Element, Experience, Form, Health, Ticks};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stature {
    /// The launch orb kills it outright, and a gust turns it round.
    Small,
    Large,
    Boss,
    Invulnerable,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Footing {
    Walks,
    /// It cannot be thrown.
    Rooted,
    /// It ignores terrain, floor hazards and other enemies.
    Flies,
}

/// What it needs if its attacks are to get to a hero.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AttackReach {
    /// It needs open ground all the way.
    Close,
    /// It needs to see him.
    Sight,
    /// Its attacks go over walls.
    Overhead,
}

/// The hero whose attacks glance off it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Resists {
    Neither,
    Always(Form),
    /// It is a mimic: it takes the likeness of whichever hero has been hurting it, and resists him.
    ItsLikeness,
}

/// One kind of enemy's row.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Species {
    pub stature: Stature,
    pub footing: Footing,
    pub reach: AttackReach,
    pub resists: Resists,
    pub health: Health,
    /// How hard it is to throw: the speed of a throw is its force over this.
    pub weight: f32,
    /// The share of damage that it shrugs off, from 0 to 1.
    pub defence: f32,
    /// The radius of its hit box, in pixels.
    pub radius: f32,
    /// How fast it walks or flies, in pixels a tick.
    pub speed: f32,
    /// The damage of its body.
    pub touch: Health,
    /// The damage of its charge, slam or other blow.
    pub blow: Health,
    /// The damage of one of its bullets.
    pub bullet: Health,
    pub experience: Experience,
    /// Whether it is only there to be practised on. It pays nothing, and is back on the next visit.
    pub for_practice: bool,
    /// What elements do to it, beyond the usual.
    pub affinities: &'static [(Element, Affinity)],
}

impl Species {
    pub(crate) fn resistance(&self) -> Resistance {
        Resistance { boss: self.stature == Stature::Boss, defence: self.defence }
    }

    pub fn bullet(&self, speed: f32) -> Missile {
        let payload = Payload { damage: self.bullet, ..Payload::HARMLESS.force(3.0) };
        Missile { life: Ticks::secs(7.0), ..Missile::new(Look::Bullet, speed, payload) }
    }
}

/// What a row has where it says nothing else.
pub(super) const PLAIN: Species = Species {
    stature: Stature::Small,
    footing: Footing::Walks,
    reach: AttackReach::Close,
    resists: Resists::Neither,
    health: Health(1000.0),
    weight: 1.0,
    defence: 0.0,
    radius: 7.0,
    speed: 0.0,
    touch: Health::ZERO,
    blow: Health::ZERO,
    bullet: Health::ZERO,
    experience: Experience::ZERO,
    for_practice: false,
    affinities: &[],
};
