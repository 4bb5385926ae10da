//! Onimaru's decoys: a sigil until he steps off it, then a hologram that draws enemies.

use std::f32::consts::FRAC_PI_4;

use glam::Vec2;
use serde::Serialize;

use super::hit::Credit;
use super::outbox::Outbox;
use super::{Crowd, Event, Hero, HeroId, Heroes};
use crate::rules::spells::Hologram;
use crate::rules::{Health, Rank, Ticks};

/// How far its caster must step from a sigil for it to rise.
const STEP_OFF: f32 = 14.0;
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
    reload: Ticks,
    /// The credit for its shots.
    credit: Credit,
}

impl Decoy {
    pub(crate) const RADIUS: f32 = 6.0;

    pub(super) fn new(hologram: Hologram, rank: Rank, caster: &Hero) -> Self {
        Self {
            caster: caster.id,
            credit: caster.usual_credit(),
            hologram,
            rank,
            pos: caster.pos,
            facing: caster.facing,
            health: hologram.health,
            standing: false,
            age: Ticks::ZERO,
            reload: FIRST_SHOT,
        }
    }

    pub(super) fn wound(&mut self, damage: Health) {
        self.health -= damage;
    }

    fn stand(&mut self, crowd: &Crowd, elapsed: Ticks, out: &mut Outbox) {
        self.age += elapsed;
        if self.hologram.turns
            && let Some((_, enemy)) = crowd.nearest(self.pos, self.hologram.lure, |_, _| true)
        {
            let compass_point = ((enemy.pos - self.pos).to_angle() / FRAC_PI_4).round();
            self.facing = Vec2::from_angle(compass_point * FRAC_PI_4);
        }
        if let Some(shot) = self.hologram.shot
            && self.reload.run(elapsed)
        {
            self.reload = self.hologram.interval;
            out.fire(shot, self.pos, self.facing, self.credit);
        }
    }
}

pub fn run(decoys: &mut Vec<Decoy>, heroes: &Heroes, crowd: &Crowd, elapsed: Ticks, out: &mut Outbox) {
    decoys.append(&mut out.decoys);
    decoys.retain_mut(|decoy| {
        if decoy.standing {
            decoy.stand(crowd, elapsed, out);
        } else if decoy.pos.distance(heroes[decoy.caster].pos) >= STEP_OFF {
            decoy.standing = true;
            out.emit(Event::DecoyRose { pos: decoy.pos });
        }
        let lasts = decoy.health > Health::ZERO && decoy.age < decoy.hologram.life;
        if !lasts {
            out.emit(Event::DecoyFell { pos: decoy.pos });
        }
        lasts
    });
}
