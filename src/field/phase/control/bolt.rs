//! Chain lightning: a first stroke along the aim, then hops from enemy to enemy.

use glam::Vec2;

use super::{Surroundings, aim};
use crate::field::hit::{Attack, Credit};
use crate::field::outbox::Outbox;
use crate::field::phase::reach;
use crate::field::shape::heading;
use crate::field::{Area, Enemy, Hero, HeroEvent, HitKind, Stage, Target};
use crate::level::{CELL, Ground};
use crate::rules::Rank;
use crate::rules::attack::Chain;

/// A stroke with no target passes over water nearer than this, and earths itself in the first beyond.
const NEAREST_EARTH: f32 = 24.0;

pub fn strike(
    chain: &Chain,
    rank: Rank,
    credit: Credit,
    hero: &Hero,
    around: &Surroundings,
    out: &mut Outbox,
) {
    let Surroundings { stage, crowd, .. } = around;
    let attack = |power| Attack::new(chain.payload.scaled(power), HitKind::Bullet, credit);
    let aimed = hero.target.and_then(|target| Some((target, aim::body_of(target, around)?.0)));
    let mut next = aimed.filter(|(_, pos)| pos.distance(hero.pos) <= chain.reach);
    let mut ends = Vec::new();
    if next.is_none() {
        let to = earth(hero.pos, hero.aim, chain.reach, stage);
        out.strike_all(attack(1.0), reach::things_in(Area::circle(to, CELL / 2.0), stage));
        out.report(hero.id, HeroEvent::Arced { from: hero.pos, to, power: 1.0, rank });
        ends.push(to);
    }

    let (mut from, mut power, mut struck) = (hero.pos, 1.0, Vec::new());
    while let Some((target, to)) = next.filter(|_| power > 0.0) {
        out.strike(attack(power), target, heading(from, to));
        out.report(hero.id, HeroEvent::Arced { from, to, power, rank });
        struck.push(target);
        ends.push(to);
        (from, power) = (to, power - chain.loss);
        let fresh = |id, enemy: &Enemy| {
            !struck.contains(&Target::Enemy(id)) && enemy.is_in_sight_from(to, &stage.terrain)
        };
        next = crowd.nearest(to, chain.hop, fresh).map(|(id, enemy)| (Target::Enemy(id), enemy.pos));
    }
    if let Some(&wet) = ends.iter().find(|&&end| stage.terrain.ground().at(end) == Ground::Water) {
        out.strike(attack(1.0), Target::Ground(Area::circle(wet, CELL)), Vec2::ZERO);
    }
}

/// Where a stroke with no target ends: in water, at a wall, or at its full reach.
fn earth(from: Vec2, direction: Vec2, reach: f32, stage: &Stage) -> Vec2 {
    let far = from + direction * reach;
    let end = stage.terrain.trace(from, far).map_or(far, |impact| impact.point);
    let steps = ((end.distance(from) - NEAREST_EARTH) / CELL).ceil() as u32;
    let mut points = (0..steps).map(|step| from + direction * (NEAREST_EARTH + step as f32 * CELL));
    points.find(|&point| stage.terrain.ground().at(point) == Ground::Water).unwrap_or(end)
}
