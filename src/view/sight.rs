//! The mouse's pointer while it aims.

use glam::IVec2;

use super::canvas::Canvas;
use crate::console::Layer;

/// The name of the pointer's picture in `charset/pictures/`.
const PICTURE: &str = "sight";
/// The ticks over which the pointer fades as the mouse comes to rest.
const FADE_TICKS: f32 = 20.0;

/// Draws the pointer centred on a pixel of the viewport. `ticks_left` is how long the mouse will still be aiming.
pub fn draw_sight(canvas: &mut Canvas, at: IVec2, ticks_left: u32) {
    let corner = at - (canvas.picture_size(PICTURE).unwrap_or_default() - 1) / 2;
    let opacity = (ticks_left as f32 / FADE_TICKS).min(1.0);
    canvas.essential(|canvas| _ = canvas.picture(Layer::Viewport, PICTURE, corner).opacity(opacity));
}
