//! Lays a map's tile layers on the framebuffer's planes, and their classes on the ground.

use std::collections::{BTreeMap, BTreeSet};

use glam::IVec2;

use super::Detail;
use super::data::{Chunk, Gid};
use super::layers::{self, TileLayer};
use super::tileset::{Tilesets, Traits};
use crate::assets::scenery::{Animation, Painted, TileCell};
use crate::console::{BOARD_CELLS, Block, Framebuffer, MAX_PLANES, Plane, Rect, Rgb, TintId};
use crate::level::{self, GroundMap};
use crate::problem::Problem;

const BOARD: Rect = Rect::at(IVec2::ZERO, BOARD_CELLS);
/// What 16 full layers hold twice over; it bounds the time that huge tiles painted over each other can take.
const MOST_CELLS: i64 = 2 * MAX_PLANES as i64 * (BOARD_CELLS.x * BOARD_CELLS.y) as i64;

/// How many looked-up tiles are remembered; a layer uses the same few again and again.
const RECENT_TILES: usize = 1024;

/// How a map's tiles lie on the board.
#[derive(Clone, Copy)]
pub struct Grid {
    /// The size of a square, in cells.
    pub square: IVec2,
    /// The squares that the board shows.
    pub squares: Rect,
    /// Which way the tiles of a layer are drawn along each axis, where they overlap: 1 or -1.
    pub order: IVec2,
}

pub struct Painter<'a> {
    framebuffer: Framebuffer,
    ground: GroundMap,
    pub problems: Vec<Problem>,
    grid: Grid,
    tilesets: &'a Tilesets,
    animations: Vec<Animation>,
    /// Where in `animations` each animated tile is, by its number.
    animated: BTreeMap<u32, usize>,
    moving: Vec<(TileCell, usize)>,
    odd_classes: BTreeSet<&'a str>,
    cells_painted: i64,
}

/// A tile as a layer needs it.
#[derive(Clone, Copy)]
struct Tile<'a> {
    gid: Gid,
    glyphs: Block,
    offset: IVec2,
    traits: Option<&'a Traits>,
}

/// One layer's planes. It needs more than one only where its tiles are larger than their squares and overlap.
struct Stack {
    canopy: bool,
    tint: TintId,
    planes: Vec<Plane>,
    /// How many of them are filled in each cell of the board.
    filled: Vec<u8>,
}

impl<'a> Painter<'a> {
    pub fn new(framebuffer: Framebuffer, ground: GroundMap, grid: Grid, tilesets: &'a Tilesets) -> Self {
        let (animations, animated, moving, odd_classes, problems) = Default::default();
        Self {
            framebuffer,
            ground,
            problems,
            grid,
            tilesets,
            animations,
            animated,
            moving,
            odd_classes,
            cells_painted: 0,
        }
    }

    pub fn finish(self, backdrop: Option<Rgb>) -> (Painted, GroundMap) {
        (Painted::new(self.framebuffer, backdrop, self.animations, self.moving), self.ground)
    }

    pub fn paint(&mut self, layer: &TileLayer, detail: Detail) -> Result<(), Problem> {
        let name = layers::name(layer.element);
        let fault = |message: String| layer.element.error(format!("layer \"{name}\" {message}"));
        let tint = self.framebuffer.add_tint(layer.ink).ok_or_else(|| fault(too_deep()))?;
        let mut stack = Stack {
            canopy: layer.style.canopy,
            tint,
            planes: Vec::new(),
            filled: vec![0; BOARD_CELLS.element_product() as usize],
        };
        let mut recent: Vec<Option<Tile>> = vec![None; RECENT_TILES];
        let mut is_cut_off = false;
        for (square, gid) in in_order(&layer.chunks, self.grid.order) {
            let known = &mut recent[gid.number() as usize % RECENT_TILES];
            if known.is_none_or(|tile| tile.gid != gid) {
                *known = self.look_up(gid, square).map_err(fault)?;
            }
            let Some(tile) = *known else { continue };
            // A tile stands on the bottom left corner of its square.
            let size = gid.flip().size(tile.glyphs.size());
            let foot = (square - self.grid.squares.min + IVec2::Y).saturating_mul(self.grid.square);
            let foot = foot.clamp(Rect::EVERYWHERE.min, Rect::EVERYWHERE.max) + layer.offset + tile.offset;
            let area = Rect::at(foot - IVec2::new(0, size.y), size);
            is_cut_off |= area.intersect(BOARD) != area;
            self.cells_painted += i64::from(size.element_product());
            if self.cells_painted > MOST_CELLS {
                return Err(fault(too_deep()));
            }
            self.lay_ground(tile, area, layer);
            if layer.style.visible && detail == Detail::Looks {
                self.lay_glyphs(tile, area, &mut stack).ok_or_else(|| fault(too_deep()))?;
            }
        }
        if is_cut_off && layer.style.visible {
            let message = format!("layer \"{name}\" has tiles beyond the board's edge, which are cut off");
            self.problems.push(layer.element.warning(message));
        }
        Ok(())
    }

