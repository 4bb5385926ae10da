//! The debris that words throw up, and the signs of the hows that do not change a then's shape.

use glam::Vec2;

use super::style::Style;
use crate::assets::looks::{Art, Glow, Looks, palette};
use crate::field::{Capsule, Field, Gain, Speaker, WordEvent};
use crate::rules::elements::Status;
use crate::rules::words::{Clause, DETONATION, How, Then, Word};
use crate::view::effects::{self as fx, Effects, Motif, Particle, Spray};
use crate::view::motion::hump;

/// The share of its speed that a particle keeps each tick, when it is to come to rest at a given place.
const GLIDE: f32 = 0.86;
const OVERHEAD: Vec2 = Vec2::new(0.0, -24.0);

pub fn show(event: WordEvent, field: &Field, looks: &Looks, effects: &mut Effects) {
    let heroes = &field.party.heroes;
    let emblem = |word: Word| Particle::still(looks.word(word).emblem.frame(0), 34.0).fading(1.0);
    match event {
        WordEvent::Spoken { speaker: Speaker::Hero(hero), clause, pos, .. } => {
            if clause.has(How::And) {
                effects.emit(emblem(How::And.into()).rising(0.4), heroes[hero].pos + Vec2::new(22.0, -4.0));
            }
            effects.flourish(
                Motif::Tremor { radius: 14.0 },
                pos + Vec2::Y * 6.0,
                looks.then(clause.then).glow,
                10,
            );
        }
        WordEvent::Struck { speaker, clause, shape } => {
            let style = Style::of(clause, speaker, looks);
            if !clause.has(How::Lingering) {
                throw_from_afar(clause, speaker, shape.from, field, style.glow, effects);
            }
            debris(style, shape, effects);
        }
        WordEvent::Began { speaker, clause, pos } => {
            let glow = Style::of(clause, speaker, looks).glow;
            throw_from_afar(clause, speaker, pos, field, glow, effects);
            effects.spray(fx::TWINKLE.tinted(glow.bright), pos, Spray::around(6, 2.6));
        }
        WordEvent::Ended { clause, pos } if clause.then == Then::Double => effects.emit(fx::INK_PUFF, pos),
        WordEvent::Detonated { status, pos } => {
            let glow = match status {
                Status::Burning => Glow::FIRE,
                Status::Wet => Glow::WATER,
                Status::Frozen => Glow::FROST,
                Status::Paralysed => Glow::GOLD,
                Status::Cursed => Glow::CURSE,
            };
            effects.explosion(pos, glow, DETONATION.radius);
        }
        WordEvent::Erased { pos } => {
            effects.emit(fx::SPARK, pos);
            effects.shatter(pos, palette::WHITE, 3);
        }
        WordEvent::Drew { from, hero, gain } => {
            let morsel = match gain {
                Gain::S => Particle::still(looks.font.glyph('S'), 22.0).tinted(palette::LILAC),
                Gain::Health => Particle::new(Art::Heart, 22.0),
            };
            let velocity = (heroes[hero].pos - from) * (1.0 - GLIDE);
            effects.emit(morsel.fading(1.0).gliding(GLIDE).moving(velocity).after(6.0), from);
        }
        WordEvent::Paid { hero } => {
            let drop = fx::DUST.tinted(palette::CRIMSON).tossed(1.8);
            effects.spray(drop, heroes[hero].pos, Spray::around(7, 1.3));
        }
        WordEvent::Silenced(word) => {
            for at in heroes.heeded().map(|hero| hero.pos + OVERHEAD) {
                effects.emit(emblem(word).tinted(palette::ASH), at);
                let strike = Motif::Streak { to: at + Vec2::new(14.0, -4.0), width: 6.0 };
                effects.flourish(strike, at - Vec2::new(14.0, -4.0), Glow::DANGER, 30);
            }
        }
        WordEvent::Restored(word) => {
            for at in heroes.heeded().map(|hero| hero.pos + OVERHEAD) {
                effects.emit(emblem(word).rising(0.3), at);
                effects.shimmer(at, Glow::GOLD, 18.0);
            }
        }
        WordEvent::Spoken { .. } | WordEvent::Ended { .. } => {}
    }
}

/// A dotted arc from the speaker shows whose it is.
fn throw_from_afar(
    clause: Clause,
    speaker: Speaker,
    to: Vec2,
    field: &Field,
    glow: Glow,
    effects: &mut Effects,
) {
    let (Speaker::Hero(hero), true) = (speaker, clause.has(How::Afar)) else { return };
    let from = field.party.heroes[hero].pos;
    let dots = (from.distance(to) / 8.0).min(32.0) as u32;
    for along in (1..dots).map(|dot| dot as f32 / dots as f32) {
        let dot = Particle::new(Art::WordDot, 8.0 + 14.0 * along).tinted(glow.bright).fading(1.0);
        effects.emit(dot.at_height(1.5 * dots as f32 * hump(along)), from.lerp(to, along));
    }
}

fn debris(style: Style, shape: Capsule, effects: &mut Effects) {
    let speck = fx::SPECK.tinted(style.glow.bright);
    let (particle, shake) = match style.clause.then {
        _ if style.is_hostile => (speck, 2.0),
        Then::Flame => (fx::EMBER, 1.5),
        Then::Frost => (fx::SNOWFLAKE, 1.0),
        Then::Bolt => (fx::ARC, 2.0),
        Then::Splash => (fx::DROPLET, 1.0),
        Then::Push => (fx::DUST, 3.0),
        Then::Shout => (fx::DUST, 3.5),
        Then::Stop => (fx::DUST.tinted(palette::NIGHT).tossed(2.2), 4.5),
        Then::Erase => (fx::SHARD.tinted(style.glow.bright), 0.0),
        Then::Underline | Then::Detonate => (speck, 1.5),
        Then::Pull | Then::Sip | Then::Double | Then::Blades | Then::Slow | Then::Letters => (speck, 0.0),
    };
    let count = (shape.radius.max(shape.from.distance(shape.to) / 3.0) / 5.0) as u32;
    for particle in [Some(particle), element_of(style.clause)].into_iter().flatten() {
        for _ in 0..count {
            let (way, along) = (effects.rng.direction(), effects.rng.between(0.1, 1.0));
            let at = shape.from.lerp(shape.to, along) + way * shape.radius * effects.rng.between(0.55, 0.9);
            effects.emit(particle.moving(way * 0.9).after(2.0 + 6.0 * along), at);
        }
    }
    effects.jolt.shake(shake);
}

/// What a clause gives off for the element that a how has lent it.
fn element_of(clause: Clause) -> Option<Particle> {
    let fire =
        clause.has(How::Burning).then_some(Particle::new(Art::FlameTrail, 20.0).fading(1.0).rising(0.4));
    fire.or(clause.has(How::Soaking).then_some(fx::DROPLET))
}

/// Whatever lasts drips its element.
pub fn sustain(field: &Field, effects: &mut Effects) {
    for effect in field.effects.iter().filter(|effect| !effect.is_waiting() && field.tick.is_multiple_of(5)) {
        if let Some(particle) = element_of(effect.clause) {
            effect.shapes().for_each(|shape| effects.scatter(particle, shape.from, shape.radius.min(8.0)));
        }
    }
}
