//! What a map looks like: its cells on the framebuffer, and the tiles among them that move.

use std::ops::Range;
use std::sync::Arc;

use glam::IVec2;

use super::flipbook::Flipbook;
use super::job::{Deferred, pause};
use crate::console::{
    Block, Cell, CutoutId, Flip, Framebuffer, Miniature, MiniatureMaker, Plane, Playhead, Rect, Rgb, TintId,
};

const TICKS_A_SECOND: u64 = 60;
/// How many rows of cells one step of a job shrinks for the miniature.
const ROWS_A_STEP: u32 = 16;

pub struct Scenery {
    painted: Arc<Deferred<Painted>>,
    backdrop: Option<Rgb>,
    miniature: Deferred<Arc<Miniature>>,
}

/// The part of the scenery that takes time and memory, and so is made only when it is wanted.
#[derive(Default)]
pub(super) struct Painted {
    framebuffer: Framebuffer,
    motion: SceneryMotion,
}

/// The animated tiles, and what shows them.
#[derive(Default)]
pub(super) struct SceneryMotion {
    pub animations: Vec<TileAnimation>,
    /// Each cell that shows part of an animated tile, with that tile's place in `animations`.
    pub cells: Vec<(TileCell, usize)>,
    /// The same for each cutout that is an animated tile.
    pub cutouts: Vec<(CutoutId, usize)>,
}

impl Painted {
    pub fn new(framebuffer: Framebuffer, mut motion: SceneryMotion) -> Self {
        motion.cells.sort_by_key(|(cell, _)| (cell.at.y, cell.at.x));
        motion.cells.shrink_to_fit();
        Self { framebuffer, motion }
    }
}

impl Scenery {
    /// `paint` is run when the scenery is first looked at, or prepared.
    pub(super) fn new(backdrop: Option<Rgb>, paint: impl Future<Output = Painted> + Send + 'static) -> Self {
        let painted = Arc::new(Deferred::new(paint));
        Self { miniature: Deferred::new(shrink(Arc::clone(&painted))), painted, backdrop }
    }

    /// Paints it as part of a job, so that no frame has to.
    pub(super) async fn prepare(&self) {
        self.painted.prepare().await;
    }

    pub(super) async fn prepare_miniature(&self) {
        self.miniature.prepare().await;
    }

    /// The cells, with every animation on its first frame.
    pub(crate) fn framebuffer(&self) -> &Framebuffer {
        &self.painted.get().framebuffer
    }

    pub(crate) fn miniature(&self) -> &Arc<Miniature> {
        self.miniature.get()
    }

    /// The map's background colour.
    pub(crate) fn backdrop(&self) -> Option<Rgb> {
        self.backdrop
    }

    /// The animated tiles that are cut from this file.
    pub(super) fn flipbooks(&self, file: &str) -> Vec<Flipbook> {
        let Painted { framebuffer, motion } = self.painted.get();
        let flipbook = |TileAnimation(frames): &TileAnimation| {
            let starts = [0].into_iter().chain(frames.iter().map(|frame| frame.ends));
            Flipbook::new(frames.iter().zip(starts).filter_map(|(TileFrame { glyphs, ends }, start)| {
                let first = framebuffer
                    .pages()
                    .locate(glyphs.glyph(IVec2::ZERO))
                    .filter(|first| first.page.file == file)?;
                let ticks = u32::try_from((ends - start) * TICKS_A_SECOND / 1000).unwrap_or(u32::MAX);
                Some((first.page.cut.pixels_of(Rect::at(first.place, glyphs.size())), ticks))
            }))
        };
        motion.animations.iter().filter_map(flipbook).collect()
    }

    /// Brings `cells` of a copy of this scenery's framebuffer to how they look at `tick`.
    pub(crate) fn animate(&self, framebuffer: &mut Framebuffer, cells: Rect, tick: u64) {
        let SceneryMotion { animations, cells: moving, cutouts } = &self.painted.get().motion;
        for &(cutout, animation) in cutouts {
            framebuffer.set_cutout(cutout, animations[animation].frame_at(tick).0);
        }
        let before = framebuffer.playhead.take();
        if before.as_ref().is_some_and(|before| before.cells == cells && before.ticks.contains(&tick)) {
            framebuffer.playhead = before;
            return;
        }
        let (mut frames, mut ticks) = (vec![None; animations.len()], 0..u64::MAX);
        for y in cells.min.y..cells.max.y {
            let first = moving.partition_point(|(cell, _)| (cell.at.y, cell.at.x) < (y, cells.min.x));
            let in_row = |(cell, _): &&(TileCell, usize)| cell.at.y == y && cell.at.x < cells.max.x;
            for &(cell, animation) in moving[first..].iter().take_while(in_row) {
                // A frame that was showing when the playhead was left needs setting only in cells that are new.
                let (frame, set_in) = *frames[animation].get_or_insert_with(|| {
                    let (frame, lasts) = animations[animation].frame_at(tick);
                    ticks = ticks.start.max(lasts.start)..ticks.end.min(lasts.end);
                    let unchanged = before.as_ref().filter(|before| lasts.contains(&before.ticks.start));
                    (frame, unchanged.map(|before| before.cells))
                });
                if !set_in.is_some_and(|cells| cells.contains(cell.at)) {
                    framebuffer.set(cell.plane, cell.at, cell.showing(frame));
                }
            }
        }
        framebuffer.playhead = Some(Playhead { cells, ticks });
    }
}

async fn shrink(painted: Arc<Deferred<Painted>>) -> Arc<Miniature> {
    painted.prepare().await;
    let mut maker = MiniatureMaker::new(&painted.get().framebuffer);
    while !maker.is_done() {
        maker.shrink_rows(ROWS_A_STEP);
        pause().await;
    }
    Arc::new(maker.finish())
}

/// An animated tile's frames. There is at least one, and all are the same size.
pub(super) struct TileAnimation(pub Vec<TileFrame>);

#[derive(Clone, Copy)]
pub(super) struct TileFrame {
    pub glyphs: Block,
    /// Milliseconds from the start of the animation to the end of this frame.
    pub ends: u64,
}

impl TileAnimation {
    /// The frame that shows at `tick`, and all the ticks through which it stays.
    fn frame_at(&self, tick: u64) -> (Block, Range<u64>) {
        let (length, now) = (self.0.last().map_or(0, |last| last.ends), tick * 1000 / TICKS_A_SECOND);
        let Some(into_loop) = now.checked_rem(length) else { return (self.0[0].glyphs, 0..u64::MAX) };
        let index = self.0.partition_point(|frame| frame.ends <= into_loop);
        let begins = self.0[..index].last().map_or(0, |earlier| earlier.ends);
        let first_tick_at =
            |time: u64| (now - into_loop).saturating_add(time).saturating_mul(TICKS_A_SECOND).div_ceil(1000);
        (self.0[index].glyphs, first_tick_at(begins)..first_tick_at(self.0[index].ends))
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
