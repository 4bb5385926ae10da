//! Names for places on the charset's pages. Every glyph position that the game draws is in a table here.

pub(crate) mod attacks;
pub(crate) mod bosses;
pub(crate) mod duel;
pub(crate) mod enemies;
pub(crate) mod ground;
pub(crate) mod hazards;
pub(crate) mod heroes;
pub mod palette;
pub(crate) mod particles;
pub(crate) mod pickups;
pub(crate) mod props;
pub(crate) mod spells;
pub(crate) mod ui;
pub(crate) mod villagers;

use glam::IVec2;

use crate::console::{Bank, Block, Charset, GLYPH, PageKey, Rect};

/// ASCII 32 to 127.
pub(crate) const FONT: Strip = Sheet::enemies("font").at(0, 0).frames(96);
/// A plain white square, tinted to fill bars and panels.
pub(crate) const SOLID: Strip = Sheet::player("solid").at(0, 0);

/// A page of the charset, named by its file's stem.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sheet {
    key: PageKey,
    bank: Bank,
}

impl Sheet {
    pub const fn new(bank: Bank, name: &str) -> Self {
        Self { key: PageKey::page(bank, name), bank }
    }

    pub(crate) const fn player(name: &str) -> Self {
        Self::new(Bank::Player, name)
    }

    pub const fn enemies(name: &str) -> Self {
        Self::new(Bank::Enemies, name)
    }

    pub const fn level(name: &str) -> Self {
        Self::new(Bank::Level, name)
    }

    /// The single glyph in this column and row.
    pub const fn at(self, column: i32, row: i32) -> Strip {
        Strip { sheet: self, corner: IVec2::new(column, row), size: IVec2::ONE, frames: 1 }.checked()
    }
}

/// One or more frames of the same size on a page. Drawing a strip draws its first frame.
///
/// Frames run rightwards; one that would cross the page's edge starts the next row of that height, at column 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Strip {
    sheet: Sheet,
    corner: IVec2,
    size: IVec2,
    frames: u32,
}

impl Strip {
    /// Sets the size of a frame, in glyphs.
    pub const fn size(self, columns: i32, rows: i32) -> Self {
        Self { size: IVec2::new(columns, rows), ..self }.checked()
    }

    /// Sets the number of frames.
    pub(crate) const fn frames(self, frames: u32) -> Self {
        Self { frames, ..self }.checked()
    }

    /// Frame `index` alone, counting round and round.
    pub(crate) const fn frame(self, index: u32) -> Self {
        let page_width = self.sheet.bank.page_size().x;
        let index = (index % self.frames) as i32;
        let on_first_row = (page_width - self.corner.x) / self.size.x;
        let corner = if index < on_first_row {
            IVec2::new(self.corner.x + index * self.size.x, self.corner.y)
        } else {
            let (index, on_a_row) = (index - on_first_row, page_width / self.size.x);
            IVec2::new(index % on_a_row * self.size.x, self.corner.y + (1 + index / on_a_row) * self.size.y)
        };
        Self { corner, frames: 1, ..self }
    }

    /// The frame of a looping animation at `tick`.
    pub(crate) const fn looped(self, tick: u32, ticks_a_frame: u32) -> Self {
        self.frame(tick / ticks_a_frame)
    }

    /// The frame of an animation that plays once as `progress` goes from 0 to 1.
    pub(crate) fn played(self, progress: f32) -> Self {
        self.frame(((progress * self.frames as f32) as u32).min(self.frames - 1))
    }

    /// A part of the first frame, in glyphs from its corner: the pieces of a box, the halves of a door.
    pub(crate) const fn part(self, column: i32, row: i32, columns: i32, rows: i32) -> Self {
        self.sheet.at(self.corner.x + column, self.corner.y + row).size(columns, rows)
    }

    pub(crate) const fn frame_count(self) -> u32 {
        self.frames
    }

    /// The size of a frame in pixels.
    pub const fn pixels(self) -> IVec2 {
        IVec2::new(self.size.x * GLYPH, self.size.y * GLYPH)
    }

    /// The first frame's glyphs; none if the charset lacks the page.
    pub(crate) fn block(self, charset: &Charset) -> Block {
        charset.get(self.sheet.key).map_or(Block::EMPTY, |page| page.part(Rect::at(self.corner, self.size)))
    }

    /// Makes a table entry that leaves its page fail to compile.
    const fn checked(self) -> Self {
        let page = self.sheet.bank.page_size();
        assert!(self.corner.x + self.size.x <= page.x, "the strip crosses the right edge of its page");
        assert!(self.frame(self.frames - 1).corner.y + self.size.y <= page.y, "the strip runs off its page");
        self
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn frames_wrap_to_the_start_of_the_next_row_of_their_height() {
        let strip = Sheet::enemies("any").at(10, 0).size(3, 2).frames(9);
        let corners = [1, 2, 7, 9].map(|index| strip.frame(index).corner.to_array());
        assert_eq!(corners, [[13, 0], [0, 2], [0, 4], [10, 0]]);
    }
}
