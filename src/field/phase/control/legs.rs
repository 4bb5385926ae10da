//! How the hero gets about: walking, dashing, leaping and falling.

use glam::Vec2;

use super::Surroundings;
use crate::field::hero::Motion;
use crate::field::hit::Attack;
use crate::field::motion::FRICTION;
use crate::field::outbox::Outbox;
use crate::field::{Gait, Hero, HeroEvent, HitKind, Peril, Stage, Target};
use crate::input::{Action, Buttons};
use crate::level::Ground;
use crate::rules::enemies::WEBBED_SPEED;
use crate::rules::hazards::{FALL, FALL_TIME};
use crate::rules::skills::{BUSY_SPEED, DASH, HERO_RADIUS, ICE_GRIP, LEAP, WADING_SPEED, WALK_SPEED};
use crate::rules::vitals::GRACE;
use crate::rules::{Spell, Ticks};

/// The confirm button: it uses what is at hand, or else leaps. Facing a gap, the leap comes first.
pub fn confirm(hero: &mut Hero, buttons: &mut Buttons, around: &Surroundings, out: &mut Outbox) {
    let Surroundings { build, stage, .. } = around;
    if hero.motion != Motion::Walking || !buttons.take(Action::Confirm) {
        return;
    }
    match stage.usable_from(hero.pos) {
        Some(thing) if !(hero.can_leap(build) && hero.faces_gap(stage)) => {
            out.report(hero.id, HeroEvent::Used(thing))
        }
        _ if hero.can_leap(build) => {
            let direction = buttons.input().direction().normalize_or(hero.facing);
            hero.motion = Motion::Leaping { direction, left: LEAP.time };
            out.report(hero.id, HeroEvent::Leapt);
        }
        _ => {}
    }
}

pub fn go(hero: &mut Hero, direction: Vec2, stage: &Stage, out: &mut Outbox) {
    let tick = |mut left: Ticks| (!left.run(Ticks::ONE)).then_some(left);
    hero.motion = match hero.motion {
        Motion::Walking => {
            walk(hero, direction, stage, out);
            Motion::Walking
        }
        // The tick on which its time runs out moves him, and the next one ends it, so all of it is safe.
        Motion::Dashing { left, .. } if !left.is_running() => {
            walk(hero, direction, stage, out);
            Motion::Walking
        }
        Motion::Dashing { direction, left } => {
            let step = direction * DASH.speed;
            let moved = stage.hero_body(Gait::Careful).slide(hero.pos, step);
            let cut_short = moved.bumped && moved.pos.distance(hero.pos) < DASH.speed / 2.0;
            hero.pos = moved.pos;
            Motion::Dashing { direction, left: tick(left).filter(|_| !cut_short).unwrap_or_default() }
        }
        Motion::Leaping { direction, left } => {
            let step = direction * (LEAP.distance / LEAP.time.0);
            hero.pos = stage.hero_body(Gait::Headlong).walk(hero.pos, step).pos;
            tick(left).map_or_else(|| land(hero, out), |left| Motion::Leaping { direction, left })
        }
        Motion::Landing { left } => tick(left).map_or(Motion::Walking, |left| Motion::Landing { left }),
        Motion::Falling { left } => {
            tick(left).map_or_else(|| climb_out(hero), |left| Motion::Falling { left })
        }
        Motion::Dead { since } => Motion::Dead { since: since + Ticks::ONE },
    };
    if hero.is_on_foot() {
        feel_ground(hero, stage, out);
    }
}

fn walk(hero: &mut Hero, direction: Vec2, stage: &Stage, out: &mut Outbox) {
    let ground = stage.terrain.ground().at(hero.pos);
    let mut speed = WALK_SPEED * hero.powers.haste();
    if hero.is_busy() {
        speed *= BUSY_SPEED;
    }
    if ground == Ground::Water {
        speed *= WADING_SPEED;
    }
    if hero.entangled {
        speed *= WEBBED_SPEED;
    }
    let wanted = direction * speed;
    hero.velocity = if ground == Ground::Ice { hero.velocity.lerp(wanted, ICE_GRIP) } else { wanted };

    let moved = stage.hero_body(Gait::Headlong).walk(hero.pos, hero.velocity);
    if moved.bumped {
        hero.velocity = moved.pos - hero.pos;
        let beyond = moved.pos + direction.signum() * direction.abs().round() * (HERO_RADIUS + 1.0);
        if !stage.level().bounds().contains(beyond) && stage.fight.is_none() {
            out.report(hero.id, HeroEvent::EdgeReached { beyond });
        }
    }
    // Only his own steps take him over an edge, never a push.
    hero.pos = stage.hero_body(Gait::Careful).slide(moved.pos, hero.drift).pos;
    hero.drift = if hero.drift.length() < 0.1 { Vec2::ZERO } else { hero.drift * (1.0 - FRICTION) };
}

/// Ice that a sentence made can leave a hero adrift with no Frost to make more. He goes through it, unhurt.
pub fn leave_floe(hero: &mut Hero, around: &Surroundings, out: &mut Outbox) {
    let is_adrift = hero.motion == Motion::Walking && around.stage.terrain.maroons(hero.rect());
    if is_adrift && !around.build.spells.knows(Spell::Frost) {
        fall(hero, out);
    }
}

fn fall(hero: &mut Hero, out: &mut Outbox) {
    hero.motion = Motion::Falling { left: FALL_TIME };
    (hero.velocity, hero.drift) = (Vec2::ZERO, Vec2::ZERO);
    out.report(hero.id, HeroEvent::Fell);
}

fn land(hero: &mut Hero, out: &mut Outbox) -> Motion {
    hero.velocity = Vec2::ZERO;
    out.report(hero.id, HeroEvent::Landed);
    Motion::Landing { left: LEAP.landing }
}

fn climb_out(hero: &mut Hero) -> Motion {
    hero.pos = hero.foothold;
    hero.protect(GRACE);
    Motion::Landing { left: LEAP.landing }
}

fn feel_ground(hero: &mut Hero, stage: &Stage, out: &mut Outbox) {
    let terrain = &stage.terrain;
    let ground = terrain.ground().at(hero.pos);
    if ground.is_pit() {
        let pit = if ground == Ground::Lava { Peril::Lava } else { Peril::Gap };
        out.strike(Attack::of_world(FALL, HitKind::Doom).blaming(pit), Target::Hero(hero.id), Vec2::ZERO);
        fall(hero, out);
    } else if terrain.ground().cells_under(hero.rect()).all(|cell| terrain.is_safe(cell)) {
        hero.foothold = hero.pos;
    }
}
