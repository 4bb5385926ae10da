//! A hit: the one form in which anything harms, throws or afflicts anything else.

use glam::Vec2;
use serde::Serialize;

use super::{Area, Culprit, EnemyId, HeroId, Means};
use crate::level::ThingId;
use crate::rules::attack::Payload;
use crate::rules::{Form, Reward};

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub enum Target {
    Hero(HeroId),
    Enemy(EnemyId),
    Thing(ThingId),
    /// A decoy, by its place in the list.
    Decoy(usize),
    Ground(Area),
}

/// How a hit arrives, which decides what can guard against it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum HitKind {
    /// It is struck by a body or a blade.
    Blow,
    Bullet,
    /// It fills an area, and so gets round shields.
    Burst,
    Beam,
    /// It comes from underfoot.
    Ground,
    /// It is the drain of a burn or a curse.
    Ailment,
    /// Nothing guards against it, and an enemy dies of it outright.
    Doom,
}

/// Whom a hit counts for, and what a kill by it pays.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Credit {
    /// The hero whose might strengthens the hit. With none, a kill pays the nearest hero.
    pub hero: Option<HeroId>,
    /// What a kill pays. With none, it gives nothing at all: no energy, no experience and no drop.
    pub reward: Option<Reward>,
    /// The form that the hero attacked in, which an enemy may resist.
    pub form: Option<Form>,
    /// Whether it is the doing of words, so that nothing that comes of it sets off a sentence.
    pub worded: bool,
    /// What he attacked with. Play never depends on it, so it is not in the hash.
    #[serde(skip)]
    pub means: Option<Means>,
}

impl Credit {
    pub(crate) const WORLD: Self = Self { reward: Some(Reward::PLAIN), ..Self::NOBODY };
    pub(crate) const NOBODY: Self = Self { hero: None, reward: None, form: None, worded: false, means: None };
}

/// A hit that has no target yet.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Attack {
    pub payload: Payload,
    pub manner: HitKind,
    pub credit: Credit,
    /// The enemy whose blow or thrown body it is.
    pub by: Option<EnemyId>,
    /// What a hero who dies of it is told.
    #[serde(skip)]
    pub culprit: Option<Culprit>,
}

impl Attack {
    pub fn new(payload: Payload, manner: HitKind, credit: Credit) -> Self {
        Self { payload, manner, credit, by: None, culprit: None }
    }

    pub fn of_world(payload: Payload, manner: HitKind) -> Self {
        Self::new(payload, manner, Credit::WORLD)
    }

    pub fn doom(credit: Credit) -> Self {
        Self::new(Payload::HARMLESS, HitKind::Doom, credit)
    }

    pub fn by(self, enemy: EnemyId) -> Self {
        Self { by: Some(enemy), ..self }
    }

    pub fn blaming(self, culprit: impl Into<Culprit>) -> Self {
        Self { culprit: Some(culprit.into()), ..self }
    }
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Hit {
    pub attack: Attack,
    pub target: Target,
    /// The way that it throws.
    pub direction: Vec2,
}
