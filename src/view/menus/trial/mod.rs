//! The Oni Trial's pages: its hall with the score table, how to play, the pause and the results.

mod hall;
mod lesson;
mod results;

use super::{DIM, baseline, choose_or_back, highlight, is_focused, options, pen_for};
use crate::game::menu::trial::{PAUSE_PANEL, TrialPage};
use crate::game::menu::{Item, Page};
use crate::game::{Occasion, Trial};
use crate::view::widgets::Ui;

pub fn trial(ui: &mut Ui, trial: &Trial) {
    let Some(menu) = trial.menu() else { return };
    let page = match menu.page {
        Page::Trial(page) => page,
        _ => {
            ui.dim(DIM);
            return if menu.page == Page::Controls {
                options::controls(ui, menu)
            } else {
                options::options(ui, menu)
            };
        }
    };
    match (page, &trial.occasion) {
        (TrialPage::Hall, Occasion::Hall(table)) => hall::draw(ui, menu, table),
        (TrialPage::Results, _) => results::draw(ui, trial, menu.age),
        (TrialPage::Pause, _) => {
            ui.dim(DIM);
            ui.panel(PAUSE_PANEL, "Paused");
            choose_or_back(ui, "Choose");
        }
        (TrialPage::Scoring, _) => lesson::scoring(ui),
        _ => lesson::cards(ui, trial.duel.course),
    }
    for button in &menu.buttons {
        let name = match (&button.item, page, &trial.occasion) {
            (Item::Fight, TrialPage::Results, _) => "Try again",
            (Item::Fight, ..) => "Begin",
            (Item::Lesson, ..) => "How to play",
            (Item::Scoring, ..) => "Scoring",
            (Item::Withdraw, TrialPage::Pause, _) => "Give up",
            (Item::Withdraw, _, Occasion::Shrine(_)) => "Leave",
            (Item::Withdraw, ..) if ui.hud.scores.is_empty() => "Leave",
            (Item::Withdraw, ..) => "Best scores",
            (Item::Resume, ..) => "Resume",
            (Item::Options, ..) => "Options",
            (Item::Back, ..) => "Back",
            _ => continue,
        };
        if is_focused(menu, button) {
            highlight(ui, button.rect);
        }
        ui.text(name, baseline(button.rect, button.rect.centre().x), pen_for(menu, button).centred());
    }
}
