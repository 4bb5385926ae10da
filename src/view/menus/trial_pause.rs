//! The pause menu of the Oni Trial.

use super::parts::{DIM, choose_or_back, named_buttons};
use crate::game::screens::trial_pause::{PANEL, TrialPauseItem, TrialPauseScreen};
use crate::view::widgets::Ui;

pub fn draw(ui: &mut Ui, TrialPauseScreen { menu }: &TrialPauseScreen) {
    ui.dim(DIM);
    ui.panel(PANEL, "Paused");
    named_buttons(ui, menu, name);
    choose_or_back(ui, "Choose");
}

fn name(item: &TrialPauseItem) -> Option<&'static str> {
    Some(match item {
        TrialPauseItem::Resume => "Resume",
        TrialPauseItem::Lesson => "How to play",
        TrialPauseItem::Options => "Options",
        TrialPauseItem::GiveUp => "Give up",
    })
}
