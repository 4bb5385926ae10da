//! What a map looks like: its cells on the framebuffer, and the tiles among them that move.

use glam::IVec2;

use crate::console::{Block, Cell, Flip, Framebuffer, Plane, Rgb, TintId};

const TICKS_A_SECOND: u64 = 60;

pub struct Scenery {
    pub(super) framebuffer: Framebuffer,
    pub(super) backdrop: Option<Rgb>,
    pub(super) animations: Vec<Animation>,
}

impl Scenery {
    /// The cells, with every animation on its first frame.
    pub fn framebuffer(&self) -> &Framebuffer {
        &self.framebuffer
    }

    /// The map's background colour.
    pub fn backdrop(&self) -> Option<Rgb> {
        self.backdrop
    }

    /// Takes a copy of this scenery's cells from how they look at tick `from` to how they look at tick `to`.
    pub fn animate(&self, framebuffer: &mut Framebuffer, from: u64, to: u64) {
        for animation in &self.animations {
            let frame = animation.frame_at(to);
            if frame != animation.frame_at(from) {
                for cell in &animation.cells {
                    framebuffer.set(cell.plane, cell.at, cell.showing(frame));
                }
            }
        }
    }
}

/// One animated tile, and every cell that shows a part of it.
pub(super) struct Animation {
    /// There is at least one, and all are the same size.
    pub frames: Vec<Frame>,
    pub cells: Vec<TileCell>,
}

#[derive(Clone, Copy)]
pub(super) struct Frame {
    pub glyphs: Block,
    /// Milliseconds from the start of the animation to the end of this frame.
    pub ends: u64,
}

impl Animation {
    fn frame_at(&self, tick: u64) -> Block {
        let length = self.frames.last().map_or(0, |last| last.ends);
        let now = (tick * 1000 / TICKS_A_SECOND).checked_rem(length);
        self.frames[now.map_or(0, |now| self.frames.partition_point(|frame| frame.ends <= now))].glyphs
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
