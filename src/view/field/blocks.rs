//! Finds the map's things that are in view, and divides their rectangles into blocks to draw.

use glam::{IVec2, Vec2};

use crate::console;
use crate::field::Field;
use crate::level::{Rect, Thing, ThingId};
use crate::view::canvas::{Canvas, Point};

/// The side of one block of a door, a wall or a thicket, in pixels.
pub const BLOCK: f32 = 16.0;
/// How many pixels a thing's picture can reach beyond its rectangle.
const OVERHANG: f32 = 32.0;

/// The things, in this lock box or another, of which something may show.
pub fn things_in_view<'f>(field: &'f Field, canvas: &Canvas) -> Vec<(ThingId, &'f Thing)> {
    let view = canvas.in_view();
    let view = Rect { min: view.min.as_vec2(), max: view.max.as_vec2() }.grown(OVERHANG);
    field.level().things().filter(|(_, thing)| thing.rect.overlaps(view)).collect()
}

pub fn pixels(rect: Rect) -> console::Rect {
    console::Rect { min: rect.min.pixel(), max: rect.max.pixel() }
}

/// The feet of the blocks that cover `rect`, row by row. Where they do not divide it, the last steps back to fit.
pub fn blocks(rect: Rect) -> impl Iterator<Item = Vec2> {
    let counts = (rect.size() / BLOCK).ceil().as_ivec2();
    console::Rect::at(IVec2::ZERO, counts)
        .points()
        .map(move |place| (rect.min + (place + 1).as_vec2() * BLOCK).min(rect.max) - Vec2::X * BLOCK / 2.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_last_block_of_an_odd_length_steps_back_inside() {
        let door = Rect::new(Vec2::new(8.0, 0.0), Vec2::new(40.0, 16.0));
        let feet: Vec<_> = blocks(door).map(|feet| feet.to_array()).collect();
        assert_eq!(feet, [[16.0, 16.0], [32.0, 16.0], [40.0, 16.0]]);
    }
}
