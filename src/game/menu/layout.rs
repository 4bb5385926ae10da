//! Places panels and buttons in the viewport. The pointer is part of the input, so the game must know them.

use glam::IVec2;

use super::Button;
use crate::console::{Rect, VIEWPORT};

/// Pixels from one button of a list to the next.
pub const ROW_PITCH: i32 = 18;
/// The height of a button that is one line of words, in pixels.
pub const ROW_HEIGHT: i32 = 16;
/// The size of a button on the Oni Trial's screens, in pixels.
pub const TRIAL_BUTTON: IVec2 = IVec2::new(128, ROW_HEIGHT);
/// The panel of a screen that asks one question.
pub const QUESTION_PANEL: Rect = centred(352, 136);
/// The panel of a screen that shows a row of spells.
pub const SPELLS_PANEL: Rect = centred(496, 224);

pub const fn centred(width: i32, height: i32) -> Rect {
    Rect::new((VIEWPORT.x - width) / 2, (VIEWPORT.y - height) / 2, width, height)
}

/// A panel as tall as one can be, between its label and the line of hints.
pub const fn tall(width: i32) -> Rect {
    Rect::new((VIEWPORT.x - width) / 2, 12, width, 326)
}

/// Buttons like `first`, each `pitch` on from the last.
pub fn run<Item>(first: Rect, pitch: IVec2, items: impl IntoIterator<Item = Item>) -> Vec<Button<Item>> {
    (0..).zip(items).map(|(index, item)| Button::new(item, first.moved(pitch * index))).collect()
}

/// A list down the middle of the viewport.
pub fn list<Item>(top: i32, width: i32, items: impl IntoIterator<Item = Item>) -> Vec<Button<Item>> {
    run(Rect::new((VIEWPORT.x - width) / 2, top, width, ROW_HEIGHT), IVec2::Y * ROW_PITCH, items)
}

/// A row across the middle of the viewport.
pub fn row<Item>(
    top: i32,
    size: IVec2,
    gap: i32,
    items: impl IntoIterator<Item = Item>,
) -> Vec<Button<Item>> {
    let items = Vec::from_iter(items);
    let width = items.len() as i32 * (size.x + gap) - gap;
    run(Rect::at(IVec2::new((VIEWPORT.x - width) / 2, top), size), IVec2::X * (size.x + gap), items)
}

/// A row of squares along the top of [`SPELLS_PANEL`].
pub fn spell_row<Item>(items: impl IntoIterator<Item = Item>) -> Vec<Button<Item>> {
    row(SPELLS_PANEL.min.y + 40, IVec2::splat(42), 4, items)
}

/// One button at the foot of a panel.
pub fn foot<Item>(panel: Rect, item: Item) -> Vec<Button<Item>> {
    list(panel.max.y - 26, 96, [item])
}
