//! The way in to the Oni Trial, and its score table.

use glam::IVec2;
use serde::Serialize;

use super::lesson::LessonScreen;
use crate::console::Rect;
use crate::game::Request;
use crate::game::menu::layout::{self, ROW_PITCH, TRIAL_BUTTON};
use crate::game::menu::{Context, Decision, Interactive, Menu};

pub(crate) const PANEL: Rect = Rect::new(16, 56, 168, 84);
pub(crate) const TABLE_PANEL: Rect = Rect::new(196, 56, 428, 164);
const TABLE_ROW: IVec2 = IVec2::new(396, 13);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum HallItem {
    Begin,
    Lesson,
    Back,
    /// A place in the score table, counted from 0.
    Watch(usize),
}

#[derive(Clone, Debug, Serialize)]
pub struct HallScreen {
    pub menu: Menu<HallItem>,
}

impl HallScreen {
    /// With no scores in the table, the cursor starts on how to play.
    pub(crate) fn new(scores: usize) -> Self {
        let first = Rect::at(PANEL.min + IVec2::new(22, 16), TRIAL_BUTTON);
        let ways =
            layout::run(first, IVec2::Y * ROW_PITCH, [HallItem::Begin, HallItem::Lesson, HallItem::Back]);
        let table = layout::run(table_row(0), IVec2::Y * TABLE_ROW.y, (0..scores).map(HallItem::Watch));
        let start = if scores == 0 { HallItem::Lesson } else { HallItem::Begin };
        Self { menu: Menu::new([ways, table].concat()).backing_out_to(HallItem::Back).at(&start) }
    }
}

impl<Any: From<LessonScreen>> Interactive<Any> for HallScreen {
    fn step(&mut self, context: &mut Context<Any>) {
        match self.menu.step(context.controls, context.out) {
            Some(HallItem::Begin) => context.decide(Decision::BeginTrial),
            Some(HallItem::Lesson) => context.open(LessonScreen::before_a_trial()),
            Some(HallItem::Back) => context.close(),
            Some(HallItem::Watch(place)) => context.out.ask(Request::Watch(place)),
            None => {}
        }
    }
}

/// The score table's row for that place, counted from 0.
pub(crate) fn table_row(place: usize) -> Rect {
    Rect::at(TABLE_PANEL.min + IVec2::new(20, 28 + TABLE_ROW.y * place as i32), TABLE_ROW)
}
