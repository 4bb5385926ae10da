//! Where the sentence screen's parts lie: the sentences and the preview above, and a tray for each kind of word below.

use glam::IVec2;

use crate::console::Rect;
use crate::game::menu::layout::{ROW_HEIGHT, tall};
use crate::rules::words::{Place, Word, WordKind};

pub const PANEL: Rect = tall(592);
/// The size of a word's tile, without the tab that joins it to the next.
pub const TILE: IVec2 = IVec2::new(88, 20);
/// The size of a tile that shows only its emblem.
pub const SMALL_TILE: IVec2 = IVec2::splat(20);
pub const LEFT: i32 = PANEL.min.x + 12;
pub const RIGHT: i32 = PANEL.max.x - 12;
pub const BACK: Rect = Rect::new(RIGHT - 56, 294, 56, ROW_HEIGHT - 2);

const LINE_PITCH: i32 = 24;
const TRAY: IVec2 = IVec2::new(186, 86);
const TRAY_PITCH: i32 = 191;
/// The most words that a tray has room to name.
const MOST_NAMED: usize = 8;

/// The strip that a sentence lies along, with half the gap to each of its neighbours.
pub fn line(sentence: usize) -> Rect {
    Rect::new(LEFT, 28 + LINE_PITCH * sentence as i32, 4 * TILE.x + 4, LINE_PITCH)
}

pub fn slot(Place { sentence, slot }: Place) -> Rect {
    Rect::at(line(sentence).min + IVec2::new(TILE.x * slot as i32, (LINE_PITCH - TILE.y) / 2), TILE)
}

pub fn tray(kind: WordKind) -> Rect {
    Rect::at(IVec2::new(LEFT + TRAY_PITCH * kind as i32, 202), TRAY)
}

/// Each of these words, which are of one kind, with its place in their tray.
pub fn fill_tray(words: &[Word]) -> impl Iterator<Item = (Word, Rect)> {
    let (size, pitch) =
        if words.len() <= MOST_NAMED { (TILE, IVec2::new(93, 22)) } else { (SMALL_TILE, IVec2::splat(30)) };
    let columns = TRAY.x / pitch.x;
    (0..).zip(words).map(move |(index, &word)| {
        (word, Rect::at(tray(word.kind()).min + pitch * IVec2::new(index % columns, index / columns), size))
    })
}
