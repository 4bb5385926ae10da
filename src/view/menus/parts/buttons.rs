//! Buttons, the cursor and the line of hints.

use glam::IVec2;

use crate::assets::looks::{Art, palette};
use crate::assets::wording::Line;
use crate::console::Rect;
use crate::game::menu::{Button, Menu};
use crate::input::Action;
use crate::view::canvas::{Pen, SCREEN};
use crate::view::widgets::{PLAIN, QUIET, Ui};

/// How much of the game's light is lost behind a menu.
pub const DIM: f32 = 0.72;
/// Where the line of hints is, under the panel.
pub const HINTS: IVec2 = IVec2::new(SCREEN.max.x / 2, SCREEN.max.y - 15);

/// Dims the field little by little behind a choice that is `age` ticks old.
pub fn dim_for_choice(ui: &mut Ui, age: u32) {
    const DIMMING_TICKS: f32 = 10.0;
    ui.dim(DIM * (age as f32 / DIMMING_TICKS).min(1.0));
}

pub fn pen_for<Item: Clone + PartialEq>(menu: &Menu<Item>, button: &Button<Item>) -> Pen {
    match (button.enabled, menu.is_focused(button)) {
        (false, _) => PLAIN.colour(palette::STONE),
        (true, false) => QUIET,
        (true, true) => PLAIN,
    }
}

/// Where a line of text starts, to sit in the middle of a row's height.
pub fn baseline(row: Rect, x: i32) -> IVec2 {
    IVec2::new(x, row.centre().y - 4)
}

pub fn highlight(ui: &mut Ui, row: Rect) {
    ui.frame(Art::RowFrame, row);
    needle(ui, row);
}

pub fn needle(ui: &mut Ui, row: Rect) {
    ui.canvas.overlay(Art::MenuCursor, (row.min.x - 14 + ui.bob(), row.centre().y - 6));
}

/// Draws every button that is no more than the name that `name_of` gives it.
pub fn named_buttons<Item: Clone + PartialEq>(
    ui: &mut Ui,
    menu: &Menu<Item>,
    name_of: impl Fn(&Item) -> Option<Line>,
) {
    for button in &menu.buttons {
        let Some(name) = name_of(&button.item) else { continue };
        if menu.is_focused(button) {
            highlight(ui, button.rect);
        }
        let pen = pen_for(menu, button).centred().within(button.rect.size().x - 4);
        ui.text(name, baseline(button.rect, button.rect.centre().x), pen);
    }
}

pub fn back_only(ui: &mut Ui) {
    ui.hints(&[(Action::Skill1, Line::Back)], HINTS);
}

pub fn choose_or_back(ui: &mut Ui, choosing: Line) {
    ui.hints(&[(Action::Confirm, choosing), (Action::Skill1, Line::Back)], HINTS);
}
