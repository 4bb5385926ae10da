//! Where the parts of the painter lie in the viewport.

use glam::IVec2;

use super::controls::{BUTTONS, Command};
use crate::console::Rect;
use crate::game::menu::layout::{QUESTION_PANEL, ROW_HEIGHT, ROW_PITCH};

pub(super) const PANEL: Rect = Rect::new(4, 10, 632, 326);
/// Where the picture is painted.
pub const EASEL: Rect = Rect::new(99, 28, 252, 238);
/// The part of the game round what was picked.
pub const GAME_VIEW: Rect = Rect::new(361, 39, 168, 98);
pub(super) const MOTION: Rect = Rect::new(537, 39, 86, 98);
pub(super) const PAGE: Rect = Rect::new(361, 157, 262, 102);
pub(super) const PALETTE: Rect = Rect::new(99, 273, 252, 36);
/// The colour in hand, with its number under it.
pub(super) const SWATCH: Rect = Rect::new(17, 273, 74, 24);
pub(super) const MIXER: Rect = Rect::new(361, 268, 262, 44);
/// The top of the line of help, in the middle.
pub(super) const HELP: IVec2 = IVec2::new(320, 320);
pub(super) const HINTS: IVec2 = IVec2::new(320, 345);
/// The button that leaves, while something is being picked.
pub(super) const WAY_OUT: Rect = Rect::new(594, 334, 42, 22);

pub(super) const BUTTON_COLUMNS: usize = 2;
/// The rows that begin a new group of buttons.
const GROUPS: [i32; 2] = [3, 7];

/// The place of one of [`BUTTONS`]. The last has a row to itself.
pub(super) fn button(index: usize) -> Rect {
    let (column, row) = ((index % BUTTON_COLUMNS) as i32, (index / BUTTON_COLUMNS) as i32);
    let gaps = GROUPS.iter().filter(|&&first| first <= row).count() as i32;
    let width = if index + 1 == BUTTONS.len() { 78 } else { 38 };
    Rect::new(15 + column * 40, 26 + row * 23 + gaps * 6, width, 22)
}

/// Where a command's button is.
pub fn button_of(command: Command) -> Option<Rect> {
    BUTTONS.iter().position(|&(other, ..)| other == command).map(button)
}

/// The bar of red, green, blue or alpha.
pub(super) fn slider(channel: usize) -> Rect {
    Rect::new(MIXER.min.x + 14, MIXER.min.y + 2 + channel as i32 * 11, 216, 7)
}

/// One of the answers to the question that is asked on leaving.
pub(super) fn answer(index: usize) -> Rect {
    Rect::new(
        QUESTION_PANEL.centre().x - 120,
        QUESTION_PANEL.max.y - 68 + index as i32 * ROW_PITCH,
        240,
        ROW_HEIGHT,
    )
}
