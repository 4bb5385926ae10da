//! What comes of bodies touching: jostling, chains, spreading fire, wards, and harm to the heroes.

use glam::Vec2;

use super::flight;
use crate::field::hit::Attack;
use crate::field::outbox::Outbox;
use crate::field::shape::heading;
use crate::field::{
    Crowd, Decoy, Enemy, EnemyId, Gait, Guard, Hero, HeroEvent, HitKind, Means, Pose, Stage, Target,
};
use crate::level::Rect;
use crate::rules::attack::{Affliction, Payload};
use crate::rules::elements::Status;
use crate::rules::enemies::{BLOW_FORCE, WARD_RANGE};
use crate::rules::powers::RAM;
use crate::rules::skills::WALK_SPEED;
use crate::rules::{Element, Health, Power, Ticks};

/// How fast overlapping walkers edge apart.
const JOSTLE: f32 = 0.35;
/// Bodies this far apart still count as touching, for fire.
const SPARK_GAP: f32 = 3.0;
/// How many neighbours one enemy deals with in a tick, which bounds the cost of a heap.
const MOST_NEIGHBOURS: usize = 8;
/// How many enemies one looks through to find its neighbours, or the allies to ward.
const MOST_CANDIDATES: usize = 256;
/// How long an enemy's body is harmless after a blow on a decoy or a ramming.
pub const SPENT: Ticks = Ticks::secs(0.7);

pub fn among_enemies(crowd: &mut Crowd, stage: &Stage, elapsed: Ticks, out: &mut Outbox) {
    let mut touching = Vec::new();
    for index in 0..crowd.bodies().len() {
        let (id, pos, radius) = crowd.bodies()[index];
        let enemy = &crowd[id];
        if enemy.stance.wards && enemy.ailments.pace() > 0.0 && !enemy.is_dying() {
            ward(id, pos, crowd);
        }
        if crowd[id].stance.wards_boss {
            ward_boss(id, crowd);
        }
        if crowd[id].flies() || crowd[id].stance.guard == Guard::Aloft {
            continue;
        }
        let touches = |&(other_id, other): &(EnemyId, &Enemy)| {
            let near = other.pos.distance(pos) < radius + other.radius() + SPARK_GAP;
            other_id != id && near && !other.flies() && other.is_tangible()
        };
        touching.clear();
        let candidates = crowd.near(Rect::around(pos, radius + SPARK_GAP)).take(MOST_CANDIDATES);
        touching.extend(candidates.filter(touches).take(MOST_NEIGHBOURS).map(|(other, _)| other));
        let mut jostle = Vec2::ZERO;
        for &other in &touching {
            jostle += meet(id, other, crowd, out);
        }
        let enemy = &crowd[id];
        if jostle != Vec2::ZERO
            && enemy.species().speed > 0.0
            && !enemy.kind.is_boss()
            && enemy.ailments.pace() > 0.0
        {
            let step = jostle.clamp_length_max(1.0) * JOSTLE * elapsed.0;
            crowd[id].pos = enemy.body(stage, Gait::Careful).slide(enemy.pos, step).pos;
        }
    }
}

/// What one enemy does to another that it touches. Returns the way that it should edge off.
fn meet(id: EnemyId, other_id: EnemyId, crowd: &mut Crowd, out: &mut Outbox) -> Vec2 {
    let (enemy, other) = (&crowd[id], &crowd[other_id]);
    let toward = heading(enemy.pos, other.pos);
    if let Some(burn) = enemy.ailments.contagion()
        && !other.ailments.has(Status::Burning)
        && !other.flinch.is_running()
        && other.casing.is_none()
    {
        // It passes on only the time that it has left, so a huddle cannot keep itself alight for ever.
        let fire = Payload::HARMLESS.of(Element::Fire).causing(Affliction::Burn(burn));
        out.strike(Attack::new(fire, HitKind::Ailment, enemy.credit), Target::Enemy(other_id), toward);
    }
    if enemy.pos.distance(other.pos) >= enemy.radius() + other.radius() {
        return Vec2::ZERO;
    }
    if flight::collides(enemy, other_id, toward) {
        flight::collide(id, &mut crowd[id], other_id, toward, out);
    }
    -toward
}

