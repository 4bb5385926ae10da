//! Thrown enemies: how they slide, what they knock into, and how a launched one ends.

use glam::Vec2;

use crate::field::hit::Attack;
use crate::field::motion::FRICTION;
use crate::field::outbox::Outbox;
use crate::field::phase::reach;
use crate::field::{Area, Crowd, Enemy, EnemyId, Event, Gait, HitKind, Life, Stage, Target};
use crate::rules::attack::{Payload, Push};
use crate::rules::enemies::CHAIN_SHARE;
use crate::rules::weapons::LAUNCH_BURST;
use crate::rules::{Force, Ticks};

/// Below this speed a throw is over.
const SETTLING_SPEED: f32 = 0.1;
/// Above this speed an enemy cannot walk, and hurts those that it hits.
const TUMBLING_SPEED: f32 = 1.0;
/// Above this speed an enemy rebounds from a wall, and a launched one bursts on it.
const CRASHING_SPEED: f32 = 3.0;
/// The share of its speed that a thrown body keeps after a collision.
const REBOUND: f32 = 0.4;

/// Moves a thrown enemy, and says whether that keeps it from walking.
pub fn fly(enemy: &mut Enemy, stage: &Stage, elapsed: Ticks, out: &mut Outbox) -> bool {
    let Some(mut throw) = enemy.throw.take() else { return false };
    let speed = throw.velocity.length();
    let settles = speed < SETTLING_SPEED;
    // The last step covers all the way that is left, so that a fixed distance comes out exact.
    let step = throw.velocity * if settles { 1.0 / FRICTION } else { elapsed.0 };
    enemy.velocity = throw.velocity;
    if enemy.flies() {
        enemy.pos += step;
    } else {
        let gait = if enemy.kind.is_boss() || enemy.champion { Gait::Careful } else { Gait::Headlong };
        let moved = enemy.body(stage, gait).slide(enemy.pos, step);
        enemy.pos = moved.pos;
        if moved.bumped && speed > CRASHING_SPEED {
            throw.velocity *= REBOUND;
            out.emit(Event::EnemyCrashed { kind: enemy.kind, pos: enemy.pos });
            if throw.launched {
                enemy.life = Life::Dying { left: Ticks::ZERO };
            }
        }
    }
    if !throw.launched {
        throw.velocity *= 1.0 - FRICTION * elapsed.0;
    }
    let tumbling = throw.helpless || speed > TUMBLING_SPEED;
    enemy.throw = (!settles).then_some(throw);
    tumbling
}

/// Whether a thrown enemy would knock into `other`, which it touches.
pub fn collides(enemy: &Enemy, other: EnemyId, toward: Vec2) -> bool {
    enemy.throw.as_ref().is_some_and(|throw| {
        throw.velocity.length() > TUMBLING_SPEED
            && throw.velocity.dot(toward) > 0.0
            && !throw.helpless
            && !throw.spared.contains(&other)
    })
}

/// Passes lessened force and damage down the chain. A launched enemy ends there instead.
pub fn collide(id: EnemyId, enemy: &mut Enemy, other: EnemyId, toward: Vec2, out: &mut Outbox) {
    let Some(throw) = &mut enemy.throw else { return };
    if throw.launched {
        enemy.life = Life::Dying { left: Ticks::ZERO };
        return;
    }
    let force = Force(throw.velocity.length() * enemy.weight) * CHAIN_SHARE;
    let payload =
        Payload { damage: throw.damage * CHAIN_SHARE, push: Push::Force(force), ..Payload::HARMLESS };
    let direction = (throw.velocity.normalize() + toward).normalize_or(toward);
    out.strike(Attack::new(payload, HitKind::Burst, enemy.credit).by(id), Target::Enemy(other), direction);
    throw.spared.push(other);
    throw.velocity *= REBOUND;
}

/// The burst counts for the attack that launched it.
pub fn explode(enemy: &Enemy, stage: &Stage, crowd: &Crowd, out: &mut Outbox) {
    let attack = Attack::new(LAUNCH_BURST.payload, HitKind::Burst, enemy.credit);
    reach::sweep(attack, Area::circle(enemy.pos, LAUNCH_BURST.radius), stage, crowd, out);
    out.emit(Event::Burst { look: None, pos: enemy.pos, radius: LAUNCH_BURST.radius });
}
