//! The light that a slow phosphor still gives from earlier frames. It is added to a frame before any tube draws it,
//! so the tubes themselves remember nothing.

use super::light::{LUMINANCE, level_of, linear};
use super::preset::{Crt, Preset};

/// The share of its light that the amber phosphor keeps from one tick to the next.
const KEPT_EACH_TICK: f32 = 0.6;

/// What is left on a tube's face of the frames that it has shown.
#[derive(Clone, Default)]
pub struct Afterglow {
    /// Each pixel's light, as it was when the last frame was shown.
    light: Vec<f32>,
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
            return self.light.clear();
        }
        let pixels = frame.as_chunks_mut::<4>().0;
        self.light.resize(pixels.len(), 0.0);
        let kept = libm::powf(KEPT_EACH_TICK, ticks as f32);
        let [red, green, blue] =
            LUMINANCE.map(|weight| std::array::from_fn::<f32, 256, _>(|level| weight * linear(level as u8)));
        for (pixel, light) in pixels.iter_mut().zip(&mut self.light) {
            let [r, g, b, _] = pixel.map(usize::from);
            let (fresh, left) = (red[r] + green[g] + blue[b], *light * kept);
            *light = fresh;
            if left > fresh + linear(1) / 2.0 {
                let grey = level_of(left);
                (*pixel, *light) = ([grey, grey, grey, u8::MAX], left);
            }
        }
    }
}
