//! How large the window opens, and how the frame lies in it.

use glam::{UVec2, Vec2};

use crate::console::VIEWPORT;
use crate::console::crt::Crt;
use crate::game::Options;
use crate::input::Pointer;

pub const FRAME: UVec2 = UVec2::new(VIEWPORT.x as u32, VIEWPORT.y as u32);
/// What a new window leaves of the monitor for its own frame and the desktop's bars, in logical pixels.
const DESKTOP_MARGIN: Vec2 = Vec2::new(16.0, 80.0);

/// How the player wants frames shown.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Presentation {
    pub whole_multiples: bool,
    pub crt: Option<Crt>,
}

impl Presentation {
    pub fn new(options: &Options, crt: Crt) -> Self {
        Self { whole_multiples: options.whole_multiples, crt: options.crt.then_some(crt) }
    }

    /// How many of a window's pixels one of the frame's takes. A small window shrinks the frame either way.
    pub fn zoom(&self, window: Vec2) -> f32 {
        let fit = (window / FRAME.as_vec2()).min_element();
        if self.whole_multiples && fit >= 1.0 { fit.floor() } else { fit }
    }

    /// The largest window of the frame's shape that fits the monitor.
    pub fn opening_size(&self, monitor: UVec2, scale_factor: f32) -> UVec2 {
        let zoom = self.zoom(monitor.as_vec2() - DESKTOP_MARGIN * scale_factor).max(1.0);
        // In steps of 16 by 9 pixels, so that there is no sliver of border.
        let step = UVec2::new(16, 9);
        step * (zoom * (FRAME.x / step.x) as f32) as u32
    }

    /// Where a point of the window is in the frame's pixels, through any curved glass. One on the border lies beyond the frame.
    pub fn place(&self, window: UVec2, point: Vec2) -> Vec2 {
        let window = window.as_vec2();
        let zoom = self.zoom(window);
        let place = (point - window / 2.0) / zoom + FRAME.as_vec2() / 2.0;
        self.crt.filter(|_| zoom >= 1.0).map_or(place, |crt| crt.behind_glass(place, FRAME))
    }

    /// Where a point of the window is in the frame, unless it is on the border.
    pub fn pointer(&self, window: UVec2, cursor: Vec2) -> Option<Pointer> {
        let (at, frame) = (self.place(window, cursor).floor(), FRAME.as_vec2());
        (at.cmpge(Vec2::ZERO) & at.cmplt(frame)).all().then_some(Pointer { x: at.x as i16, y: at.y as i16 })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_window_opens_as_large_as_fits() {
        let opened = |whole_multiples, monitor: [u32; 2], scale_factor| {
            Presentation { whole_multiples, crt: None }.opening_size(monitor.into(), scale_factor).to_array()
        };
        assert_eq!(opened(false, [1280, 720], 1.0), [1136, 639]);
        assert_eq!(opened(false, [1080, 1920], 1.0), [1056, 594]);
        assert_eq!(opened(false, [3840, 2160], 2.0), [3552, 1998]);
        assert_eq!(opened(true, [1920, 1080], 1.0), [1280, 720]);
        assert_eq!(opened(false, [0, 0], 1.0), [640, 360]);
    }
}
