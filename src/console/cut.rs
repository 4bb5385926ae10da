//! How a picture is cut into glyphs, and a picture that is being painted.

use glam::IVec2;
use image::RgbaImage;

use super::{GLYPH, Rect};

/// Where a page's glyphs lie in its picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cut {
    /// The size of a tile, in glyphs.
    pub tile_size: IVec2,
    /// The pixel at which the first tile begins.
    pub corner: IVec2,
    /// The pixels between one tile's glyphs and the next's. It can be negative, where a tile is not whole glyphs.
    pub spacing: IVec2,
    /// The colour that stands for clear.
    pub key_colour: Option<[u8; 3]>,
}

impl Cut {
    /// Glyph by glyph, with nothing between.
    pub const PLAIN: Self =
        Self { tile_size: IVec2::ONE, corner: IVec2::ZERO, spacing: IVec2::ZERO, key_colour: None };

    /// The pixel at which the glyph in this column and row begins.
    pub fn corner_of(self, glyph: IVec2) -> IVec2 {
        self.corner + glyph * GLYPH + glyph / self.tile_size * self.spacing
    }

    /// The pixels of some glyphs of one tile.
    pub fn pixels_of(self, glyphs: Rect) -> Rect {
        Rect::at(self.corner_of(glyphs.min), glyphs.size() * GLYPH)
    }
}

/// A newer picture than the one that a file's glyphs were cut from.
#[derive(Clone, Copy)]
pub struct Repainted<'a> {
    pub file: &'a str,
    pub picture: &'a RgbaImage,
    /// The pixels that may differ.
    pub area: Rect,
}
