//! A hit: the one form in which anything harms, throws or afflicts anything else.

use glam::Vec2;
use serde::Serialize;

use super::shape::heading;
use super::{Area, Crowd, EnemyId, HeroId, Stage};
use crate::level::{Rect, ThingId};
use crate::rules::Reward;
use crate::rules::attack::Payload;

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
pub enum Manner {
    /// A body or a blade.
    Blow,
    Bullet,
    /// It fills an area, and so gets round shields.
    Burst,
    Beam,
    /// It comes from underfoot.
    Ground,
    /// A burn or a curse.
    Ailment,
    /// Nothing guards against it, and an enemy dies of it outright.
    Doom,
}

/// Whom a hit counts for, and what a kill by it pays.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Credit {
    /// The hero whose might strengthens the hit. With none, a kill pays the nearest hero.
    pub hero: Option<HeroId>,
    /// With none, a kill gives nothing at all: no energy, no experience and no drop.
    pub reward: Option<Reward>,
}

impl Credit {
    pub(crate) const WORLD: Self = Self { hero: None, reward: Some(Reward::PLAIN) };
    pub(crate) const NOBODY: Self = Self { hero: None, reward: None };
}

/// A hit that has no target yet.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Attack {
    pub payload: Payload,
    pub manner: Manner,
    pub credit: Credit,
    /// The enemy whose blow or thrown body it is.
    pub by: Option<EnemyId>,
}

impl Attack {
    pub fn new(payload: Payload, manner: Manner, credit: Credit) -> Self {
        Self { payload, manner, credit, by: None }
    }

    pub fn of_world(payload: Payload, manner: Manner) -> Self {
        Self::new(payload, manner, Credit::WORLD)
    }

    pub fn doom(credit: Credit) -> Self {
        Self::new(Payload::HARMLESS, Manner::Doom, credit)
    }

    pub fn by(self, enemy: EnemyId) -> Self {
        Self { by: Some(enemy), ..self }
    }
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Hit {
    pub attack: Attack,
    pub target: Target,
    /// The way that it throws.
    pub direction: Vec2,
}

/// The enemies in an area that can be seen from its centre, each with the way it would be thrown.
pub fn enemies_in<'a>(
    area: Area,
    stage: &'a Stage,
    crowd: &'a Crowd,
) -> impl Iterator<Item = (Target, Vec2)> + 'a {
    crowd
        .near(area.bounds())
        .filter(move |(_, enemy)| enemy.is_tangible() && area.touches(enemy.pos, enemy.radius()))
        .filter(move |(_, enemy)| enemy.is_in_sight_from(area.centre, &stage.terrain))
        .map(move |(id, enemy)| (Target::Enemy(id), (enemy.pos - area.centre).normalize_or(area.direction)))
}

/// The breakables and mechanisms in an area.
pub fn things_in(area: Area, stage: &Stage) -> impl Iterator<Item = (Target, Vec2)> + '_ {
    let reached = move |rect: Rect| {
        let nearest = rect.nearest(area.centre);
        let straight_ahead = rect.nearest(area.centre + area.direction * nearest.distance(area.centre));
        [nearest, straight_ahead, rect.centre()]
            .into_iter()
            .any(|point| area.touches(point, 2.0) && stage.terrain.sees_thing(area.centre, point, rect))
    };
    stage
        .strikable()
        .filter(move |(_, thing)| reached(thing.rect))
        .map(move |(id, thing)| (Target::Thing(id), heading(area.centre, thing.pos())))
}
