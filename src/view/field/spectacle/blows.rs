//! The show for what lands: hits, bursts, reactions and deaths.

use glam::Vec2;

use crate::assets::looks::{Art, Glow, Looks, palette};
use crate::field::{Event, Field, Hero, HitKind, ZoneKind};
use crate::rules::Form;
use crate::rules::attack::Look;
use crate::rules::elements::Reaction;
use crate::rules::enemies::Shell;
use crate::view::effects::{self as fx, Effects, Emphasis, Motif, Particle, Spray};
use crate::view::field::shots;

/// The least damage that is shown in large figures.
const NOTABLE: f32 = 20.0;
/// How far to the side of a champion its numbers start, and how far below the usual height besides its radius.
const FLANK: Vec2 = Vec2::new(32.0, 17.0);

pub fn show(event: &Event, field: &Field, looks: &Looks, effects: &mut Effects) {
    match *event {
        Event::EnemyHit { enemy, pos, direction, damage, element, manner, heavy, .. } => {
            let radius = field.crowd.get(enemy).map_or(0.0, |enemy| enemy.radius());
            if manner != HitKind::Doom {
                let emphasis = if damage.0 >= NOTABLE && manner != HitKind::Ailment {
                    Emphasis::Heavy
                } else {
                    Emphasis::Light
                };
                // Straight above the body of an enemy with parts is its face, and above a champion its name.
                let body = match field.crowd.get(enemy) {
                    Some(enemy) if !looks.enemy(enemy.kind).parts.is_empty() => {
                        pos + Vec2::new(1.7, -0.8) * radius
                    }
                    Some(enemy) if enemy.champion => {
                        let far_side = pos.x - field.party.heroes.centre().x;
                        pos + Vec2::new(FLANK.x.copysign(far_side), FLANK.y + radius)
                    }
                    _ => pos,
                };
                effects.numbers.add(damage.0, emphasis, place_for_number(body, radius, field));
            }
            if damage.0 > 0.0 && !matches!(manner, HitKind::Ailment | HitKind::Ground) {
                // Sparks fly from the far side, which leaves the victim in plain sight.
                hit(effects, pos + direction * radius, direction, Glow::of_element(element), heavy);
            }
        }
        Event::Deflected { pos } => {
            effects.spray(fx::TWINKLE.tinted(palette::MIST), pos, Spray::around(3, 2.2))
        }
        Event::ShotEnded { look: Look::Bullet, pos } => {
            effects.emit(Particle::new(Art::BulletImpact, 10.0), pos)
        }
        Event::ShotEnded { look: Look::Spray | Look::Flay(_), pos } => effects.emit(fx::TWINKLE, pos),
        Event::ShotEnded { look: Look::Boss(_), .. } => {}
        Event::ShotEnded { look, pos } => {
            effects.sparks(pos, shots::glow(look, looks), Spray::around(3, 1.6))
        }
        Event::Bounced { pos, bounces } => {
            effects.shimmer(
                pos,
                if bounces > 2 { Glow::GOLD } else { Glow::PSI },
                7.0 + 3.0 * f32::from(bounces),
            );
        }
        Event::Burst { look, pos, radius } => {
            effects.explosion(pos, look.map_or(Glow::FIRE, |look| shots::glow(look, looks)), radius);
            if matches!(look, Some(Look::Comet(_))) {
                effects.flourish(
                    Motif::Ring { from: radius, to: radius * 2.0, thickness: 3.0 },
                    pos,
                    Glow::PSI,
                    20,
                );
                effects.jolt.shake(8.0);
                effects.jolt.flash(palette::WHITE, 0.2);
            }
        }
        Event::ZoneStruck { kind: kind @ (ZoneKind::Slam | ZoneKind::Slug), pos } => {
            let zone = field.zones.iter().find(|zone| zone.kind == kind && zone.shape.from == pos);
            slam(effects, pos, zone.map_or(16.0, |zone| zone.shape.radius));
        }
        Event::ZoneStruck { kind: ZoneKind::Strike, .. } => effects.jolt.shake(4.0),
        Event::ZoneStruck { kind: ZoneKind::Filings, pos } => {
            let zone =
                field.zones.iter().find(|zone| zone.kind == ZoneKind::Filings && zone.shape.from == pos);
            filings(effects, pos, zone.map_or(16.0, |zone| zone.shape.radius));
        }
        Event::ZoneStruck { kind: ZoneKind::Molten, pos } => {
            effects.spray(fx::SPECK.tinted(palette::GOLD).tossed(2.0), pos, Spray::around(10, 1.8));
            effects.spray(fx::FIRE_PUFF, pos, Spray::around(3, 1.4));
            effects.jolt.shake(1.5);
        }
        Event::ZoneStruck { kind: ZoneKind::Noose, .. } => effects.jolt.shake(2.5),
        Event::ZoneCleared { kind: ZoneKind::Snarl, shape } => {
            effects.emit(fx::FIRE_PUFF, shape.from);
            effects.spray(fx::EMBER, shape.from, Spray::around(3, 1.0));
        }
        Event::ZoneCleared { kind: ZoneKind::Molten | ZoneKind::Flame, shape } => {
            effects.spray(
                fx::STEAM,
                shape.from,
                Spray::around(1 + shape.radius as u32 / 3, shape.radius / 12.0),
            );
        }
        Event::Glanced { pos, direction } => glance(effects, pos, direction),
        Event::Staggered { pos } => {
            effects.flourish(Motif::Rays { radius: 24.0, count: 7 }, pos, Glow::GOLD, 12);
        }
        Event::Mimicked { form, pos } => {
            let glow = if form == Form::Fang { Glow::PSI } else { Glow::FIRE };
            effects.flourish(Motif::Ring { from: 34.0, to: 6.0, thickness: 3.0 }, pos, glow, 14);
            effects.spray(fx::INK_PUFF, pos, Spray::around(5, 1.8));
        }
        Event::DecoyRose { pos } | Event::DecoyFell { pos } => effects.shimmer(pos, Glow::PSI, 18.0),
        Event::EnemyLunged { kind, pos } => {
            effects.spray(fx::DUST, pos + Vec2::Y * kind.species().radius, Spray::around(4, 1.2));
        }
        Event::EnemyCrashed { kind, pos } => {
            let radius = kind.species().radius;
            effects.spray(fx::DUST, pos, Spray::around(radius as u32, radius / 4.0));
            effects.shatter(pos, palette::ASH, radius as u32 / 2);
            effects.jolt.shake(if kind.is_boss() { 7.0 } else { 1.5 });
        }
        Event::Reacted { reaction, pos } => react(effects, reaction, pos),
        Event::Shocked { from, to } => {
            effects.flourish(Motif::Lightning { to, width: 1.0 }, from, Glow::GOLD, 12)
        }
        Event::Froze { pos } => {
            effects.flourish(Motif::Ring { from: 24.0, to: 8.0, thickness: 2.0 }, pos, Glow::FROST, 10);
            effects.spray(fx::SNOWFLAKE, pos, Spray::around(6, 2.0));
        }
        Event::ShellBroke { shell: Shell::Ice, pos } => react(effects, Reaction::Crack, pos),
        Event::ShellBroke { shell: Shell::Hot, pos } => effects.spray(fx::STEAM, pos, Spray::around(16, 3.5)),
        Event::EnemyKilled { kind, .. } if kind.is_boss() => {
            effects.jolt.shake(9.0);
            effects.jolt.flash(palette::WHITE, 0.35);
        }
        Event::EnemyKilled { kind, pos, .. } => {
            let radius = kind.species().radius;
            effects.unravel(pos, radius);
            effects.flourish(
                Motif::Ring { from: radius, to: radius * 3.0, thickness: 1.5 },
                pos,
                looks.enemy(kind).glow,
                10,
            );
            effects.jolt.shake(radius / 4.0);
        }
        _ => {}
    }
}

