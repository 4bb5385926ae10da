//! Lays the classes of a map's tiles on its ground, and finds the faults of its layers without decoding a picture.

use std::collections::BTreeSet;

use glam::IVec2;

use super::data::Chunk;
use super::grid::TileGrid;
use super::layers::TileLayer;
use super::placing::{self, BOARD, Overlaps};
use super::tileset::Tilesets;
use super::tsx::Traits;
use crate::console::{BOARD_CELLS, MAX_PLANES};
use crate::level::{self, GroundMap, Played, Stratum};
use crate::problem::Problem;

/// The most cells that a map's tiles may cover: 16 full layers twice over. It bounds the time that huge tiles, painted
/// over each other, can take.
const MOST_CELLS: i64 = 2 * MAX_PLANES as i64 * (BOARD_CELLS.x * BOARD_CELLS.y) as i64;

pub struct GroundBuilder<'a> {
    /// The map with nothing laid on it.
    floor: GroundMap,
    strata: Vec<Stratum>,
    grid: TileGrid,
    tilesets: &'a Tilesets,
    /// The classes that are not a kind of ground, and have been warned of.
    unknown_classes: BTreeSet<&'a str>,
    cells_covered: i64,
}

impl<'a> GroundBuilder<'a> {
    /// `origin` is the world pixel of the map's top left corner.
    pub fn new(origin: IVec2, grid: TileGrid, tilesets: &'a Tilesets) -> Self {
        let floor = GroundMap::new(origin, grid.squares.size() * grid.square);
        Self { floor, strata: Vec::new(), grid, tilesets, unknown_classes: BTreeSet::new(), cells_covered: 0 }
    }

    /// The ground before any text has played, and its strata if it changes afterwards.
    pub fn finish(self) -> (GroundMap, Vec<Stratum>) {
        let ground = Stratum::lay(&self.strata, &self.floor, &Played::new());
        let changes = self.strata.iter().any(|stratum| !stratum.span.is_always());
        (ground, if changes { self.strata } else { Vec::new() })
    }

    /// Lays one layer over those before it, and gives the most planes that showing the layer could take.
    pub fn lay(&mut self, layer: &TileLayer, chunks: &[Chunk], problems: &mut Vec<Problem>) -> usize {
        let (mut is_cut_off, mut may_overlap) = (false, chunks.len() > 1);
        let under = self.strata.pop_if(|under| under.span == layer.span);
        let mut stratum = under.unwrap_or_else(|| Stratum::over(&self.floor, layer.span.clone()));
        let laid = placing::each_tile(layer, chunks, self.grid, self.tilesets, |tile, area| {
            let on_board = area.intersect(BOARD);
            is_cut_off |= on_board != area;
            may_overlap |= area.size() != self.grid.square || tile.tileset.offset() != IVec2::ZERO;
            self.cells_covered += i64::from(area.size().element_product());
            if self.cells_covered > MOST_CELLS {
                return Err(placing::too_deep());
            }
            match tile.traits {
                Some(&Traits { ground: Some(ground), .. }) => {
                    let cells = on_board.points().map(|at| level::Cell { col: at.x, row: at.y });
                    cells
                        .filter_map(|cell| self.floor.index(cell))
                        .for_each(|index| stratum.set(index, ground));
                }
                Some(Traits { class, .. }) if !class.is_empty() && self.unknown_classes.insert(class) => {
                    let message =
                        format!("the tile class \"{class}\" is not a kind of ground, so it is ignored");
                    problems.push(layer.line.warning(message));
                }
                _ => {}
            }
            Ok(())
        });
        self.strata.push(stratum);
        match laid {
            Err(problem) => problems.push(problem),
            Ok(()) if layer.is_visible => {
                problems.extend(
                    is_cut_off.then(|| layer.warning("has tiles beyond the board's edge, which are cut off")),
                );
                return if may_overlap { self.deepest_overlap(layer, chunks) } else { 1 };
            }
            Ok(()) => {}
        }
        0
    }

    /// The most tiles of a layer that cover one cell.
    fn deepest_overlap(&self, layer: &TileLayer, chunks: &[Chunk]) -> usize {
        let (mut overlaps, mut deepest) = (Overlaps::none(), 0);
        let walked = placing::each_tile(layer, chunks, self.grid, self.tilesets, |_, area| {
            area.intersect(BOARD).points().for_each(|at| deepest = deepest.max(overlaps.add(at) + 1));
            Ok(())
        });
        walked.map_or(0, |()| deepest)
    }
}
