//! The question of giving up a run.

use glam::IVec2;

use super::parts::{DIM, choose_or_back, named_buttons};
use crate::assets::wording::Line;
use crate::game::menu::layout::QUESTION_PANEL;
use crate::game::screens::give_up::{GiveUpItem, GiveUpScreen};
use crate::view::widgets::{PLAIN, Typeset, Ui};

pub fn draw(ui: &mut Ui, GiveUpScreen { menu }: &GiveUpScreen) {
    ui.dim(DIM);
    ui.panel(QUESTION_PANEL, Line::GiveUpAsked);
    let top = IVec2::new(QUESTION_PANEL.centre().x, QUESTION_PANEL.min.y + 36);
    ui.paragraph(Line::GiveUpMeans, top, Typeset::new(30, PLAIN).centred().rows(3));
    named_buttons(ui, menu, |item| match item {
        GiveUpItem::Keep => Some(Line::GiveUpNo),
        GiveUpItem::GiveUp => Some(Line::GiveUpYes),
    });
    choose_or_back(ui, Line::Choose);
}