fn hit(effects: &mut Effects, at: Vec2, direction: Vec2, glow: Glow, heavy: bool) {
    if heavy {
        effects.emit(fx::SPARK, at + direction * 3.0);
        effects.emit(fx::SLIVERS.after(2.0), at);
        effects.spray(fx::TWINKLE.tinted(palette::GOLD), at, Spray::along(3, direction * 3.6, 1.4));
        effects.jolt.shake(2.2);
    }
    effects.spray(
        fx::SPECK.tinted(glow.bright),
        at,
        Spray::along(if heavy { 6 } else { 3 }, direction * 3.0, 1.6),
    );
}

/// Over the head of the body that was hit, or beside it if the number would rise over a hero there.
fn place_for_number(body: Vec2, radius: f32, field: &Field) -> Vec2 {
    /// How far from a number's place a hero's centre must be, across and up, to stay clear of it.
    const CLEARANCE: Vec2 = Vec2::new(18.0, 24.0);
    let overhead = body - Vec2::Y * (radius + 7.0);
    let is_covered = |hero: &&Hero| {
        let offset = overhead - hero.pos;
        offset.x.abs() < CLEARANCE.x && (-10.0..CLEARANCE.y).contains(&offset.y)
    };
    match field.party.heroes.iter().find(is_covered) {
        Some(hero) => Vec2::new(hero.pos.x + (CLEARANCE.x + 6.0).copysign(body.x - hero.pos.x), body.y),
        None => overhead,
    }
}

