//! Small curves and noise for animation.

use std::f32::consts::TAU;

use glam::Vec2;

/// Rises from 0 to 1, fast at first and then slowly.
pub fn ease_out(progress: f32) -> f32 {
    let left = 1.0 - progress.clamp(0.0, 1.0);
    1.0 - left * left * left
}

/// Rises from 0 to 1 and falls back, like a thrown ball.
pub fn hump(progress: f32) -> f32 {
    4.0 * progress * (1.0 - progress)
}

/// The direction this many whole turns clockwise from the right.
pub fn turn(turns: f32) -> Vec2 {
    let part = turns - floor(turns) as f32;
    Vec2::new(sine(part + 0.25), sine(part))
}

/// The sine of 0 to 1.25 turns, to five places. A frame takes hundreds, and the library's costs several times as much.
fn sine(turns: f32) -> f32 {
    let turns = if turns > 0.75 { turns - 1.0 } else { turns };
    let angle = turns.min(0.5 - turns) * TAU;
    [72.0, 42.0, 20.0, 6.0].iter().fold(1.0, |rest, step| 1.0 - angle * angle * (1.0 / step) * rest) * angle
}

/// The whole number at or below this one. `f32::floor` is a call into a library on the oldest processors built for.
#[inline]
pub fn floor(number: f32) -> i32 {
    let whole = number as i32;
    whole.saturating_sub(i32::from(number < whole as f32))
}

/// Swings between -1 and 1 once a `period`.
pub fn wave(tick: u32, period: u32) -> f32 {
    turn(cycle(tick, period)).y
}

/// Climbs from 0 to 1 once a `period`.
pub fn cycle(tick: u32, period: u32) -> f32 {
    (tick % period) as f32 / period as f32
}

/// The same well-mixed bits for the same pair: randomness for drawing, which may keep no state.
pub fn scramble(a: u32, b: u32) -> u32 {
    let mixed = (a.wrapping_mul(0x9e37_79b1) ^ b.wrapping_mul(0x85eb_ca6b)).wrapping_add(0x27d4_eb2f);
    let mixed = (mixed ^ mixed >> 15).wrapping_mul(0x2c1b_3c6d);
    let mixed = (mixed ^ mixed >> 12).wrapping_mul(0x297a_2d39);
    mixed ^ mixed >> 15
}

/// [`scramble`] as a share from 0 to 1.
pub fn noise(a: u32, b: u32) -> f32 {
    (scramble(a, b) >> 8) as f32 / (1 << 24) as f32
}

/// The view's own random stream, so that looks never disturb play.
#[derive(Clone, Debug, Default)]
pub struct CosmeticRng {
    rolls: u32,
}

impl CosmeticRng {
    pub fn bits(&mut self) -> u32 {
        self.rolls = self.rolls.wrapping_add(1);
        scramble(self.rolls, 0)
    }

    pub fn between(&mut self, least: f32, most: f32) -> f32 {
        least + (most - least) * noise(self.bits(), 0)
    }

    pub fn one_in(&mut self, times: u32) -> bool {
        self.bits().is_multiple_of(times)
    }

    pub fn direction(&mut self) -> Vec2 {
        turn(self.between(0.0, 1.0))
    }

    /// A point spread evenly over a disc.
    pub fn within(&mut self, radius: f32) -> Vec2 {
        self.direction() * self.between(0.0, 1.0).sqrt() * radius
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_quick_turn_and_floor_agree_with_the_library() {
        for turns in (-3000..3000).map(|thousandths| thousandths as f32 / 1000.0) {
            assert!(turn(turns).distance(Vec2::from_angle(turns * TAU)) < 1e-5, "at {turns}");
            assert_eq!(floor(turns), turns.floor() as i32);
        }
    }
}
