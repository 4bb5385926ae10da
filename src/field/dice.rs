//! The simulation's random stream.

use std::f32::consts::TAU;
use std::ops::Range;

use glam::Vec2;
use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};
use serde::Serialize;

use crate::rules::Ticks;

/// A span from which a time is picked at random.
pub type Seconds = Range<f32>;

#[derive(Clone, Debug, Serialize)]
pub struct Dice(Pcg32);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::seed_from_u64(seed))
    }

    /// A number from 0 up to, but not reaching, 1.
    pub fn unit(&mut self) -> f32 {
        const STEPS: u32 = 1 << f32::MANTISSA_DIGITS;
        (self.0.next_u32() % STEPS) as f32 / STEPS as f32
    }

    pub fn chance(&mut self, probability: f32) -> bool {
        self.unit() < probability
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.unit()
    }

    /// A number up to `most` to either side of zero.
    pub fn spread(&mut self, most: f32) -> f32 {
        self.between(-most, most)
    }

    pub fn time(&mut self, seconds: Seconds) -> Ticks {
        Ticks::secs(self.between(seconds.start, seconds.end))
    }

    pub fn direction(&mut self) -> Vec2 {
        Vec2::from_angle(self.unit() * TAU)
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> Option<T> {
        choices.get((self.unit() * choices.len() as f32) as usize).copied()
    }
}
