//! The dust, sparks and shake that each of the duel's events makes.

use glam::Vec2;

use super::fang::{chest, glow};
use super::oni::UNRAVELS_AT;
use super::perfect::PerfectStill;
use crate::assets::looks::{Art, Glow, palette};
use crate::duel::{Duel, Event, FLOOR, TrialEnd, oni};
use crate::rules::oni::{Approach, OniMove};
use crate::rules::yaku::Charge;
use crate::view::effects::{self as debris, Effects, Motif, Particle, Spray};

const PUFF: Particle = Particle::new(Art::Smoke, 20.0).tinted(palette::MIST).fading(0.7).rising(0.15);
const LETTER: Particle = Particle::new(Art::TrialLetter, 60.0).rising(0.9).fading(1.0);

pub fn show(event: Event, duel: &Duel, effects: &mut Effects) {
    let (hero, oni) = (&duel.hero, &duel.oni);
    let (feet, chest, ahead) = (hero.body.feet, chest(hero), Vec2::X * hero.body.facing.sign());
    let ring = |from, to| Motif::Ring { from, to, thickness: 3.0 };
    match event {
        Event::Jumped => effects.flourish(Motif::Tremor { radius: 16.0 }, feet, Glow::FROST, 12),
        Event::Landed => dust(effects, feet, 1, 1.4),
        Event::Dashed => effects.spray(PUFF, feet - Vec2::Y * 4.0, Spray::along(3, ahead * -2.0, 0.5)),
        Event::FellFast => effects.emit(debris::SPARK, chest),
        Event::Charged(Charge::Three) => {
            effects.flourish(Motif::Rays { radius: 52.0, count: 8 }, chest, Glow::GOLD, 10)
        }
        Event::Charged(level) => {
            effects.spray(debris::TWINKLE.tinted(glow(level).bright), chest, Spray::around(5, 2.2))
        }
        Event::Hit { at } => hit(duel, at, effects),
        Event::Wounded => {
            effects.flourish(Motif::Rays { radius: 46.0, count: 9 }, chest, Glow::BLOOD, 16);
            effects.jolt.shake(7.0);
            effects.jolt.flash(palette::CRIMSON, 0.4);
        }
        Event::ShieldBroke => {
            effects.spray(debris::SHARD.tinted(palette::PSI), chest, Spray::around(16, 3.5));
            effects.flourish(ring(22.0, 56.0), chest, Glow::PSI, 16);
        }
        Event::ShieldReturned => effects.flourish(ring(60.0, 20.0), chest, Glow::PSI, 22),
        Event::RiichiDeclared => {
            effects.flourish(ring(10.0, 150.0), chest, Glow::GOLD, 22);
            effects.jolt.shake(3.0);
        }
        Event::OniArrived => quake(effects, oni.body.feet, 7.0),
        Event::OniLanded if oni.is_attacking() || oni.health == 0 => quake(effects, oni.body.feet, 5.0),
        Event::OniLanded | Event::OniJumped => dust(effects, Vec2::new(oni.body.feet.x, FLOOR), 2, 2.2),
        Event::OniAttacked(attack) => {
            let weapon = oni.body.feet + Vec2::X * oni.body.facing.sign() * attack.rule().ahead.end * 0.8;
            match (attack, attack.rule().approach) {
                (OniMove::Smash | OniMove::Stomp, _) => quake(effects, weapon, 6.0),
                (_, Approach::Summons) => quake(effects, Vec2::new(oni.mark.x, FLOOR), 5.0),
                _ => dust(effects, Vec2::new(oni.body.feet.x, FLOOR), 2, 2.2),
            }
        }
        Event::OniFell => {
            effects.flourish(ring(10.0, 130.0), oni.rect().centre(), Glow::ONI, 26);
            effects.jolt.shake(8.0);
        }
        Event::Finished(TrialEnd::Won) => {
            effects.spray(debris::TWINKLE.tinted(palette::GOLD), chest, Spray::around(24, 6.0))
        }
        Event::Swung(_)
        | Event::Missed
        | Event::LifeGained
        | Event::RiichiRefused
        | Event::RiichiEnded
        | Event::OniAnnounced(_)
        | Event::Finished(_) => {}
    }
}

/// What goes on for as long as a state lasts.
pub fn trail(duel: &Duel, effects: &mut Effects) {
    let (hero, oni) = (&duel.hero, &duel.oni);
    if duel.tally.in_riichi() && duel.tick.is_multiple_of(2) {
        effects.scatter(debris::EMBER, chest(hero), 18.0);
    }
    if let Some(level) = hero.charge().filter(|&level| level > Charge::Zero) {
        let from = effects.rng.direction() * 30.0;
        effects.emit(debris::SPECK.tinted(glow(level).bright).moving(from * -0.1), chest(hero) + from);
    }
    if oni.act == oni::Act::Fallen && (UNRAVELS_AT..UNRAVELS_AT + 24).contains(&oni.age) {
        let heart = oni.body.feet - Vec2::Y * 20.0;
        effects.scatter(debris::INK_PUFF, heart, 24.0);
        effects.scatter(LETTER.tinted(palette::BLUSH), heart, 28.0);
    }
    // The still hides every spark, so a perfect strike's burst waits for its last tick.
    if duel.stop == 1 && PerfectStill::of(duel).is_some() {
        let heart = oni.rect().centre();
        effects.flourish(Motif::Rays { radius: 190.0, count: 16 }, heart, Glow::GOLD, 24);
        effects.flourish(Motif::Ring { from: 20.0, to: 260.0, thickness: 8.0 }, heart, Glow::FIRE, 28);
        effects.spray(debris::TWINKLE.tinted(palette::GOLD).gliding(0.95), heart, Spray::around(60, 10.0));
        effects.spray(debris::FIRE_PUFF, heart, Spray::around(14, 6.0));
        effects.jolt.shake(12.0);
        effects.jolt.flash(palette::CRIMSON, 0.35);
    }
}

fn hit(duel: &Duel, at: Vec2, effects: &mut Effects) {
    let Some(hit) = &duel.tally.last_hit else { return };
    let (glow, power) = (glow(hit.level), u32::from(u8::from(hit.level)));
    let onward = Vec2::X * duel.hero.body.facing.sign() * (2.5 + 1.5 * power as f32);
    effects.spray(debris::TWINKLE.tinted(glow.deep), at, Spray::along(2 + 5 * power, onward, 1.5));
    effects.emit(if hit.level >= Charge::Two { debris::IMPACT } else { debris::SPARK }.tinted(glow.core), at);
    effects.jolt.shake(1.8 * power as f32);
    if hit.level == Charge::Three {
        let slant = onward.normalize() * 64.0 + Vec2::Y * 22.0;
        effects.flourish(Motif::Streak { to: at + slant, width: 6.0 }, at - slant, Glow::GOLD, 16);
        effects.flourish(Motif::Ring { from: 8.0, to: 64.0, thickness: 4.0 }, at, Glow::GOLD, 18);
    }
}

/// Puffs that roll along the floor both ways.
fn dust(effects: &mut Effects, at: Vec2, puffs: u32, speed: f32) {
    for way in [Vec2::X, Vec2::NEG_X] {
        effects.spray(PUFF, at - Vec2::Y * 4.0, Spray::along(puffs, way * speed, 0.3));
    }
}

fn quake(effects: &mut Effects, at: Vec2, shake: f32) {
    dust(effects, at, 4, 4.5);
    effects.spray(debris::SHARD.tinted(palette::ASH), at, Spray::along(8, Vec2::NEG_Y * 2.0, 2.6));
    effects.jolt.shake(shake);
}
