//! Points a turned strip (five frames, from right to down) in any of sixteen directions.

use std::f32::consts::FRAC_PI_2;

use glam::Vec2;

use crate::console::{Flip, Sprite};
use crate::view::art::Strip;
use crate::view::canvas::Canvas;

/// The frame and flip that point nearest to `heading`.
pub fn toward(strip: Strip, heading: Vec2) -> (Strip, Flip) {
    let frame = heading.abs().to_angle() / FRAC_PI_2 * (strip.frame_count() - 1) as f32;
    (strip.frame(frame.round() as u32), Flip::new(heading.x < 0.0, heading.y < 0.0, false))
}

/// Draws it above the actors.
pub fn draw<'c>(canvas: &'c mut Canvas, strip: Strip, centre: Vec2, heading: Vec2) -> &'c mut Sprite {
    let (frame, flip) = toward(strip, heading);
    canvas.air(frame, centre).flip(flip)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::view::art::attacks::PULSE;

    #[test]
    fn up_and_left_is_the_diagonal_frame_flipped_both_ways() {
        assert_eq!(toward(PULSE, Vec2::NEG_ONE), (PULSE.frame(2), Flip::new(true, true, false)));
        assert_eq!(toward(PULSE, Vec2::Y), (PULSE.frame(4), Flip::NONE));
    }
}
