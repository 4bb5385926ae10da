//! The sizes in which a picture of the viewport is saved.

use glam::UVec2;
use serde::{Deserialize, Serialize};

use crate::console::VIEWPORT;
use crate::console::crt::Crt;

/// A whole multiple of the viewport, so that every pixel of the game is as large as every other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PictureSize(u32);

impl PictureSize {
    /// From the viewport's own size, through 1080p and 4K, to 8K.
    pub(super) const ALL: [Self; 7] = [Self(1), Self(2), Self(3), Self(4), Self(6), Self(8), Self(12)];

    /// The size of a picture for which none has been chosen.
    pub fn usual(crt: Option<Crt>) -> Self {
        Self(if crt.is_some() { Crt::SCREENSHOT_SCALE } else { 1 })
    }

    pub fn pixels(self) -> UVec2 {
        VIEWPORT.as_uvec2() * self.0
    }
}
