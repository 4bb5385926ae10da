//! The overlay worn by a leaping hero and by a charging enemy.

use glam::Vec2;

use super::turned;
use crate::console::Sprite;
use crate::view::art::attacks::{RUSH_NARROW, RUSH_WIDE};
use crate::view::canvas::Canvas;

const TICKS_A_BEAT: u32 = 3;

/// Fits a body 16 px wide; zoom the result for a larger one.
pub fn draw<'c>(canvas: &'c mut Canvas, centre: Vec2, heading: Vec2, tick: u32) -> &'c mut Sprite {
    let beat = [RUSH_WIDE, RUSH_NARROW][(tick / TICKS_A_BEAT % 2) as usize];
    turned::draw(canvas, beat, centre + heading.normalize_or_zero() * 2.0, heading)
}
