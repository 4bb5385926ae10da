//! Four cathode-ray tubes, on the CPU. `crt.wgsl` is the same arithmetic for the window and the browser.
//!
//! A frame becomes linear light a line at a time (`lines`), by way of a composite signal on the television
//! (`composite`). `look` says what the beam, the mask and the glass make of that light at any point. `points` asks it
//! at every pixel, and `stamps` asks it once for tables, where the tube is flat and the zoom is whole.

mod afterglow;
mod composite;
pub(super) mod light;
mod lines;
mod look;
mod points;
mod preset;
mod stamps;

use glam::UVec2;
use image::RgbaImage;

pub use self::afterglow::Afterglow;
use self::look::Optics;
pub(crate) use self::look::RowOrder;
pub use self::preset::{Crt, Preset, Tubes};
use self::stamps::Stamps;
use super::vectors::widest_of_all;

/// Has the vertex function `cover` and a fragment function for each pass, and takes [`Crt::uniforms`].
pub(crate) const SHADER: &str = include_str!("crt.wgsl");

impl Crt {
    /// The shader's `Optics`, for a frame of the size `source` in the middle of a `target`.
    pub(crate) fn uniforms(&self, source: UVec2, zoom: f32, target: UVec2, rows: RowOrder) -> Vec<f32> {
        Optics::new(*self, source, zoom).uniforms(target.as_vec2(), rows)
    }
}

/// A tube that is ready to show frames of one size at one zoom, which is 1 or more.
pub(super) struct Tube {
    look: Optics,
    stamps: Option<Stamps>,
}

impl Tube {
    pub fn new(crt: Crt, source: UVec2, zoom: f32) -> Self {
        let look = Optics::new(crt, source, zoom);
        Self { look, stamps: Stamps::new(&look) }
    }

    /// Fills `rows` with the picture, from `first_row` down.
    pub fn draw(&self, frame: &RgbaImage, first_row: usize, rows: &mut [&mut [[u8; 4]]]) {
        let look = self.look;
        match &self.stamps {
            Some(stamps) => widest_of_all(
                #[inline(always)]
                || stamps.draw(&look, frame, first_row, rows),
            ),
            None => widest_of_all(
                #[inline(always)]
                || points::draw(&look, frame, first_row, rows),
            ),
        }
    }
}
