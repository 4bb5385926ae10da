//! The fantasy console: paged glyphs, a framebuffer of cells, sprites, and the rasteriser that turns them into
//! pixels. It knows nothing of the game.

mod bank;
mod block;
mod cell;
mod cell_mask;
mod charset;
mod collage;
pub mod crt;
mod cut;
mod dimming;
mod enlarger;
mod flats;
mod framebuffer;
mod glyph;
mod ink;
mod miniature;
mod pages;
mod planes;
mod raster;
mod rect;
mod reflection;
mod retained;
mod runs;
mod scene;
mod screen;
mod sighting;
mod silhouette;
mod sprite;
mod surface;
mod vectors;

pub use bank::Bank;
pub use cell::{Cell, TintId};
pub use enlarger::{Enlarger, LARGEST_SIZE};
pub use framebuffer::Framebuffer;
pub use glyph::Flip;
pub use ink::Rgb;
pub use pages::Pages;
pub use rect::Rect;
pub use retained::RetainedFrame;
pub use screen::Console;

pub(crate) use block::{Block, GlyphId, PageKey};
pub(crate) use charset::{Artwork, Charset};
pub(crate) use collage::{Collage, CutoutId, Parallax};
pub(crate) use cut::{Cut, Repainted};
pub(crate) use dimming::Heat;
pub(crate) use framebuffer::Playhead;
pub(crate) use ink::Ink;
pub(crate) use miniature::{Miniature, MiniatureMaker};
pub(crate) use pages::{Located, Page};
pub(crate) use planes::Plane;
pub(crate) use runs::PixelRun;
pub(crate) use screen::Layer;
pub(crate) use sighting::Sighting;
pub(crate) use sprite::{Anchor, Priority, Sprite};

use glam::IVec2;

/// The side of a glyph, and so of a cell, in pixels.
pub const GLYPH: i32 = 8;
/// The framebuffer in cells: the status rows, then the board.
pub(crate) const CELLS: IVec2 = IVec2::new(500, 252);
pub(crate) const STATUS_ROWS: i32 = 2;
pub const STATUS_HEIGHT: i32 = STATUS_ROWS * GLYPH;
/// The board in cells.
pub const BOARD_CELLS: IVec2 = IVec2::new(CELLS.x, CELLS.y - STATUS_ROWS);
/// The whole framebuffer in pixels.
pub const FRAMEBUFFER: IVec2 = IVec2::new(CELLS.x * GLYPH, CELLS.y * GLYPH);
/// What the player sees, in pixels: the status rows, then a window on the board.
pub const VIEWPORT: IVec2 = IVec2::new(640, 360);
pub(crate) const MAX_PLANES: usize = 16;
/// The most decoration on one layer. Far more than can be told apart, it bounds the memory that a map full of bosses takes.
const MAX_SPRITES: usize = 50_000;

#[cfg(test)]
mod tests;
