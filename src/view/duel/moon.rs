//! The moon, which a perfect strike cuts in two.

use glam::Vec2;

use crate::console::{Anchor, Layer, Rect, Rgb};
use crate::view::canvas::Canvas;

/// The moon's picture, in `charset/pictures/`.
const MOON: &str = "trial-moon";

/// Draws the moon, its upper half slid `cleft` pixels along the cut, washed with a colour.
pub fn moon(canvas: &mut Canvas, centre: Vec2, zoom: i32, cleft: f32, (colour, amount): (Rgb, f32)) {
    let size = canvas.picture_size(MOON).unwrap_or_default() * zoom;
    for (top, slide) in [(0, Vec2::new(cleft, -cleft / 5.0)), (size.y / 2, Vec2::ZERO)] {
        let half = canvas.picture(Layer::Ground, MOON, centre + slide).anchor(Anchor::Centre).zoom(zoom);
        half.crop(Rect::new(0, top, size.x, size.y / 2)).flash(colour, amount);
    }
}
