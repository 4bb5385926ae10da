//! The light that a slow phosphor still gives from earlier frames. It is added to a frame before any tube draws it,
//! so the tubes themselves remember nothing.

use super::light::{LIGHTS, level_of, luminance};
use super::preset::{Crt, Preset};

/// The share of its light that the amber phosphor keeps from one tick to the next.
const KEPT_EACH_TICK: f32 = 0.6;
/// Light that is less than half a level over black.
const UNSEEN: f32 = 0.000_15;

/// What is left on a tube's face of the frames that it has shown.
#[derive(Clone, Default)]
pub struct Afterglow {
    spots: Vec<Phosphor>,
}

/// One pixel, as it was when the last frame was shown.
#[derive(Clone, Copy, Default)]
struct Phosphor {
    light: f32,
    /// Whether its light was an earlier frame's.
    is_left_over: bool,
}

impl Afterglow {
    /// After this many ticks, nothing is left to see of a frame.
    pub const TICKS: usize = 18;

    /// Whether `crt` shows anything of earlier frames, so that they are worth drawing.
    pub fn shows_on(crt: Option<Crt>) -> bool {
        crt.is_some_and(|crt| crt.preset == Preset::Amber)
    }

    /// Adds to the RGBA pixels of `frame` what is left of the frames before it, the last of which was `ticks` ago.
    /// On a tube with no afterglow, and in a picture that has not changed, it changes nothing.
    pub fn add_to(&mut self, frame: &mut [u8], crt: Option<Crt>, ticks: u32) {
        if !Self::shows_on(crt) {
            return self.spots.clear();
        }
        let (pixels, lights) = (frame.as_chunks_mut().0, &*LIGHTS);
        self.spots.resize(pixels.len(), Phosphor::default());
        let kept = libm::powf(KEPT_EACH_TICK, ticks as f32);
        for (pixel, spot) in pixels.iter_mut().zip(&mut self.spots) {
            *spot = outshine(pixel, spot.light * kept, lights);
        }
    }

    /// Adds to another drawing of the last frame, such as one with no message over it, what was added to that frame.
    pub(crate) fn add_again_to(&self, frame: &mut [u8], crt: Option<Crt>) {
        if !Self::shows_on(crt) {
            return;
        }
        for (pixel, spot) in frame.as_chunks_mut().0.iter_mut().zip(&self.spots) {
            if spot.is_left_over {
                outshine(pixel, spot.light, &LIGHTS);
            }
        }
    }
}

/// Raises a pixel to the light that is `left` there, if that is more than its own.
#[inline(always)]
fn outshine(pixel: &mut [u8; 4], left: f32, lights: &[f32; 256]) -> Phosphor {
    let light = |channel: usize| lights[usize::from(pixel[channel])];
    let fresh = luminance([light(0), light(1), light(2)]);
    if left <= fresh + UNSEEN {
        return Phosphor { light: fresh, is_left_over: false };
    }
    let grey = level_of(left);
    *pixel = [grey, grey, grey, u8::MAX];
    Phosphor { light: left, is_left_over: true }
}
