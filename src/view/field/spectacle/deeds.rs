//! The show for what the hero does, and for what befalls him.

use glam::Vec2;

use crate::field::{Event, Hero, Lack};
use crate::rules::attack::Look;
use crate::rules::skills::STORM;
use crate::rules::{Glyph, Item, Rank, Spell};
use crate::view::art::{attacks, palette, spells};
use crate::view::effects::{self as fx, Effects, Particle, Shape, Spray, Tone};
use crate::view::field::hero::{FEET, MUZZLE};
use crate::view::field::pickups;
use crate::view::glow::Glow;

pub fn stage(event: &Event, hero: &Hero, effects: &mut Effects) {
    let (at, feet, glow) = (hero.pos, hero.pos + FEET, Glow::of_form(hero.form()));
    match *event {
        Event::Switched(form) => {
            effects.shimmer(at, glow, 26.0);
            effects.flourish(Shape::Rays { radius: 34.0, count: 10 }, at, glow, 12);
            effects.spray(fx::DUST.tinted(Glow::of_form(form.other()).deep), at, Spray::around(9, 2.4));
        }
        Event::Dashed | Event::Leapt => {
            effects.spray(fx::DUST, feet, Spray::along(5, -hero.facing * 1.5, 1.8))
        }
        Event::Landed => {
            effects.flourish(Shape::Tremor { radius: 16.0 }, feet, Glow::FROST, 12);
            effects.spray(fx::DUST, feet, Spray::around(7, 1.4));
        }
        Event::Refused(Lack::S | Lack::L(_)) => effects.emit(fx::SMOKE, at + hero.aim * MUZZLE),
        Event::Swung { area, charged: true } => {
            effects.flourish(Shape::Tremor { radius: area.reach * 1.5 }, feet, glow, 16);
            effects.spray(
                fx::TWINKLE.tinted(glow.bright),
                at,
                Spray::along(10, area.direction * 5.0, area.arc.radians()),
            );
            effects.jolt.shake(2.0);
        }
        Event::ChargeFilled | Event::UltimateReady(_) => {
            effects.flourish(Shape::Ring { from: 30.0, to: 6.0, thickness: 1.5 }, at, Glow::GOLD, 10);
        }
        Event::Fired { look, pos, direction } => muzzle(effects, look, pos + direction * MUZZLE, direction),
        Event::Cast { spell: Spell::Shield | Spell::Decoy, .. } => effects.shimmer(at, Glow::PSI, 20.0),
        Event::Arced { from, to, power, rank } => {
            // The third upgrade, which hops farthest, burns blue.
            let glow = if rank == Rank::TOP { Glow::PSI } else { Glow::GOLD };
            let width = 1.0 + power * (1.5 + 0.5 * f32::from(rank.0));
            effects.flourish(Shape::Lightning { to, width }, from.move_towards(to, 6.0), glow, 12);
            if rank >= Rank(2) {
                effects.flourish(Shape::Lightning { to, width: 0.4 }, from, Glow::GOLD, 16);
            }
            effects.emit(Particle::new(spells::BOLT, 12.0).looping(2), to);
            effects.jolt.shake(1.5);
        }
        Event::EmpFired => {
            effects.jolt.shake(3.0);
            effects.jolt.flash(palette::PSI, 0.18);
        }
        Event::UltimateBegan(_) => {
            effects.flourish(Shape::Pillar { width: 30.0 }, feet, glow, 24);
            effects.flourish(Shape::Ring { from: 8.0, to: STORM.radius, thickness: 6.0 }, at, glow, 22);
            effects.jolt.shake(6.0);
            effects.jolt.flash(glow.bright, 0.35);
        }
        Event::Smote { from, to } => {
            effects.flourish(Shape::Streak { to, width: 14.0 }, from, Glow::PSI, 10);
            effects.explosion(to, Glow::PSI, 16.0);
            effects.jolt.shake(3.0);
        }
        Event::GlyphFired(glyph) => invoke(effects, glyph, at),
        Event::Rammed { pos } => effects.explosion(pos, Glow::GOLD, 20.0),
        Event::HeroHurt { damage, direction } => {
            effects.sparks(at - direction * 6.0, Glow::BLOOD, Spray::along(9, direction * 3.0, 2.0));
            effects.numbers.add(damage.0, Tone::Hurt, at - Vec2::Y * 14.0);
            effects.jolt.shake(3.0 + damage.0.min(90.0) / 30.0);
            effects.jolt.flash(palette::CRIMSON, 0.2);
        }
        Event::HeroDied => {
            effects.flourish(Shape::Rays { radius: 70.0, count: 14 }, at, Glow::BLOOD, 22);
            effects.spill_letters(at, 12, 3.0);
            effects.jolt.shake(8.0);
        }
        Event::Healed => rise(effects, at, Glow::BLOOD),
        Event::Evaded { pos } => effects.emit(fx::TWINKLE.tinted(palette::PSI), pos),
        Event::Reflected { pos } => effects.sparks(pos, Glow::PSI, Spray::around(5, 2.2)),
        Event::ShieldStruck { pos, broke } => {
            effects.emit(Particle::new(attacks::SHIELD_CELL.frame(3), 8.0).fading(1.0), pos);
            effects.sparks(pos, Glow::GOLD, Spray::along(6, (pos - at).normalize_or_zero() * 2.6, 2.4));
            effects.shatter(pos, palette::GOLD, if broke { 14 } else { 2 });
        }
        Event::BubbleStruck { broke } => {
            effects.shimmer(at, Glow::PSI, if broke { 32.0 } else { 17.0 });
            effects.spray(fx::DROPLET, at, Spray::around(if broke { 14 } else { 0 }, 2.0));
        }
        Event::Collected { item, pos } => collect(effects, item, pos, at),
        Event::LevelGained => {
            effects.flourish(Shape::Pillar { width: 26.0 }, feet, Glow::GOLD, 32);
            rise(effects, at, Glow::GOLD);
            effects.jolt.shake(5.0);
            effects.jolt.flash(palette::GOLD, 0.3);
        }
        _ => {}
    }
}

