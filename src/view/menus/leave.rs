//! The question of where to quit to, and what quitting keeps.

use glam::IVec2;

use super::parts::{DIM, choose_or_back, named_buttons};
use crate::game::menu::layout::QUESTION_PANEL;
use crate::game::screens::leave::{LeaveItem, LeaveScreen};
use crate::view::widgets::{PLAIN, Typeset, Ui};

pub fn draw(ui: &mut Ui, LeaveScreen { menu }: &LeaveScreen) {
    ui.dim(DIM);
    ui.panel(QUESTION_PANEL, "Quit");
    let top = IVec2::new(QUESTION_PANEL.centre().x, QUESTION_PANEL.min.y + 28);
    let promise = if ui.hud.is_saved {
        "Quitting saves. You go on from the last waystone with all you earned."
    } else {
        "This game was not begun in a save slot, so none of it is kept."
    };
    ui.paragraph(promise, top, Typeset::new(38, PLAIN).centred());
    named_buttons(ui, menu, name);
    choose_or_back(ui, "Choose");
}

fn name(item: &LeaveItem) -> Option<&'static str> {
    Some(match item {
        LeaveItem::ToTitle => "Go to the title",
        LeaveItem::Quit => "Quit the game",
        LeaveItem::Back => "Back",
    })
}
