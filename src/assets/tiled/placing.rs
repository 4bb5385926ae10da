//! Walks a layer's tiles in the order that they are drawn, and finds what each one is and which pixels it covers.

use glam::IVec2;

use super::data::{Chunk, Gid};
use super::grid::TileGrid;
use super::layers::MapLayer;
use super::tileset::{Tile, Tilesets};
use crate::console::{BOARD_CELLS, GLYPH, MAX_PLANES, Rect};
use crate::problem::Problem;

/// The board, in cells.
pub const BOARD: Rect = Rect::at(IVec2::ZERO, BOARD_CELLS);
/// How many looked-up tiles are remembered. A layer uses the same few again and again.
const RECENT_TILES: usize = 256;

/// Hands `visit` each tile, and the pixels that it covers. A refusal from `visit` is a sentence about the layer.
pub fn each_tile<'a>(
    layer: &MapLayer,
    chunks: &[Chunk],
    grid: TileGrid,
    tilesets: &'a Tilesets,
    visit: impl FnMut(&Tile<'a>, Rect) -> Result<(), String>,
) -> Result<(), Problem> {
    match chunks {
        // Nearly always, tiles are stored in the order that they are drawn.
        [only] if grid.order == IVec2::ONE => each_of(only.tiles(), layer, grid, tilesets, visit),
        _ => each_of(in_order(chunks, grid).into_iter(), layer, grid, tilesets, visit),
    }
}

/// Each tile and its square, in the order that they are drawn.
pub fn in_order(chunks: &[Chunk], grid: TileGrid) -> Vec<(IVec2, Gid)> {
    let mut tiles: Vec<_> = chunks.iter().flat_map(Chunk::tiles).collect();
    tiles.sort_by_key(|(square, _)| (square.y * grid.order.y, square.x * grid.order.x));
    tiles
}

/// [`each_tile`], for only these of the layer's tiles.
pub fn each_of<'a>(
    mut tiles: impl Iterator<Item = (IVec2, Gid)>,
    layer: &MapLayer,
    grid: TileGrid,
    tilesets: &'a Tilesets,
    mut visit: impl FnMut(&Tile<'a>, Rect) -> Result<(), String>,
) -> Result<(), Problem> {
    let mut recent: [(Gid, Option<Tile>); RECENT_TILES] = [(Gid(0), None); RECENT_TILES];
    let (offset, square_size) = (nearest_pixel(layer.style.offset), grid.square * GLYPH);
    let place = |(square, gid): (IVec2, Gid)| {
        let known = &mut recent[gid.number() as usize % RECENT_TILES];
        if known.0 != gid {
            let unknown = |cause| {
                let place = format!("at ({}, {}): tile {}", square.x, square.y, gid.number());
                format!("has an unknown tile, which is in no tileset, {place}{cause}")
            };
            *known = (gid, tilesets.tile(gid).map_err(unknown)?);
        }
        let Some(tile) = &known.1 else { return Ok(()) };
        // A tile stands on the bottom left corner of its square.
        let size = tile.flip.size(tile.image.size);
        let foot = (square - grid.squares.min + IVec2::Y).saturating_mul(square_size);
        let foot = foot.clamp(Rect::EVERYWHERE.min, Rect::EVERYWHERE.max) + offset + tile.tileset.tsx.offset;
        visit(tile, Rect::at(foot - IVec2::new(0, size.y), size))
    };
    tiles.try_for_each(place).map_err(|fault| layer.error(fault))
}

/// Rounds as Tiled does when it draws, with a half going right or down.
pub fn nearest_pixel(point: glam::Vec2) -> IVec2 {
    (point + 0.5).floor().as_ivec2().clamp(Rect::EVERYWHERE.min, Rect::EVERYWHERE.max)
}

/// The cells whose middles are among these pixels.
pub fn cells_of(pixels: Rect) -> Rect {
    const SHIFT: u32 = GLYPH.ilog2();
    Rect { min: (pixels.min + GLYPH / 2) >> SHIFT, max: (pixels.max + GLYPH / 2) >> SHIFT }
}

/// Counts how many of one layer's tiles cover each cell of the board. Each takes a plane of its own there.
pub struct Overlaps(Vec<u8>);

impl Overlaps {
    pub fn none() -> Self {
        Self(vec![0; BOARD_CELLS.element_product() as usize])
    }

    /// Counts one more at a cell of the board, and gives how many were there before.
    pub fn add(&mut self, at: IVec2) -> usize {
        let count = &mut self.0[(at.y * BOARD_CELLS.x + at.x) as usize];
        usize::from(std::mem::replace(count, count.saturating_add(1)))
    }
}

pub fn too_deep() -> String {
    format!("has large tiles that overlap, taking the map over the limit of {MAX_PLANES} tile layers")
}
