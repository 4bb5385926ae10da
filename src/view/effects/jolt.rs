//! What a big moment does to the whole screen: shake, and a flash of colour.

use glam::Vec2;

use crate::console::{Layer, Rgb};
use crate::view::canvas::Canvas;
use crate::view::motion::noise;

/// The share of a shake, and of a flash, that is left after a tick.
const SHAKE_DECAY: f32 = 0.86;
const FLASH_DECAY: f32 = 0.8;
/// Flashes come no fewer ticks apart than this, which keeps them to three a second.
const FLASH_REST: u32 = 20;

#[derive(Clone, Debug, Default)]
pub struct Jolt {
    /// How far the view is thrown, in pixels.
    shake: f32,
    /// The colour over the screen, and its opacity.
    flash: Option<(Rgb, f32)>,
    /// The ticks until another flash is allowed.
    rest: u32,
    tick: u32,
}

impl Jolt {
    /// Shakes do not add up: the strongest wins.
    pub fn shake(&mut self, pixels: f32) {
        self.shake = self.shake.max(pixels);
    }

    pub fn flash(&mut self, colour: Rgb, opacity: f32) {
        if self.rest == 0 {
            (self.flash, self.rest) = (Some((colour, opacity)), FLASH_REST);
        }
    }

    pub fn advance(&mut self) {
        self.tick = self.tick.wrapping_add(1);
        self.rest = self.rest.saturating_sub(1);
        self.shake *= SHAKE_DECAY;
        self.flash =
            self.flash.map(|(colour, was)| (colour, was * FLASH_DECAY)).filter(|&(_, now)| now > 0.02);
    }

    /// How far to move the view, at `strength` from 0 to 1. It swings from side to side, since pure noise
    /// often stands still.
    pub fn offset(&self, strength: f32) -> Vec2 {
        let beat = self.tick / 2;
        let side = if beat.is_multiple_of(2) { 1.0 } else { -1.0 };
        (Vec2::from_angle(noise(beat, 0) * 2.4 - 1.2) * side * self.shake * strength).round()
    }

    pub fn draw_flash(&self, canvas: &mut Canvas) {
        if let Some((colour, opacity)) = self.flash {
            canvas.fill(Layer::Marks, canvas.in_view(), colour).opacity(opacity);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shake_dies_within_half_a_second_and_the_option_stills_it() {
        let mut jolt = Jolt::default();
        jolt.shake(8.0);
        assert!(jolt.offset(1.0).length() > 7.0);
        assert_eq!(jolt.offset(0.0), Vec2::ZERO);
        (0..30).for_each(|_| jolt.advance());
        assert_eq!(jolt.offset(1.0), Vec2::ZERO);
    }

    #[test]
    fn the_screen_flashes_at_most_three_times_a_second() {
        let mut jolt = Jolt::default();
        let flashes = (0..60).filter(|_| {
            jolt.advance();
            jolt.flash(Rgb::WHITE, 0.5);
            jolt.flash == Some((Rgb::WHITE, 0.5))
        });
        assert_eq!(flashes.count(), 3);
    }
}
