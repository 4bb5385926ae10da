//! The pixels of a line, a fill and a box.

use glam::IVec2;
use image::RgbaImage;

use super::history::{Colour, colour_at, look_alike};
use crate::console::Rect;

/// The pixels from one end to the other, each touching the last.
pub fn line(from: IVec2, to: IVec2) -> impl Iterator<Item = IVec2> {
    let steps = (to - from).abs().max_element().max(1);
    (0..=steps).map(move |step| from + ((to - from) * step * 2 + steps).div_euclid(IVec2::splat(2 * steps)))
}

/// The pixels inside `bounds` that look as `start` does, and are joined to it by their sides.
pub fn patch(picture: &RgbaImage, start: IVec2, bounds: Rect) -> Vec<IVec2> {
    let colour: Colour = colour_at(picture, start);
    let mut is_seen = vec![false; bounds.size().element_product() as usize];
    let (mut found, mut waiting) = (Vec::new(), vec![start]);
    while let Some(at) = waiting.pop() {
        let place = at - bounds.min;
        if bounds.contains(at)
            && !std::mem::replace(&mut is_seen[(place.y * bounds.size().x + place.x) as usize], true)
            && look_alike(colour_at(picture, at), colour)
        {
            found.push(at);
            waiting.extend([IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y].map(|way| at + way));
        }
    }
    found
}

/// The smallest box that holds both pixels.
pub fn between(one: IVec2, other: IVec2) -> Rect {
    Rect { min: one.min(other), max: one.max(other) + 1 }
}