    /// Gives nothing for a tile of a broken tileset, which has been reported already.
    fn look_up(&self, gid: Gid, square: IVec2) -> Result<Option<Tile<'a>>, String> {
        let fault = |what| format!("has {what} at ({}, {}): tile {}", square.x, square.y, gid.number());
        let unknown = || fault("an unknown tile, which is in no tileset,");
        let (tileset, id) = self.tilesets.find(gid).ok_or_else(unknown)?;
        if tileset.is_broken {
            return Ok(None);
        }
        let (own, traits) = (tileset.glyphs(id).ok_or_else(unknown)?, tileset.traits(id));
        let glyphs = traits.and_then(|traits| traits.frames.first()).map_or(own, |frame| frame.glyphs);
        if glyphs == Block::EMPTY {
            return Err(fault("an image whose size is not a multiple of 8"));
        }
        Ok(Some(Tile { gid, glyphs, offset: tileset.offset, traits }))
    }

    fn lay_ground(&mut self, tile: Tile<'a>, area: Rect, layer: &TileLayer) {
        let Some(Traits { ground, class, .. }) = tile.traits else { return };
        if let Some(ground) = *ground {
            for at in area.intersect(BOARD).points() {
                self.ground.set(level::Cell { col: at.x, row: at.y }, ground);
            }
        } else if !class.is_empty() && self.odd_classes.insert(class) {
            let message = format!("the tile class \"{class}\" is not a kind of ground, so it is ignored");
            self.problems.push(layer.element.warning(message));
        }
    }

    /// Gives nothing if the framebuffer runs out of planes.
    fn lay_glyphs(&mut self, tile: Tile, area: Rect, stack: &mut Stack) -> Option<()> {
        let (flip, tint) = (tile.gid.flip(), stack.tint);
        let frames = tile.traits.map(|traits| &traits.frames).filter(|frames| frames.len() > 1);
        for part in Rect::at(IVec2::ZERO, tile.glyphs.size()).points() {
            let at = area.min + flip.place(part, tile.glyphs.size());
            if !BOARD.contains(at)
                || frames.is_none() && self.framebuffer.pages().is_blank(tile.glyphs.glyph(part))
            {
                continue;
            }
            let filled = &mut stack.filled[(at.y * BOARD_CELLS.x + at.x) as usize];
            if usize::from(*filled) == stack.planes.len() {
                stack.planes.push(self.framebuffer.add_plane(stack.canopy)?);
            }
            let cell = TileCell { plane: stack.planes[usize::from(*filled)], at, part, flip, tint };
            *filled += 1;
            self.framebuffer.set(cell.plane, at, cell.showing(tile.glyphs));
            if let Some(frames) = frames {
                let animation = *self.animated.entry(tile.gid.number()).or_insert(self.animations.len());
                if animation == self.animations.len() {
                    self.animations.push(Animation(frames.clone()));
                }
                self.moving.push((cell, animation));
            }
        }
        Some(())
    }
}

/// A layer's tiles in the order that they are drawn. Nearly always that is the order they are stored in.
fn in_order(chunks: &[Chunk], order: IVec2) -> Box<dyn Iterator<Item = (IVec2, Gid)> + '_> {
    let tiles = chunks.iter().flat_map(Chunk::tiles);
    if chunks.len() == 1 && order == IVec2::ONE {
        return Box::new(tiles);
    }
    let mut tiles: Vec<_> = tiles.collect();
    tiles.sort_by_key(|(square, _)| (square.y * order.y, square.x * order.x));
    Box::new(tiles.into_iter())
}

fn too_deep() -> String {
    format!("has large tiles that overlap, taking the map over the limit of {MAX_PLANES} tile layers")
}
