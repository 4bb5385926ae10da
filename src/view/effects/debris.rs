//! The kinds of particle, and the small recipes that many events share.

use glam::Vec2;

use super::{Effects, Motif, Particle, Spray};
use crate::assets::looks::{Art, Glow, palette};
use crate::console::Rgb;

pub const SPECK: Particle = Particle::new(Art::Speck, 16.0);
pub const TWINKLE: Particle = Particle::new(Art::Twinkle, 20.0);
pub const SPARK: Particle = Particle::new(Art::Spark, 7.0);
pub const SLIVERS: Particle = Particle::new(Art::Slivers, 4.0).tinted(palette::GOLD);
pub const IMPACT: Particle = Particle::new(Art::Impact, 10.0);
pub const DUST: Particle =
    Particle::new(Art::Dust, 18.0).tinted(palette::SKIN).on_ground().fading(0.7).rising(0.1);
pub const SMOKE: Particle = Particle::new(Art::Smoke, 26.0).tinted(palette::ASH).rising(0.3);
pub const STEAM: Particle = Particle::new(Art::Smoke, 26.0).fading(0.5).rising(0.55);
pub const FIRE_PUFF: Particle = Particle::new(Art::FirePuff, 22.0).rising(0.2);
pub const PLASMA_PUFF: Particle = Particle::new(Art::PlasmaPuff, 20.0).rising(0.1);
pub const INK_PUFF: Particle = Particle::new(Art::InkPuff, 22.0).rising(0.15);
const INK_DROP: Particle = Particle::new(Art::Dust, 24.0).tinted(palette::PLUM).tossed(1.3);
pub const SHARD: Particle = Particle::new(Art::Shard, 42.0).tossed(2.0).fading(1.0);
pub const DROPLET: Particle = Particle::new(Art::Droplet, 20.0).tossed(1.6);
pub const SPLASH: Particle = Particle::new(Art::Splash, 16.0);
pub const RIPPLE: Particle = Particle::new(Art::Ripple, 24.0).on_ground().fading(0.8);
pub const EMBER: Particle = Particle::new(Art::Ember, 26.0).rising(0.5);
pub const SNOWFLAKE: Particle = Particle::new(Art::Snowflake, 24.0);
pub const ARC: Particle = Particle::new(Art::Crackle, 10.0);
pub const CHEVRON: Particle = Particle::new(Art::Chevron, 28.0).rising(0.7).fading(1.0);

/// What an explosion of that glow billows with.
pub fn puff(glow: Glow) -> Particle {
    match glow {
        Glow::PSI => PLASMA_PUFF,
        Glow::ONI | Glow::CURSE => INK_PUFF,
        _ => FIRE_PUFF,
    }
}

impl Effects {
    /// A small flash with specks flying from it.
    pub fn sparks(&mut self, at: Vec2, glow: Glow, spray: Spray) {
        self.emit(SPARK.tinted(glow.core), at);
        self.spray(SPECK.tinted(glow.bright), at, spray);
    }

    /// A ring and twinkles: something gained, or something magic done.
    pub fn shimmer(&mut self, at: Vec2, glow: Glow, radius: f32) {
        self.flourish(Motif::Ring { from: radius / 3.0, to: radius, thickness: radius / 14.0 }, at, glow, 16);
        self.spray(
            TWINKLE.tinted(glow.bright),
            at,
            Spray::around(1 + radius as u32 / 4, 1.0 + radius / 10.0),
        );
    }

    /// An explosion that fills `radius`.
    pub fn explosion(&mut self, at: Vec2, glow: Glow, radius: f32) {
        let count = 2 + radius as u32 / 5;
        self.flourish(Motif::Blast { radius }, at, glow, 13 + count / 2);
        self.flourish(Motif::Rays { radius: radius * 1.4, count }, at, glow, 11);
        self.spray(puff(glow), at, Spray::around(count, radius / 11.0));
        self.spray(SPECK.tinted(glow.bright).tossed(2.0), at, Spray::around(count, radius / 12.0));
        self.emit(IMPACT, at);
        self.jolt.shake(radius / 10.0);
    }

    /// The world is a text, so what dies in it comes apart into ink and letters.
    pub fn unravel(&mut self, at: Vec2, radius: f32) {
        self.emit(INK_PUFF, at);
        self.spray(INK_DROP, at, Spray::around(radius as u32, 1.0 + radius / 7.0));
        self.spray(INK_PUFF, at, Spray::around(radius as u32 / 8 * 2, radius / 7.0));
        self.spill_letters(at, radius as u32 / 2, 1.0 + radius / 8.0);
    }

    pub fn spill_letters(&mut self, at: Vec2, count: u32, speed: f32) {
        for _ in 0..count {
            let letter = Particle::variant(Art::Letters, self.rng.bits(), 46.0).rising(0.4).fading(1.0);
            let velocity = self.rng.direction() * speed;
            self.emit(letter.tinted(palette::BLUSH).moving(velocity).after(4.0), at);
        }
    }

    /// Pieces of something broken.
    pub fn shatter(&mut self, at: Vec2, colour: Rgb, count: u32) {
        self.spray(SHARD.tinted(colour), at, Spray::around(count, 1.5));
    }

    pub fn splash(&mut self, at: Vec2) {
        self.emit(SPLASH, at);
        self.spray(DROPLET, at, Spray::around(5, 1.1));
    }
}
