//! The Oni Trial's menus, and where their buttons lie.

use glam::IVec2;
use serde::Serialize;

use super::layout::{centred, list, row, run, tall};
use super::{Item, Menu, Page};
use crate::console::Rect;

pub(crate) const HALL_PANEL: Rect = Rect::new(16, 56, 168, 84);
pub(crate) const TABLE_PANEL: Rect = Rect::new(196, 56, 428, 164);
pub(crate) const LESSON_PANEL: Rect = tall(616);
pub(crate) const SCORING_PANEL: Rect = centred(560, 292);
pub(crate) const PAUSE_PANEL: Rect = centred(208, 128);
pub(crate) const RESULTS_PANEL: Rect = Rect::new(144, 34, 352, 212);

const BUTTON: IVec2 = IVec2::new(128, 16);
const PITCH: IVec2 = IVec2::new(0, 18);
const TABLE_ROW: IVec2 = IVec2::new(396, 13);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum TrialPage {
    Hall,
    Lesson,
    Scoring,
    Pause,
    Results,
}

/// The score table's row for that place, from 0.
pub(crate) fn table_row(place: usize) -> Rect {
    Rect::at(TABLE_PANEL.min + IVec2::new(20, 28 + TABLE_ROW.y * place as i32), TABLE_ROW)
}

/// A newcomer's cursor starts on how to play.
pub(crate) fn hall(scores: usize) -> Menu {
    let first = Rect::at(HALL_PANEL.min + IVec2::new(22, 16), BUTTON);
    let ways = run(first, PITCH, [Item::Fight, Item::Lesson, Item::Back]);
    let table = run(table_row(0), IVec2::Y * TABLE_ROW.y, (0..scores).map(Item::Watch));
    let start = if scores == 0 { Item::Lesson } else { Item::Fight };
    Menu::new(Page::Trial(TrialPage::Hall), [ways, table].concat()).at(&start)
}

pub(crate) fn lesson(may_begin: bool) -> Menu {
    let items = may_begin.then_some(Item::Fight).into_iter().chain([Item::Scoring, Item::Back]).collect();
    Menu::new(Page::Trial(TrialPage::Lesson), row(LESSON_PANEL.max.y - 26, BUTTON, 24, items))
}

pub(crate) fn scoring() -> Menu {
    Menu::new(Page::Trial(TrialPage::Scoring), row(SCORING_PANEL.max.y - 26, BUTTON, 0, vec![Item::Back]))
}

pub(crate) fn pause() -> Menu {
    let items = [Item::Resume, Item::Lesson, Item::Options, Item::Withdraw];
    Menu::new(Page::Trial(TrialPage::Pause), list(PAUSE_PANEL.min.y + 32, BUTTON.x, items))
}

pub(crate) fn results(may_retry: bool) -> Menu {
    let items = may_retry.then_some(Item::Fight).into_iter().chain([Item::Withdraw]).collect();
    Menu::new(Page::Trial(TrialPage::Results), row(RESULTS_PANEL.max.y - 28, BUTTON, 24, items))
}