fn muzzle(effects: &mut Effects, look: Look, at: Vec2, direction: Vec2) {
    let glow = Glow::of_look(look);
    match look {
        Look::Bullet | Look::Reflected | Look::Spray | Look::Flay(_) => {}
        Look::Rifle | Look::Punch => {
            effects.emit(Particle::new(attacks::MUZZLE_FLASH, 4.0), at + Vec2::Y * 2.0)
        }
        Look::Spell(..) => effects.emit(fx::SPARK.tinted(glow.bright), at),
        Look::Barrage => {
            effects.spray(fx::SPECK.tinted(glow.core), at, Spray::along(3, direction * 3.5, 2.0));
            effects.jolt.shake(1.5);
        }
        Look::Cannon | Look::Comet(_) | Look::Charged(..) => {
            effects.flourish(Shape::Ring { from: 3.0, to: 13.0, thickness: 2.0 }, at, glow, 8);
            effects.sparks(at, glow, Spray::along(5, direction * 3.5, 1.4));
            effects.jolt.shake(2.0);
        }
    }
}

fn invoke(effects: &mut Effects, glyph: Glyph, at: Vec2) {
    let (glow, radius) = match glyph {
        Glyph::Quick => (Glow::PSI, 30.0),
        Glyph::Reflect => (Glow::FROST, 26.0),
        Glyph::Flay => (Glow::BLOOD, 40.0),
        Glyph::Comet => (Glow::GOLD, 34.0),
        Glyph::Time => (Glow::FROST, 60.0),
    };
    effects.shimmer(at, glow, radius);
    effects.jolt.shake(2.5);
    if glyph == Glyph::Time {
        effects.flourish(Shape::Ring { from: 20.0, to: 380.0, thickness: 10.0 }, at, glow, 40);
    }
}

fn collect(effects: &mut Effects, item: Item, pos: Vec2, hero: Vec2) {
    let glow = pickups::glow(item);
    if pickups::is_treasure(item) {
        effects.flourish(Shape::Pillar { width: 18.0 }, hero + FEET, glow, 30);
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
