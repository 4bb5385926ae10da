//! How to play the Oni Trial. It is also a shrine's offer.

use serde::Serialize;

use super::scoring::ScoringScreen;
use crate::console::Rect;
use crate::game::menu::layout::{self, TRIAL_BUTTON};
use crate::game::menu::{Context, Decision, Interactive, Menu};

pub(crate) const PANEL: Rect = layout::tall(616);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum LessonItem {
    Begin,
    Scoring,
    Back,
}

#[derive(Clone, Debug, Serialize)]
pub struct LessonScreen {
    pub menu: Menu<LessonItem>,
}

impl LessonScreen {
    pub(crate) fn before_a_trial() -> Self {
        Self::new(&[LessonItem::Begin, LessonItem::Scoring, LessonItem::Back])
    }

    pub(crate) fn during_a_trial() -> Self {
        Self::new(&[LessonItem::Scoring, LessonItem::Back])
    }

    fn new(items: &[LessonItem]) -> Self {
        let buttons = layout::row(PANEL.max.y - 26, TRIAL_BUTTON, 24, items.iter().copied());
        Self { menu: Menu::new(buttons).backing_out_to(LessonItem::Back) }
    }
}

impl<Any: From<ScoringScreen>> Interactive<Any> for LessonScreen {
    fn step(&mut self, context: &mut Context<Any>) {
        match self.menu.step(context.controls, context.out) {
            Some(LessonItem::Begin) => context.decide(Decision::BeginTrial),
            Some(LessonItem::Scoring) => context.open(ScoringScreen::new()),
            Some(LessonItem::Back) => context.close(),
            None => {}
        }
    }
}
