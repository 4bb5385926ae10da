//! Paints a map's layers on a framebuffer: on planes where they lie on whole cells, and as collages where they do not.

use std::collections::BTreeMap;
use std::sync::Arc;

use glam::{Affine2, IVec2, Vec2};

use super::data::LayerData;
use super::decor;
use super::figure::flipping;
use super::grid::TileGrid;
use super::layers::{LayerContent, MapLayer};
use super::placing::{self, BOARD, Overlaps, nearest_pixel};
use super::tileset::{Tile, TileImage, Tilesets};
use crate::assets::job::pause;
use crate::assets::scenery::{Painted, SceneryMotion, TileAnimation, TileCell, TileFrame};
use crate::console::{
    Block, Collage, CutoutId, Flip, Framebuffer, GLYPH, Pages, Parallax, Plane, Rect, TintId,
};
use crate::problem::Problem;

/// How many tiles of a layer one step of a job paints.
const TILES_A_STEP: usize = 8192;

/// All that painting a map needs. It is about as large as the map's file, since the layers are still encoded.
pub struct PaintPlan {
    pub grid: TileGrid,
    pub layers: Vec<MapLayer>,
    pub tilesets: Arc<Tilesets>,
    /// The pixel of the board that is in the middle of the view when parallax moves nothing.
    pub parallax_origin: Vec2,
}

/// Paints the visible layers that `is_there` accepts. Its steps are decoding a sheet, cutting it, and painting part of a layer.
pub async fn paint(plan: &PaintPlan, is_there: impl Fn(&MapLayer) -> bool) -> Result<Painted, Problem> {
    let (mut pages, mut sheets) = (Pages::default(), Vec::new());
    for sheet in plan.tilesets.sheets() {
        sheets.push(pages.share(sheet.glyphs().await));
    }
    let (motion, animated, cutouts) = Default::default();
    let mut painter =
        MapPainter { framebuffer: Framebuffer::new(Arc::new(pages)), sheets, motion, animated, cutouts };
    for layer in &plan.layers {
        if layer.style.is_visible && is_there(layer) {
            match &layer.art {
                LayerContent::Tiles { data, is_on_cells: true } => {
                    painter.paint_planes(layer, data, plan).await?
                }
                _ => painter.paint_collage(layer, plan)?,
            }
            pause().await;
        }
    }
    Ok(Painted::new(painter.framebuffer, painter.motion))
}

struct MapPainter {
    framebuffer: Framebuffer,
    /// Where each of the tilesets' sheets is among the framebuffer's pages.
    sheets: Vec<Block>,
    motion: SceneryMotion,
    /// Where among the animations each animated tile is, by its key.
    animated: BTreeMap<(usize, u32), usize>,
    /// The cutout of each tile that a collage shows, by its key.
    cutouts: BTreeMap<(usize, u32), CutoutId>,
}

/// One layer's planes. It needs more than one only where its tiles are larger than their squares and overlap.
struct LayerPlanes {
    is_canopy: bool,
    tint: TintId,
    planes: Vec<Plane>,
    overlaps: Overlaps,
}

impl MapPainter {
    async fn paint_planes(
        &mut self,
        layer: &MapLayer,
        data: &LayerData,
        plan: &PaintPlan,
    ) -> Result<(), Problem> {
        let tint =
            self.framebuffer.add_tint(layer.style.ink()).ok_or_else(|| layer.error(placing::too_deep()))?;
        let is_canopy = layer.style.is_canopy;
        let mut planes = LayerPlanes { is_canopy, tint, planes: Vec::new(), overlaps: Overlaps::none() };
        let tiles = placing::in_order(&data.decode()?, plan.grid);
        for some in tiles.chunks(TILES_A_STEP) {
            pause().await;
            placing::each_of(some.iter().copied(), layer, plan.grid, &plan.tilesets, |tile, area| {
                self.paint_tile(tile, placing::cells_of(area).min, &mut planes).ok_or_else(placing::too_deep)
            })?;
        }
        Ok(())
    }

