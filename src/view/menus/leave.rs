//! The question of where to quit to, and what quitting keeps.

use glam::IVec2;

use super::parts::{DIM, choose_or_back, named_buttons};
use crate::assets::wording::Line;
use crate::game::Game;
use crate::game::menu::layout::QUESTION_PANEL;
use crate::game::screens::leave::{LeaveItem, LeaveScreen};
use crate::view::widgets::{PLAIN, Typeset, Ui};

pub fn draw(ui: &mut Ui, LeaveScreen { menu }: &LeaveScreen, game: &Game) {
    ui.dim(DIM);
    ui.panel(QUESTION_PANEL, Line::Quit);
    let top = IVec2::new(QUESTION_PANEL.centre().x, QUESTION_PANEL.min.y + 28);
    let promise = match game.rematch() {
        Some(_) => Line::LeaveRematch,
        None if game.endless().is_some() && ui.hud.is_saved => Line::LeaveRunSaved,
        None if game.endless().is_some() => Line::LeaveRunUnsaved,
        None if ui.hud.is_saved => Line::LeaveSaved,
        None => Line::LeaveUnsaved,
    };
    ui.paragraph(promise, top, Typeset::new(38, PLAIN).centred().rows(3));
    named_buttons(ui, menu, name);
    choose_or_back(ui, Line::Choose);
}

fn name(item: &LeaveItem) -> Option<Line> {
    Some(match item {
        LeaveItem::ToTitle => Line::LeaveToTitle,
        LeaveItem::Quit => Line::LeaveGame,
        LeaveItem::Back => Line::Back,
    })
}
