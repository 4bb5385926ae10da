//! The show for what the hero does, and for what befalls him.

use glam::Vec2;

use crate::assets::looks::{Art, Glow, Looks, palette};
use crate::field::{Hero, HeroEvent, Shortage};
use crate::rules::attack::Look;
use crate::rules::skills::STORM;
use crate::rules::{Item, Power, Rank};
use crate::view::effects::{self as fx, Effects, Emphasis, Motif, Particle, Spray};
use crate::view::field::hero::{CAST_WIND_UP, FEET, MUZZLE};
use crate::view::field::{pickups, shots};

pub fn show(event: HeroEvent, hero: &Hero, looks: &Looks, effects: &mut Effects) {
    let (at, feet, glow) = (hero.pos, hero.pos + FEET, looks.hero(hero.form()).glow);
    match event {
        HeroEvent::Switched(form) => {
            effects.shimmer(at, glow, 26.0);
            effects.flourish(Motif::Rays { radius: 34.0, count: 10 }, at, glow, 12);
            effects.spray(fx::DUST.tinted(looks.hero(form.other()).glow.deep), at, Spray::around(9, 2.4));
        }
        HeroEvent::Dashed | HeroEvent::Leapt => {
            effects.spray(fx::DUST, feet, Spray::along(5, -hero.facing * 1.5, 1.8))
        }
        HeroEvent::Landed => {
            effects.flourish(Motif::Tremor { radius: 16.0 }, feet, Glow::FROST, 12);
            effects.spray(fx::DUST, feet, Spray::around(7, 1.4));
        }
        HeroEvent::Refused(Shortage::S | Shortage::L(_)) => effects.emit(fx::SMOKE, at + hero.aim * MUZZLE),
        HeroEvent::Swung { area, charged: true } => {
            effects.flourish(Motif::Tremor { radius: area.reach * 1.5 }, feet, glow, 16);
            effects.spray(
                fx::TWINKLE.tinted(glow.bright),
                at,
                Spray::along(10, area.direction * 5.0, area.arc.radians()),
            );
            effects.jolt.shake(2.0);
        }
        HeroEvent::ChargeFilled | HeroEvent::UltimateReady(_) => {
            effects.flourish(Motif::Ring { from: 30.0, to: 6.0, thickness: 1.5 }, at, Glow::GOLD, 10);
        }
        HeroEvent::Fired { look, pos, direction } => {
            muzzle(effects, look, shots::glow(look, looks), pos + direction * MUZZLE, direction)
        }
        HeroEvent::Cast { spell, .. } if looks.spell(spell).shimmers => {
            effects.shimmer(at, looks.spell(spell).glow, 20.0)
        }
        HeroEvent::Arced { from, to, power, rank } => {
            // The third upgrade, which hops farthest, burns blue.
            let glow = if rank == Rank::TOP { Glow::PSI } else { Glow::GOLD };
            let width = 1.0 + power * (1.5 + 0.5 * f32::from(rank.0));
            effects.flourish(Motif::Lightning { to, width }, from.move_towards(to, 6.0), glow, 12);
            if rank >= Rank(2) {
                effects.flourish(Motif::Lightning { to, width: 0.4 }, from, Glow::GOLD, 16);
            }
            effects.emit(Particle::new(Art::LightningKnot, 12.0), to);
            effects.jolt.shake(1.5);
        }
        HeroEvent::EmpFired => {
            effects.jolt.shake(3.0);
            effects.jolt.flash(palette::PSI, 0.18);
        }
        HeroEvent::UltimateBegan(_) => {
            effects.flourish(Motif::Pillar { width: 30.0 }, feet, glow, 24);
            effects.flourish(Motif::Ring { from: 8.0, to: STORM.radius, thickness: 6.0 }, at, glow, 22);
            effects.jolt.shake(6.0);
            effects.jolt.flash(glow.bright, 0.35);
        }
        HeroEvent::Smote { from, to } => {
            effects.flourish(Motif::Streak { to, width: 14.0 }, from, Glow::PSI, 10);
            effects.explosion(to, Glow::PSI, 16.0);
            effects.jolt.shake(3.0);
        }
        HeroEvent::PowerFired(power) => invoke(effects, looks, power, at),
        HeroEvent::Rammed { pos } => effects.explosion(pos, Glow::GOLD, 20.0),
        HeroEvent::Hurt { damage, direction } => {
            effects.sparks(at - direction * 6.0, Glow::BLOOD, Spray::along(9, direction * 3.0, 2.0));
            effects.numbers.add(damage.0, Emphasis::Hurt, at - Vec2::Y * 23.0);
            effects.jolt.shake(3.0 + damage.0.min(90.0) / 30.0);
            effects.jolt.flash(palette::CRIMSON, 0.2);
        }
        HeroEvent::Died => {
            effects.flourish(Motif::Rays { radius: 70.0, count: 14 }, at, Glow::BLOOD, 22);
            effects.spill_letters(at, 12, 3.0);
            effects.jolt.shake(8.0);
        }
        HeroEvent::Healed => rise(effects, at, Glow::BLOOD),
        HeroEvent::Evaded { pos } => effects.emit(fx::TWINKLE.tinted(palette::PSI), pos),
        HeroEvent::Reflected { pos } => effects.sparks(pos, Glow::PSI, Spray::around(5, 2.2)),
        HeroEvent::ShieldStruck { pos, broke } => {
            effects.emit(Particle::variant(Art::ShieldCell, 3, 8.0).fading(1.0), pos);
            effects.sparks(pos, Glow::GOLD, Spray::along(6, (pos - at).normalize_or_zero() * 2.6, 2.4));
            effects.shatter(pos, palette::GOLD, if broke { 14 } else { 2 });
        }
        HeroEvent::BubbleStruck { broke } => {
            effects.shimmer(at, Glow::PSI, if broke { 32.0 } else { 17.0 });
            effects.spray(fx::DROPLET, at, Spray::around(if broke { 14 } else { 0 }, 2.0));
        }
        HeroEvent::Collected { item, pos } => collect(effects, looks, item, pos, at),
        HeroEvent::LevelGained => {
            effects.flourish(Motif::Pillar { width: 26.0 }, feet, Glow::GOLD, 32);
            rise(effects, at, Glow::GOLD);
            effects.jolt.shake(5.0);
            effects.jolt.flash(palette::GOLD, 0.3);
        }
        _ => {}
    }
}

