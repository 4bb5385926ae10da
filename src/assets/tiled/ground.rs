//! Lays a map's ground, from the classes of its tiles, their collision shapes and the shapes of its objects. On the
//! way it finds the faults of its tile layers, without decoding a picture.

use std::collections::BTreeSet;

use glam::{Affine2, IVec2, Vec2};

use super::data::Chunk;
use super::decor::Decor;
use super::figure::flipping;
use super::filling::Filler;
use super::grid::TileGrid;
use super::layers::MapLayer;
use super::placing::{self, BOARD, Overlaps};
use super::tileset::{Tile, Tilesets};
use super::tsx::Traits;
use crate::console::{BOARD_CELLS, GLYPH, MAX_PLANES, Rect};
use crate::level::{self, Ground, GroundMap, Played, Span, Stratum};
use crate::problem::Problem;

/// The most cells that a map's tiles may cover: 16 full layers twice over. It bounds the time that huge tiles, painted
/// over each other, can take.
const MOST_CELLS: i64 = 2 * MAX_PLANES as i64 * (BOARD_CELLS.x * BOARD_CELLS.y) as i64;
/// How often `after` and `before` may change from one layer or shape to the next. Each change holds a map of ground.
const MOST_STRATA: usize = 100;

pub struct GroundBuilder<'a> {
    /// The map with nothing laid on it.
    floor: GroundMap,
    strata: Vec<Stratum>,
    grid: TileGrid,
    tilesets: &'a Tilesets,
    filler: Filler,
    /// The tiles whose classes and properties have been looked over.
    vetted: BTreeSet<(usize, u32)>,
    cells_covered: i64,
}

/// How a layer's tiles can be shown.
pub enum Fit {
    /// They lie on whole cells, and take no more planes than this.
    Planes(usize),
    /// Some lie between cells, or scroll at their own speed.
    Collage,
}

impl<'a> GroundBuilder<'a> {
    pub fn new(floor: GroundMap, grid: TileGrid, tilesets: &'a Tilesets) -> Self {
        let (filler, strata, vetted) = (Filler::new(floor.size()), Vec::new(), BTreeSet::new());
        Self { floor, strata, grid, tilesets, filler, vetted, cells_covered: 0 }
    }

    /// The ground before any text has played, and its strata if it changes afterwards.
    pub fn finish(self) -> (GroundMap, Vec<Stratum>) {
        let ground = Stratum::lay(&self.strata, &self.floor, &Played::new());
        let changes = self.strata.iter().any(|stratum| !stratum.span.is_always());
        (ground, if changes { self.strata } else { Vec::new() })
    }

    /// Lays a tile layer over what has been laid.
    pub fn lay_tiles(
        &mut self,
        layer: &MapLayer,
        chunks: &[Chunk],
        problems: &mut Vec<Problem>,
    ) -> Result<Fit, Problem> {
        let (mut is_cut_off, mut may_overlap, mut off_cells) = (false, chunks.len() > 1, IVec2::ZERO);
        let board = Rect { min: BOARD.min, max: BOARD.max * GLYPH };
        self.begin(&layer.style.span).map_err(|fault| layer.error(fault))?;
        placing::each_tile(layer, chunks, self.grid, self.tilesets, |tile, area| {
            let cells = placing::cells_of(area);
            is_cut_off |= area.intersect(board) != area;
            off_cells |= (area.min | area.max) & (GLYPH - 1);
            may_overlap |= cells.size() != self.grid.square || tile.tileset.tsx.offset != IVec2::ZERO;
            self.cells_covered += cells.size().as_i64vec2().element_product();
            if self.cells_covered > MOST_CELLS {
                return Err(placing::too_deep());
            }
            let Some(traits) = tile.traits else { return Ok(()) };
            if let (Some(ground), Some(stratum)) = (traits.ground, self.strata.last_mut()) {
                cells.intersect(BOARD).points().for_each(|cell| set(stratum, &self.floor, cell, ground));
            }
            if traits.has_unread_parts() && self.vetted.insert(tile.key()) {
                problems.extend(unread_parts(traits).map(|fault| layer.line.warning(fault)));
            }
            if traits.shapes.is_empty() {
                return Ok(());
            }
            self.lay_shapes(
                tile,
                Affine2::from_translation(area.min.as_vec2()) * flipping(tile.flip, tile.image.size),
            )
        })?;
        if !layer.style.is_visible {
            return Ok(Fit::Planes(0));
        }
        if is_cut_off && !layer.style.has_parallax() {
            problems.push(layer.warning("has tiles beyond the board's edge, which are cut off"));
        }
        Ok(match () {
            () if layer.style.has_parallax() || off_cells != IVec2::ZERO => Fit::Collage,
            () if may_overlap => Fit::Planes(self.deepest_overlap(layer, chunks)),
            () => Fit::Planes(1),
        })
    }

