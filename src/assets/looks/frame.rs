//! One picture of an animation.

use glam::IVec2;

use crate::assets::flipbook::Flipbook;
use crate::console::{Block, Charset, Cut, Flip, GLYPH, PageKey, Rect};

/// Some cells of a page, and which way round they are drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Frame {
    page: PageKey,
    cells: Rect,
    pub flip: Flip,
}

impl Frame {
    /// Stands in for a frame that the looks file gets wrong. It draws nothing.
    pub(super) const BLANK: Self = Self::new(PageKey::NONE, Rect::new(0, 0, 1, 1));

    pub(super) const fn new(page: PageKey, cells: Rect) -> Self {
        Self { page, cells, flip: Flip::NONE }
    }

    pub(crate) fn flipped(self, flip: Flip) -> Self {
        Self { flip, ..self }
    }

    /// Swaps left and right if `mirrored`.
    pub(crate) fn mirrored(self, mirrored: bool) -> Self {
        self.flipped(Flip::new(mirrored, false, false))
    }

    /// A part of it, in cells from its corner: the pieces of a box, the halves of a barrier.
    pub(crate) fn part(self, column: i32, row: i32, columns: i32, rows: i32) -> Self {
        Self { cells: Rect::new(column, row, columns, rows).moved(self.cells.min), ..self }
    }

    /// The same cells of the page that `other` is on.
    pub(crate) fn on_page_of(self, other: Self) -> Self {
        self.on_page(other.page)
    }

    pub(super) fn on_page(self, page: PageKey) -> Self {
        Self { page, ..self }
    }

    pub(super) fn page(self) -> PageKey {
        self.page
    }

    /// Its size in pixels.
    pub fn pixels(self) -> IVec2 {
        self.cells.size() * GLYPH
    }

    pub(crate) fn block(self, charset: &Charset) -> Block {
        charset.get(self.page).map_or(Block::EMPTY, |page| page.part(self.cells))
    }
}

/// One view of an animation, kept so that the painter can play it.
#[derive(Clone, Debug)]
pub struct Sequence {
    pub frames: Vec<Frame>,
    /// How long each frame shows, unless the game picks the frame.
    pub ticks: Option<u32>,
}

impl Sequence {
    const USUAL_TICKS: u32 = 12;

    /// Those of its frames that are on this page, if any are.
    pub(super) fn flipbook(&self, page: PageKey) -> Option<Flipbook> {
        let frames = self.frames.iter().filter(|frame| frame.page == page);
        Flipbook::new(
            frames.map(|frame| (Cut::PLAIN.pixels_of(frame.cells), self.ticks.unwrap_or(Self::USUAL_TICKS))),
        )
    }
}
