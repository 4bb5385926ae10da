//! The show for what fills a cone: Splash, Frost and the energy blast.

use glam::Vec2;

use crate::assets::looks::{Animation, Art, ConeFilling, Glow, Looks, palette};
use crate::field::{Area, HeroEvent, Terrain};
use crate::rules::Rank;
use crate::view::effects::{self as fx, Effects, Motif, Particle};
use crate::view::field::hero::BLAST_WIND_UP;

/// The share of its speed that a blown particle keeps each tick.
const GLIDE: f32 = 0.88;
/// How many pixels from the cone's tip things appear.
const HANDS: f32 = 8.0;

pub fn show(event: HeroEvent, terrain: &Terrain, looks: &Looks, effects: &mut Effects) {
    match event {
        HeroEvent::Cast { spell, rank, charged, area: Some(area) } => {
            let look = looks.spell(spell);
            let mut cone = ConeSpray { area, glow: look.glow, terrain, effects };
            match look.cone {
                Some(ConeFilling::Water) => cone.water(rank, &looks[Art::WaterDrop]),
                Some(ConeFilling::Snow) => cone.snow(rank, charged),
                None => cone.roll(1),
            }
        }
        HeroEvent::EnergyBlasted(area) => {
            effects.emit(fx::IMPACT.after(BLAST_WIND_UP as f32), area.centre + area.direction * 3.0 * HANDS);
            effects.jolt.shake(3.0);
            ConeSpray { area, glow: Glow::GOLD, terrain, effects }.roll(4);
        }
        _ => {}
    }
}

struct ConeSpray<'a> {
    area: Area,
    glow: Glow,
    terrain: &'a Terrain,
    effects: &'a mut Effects,
}

impl ConeSpray<'_> {
    /// The second upgrade leaves puddles, and the third rolls in as breakers.
    fn water(&mut self, rank: Rank, drop: &Animation) {
        self.roll(if rank == Rank::TOP { 3 } else { 1 });
        self.blow(self.area.reach as u32 / 3, |way| Particle::still(drop.toward(way), 15.0));
        for _ in 0..if rank >= Rank(2) { 16 } else { 6 } {
            let (landing, delay) = (self.area.centre + self.throw(), self.effects.rng.between(6.0, 16.0));
            // On the ground, so that it hides nobody.
            self.effects.emit(fx::SPLASH.on_ground().after(delay), landing);
            if rank >= Rank(2) {
                self.effects.emit(fx::RIPPLE.after(delay + 14.0), landing);
            }
        }
    }

    /// The gust of the third upgrade is full of ice.
    fn snow(&mut self, rank: Rank, gust: bool) {
        let plenty = if gust { 3 } else { 1 };
        self.blow(3 * plenty, |_| fx::STEAM.rising(0.0).silhouette(palette::SKY).fading(0.5));
        self.blow(2 * plenty, |_| Particle::new(Art::Gale, 18.0));
        self.blow(5 * plenty, |_| fx::SNOWFLAKE);
        if gust {
            self.roll(3);
            self.effects.jolt.shake(3.0);
            self.blow(if rank == Rank::TOP { 20 } else { 0 }, |_| fx::SHARD.tinted(palette::PSI));
        } else {
            self.light();
        }
    }

    fn light(&mut self) {
        let (heading, reach, arc) = (self.area.direction, self.area.reach, self.area.arc.radians());
        self.effects.flourish(Motif::Wedge { heading, reach, arc }, self.area.centre, self.glow, 14);
    }

    fn roll(&mut self, count: u32) {
        let (heading, reach, arc) = (self.area.direction, self.area.reach, self.area.arc.radians());
        self.light();
        self.effects.flourish(Motif::Waves { heading, reach, arc, count }, self.area.centre, self.glow, 16);
    }

    /// Particles that fly down the cone and slow to a stop in it.
    fn blow(&mut self, count: u32, particle: impl Fn(Vec2) -> Particle) {
        for _ in 0..count {
            let (throw, delay) = (self.throw(), self.effects.rng.between(0.0, 4.0));
            let start = throw.clamp_length_max(HANDS);
            let blown = particle(throw).gliding(GLIDE).moving((throw - start) * (1.0 - GLIDE));
            self.effects.emit(blown.after(delay), self.area.centre + start);
        }
    }

    /// An offset from the tip to somewhere in the cone's far part, or to the wall that is in the way.
    fn throw(&mut self) -> Vec2 {
        let (Area { centre, reach, direction, arc }, rng) = (self.area, &mut self.effects.rng);
        let way = direction.rotate_angle(rng.between(-0.5, 0.5) * arc.radians());
        let end = centre + way * reach * rng.between(0.5, 1.1);
        self.terrain.trace(centre, end).map_or(end, |impact| impact.point) - centre
    }
}