/// Lets a spinner shield the lesser allies within its threads' reach.
fn ward(spinner: EnemyId, pos: Vec2, crowd: &mut Crowd) {
    let is_warded = |(_, ally): &(EnemyId, &Enemy)| {
        ally.kind != crowd[spinner].kind
            && ally.kind.is_quarry()
            && !ally.kind.is_boss()
            && ally.pos.distance(pos) <= WARD_RANGE
    };
    let near = crowd.near(Rect::around(pos, WARD_RANGE)).take(MOST_CANDIDATES);
    for ally in near.filter(is_warded).map(|(ally, _)| ally).collect::<Vec<_>>() {
        crowd[ally].ward = Some(spinner);
    }
}

fn ward_boss(warden: EnemyId, crowd: &mut Crowd) {
    let is_warded = |(_, boss): &(EnemyId, &Enemy)| boss.kind.is_boss() && boss.lock == crowd[warden].lock;
    if let Some(boss) = { crowd.active().find(is_warded).map(|(boss, _)| boss) } {
        crowd[boss].ward = Some(warden);
    }
}

pub fn with_hero(crowd: &mut Crowd, hero: &mut Hero, out: &mut Outbox) {
    for id in touching(crowd, hero.pos, hero.radius()) {
        let enemy = &mut crowd[id];
        let toward = heading(hero.pos, enemy.pos);
        if enemy.is_tangible()
            && let Some(momentum) = hero.powers.spend_momentum(hero.velocity.dot(toward) > 0.0)
        {
            enemy.spent = SPENT;
            let credit = hero.usual_credit(Means::Power(Power::Quick));
            let ram = Attack::new(RAM.scaled(momentum).pushing(momentum), HitKind::Blow, credit);
            out.strike(ram, Target::Enemy(id), toward);
            out.report(hero.id, HeroEvent::Rammed { pos: enemy.pos });
        }
        // A dazed boss does no harm, but a hero must not be lost under it, nor be there when it rises.
        if enemy.kind.is_boss() && enemy.stance.pose == Pose::Dazed {
            hero.push(-toward * WALK_SPEED);
        }
        blow(id, enemy, Target::Hero(hero.id), -toward, out);
    }
}

pub fn with_decoys(crowd: &mut Crowd, decoys: &[Decoy], out: &mut Outbox) {
    for (index, decoy) in decoys.iter().enumerate().filter(|(_, decoy)| decoy.standing) {
        for id in touching(crowd, decoy.pos, Decoy::RADIUS) {
            let enemy = &mut crowd[id];
            if blow(id, enemy, Target::Decoy(index), heading(enemy.pos, decoy.pos), out) {
                enemy.spent = SPENT;
            }
        }
    }
}

fn touching(crowd: &Crowd, pos: Vec2, radius: f32) -> Vec<EnemyId> {
    let near = crowd.near(Rect::around(pos, radius));
    near.filter(|(_, enemy)| enemy.pos.distance(pos) < radius + enemy.radius()).map(|(id, _)| id).collect()
}

/// Strikes with an enemy's body, and says whether it had any harm in it.
pub fn blow(id: EnemyId, enemy: &Enemy, target: Target, direction: Vec2, out: &mut Outbox) -> bool {
    let damage = enemy.harm();
    let harmful = damage > Health::ZERO;
    if harmful {
        let payload = Payload { damage, ..Payload::HARMLESS.force(BLOW_FORCE) };
        out.strike(
            Attack::of_world(payload, HitKind::Blow).by(id).blaming(enemy.culprit()),
            target,
            direction,
        );
    }
    harmful
}
