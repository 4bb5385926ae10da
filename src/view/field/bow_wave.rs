//! The bow wave that is worn by a leaping hero and by a charging enemy.

use glam::Vec2;

use crate::assets::looks::Art;
use crate::console::Sprite;
use crate::view::canvas::Canvas;

/// Draws it to fit a body 16 px wide; zoom the result for a larger one.
pub fn draw<'c>(canvas: &'c mut Canvas, centre: Vec2, heading: Vec2, tick: u32) -> &'c mut Sprite {
    let bow_wave = canvas.looks[Art::BowWave].looped_toward(tick, heading);
    canvas.air(bow_wave, centre + heading.normalize_or_zero() * 2.0)
}
