//! What a map looks like: its cells on the framebuffer, and the tiles among them that move.

use std::sync::LazyLock;

use glam::IVec2;

use crate::console::{Block, Cell, Flip, Framebuffer, Plane, Rect, Rgb, TintId};

const TICKS_A_SECOND: u64 = 60;

pub struct Scenery(LazyLock<Painted, Box<dyn FnOnce() -> Painted + Send>>);

pub(super) struct Painted {
    framebuffer: Framebuffer,
    backdrop: Option<Rgb>,
    animations: Vec<Animation>,
    /// Row by row, each cell that shows part of an animated tile, with that tile's place in `animations`.
    moving: Vec<(TileCell, usize)>,
}

impl Painted {
    pub fn new(
        framebuffer: Framebuffer,
        backdrop: Option<Rgb>,
        animations: Vec<Animation>,
        mut moving: Vec<(TileCell, usize)>,
    ) -> Self {
        moving.sort_by_key(|(cell, _)| (cell.at.y, cell.at.x));
        moving.shrink_to_fit();
        Self { framebuffer, backdrop, animations, moving }
    }
}

impl Scenery {
    /// `paint` is called when the scenery is first looked at.
    pub(super) fn new(paint: impl FnOnce() -> Painted + Send + 'static) -> Self {
        Self(LazyLock::new(Box::new(paint)))
    }

    /// The cells, with every animation on its first frame.
    pub(crate) fn framebuffer(&self) -> &Framebuffer {
        &self.0.framebuffer
    }

    /// The map's background colour.
    pub(crate) fn backdrop(&self) -> Option<Rgb> {
        self.0.backdrop
    }

    /// Brings `cells` of a copy of this scenery's framebuffer to how they look at `tick`.
    pub(crate) fn animate(&self, framebuffer: &mut Framebuffer, cells: Rect, tick: u64) {
        let Painted { animations, moving, .. } = &*self.0;
        let mut frames = vec![None; animations.len()];
        for y in cells.min.y..cells.max.y {
            let first = moving.partition_point(|(cell, _)| (cell.at.y, cell.at.x) < (y, cells.min.x));
            let in_row = |(cell, _): &&(TileCell, usize)| cell.at.y == y && cell.at.x < cells.max.x;
            for &(cell, animation) in moving[first..].iter().take_while(in_row) {
                let frame = frames[animation].get_or_insert_with(|| animations[animation].frame_at(tick));
                framebuffer.set(cell.plane, cell.at, cell.showing(*frame));
            }
        }
    }
}

/// An animated tile's frames. There is at least one, and all are the same size.
pub(super) struct Animation(pub Vec<Frame>);

#[derive(Clone, Copy)]
pub(super) struct Frame {
    pub glyphs: Block,
    /// Milliseconds from the start of the animation to the end of this frame.
    pub ends: u64,
}

impl Animation {
    fn frame_at(&self, tick: u64) -> Block {
        let length = self.0.last().map_or(0, |last| last.ends);
        let now = (tick * 1000 / TICKS_A_SECOND).checked_rem(length);
        self.0[now.map_or(0, |now| self.0.partition_point(|frame| frame.ends <= now))].glyphs
    }
}

/// A cell of the framebuffer, and how it shows one glyph of a tile.
#[derive(Clone, Copy)]
pub(super) struct TileCell {
    pub plane: Plane,
    pub at: IVec2,
    /// The glyph's column and row in the tile.
    pub part: IVec2,
    pub flip: Flip,
    pub tint: TintId,
}

impl TileCell {
    pub fn showing(self, tile: Block) -> Cell {
        Cell::new(tile.glyph(self.part), self.flip, self.tint)
    }
}
