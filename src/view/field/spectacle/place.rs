//! The show for what changes in the place: ground, breakables and mechanisms.

use glam::Vec2;

use crate::assets::looks::{BreakableLook, Cloud, FixtureLook, Glow, Looks, PropLook, palette};
use crate::field::{Event, Field, GroundChange, HeroEvent};
use crate::level::{Ground, Rect, Thing};
use crate::view::effects::{self as fx, Effects, Motif, Particle, Spray};

/// A large thing gives off one particle for each square of this many pixels.
const AREA_A_PARTICLE: f32 = 128.0;
const MOST_A_THING: f32 = 20.0;

pub fn show(event: &Event, field: &Field, looks: &Looks, effects: &mut Effects) {
    let (ground, heroes) = (field.stage.terrain.ground(), &field.party.heroes);
    match *event {
        Event::GroundChanged { cell, change } if effects.rng.one_in(4) => {
            let particle = match change {
                GroundChange::Burning => fx::EMBER,
                GroundChange::Frozen | GroundChange::Bridged => fx::TWINKLE,
                GroundChange::Burnt | GroundChange::Melted | GroundChange::Cooled => fx::STEAM.on_ground(),
            };
            effects.scatter(particle, ground.centre_of(cell), 4.0);
        }
        Event::WaterShocked { ref cells } => {
            for &cell in cells {
                let delay = effects.rng.between(0.0, 16.0);
                effects.scatter(fx::ARC.after(delay), ground.centre_of(cell), 3.0);
            }
        }
        Event::Hero(hero, HeroEvent::Fell) if ground.at(heroes[hero].pos) == Ground::Lava => {
            effects.spray(fx::FIRE_PUFF, heroes[hero].pos, Spray::around(6, 1.4));
        }
        Event::Hero(hero, HeroEvent::Landed) if ground.at(heroes[hero].pos) == Ground::Water => {
            effects.splash(heroes[hero].pos)
        }
        Event::Toggled { thing, on } => toggle(effects, looks, field.level().thing(thing), on),
        Event::PutBack { from, to } => {
            effects.spray(fx::SMOKE, from, Spray::around(4, 0.8));
            effects.shimmer(to, Glow::GOLD, 16.0);
        }
        Event::HazardDoused(thing) => shed(effects, fx::STEAM.on_ground(), field.level().thing(thing).rect),
        Event::FightBegan => effects.jolt.shake(4.0),
        Event::FightWon => heroes.iter().for_each(|hero| effects.shimmer(hero.pos, Glow::GOLD, 48.0)),
        _ => {}
    }
}

fn toggle(effects: &mut Effects, looks: &Looks, thing: &Thing, on: bool) {
    let at = thing.pos();
    match looks.prop(&thing.kind) {
        Some(PropLook::Breakable(look)) => crumble(effects, look, thing.rect),
        Some(PropLook::Door(_)) => {
            shed(effects, fx::DUST, thing.rect);
            effects.jolt.shake(2.5);
        }
        Some(PropLook::Bridge(_)) => shed(effects, fx::TWINKLE.tinted(palette::GOLD), thing.rect),
        Some(PropLook::Fixture(FixtureLook { on: Some(look), .. })) if on => {
            if look.pillar {
                effects.flourish(Motif::Pillar { width: 16.0 }, at, look.glow, 36);
            }
            effects.shimmer(at, look.glow, look.shimmer);
        }
        Some(PropLook::Fixture(_)) => effects.spray(fx::SMOKE, at, Spray::around(3, 0.6)),
        None => {}
    }
}

fn crumble(effects: &mut Effects, look: &BreakableLook, rect: Rect) {
    let cloud = match look.cloud {
        Cloud::Dust => fx::SMOKE.tinted(palette::SAND),
        Cloud::Smoke => fx::SMOKE,
        Cloud::Fire => fx::FIRE_PUFF,
        Cloud::Steam => fx::STEAM,
    };
    shed(effects, cloud, rect);
    effects.shatter(rect.centre(), look.pieces, (rect.size().max_element() / 2.0).min(MOST_A_THING) as u32);
    effects.jolt.shake(rect.size().min_element().min(48.0) / 10.0);
}

/// Particles from all over a rectangle, over a few ticks.
fn shed(effects: &mut Effects, particle: Particle, rect: Rect) {
    for _ in 0..(rect.size().element_product() / AREA_A_PARTICLE).min(MOST_A_THING) as u32 {
        let at =
            rect.min + rect.size() * Vec2::new(effects.rng.between(0.0, 1.0), effects.rng.between(0.0, 1.0));
        let delay = effects.rng.between(0.0, 8.0);
        effects.emit(particle.after(delay), at);
    }
}