    /// Lays an object's class and its tile's collision shapes. A refusal is a sentence about its layer.
    pub fn lay_object(&mut self, decor: &Decor) -> Result<(), String> {
        let shown =
            decor.tile.as_ref().filter(|_| !decor.is_thing).and_then(|tile| self.tilesets.object_tile(tile));
        let tile = shown.filter(|tile| tile.traits.is_some_and(|traits| !traits.shapes.is_empty()));
        if decor.ground.is_some() || tile.is_some() {
            self.begin(&decor.span)?;
        }
        if let (Some(ground), Some(stratum)) = (decor.ground, self.strata.last_mut()) {
            // A tileset's offset moves the tile's ground with its picture.
            let middle = decor.figure.rect().centre();
            let moved = |tile: Tile| {
                decor.placement(&tile).transform_point2(tile.image.size.as_vec2() / 2.0) - middle
            };
            let frame = Affine2::from_translation(shown.map_or(Vec2::ZERO, moved));
            self.filler
                .fill(&decor.figure, frame, middle, &mut |cell| set(stratum, &self.floor, cell, ground))?;
        }
        tile.map_or(Ok(()), |tile| self.lay_shapes(&tile, decor.placement(&tile)))
    }

    /// Makes sure that the level knows of a span that may lay no ground, since a level changes only with the texts
    /// that it knows of.
    pub fn note(&mut self, span: &Span) -> Result<(), String> {
        let is_known = span.is_always() || self.strata.iter().any(|stratum| stratum.span == *span);
        if is_known { Ok(()) } else { self.begin(span) }
    }

    /// Makes the top stratum one that has this span.
    fn begin(&mut self, span: &Span) -> Result<(), String> {
        if self.strata.last().is_none_or(|top| top.span != *span) {
            if self.strata.len() == MOST_STRATA {
                return Err(format!(
                    "takes the map over the limit of {MOST_STRATA} changes of `after` and `before`"
                ));
            }
            self.strata.push(Stratum::over(&self.floor, span.clone()));
        }
        Ok(())
    }

    /// `placement` takes the tile's pixels to the map's.
    fn lay_shapes(&mut self, tile: &Tile, placement: Affine2) -> Result<(), String> {
        let (Some(traits), Some(stratum)) = (tile.traits, self.strata.last_mut()) else { return Ok(()) };
        let middle = placement.transform_point2(tile.image.size.as_vec2() / 2.0);
        traits.shapes.iter().try_for_each(|(figure, ground)| {
            self.filler.fill(figure, placement, middle, &mut |cell| set(stratum, &self.floor, cell, *ground))
        })
    }

    /// The most tiles of a layer that cover one cell.
    fn deepest_overlap(&self, layer: &MapLayer, chunks: &[Chunk]) -> usize {
        let (mut overlaps, mut deepest) = (Overlaps::none(), 0);
        let walked = placing::each_tile(layer, chunks, self.grid, self.tilesets, |_, area| {
            let cells = placing::cells_of(area).intersect(BOARD);
            cells.points().for_each(|at| deepest = deepest.max(overlaps.add(at) + 1));
            Ok(())
        });
        walked.map_or(0, |()| deepest)
    }
}

fn set(stratum: &mut Stratum, map: &GroundMap, cell: IVec2, ground: Ground) {
    if let Some(index) = map.index(level::Cell { col: cell.x, row: cell.y }) {
        stratum.set(index, ground);
    }
}

/// What a tile says that means nothing on a tile layer.
fn unread_parts(traits: &Traits) -> impl Iterator<Item = String> {
    let class = (traits.ground.is_none() && !traits.class.is_empty()).then(|| {
        format!("the tile class \"{:.60}\" is not a kind of ground, so it is ignored", traits.class)
    });
    let advice = "a tile's ground comes from its class or its collision shapes";
    let property =
        move |(name, _): &(String, String)| format!("the tile property `{name:.60}` is ignored: {advice}");
    class.into_iter().chain(traits.properties.iter().map(property))
}
