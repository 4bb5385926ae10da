//! Everything that only decorates a fight, and outlives the event that caused it.

mod debris;
pub mod flourish;
mod jolt;
mod numbers;
mod particles;

use std::f32::consts::TAU;

use glam::Vec2;

pub use debris::*;
pub use flourish::Motif;
pub use numbers::Emphasis;
pub use particles::Particle;

use crate::assets::looks::Glow;
use crate::view::canvas::Canvas;
use crate::view::motion::CosmeticRng;
use flourish::Flourish;

/// Bounds on the cost of a frame, however large the crowd.
const MOST_PARTICLES: usize = 900;
const MOST_FLOURISHES: usize = 64;

#[derive(Clone, Debug, Default)]
pub struct Effects {
    pub rng: CosmeticRng,
    pub jolt: jolt::Jolt,
    pub numbers: numbers::Numbers,
    particles: Vec<Particle>,
    flourishes: Vec<Flourish>,
}

/// How a handful of particles leaves a point.
#[derive(Clone, Copy, Debug)]
pub struct Spray {
    count: u32,
    /// The fastest one's velocity, along the middle of the spray.
    velocity: Vec2,
    /// The angle that the spray covers, in radians.
    width: f32,
}

impl Spray {
    pub fn around(count: u32, speed: f32) -> Self {
        Self { count, velocity: Vec2::X * speed, width: TAU }
    }

    pub fn along(count: u32, velocity: Vec2, width: f32) -> Self {
        Self { count, velocity, width }
    }
}

impl Effects {
    pub fn emit(&mut self, particle: Particle, at: Vec2) {
        if self.particles.len() < MOST_PARTICLES {
            self.particles.push_mut(particle).pos = at;
        }
    }

    /// Emits one particle somewhere in a disc.
    pub fn scatter(&mut self, particle: Particle, at: Vec2, radius: f32) {
        let offset = self.rng.within(radius);
        self.emit(particle, at + offset);
    }

    /// Emits copies of a particle, each with its own slice of the spray, speed and life.
    pub fn spray(&mut self, particle: Particle, at: Vec2, spray: Spray) {
        for slice in 0..spray.count {
            let across = (slice as f32 + self.rng.between(0.0, 1.0)) / spray.count as f32 - 0.5;
            let mut copy = particle;
            copy.velocity = spray.velocity.rotate_angle(across * spray.width) * self.rng.between(0.45, 1.0);
            copy.life *= self.rng.between(0.7, 1.15);
            copy.rise *= self.rng.between(0.6, 1.2);
            // A head start keeps a fresh spray from hiding what it came from.
            self.emit(copy, at + copy.velocity * 2.0);
        }
    }

    pub fn flourish(&mut self, motif: Motif, at: Vec2, glow: Glow, life: u32) {
        if self.flourishes.len() < MOST_FLOURISHES {
            self.flourishes.push(Flourish { motif, at, glow, seed: self.rng.bits(), age: 0, life });
        }
    }

    pub fn advance(&mut self) {
        self.jolt.advance();
        self.numbers.advance();
        self.particles.retain_mut(Particle::advance);
        self.flourishes.retain_mut(|flourish| {
            flourish.age += 1;
            flourish.age < flourish.life
        });
    }

    /// Draws them all. With `flashes` off, a blast is hollow from the start.
    pub fn draw(&self, canvas: &mut Canvas, flashes: bool) {
        self.flourishes.iter().for_each(|flourish| flourish.draw(canvas, flashes));
        self.particles.iter().for_each(|particle| particle.draw(canvas));
        self.numbers.draw(canvas);
    }
}