    /// Gives nothing if the framebuffer runs out of planes.
    fn paint_tile(&mut self, tile: &Tile, corner: IVec2, layer: &mut LayerPlanes) -> Option<()> {
        let (flip, glyphs, animation) = (tile.flip, self.block(tile.image), self.animation(tile));
        for part in Rect::at(IVec2::ZERO, glyphs.size()).points() {
            let at = corner + flip.place(part, glyphs.size());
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
            self.motion.cells.extend(animation.map(|animation| (cell, animation)));
        }
        Some(())
    }

    fn paint_collage(&mut self, layer: &MapLayer, plan: &PaintPlan) -> Result<(), Problem> {
        let map = Rect::at(IVec2::ZERO, plan.grid.squares.size() * plan.grid.square * GLYPH);
        let parallax = Parallax { factor: layer.style.parallax, origin: plan.parallax_origin };
        let mut collage = Collage::new(map, layer.style.ink(), parallax, layer.style.is_canopy);
        match &layer.art {
            LayerContent::Tiles { data, .. } => {
                placing::each_tile(layer, &data.decode()?, plan.grid, &plan.tilesets, |tile, area| {
                    collage.paste(self.cutout(tile), tile.flip, area);
                    Ok(())
                })?;
            }
            &LayerContent::Image { picture: Some(picture), repeats, .. } => {
                let cutout = self.framebuffer.add_cutout(self.block(picture), picture.size);
                let corner = nearest_pixel(layer.style.offset - plan.grid.corner());
                collage.paste(cutout, Flip::NONE, Rect::at(corner, picture.size));
                collage.repeat(repeats);
            }
            LayerContent::Image { .. } => {}
            LayerContent::Objects { tiles, .. } => {
                for (tile, placement) in tiles {
                    if let Some(tile) = plan.tilesets.object_tile(tile) {
                        self.paste_object(&tile, *placement, &mut collage);
                    }
                }
            }
        }
        self.framebuffer.add_collage(collage);
        Ok(())
    }

    fn paste_object(&mut self, tile: &Tile, placement: Affine2, collage: &mut Collage) {
        let (cutout, size) = (self.cutout(tile), tile.image.size);
        let area = decor::area(size.as_vec2(), placement);
        if placement.matrix2 == flipping(tile.flip, size).matrix2 {
            collage.paste(cutout, tile.flip, Rect::at(nearest_pixel(area.min), tile.flip.size(size)));
        } else if placement.matrix2.determinant().is_normal() {
            let pixels = Rect { min: nearest_pixel(area.min.floor()), max: nearest_pixel(area.max.ceil()) };
            collage.paste_warped(cutout, placement.inverse(), pixels);
        }
    }

    fn block(&self, image: TileImage) -> Block {
        self.sheets[image.sheet].part(image.glyphs)
    }

    fn cutout(&mut self, tile: &Tile) -> CutoutId {
        if let Some(&known) = self.cutouts.get(&tile.key()) {
            return known;
        }
        let (glyphs, animation) = (self.block(tile.image), self.animation(tile));
        let cutout = self.framebuffer.add_cutout(glyphs, tile.image.size);
        self.motion.cutouts.extend(animation.map(|animation| (cutout, animation)));
        self.cutouts.insert(tile.key(), cutout);
        cutout
    }

    /// Where among the animations the tile's frames are, if it has more than one.
    fn animation(&mut self, tile: &Tile) -> Option<usize> {
        let frames = tile.traits.map(|traits| &traits.frames).filter(|frames| frames.len() > 1)?;
        let index = *self.animated.entry(tile.key()).or_insert(self.motion.animations.len());
        if index == self.motion.animations.len() {
            let frames = frames.iter().filter_map(|frame| {
                Some(TileFrame { glyphs: self.block(tile.tileset.image(frame.tile)?), ends: frame.ends })
            });
            let animation = TileAnimation(frames.collect());
            self.motion.animations.push(animation);
        }
        Some(index)
    }
}