/// A hit skids off: a pale guard flashes across its path, and sparks fly back to either side.
fn glance(effects: &mut Effects, at: Vec2, direction: Vec2) {
    let guard = Motif::Waves { heading: -direction, reach: 15.0, arc: 2.2, count: 1 };
    effects.flourish(guard, at + direction * 8.0, Glow::FROST, 9);
    let side = direction.perp() * if effects.rng.one_in(2) { 1.0 } else { -1.0 };
    let to = at + (side - direction * effects.rng.between(0.3, 0.9)) * 20.0;
    effects.flourish(Motif::Streak { to, width: 3.0 }, at, Glow::FROST, 9);
}

/// A lodestone's filings fly out to the edge of their circle.
fn filings(effects: &mut Effects, at: Vec2, radius: f32) {
    effects.flourish(Motif::Rays { radius: radius * 1.1, count: 30 }, at, Glow::DANGER, 14);
    effects.flourish(Motif::Ring { from: radius * 0.7, to: radius, thickness: 2.0 }, at, Glow::DANGER, 10);
    effects.spray(fx::SPECK.tinted(palette::MIST), at, Spray::around(24, radius / 8.0));
    effects.jolt.shake(3.0);
}

fn slam(effects: &mut Effects, at: Vec2, radius: f32) {
    let shock = Motif::Ring { from: radius / 2.0, to: radius, thickness: (radius / 9.0).max(2.5) };
    effects.flourish(shock, at, Glow::DANGER, 8 + radius as u32 / 8);
    effects.spray(fx::DUST, at, Spray::around(4 + radius as u32 / 3, radius / 8.0));
    effects.shatter(at, palette::CLAY, radius as u32 / 4);
    effects.jolt.shake(radius / 10.0);
}

fn react(effects: &mut Effects, reaction: Reaction, at: Vec2) {
    match reaction {
        Reaction::Quench | Reaction::Steam => effects.spray(fx::STEAM, at, Spray::around(5, 1.2)),
        Reaction::FlashFreeze => {
            effects.flourish(Motif::Rays { radius: 28.0, count: 6 }, at, Glow::FROST, 14)
        }
        Reaction::Conduct => {
            effects.flourish(Motif::Blast { radius: 20.0 }, at, Glow::GOLD, 10);
            effects.spray(Particle::new(Art::LightningKnot, 12.0), at, Spray::around(4, 3.0));
            effects.jolt.shake(3.0);
        }
        Reaction::Crack => {
            effects.flourish(Motif::Rays { radius: 36.0, count: 9 }, at, Glow::FROST, 12);
            effects.shatter(at, palette::WHITE, 7);
            effects.shatter(at, palette::SKY, 7);
            effects.jolt.shake(4.0);
        }
    }
}
