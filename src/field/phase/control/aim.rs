//! Which way the hero faces, and the auto-target.

use glam::Vec2;

use super::Surroundings;
use crate::field::{Hero, Target};
use crate::input::Input;
use crate::level::{CELL, Rect, ThingKind};
use crate::rules::Build;
use crate::rules::weapons::{SABRE, TARGET_RANGE};

/// How much farther an enemy seems when it is at right angles to the way he faces.
const TURNING: f32 = 0.7;
/// `TURNING` for what has to be pointed at. It is large so that of two nearly in line, either can be picked.
const POINTED_TURNING: f32 = 60.0;
/// How much nearer the present target seems, so that the reticle does not flicker.
const STICKINESS: f32 = 0.75;
/// How much nearer an enemy within the sabre's reach seems.
const URGENCY: f32 = 0.4;
/// How much farther a mechanism seems than an enemy.
const MECHANISM_PENALTY: f32 = 1.3;
/// The cosine within which a mechanism counts as faced, or an enemy as pointed at by the stick.
const FACED: f32 = 0.86;

pub fn turn(hero: &mut Hero, input: &Input) {
    if hero.is_alive() && !hero.is_busy() {
        hero.facing = input.aim.vector().normalize_or(input.direction().normalize_or(hero.facing));
    }
}

pub fn take(hero: &mut Hero, input: &Input, around: &Surroundings) {
    if hero.skills.ultimate.is_some() || !hero.is_alive() {
        hero.target = None;
        return;
    }
    // He cannot turn to another, but keeping the target lets a tap be the sabre on one that he has just stunned.
    if hero.is_busy() {
        hero.target = hero.target.filter(|&target| body_of(target, around).is_some());
        return;
    }
    let steered = input.aim.vector() != Vec2::ZERO;
    hero.target = choose(hero, steered, around);
    let toward = hero.target.and_then(|target| body_of(target, around)).map(|(pos, _)| pos - hero.pos);
    hero.aim = toward.filter(|_| !steered).and_then(Vec2::try_normalize).unwrap_or(hero.facing);
}

/// A target's centre and radius.
pub fn body_of(target: Target, around: &Surroundings) -> Option<(Vec2, f32)> {
    match target {
        Target::Enemy(id) => around.crowd.get(id).map(|enemy| (enemy.pos, enemy.radius())),
        Target::Thing(id) => Some((around.stage.level().thing(id).pos(), CELL)),
        _ => None,
    }
}

pub fn within_sabre_range(hero: &Hero, (pos, radius): (Vec2, f32), build: &Build) -> bool {
    pos.distance(hero.pos) - radius <= SABRE.reach(build)
}

fn choose(hero: &Hero, steered: bool, around: &Surroundings) -> Option<Target> {
    let Surroundings { stage, crowd, .. } = around;
    let screen = stage.screen();
    let mut best = (None, f32::MAX);
    let mut weigh = |target, pos: Vec2, penalty: f32, must_face: bool, in_sight: &dyn Fn() -> bool| {
        let (distance, ahead) =
            (pos.distance(hero.pos), (pos - hero.pos).normalize_or(hero.facing).dot(hero.facing));
        let turning = 1.0 + (1.0 - ahead) * if must_face { POINTED_TURNING } else { TURNING };
        let seeming =
            distance * turning * penalty * if hero.target == Some(target) { STICKINESS } else { 1.0 };
        let eligible = distance <= TARGET_RANGE && screen.contains(pos) && (ahead >= FACED || !must_face);
        if eligible && seeming < best.1 && in_sight() {
            best = (Some(target), seeming);
        }
    };
    for (id, enemy) in
        crowd.near(Rect::around(hero.pos, TARGET_RANGE)).filter(|(_, enemy)| enemy.is_vulnerable())
    {
        let penalty =
            if within_sabre_range(hero, (enemy.pos, enemy.radius()), around.build) { URGENCY } else { 1.0 };
        weigh(Target::Enemy(id), enemy.pos, penalty, steered, &|| {
            enemy.is_in_sight_from(hero.pos, &stage.terrain)
        });
    }
    for (id, thing) in stage.present().filter(|(_, thing)| matches!(thing.kind, ThingKind::Mechanism { .. }))
    {
        let in_sight = || stage.terrain.sees_thing(hero.pos, thing.pos(), thing.rect);
        weigh(Target::Thing(id), thing.pos(), MECHANISM_PENALTY, true, &in_sight);
    }
    best.0
}
