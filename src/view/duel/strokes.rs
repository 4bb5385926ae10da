//! What both fighters are drawn with: a body on its feet, its shadow, and the crescent of a cut.

use glam::Vec2;

use crate::assets::looks::{Frame, palette};
use crate::console::{Anchor, GLYPH, Layer, Sprite};
use crate::duel::FLOOR;
use crate::view::brush::Brush;
use crate::view::canvas::Canvas;
use crate::view::motion::{hump, turn};

/// Draws a fighter over whatever stood before him. He stands one cell above the foot of his frame.
pub fn stand<'a>(canvas: &'a mut Canvas, frame: Frame, feet: Vec2) -> &'a mut Sprite {
    canvas.draw(Layer::Ground, frame, feet).anchor(Anchor::Feet).nudge(0, GLYPH)
}

/// A shadow on the floor under `feet`. It shrinks as they rise.
pub fn shadow(canvas: &mut Canvas, feet: Vec2, radius: f32) {
    let radius = radius * (1.0 - (FLOOR - feet.y) / 420.0).max(0.2);
    let radii = Vec2::new(radius, radius / 5.0 + 1.0);
    Brush::ground(palette::INK).opacity(0.5).oval(canvas, Vec2::new(feet.x, FLOOR), radii, radius);
}

/// The front of an oval, thickest in the middle, where it is `thickness` of the radius.
pub fn crescent(canvas: &mut Canvas, brush: Brush, centre: Vec2, radii: Vec2, thickness: f32) {
    const STEPS: u32 = 24;
    const SWEEP: f32 = 0.58;
    let point = |step: u32, depth: f32| {
        let along = step as f32 / STEPS as f32;
        centre + turn((along - 0.5) * SWEEP) * radii * (1.0 - depth * hump(along) * hump(along))
    };
    let outer = (0..=STEPS).map(|step| point(step, 0.0));
    let outline: Vec<_> = outer.chain((0..=STEPS).rev().map(|step| point(step, thickness))).collect();
    brush.polygon(canvas, &outline);
}
