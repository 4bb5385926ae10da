//! How large a GIF is, and whether it is seen on a tube.

use glam::UVec2;
use image::RgbaImage;
use serde::{Deserialize, Serialize};

use crate::console::crt::Crt;
use crate::console::{Enlarger, VIEWPORT};

/// The most frames that are worth a survey.
const MOST_SAMPLES: u32 = 31;
/// About how many pixels a survey of a tube's pictures looks at. Each has first to be drawn.
const SURVEYED_PIXELS: u32 = 16 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct GifLook {
    pub crt: Option<Crt>,
    pub size: UVec2,
}

impl Default for GifLook {
    fn default() -> Self {
        Self { crt: None, size: VIEWPORT.as_uvec2() }
    }
}

impl GifLook {
    /// How many of the frames to survey.
    pub(crate) fn samples(self) -> usize {
        let affordable = (SURVEYED_PIXELS / self.size.element_product()).clamp(2, MOST_SAMPLES);
        (if self.crt.is_some() { affordable } else { MOST_SAMPLES }) as usize
    }

    /// What turns a frame of the viewport into one of the GIF's pictures. Threads can share it.
    pub fn enlargement(self) -> impl Fn(RgbaImage) -> RgbaImage + Sync + use<> {
        let enlarger =
            (self != Self::default()).then(|| Enlarger::new(self.crt, VIEWPORT.as_uvec2(), self.size));
        move |frame| enlarger.as_ref().map(|enlarger| enlarger.picture(&frame)).unwrap_or(frame)
    }
}