fn muzzle(effects: &mut Effects, look: Look, glow: Glow, at: Vec2, direction: Vec2) {
    match look {
        Look::Bullet | Look::Boss(_) | Look::Reflected | Look::Spray | Look::Flay(_) | Look::Word(_) => {}
        Look::Rifle | Look::Punch => effects.emit(Particle::new(Art::MuzzleFlash, 4.0), at + Vec2::Y * 2.0),
        Look::Spell(..) => {
            effects.emit(fx::SPARK.tinted(glow.bright).after(CAST_WIND_UP as f32), at + direction * 4.0)
        }
        Look::Barrage => {
            effects.spray(fx::SPECK.tinted(glow.core), at, Spray::along(3, direction * 3.5, 2.0));
            effects.jolt.shake(1.5);
        }
        Look::Cannon | Look::Comet(_) | Look::Charged(..) => {
            effects.flourish(Motif::Ring { from: 3.0, to: 13.0, thickness: 2.0 }, at, glow, 8);
            effects.sparks(at, glow, Spray::along(5, direction * 3.5, 1.4));
            effects.jolt.shake(2.0);
        }
    }
}

fn invoke(effects: &mut Effects, looks: &Looks, power: Power, at: Vec2) {
    let glow = looks.power(power).glow;
    effects.shimmer(at, glow, looks.power(power).shimmer);
    effects.jolt.shake(2.5);
    if power == Power::Time {
        effects.flourish(Motif::Ring { from: 20.0, to: 380.0, thickness: 10.0 }, at, glow, 40);
    }
}

fn collect(effects: &mut Effects, looks: &Looks, item: Item, pos: Vec2, hero: Vec2) {
    let glow = pickups::glow(item, looks);
    if item.is_treasure() {
        effects.flourish(Motif::Pillar { width: 18.0 }, hero + FEET, glow, 30);
        effects.shimmer(pos, glow, 40.0);
    } else {
        effects.shimmer(pos, glow, 10.0);
    }
    if matches!(item, Item::Heart(_) | Item::Soul(_)) {
        rise(effects, hero, glow);
    }
}

fn rise(effects: &mut Effects, at: Vec2, glow: Glow) {
    for delay in [0.0, 4.0, 8.0, 12.0, 16.0] {
        effects.scatter(fx::CHEVRON.tinted(glow.bright).after(delay), at, 10.0);
    }
}
