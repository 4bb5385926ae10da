//! Paints a map's tile layers on the planes of a framebuffer.

use std::collections::BTreeMap;
use std::sync::Arc;

use glam::IVec2;

use super::grid::TileGrid;
use super::layers::TileLayer;
use super::placing::{self, BOARD, Overlaps, Tile};
use super::tileset::{TileImage, Tilesets};
use crate::assets::job::pause;
use crate::assets::scenery::{Painted, TileAnimation, TileCell, TileFrame};
use crate::console::{Block, Framebuffer, Pages, Plane, Rect, TintId};
use crate::problem::Problem;

/// All that painting a map needs. It is about as large as the map's file, since the layers are still encoded.
pub struct Plan {
    pub grid: TileGrid,
    pub layers: Vec<TileLayer>,
    pub tilesets: Arc<Tilesets>,
}

/// Paints the visible layers that `is_there` accepts. Its steps are decoding one sheet, and painting one layer.
pub async fn paint(plan: &Plan, is_there: impl Fn(&TileLayer) -> bool) -> Result<Painted, Problem> {
    let (mut pages, mut sheets) = (Pages::default(), Vec::new());
    for sheet in plan.tilesets.sheets() {
        sheets.push(pages.share(sheet.glyphs()));
        pause().await;
    }
    let (animations, animated, moving) = Default::default();
    let mut painter =
        Painter { framebuffer: Framebuffer::new(Arc::new(pages)), sheets, animations, animated, moving };
    for layer in &plan.layers {
        if layer.is_visible && is_there(layer) {
            painter.paint(layer, plan)?;
            pause().await;
        }
    }
    Ok(Painted::new(painter.framebuffer, painter.animations, painter.moving))
}

struct Painter {
    framebuffer: Framebuffer,
    /// Where each of the tilesets' sheets is among the framebuffer's pages.
    sheets: Vec<Block>,
    animations: Vec<TileAnimation>,
    /// Where in `animations` each animated tile is, by its number.
    animated: BTreeMap<u32, usize>,
    moving: Vec<(TileCell, usize)>,
}

/// One layer's planes. It needs more than one only where its tiles are larger than their squares and overlap.
struct LayerPlanes {
    is_canopy: bool,
    tint: TintId,
    planes: Vec<Plane>,
    overlaps: Overlaps,
}

impl Painter {
    fn paint(&mut self, layer: &TileLayer, plan: &Plan) -> Result<(), Problem> {
        let tint = self.framebuffer.add_tint(layer.ink).ok_or_else(|| layer.error(placing::too_deep()))?;
        let mut planes =
            LayerPlanes { is_canopy: layer.is_canopy, tint, planes: Vec::new(), overlaps: Overlaps::none() };
        placing::each_tile(layer, &layer.data.decode()?, plan.grid, &plan.tilesets, |tile, area| {
            self.paint_tile(tile, area, &mut planes).ok_or_else(placing::too_deep)
        })
    }

    /// Gives nothing if the framebuffer runs out of planes.
    fn paint_tile(&mut self, tile: &Tile, area: Rect, layer: &mut LayerPlanes) -> Option<()> {
        let (flip, glyphs, animation) = (tile.gid.flip(), self.block(tile.image), self.animation(tile));
        for part in Rect::at(IVec2::ZERO, glyphs.size()).points() {
            let at = area.min + flip.place(part, glyphs.size());
            if !BOARD.contains(at)
                || animation.is_none() && self.framebuffer.pages().is_blank(glyphs.glyph(part))
            {
                continue;
            }
            let depth = layer.overlaps.add(at);
            if depth == layer.planes.len() {
                layer.planes.push(self.framebuffer.add_plane(layer.is_canopy)?);
            }
            let cell = TileCell { plane: layer.planes[depth], at, part, flip, tint: layer.tint };
            self.framebuffer.set(cell.plane, at, cell.showing(glyphs));
            self.moving.extend(animation.map(|animation| (cell, animation)));
        }
        Some(())
    }

    fn block(&self, image: TileImage) -> Block {
        self.sheets[image.sheet].part(image.glyphs)
    }

    /// Where in `animations` the tile's frames are, if it has more than one.
    fn animation(&mut self, tile: &Tile) -> Option<usize> {
        let frames = tile.traits.map(|traits| &traits.frames).filter(|frames| frames.len() > 1)?;
        let index = *self.animated.entry(tile.gid.number()).or_insert(self.animations.len());
        if index == self.animations.len() {
            let frames = frames.iter().filter_map(|frame| {
                Some(TileFrame { glyphs: self.block(tile.tileset.image(frame.tile)?), ends: frame.ends })
            });
            self.animations.push(TileAnimation(frames.collect()));
        }
        Some(index)
    }
}
