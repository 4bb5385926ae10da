//! Onimaru's decoys: a sigil until he steps off it, then a hologram that draws enemies.

use glam::Vec2;
use serde::Serialize;

use super::hit::Credit;
use super::{HeroId, Means};
use crate::rules::spells::Hologram;
use crate::rules::{Form, Health, Rank, Reward, Spell, Ticks};

/// How long after rising it first fires.
const FIRST_SHOT: Ticks = Ticks::secs(0.5);

#[derive(Clone, Debug, Serialize)]
pub struct Decoy {
    pub caster: HeroId,
    pub hologram: Hologram,
    pub rank: Rank,
    pub pos: Vec2,
    pub facing: Vec2,
    pub health: Health,
    /// Whether the sigil has become a hologram.
    pub standing: bool,
    /// How long it has stood.
    pub age: Ticks,
    /// The time until its next shot.
    pub(super) reload: Ticks,
    /// The credit for its shots.
    pub(super) credit: Credit,
}

impl Decoy {
    pub(crate) const RADIUS: f32 = 6.0;

    /// The nearest of `decoys` that draws an enemy at `pos`.
    pub(super) fn nearest_to_lure(decoys: &[Self], pos: Vec2) -> Option<&Self> {
        let distance = |decoy: &&Self| decoy.pos.distance(pos);
        let lures = decoys.iter().filter(|decoy| decoy.standing && distance(decoy) <= decoy.hologram.lure);
        lures.min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }

    pub(super) fn new(hologram: Hologram, rank: Rank, pos: Vec2, facing: Vec2, caster: HeroId) -> Self {
        Self {
            caster,
            credit: Credit {
                hero: Some(caster),
                reward: Some(Reward::charging(Form::Onimaru)),
                form: Some(Form::Onimaru),
                worded: false,
                means: Some(Means::Spell(Spell::Decoy)),
            },
            hologram,
            rank,
            pos,
            facing,
            health: hologram.health,
            standing: false,
            age: Ticks::ZERO,
            reload: FIRST_SHOT,
        }
    }

    pub(super) fn wound(&mut self, damage: Health) {
        self.health -= damage;
    }
}
