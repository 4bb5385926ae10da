//! Things in flight: the heroes' missiles and the enemies' bullets.

use glam::Vec2;
use serde::Serialize;

use super::hit::Credit;
use super::{Culprit, EnemyId};
use crate::rules::attack::{Look, Missile};
use crate::rules::words::SLOWED_PACE;
use crate::rules::{Projectile, Ticks};

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub enum ShotSide {
    Hero(Credit),
    /// It is the bullet of this enemy.
    Foe(EnemyId),
}

/// The way that a projectile turns, if it is of a kind that curls.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Spin {
    Clockwise,
    Anticlockwise,
}

#[derive(Clone, Debug, Serialize)]
pub struct Shot {
    pub missile: Missile,
    pub side: ShotSide,
    pub pos: Vec2,
    pub velocity: Vec2,
    pub age: Ticks,
    /// How many times it has glanced off something.
    pub bounces: u8,
    /// A bullet that Quick has made miss.
    pub evaded: bool,
    /// While this runs, a bullet is held back by a sentence's bubble.
    pub slowed: Ticks,
    /// The enemy that fired it, which may be long dead when it lands.
    #[serde(skip)]
    pub culprit: Option<Culprit>,
    /// What a boss's shot steers by.
    pub(super) course: Option<(Projectile, Spin)>,
    /// How many times as fast as its row says a boss's shot flies.
    pub(super) haste: f32,
    /// The enemies that it has hit and may not hit again.
    pub(super) struck: Vec<EnemyId>,
}

impl Shot {
    pub fn new(missile: Missile, pos: Vec2, direction: Vec2, side: ShotSide) -> Self {
        let velocity = direction * missile.speed;
        Self {
            missile,
            side,
            pos,
            velocity,
            age: Ticks::ZERO,
            bounces: 0,
            evaded: false,
            slowed: Ticks::ZERO,
            culprit: None,
            course: None,
            haste: 1.0,
            struck: Vec::new(),
        }
    }

    /// A boss's projectile that sets off from this shot's place, with its harm and its owner.
    pub(super) fn launch(&self, projectile: Projectile, spin: Spin, direction: Vec2) -> Self {
        let flight = projectile.flight();
        let missile = Missile {
            radius: flight.radius,
            life: flight.life,
            ..Missile::new(Look::Boss(projectile), flight.speed[0] * self.haste, self.missile.payload)
        };
        let course = Some((projectile, spin));
        Self {
            course,
            culprit: self.culprit,
            haste: self.haste,
            ..Self::new(missile, self.pos, direction, self.side)
        }
    }

    pub fn is_hostile(&self) -> bool {
        matches!(self.side, ShotSide::Foe(_))
    }

    /// The share of the world's time that passes for it.
    pub fn pace(&self) -> f32 {
        if self.slowed.is_running() { SLOWED_PACE } else { 1.0 }
    }

    pub fn direction(&self) -> Vec2 {
        self.velocity.normalize_or(Vec2::Y)
    }
}
