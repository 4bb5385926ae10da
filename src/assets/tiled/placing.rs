//! Walks a layer's tiles in the order that they are drawn, and finds what each one is and which cells it covers.

use glam::IVec2;

use super::data::{Chunk, Gid};
use super::grid::TileGrid;
use super::layers::TileLayer;
use super::tileset::{TileImage, Tileset, Tilesets};
use super::tsx::Traits;
use crate::console::{BOARD_CELLS, MAX_PLANES, Rect};
use crate::problem::Problem;

pub const BOARD: Rect = Rect::at(IVec2::ZERO, BOARD_CELLS);
/// How many looked-up tiles are remembered. A layer uses the same few again and again.
const RECENT_TILES: usize = 256;

/// A tile as a layer needs it.
#[derive(Clone, Copy)]
pub struct Tile<'a> {
    pub gid: Gid,
    pub tileset: &'a Tileset,
    /// Its picture, or that of its first frame.
    pub image: TileImage,
    pub traits: Option<&'a Traits>,
}

/// Hands `visit` each tile, and the cells that it covers. A refusal from `visit` is a sentence about the layer.
pub fn each_tile<'a>(
    layer: &TileLayer,
    chunks: &[Chunk],
    grid: TileGrid,
    tilesets: &'a Tilesets,
    mut visit: impl FnMut(&Tile<'a>, Rect) -> Result<(), String>,
) -> Result<(), Problem> {
    let mut recent: [Option<Tile>; RECENT_TILES] = [None; RECENT_TILES];
    let place = |(square, gid): (IVec2, Gid)| {
        let known = &mut recent[gid.number() as usize % RECENT_TILES];
        if known.is_none_or(|tile| tile.gid != gid) {
            *known = look_up(tilesets, gid, square)?;
        }
        let Some(tile) = known else { return Ok(()) };
        // A tile stands on the bottom left corner of its square.
        let size = gid.flip().size(tile.image.glyphs.size());
        let foot = (square - grid.squares.min + IVec2::Y).saturating_mul(grid.square);
        let foot =
            foot.clamp(Rect::EVERYWHERE.min, Rect::EVERYWHERE.max) + layer.offset + tile.tileset.offset();
        visit(tile, Rect::at(foot - IVec2::new(0, size.y), size))
    };
    let mut stored = chunks.iter().flat_map(Chunk::tiles);
    // Nearly always, tiles are stored in the order that they are drawn.
    let walked = if chunks.len() == 1 && grid.order == IVec2::ONE {
        stored.try_for_each(place)
    } else {
        let mut sorted: Vec<_> = stored.collect();
        sorted.sort_by_key(|(square, _)| (square.y * grid.order.y, square.x * grid.order.x));
        sorted.into_iter().try_for_each(place)
    };
    walked.map_err(|fault| layer.error(fault))
}

/// Gives nothing for a tile of a broken tileset, which has been reported already.
fn look_up(tilesets: &Tilesets, gid: Gid, square: IVec2) -> Result<Option<Tile<'_>>, String> {
    let fault = |what| format!("has {what} at ({}, {}): tile {}", square.x, square.y, gid.number());
    let unknown = || fault("an unknown tile, which is in no tileset,");
    let (Some(tileset), id) = tilesets.find(gid).ok_or_else(unknown)? else { return Ok(None) };
    let (own, traits) = (tileset.image(id).ok_or_else(unknown)?, tileset.traits(id));
    let first_frame = traits.and_then(|traits| tileset.image(traits.frames.first()?.tile));
    let image = first_frame.unwrap_or(own);
    if image.glyphs.is_empty() {
        return Err(fault("an image whose size is not a multiple of 8"));
    }
    Ok(Some(Tile { gid, tileset, image, traits }))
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
