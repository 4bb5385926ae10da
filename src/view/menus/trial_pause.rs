//! The pause menu of the Oni Trial.

use super::parts::{DIM, choose_or_back, named_buttons};
use crate::assets::wording::Line;
use crate::game::screens::trial_pause::{PANEL, TrialPauseItem, TrialPauseScreen};
use crate::view::widgets::Ui;

pub fn draw(ui: &mut Ui, TrialPauseScreen { menu }: &TrialPauseScreen) {
    ui.dim(DIM);
    ui.panel(PANEL, Line::Paused);
    named_buttons(ui, menu, name);
    choose_or_back(ui, Line::Choose);
}

fn name(item: &TrialPauseItem) -> Option<Line> {
    Some(match item {
        TrialPauseItem::Resume => Line::Resume,
        TrialPauseItem::Lesson => Line::HowToPlay,
        TrialPauseItem::Options => Line::Options,
        TrialPauseItem::GiveUp => Line::GiveUp,
        TrialPauseItem::Tools => Line::Tools,
    })
}
