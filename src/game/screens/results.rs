//! How an Oni Trial went.

use serde::Serialize;

use crate::console::Rect;
use crate::game::menu::layout::{self, TRIAL_BUTTON};
use crate::game::menu::{Context, Decision, Interactive, Menu};

pub(crate) const PANEL: Rect = Rect::new(144, 34, 352, 212);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum ResultsItem {
    Retry,
    Leave,
}

#[derive(Clone, Debug, Serialize)]
pub struct ResultsScreen {
    pub menu: Menu<ResultsItem>,
}

impl ResultsScreen {
    pub(crate) fn new(may_retry: bool) -> Self {
        let items = may_retry.then_some(ResultsItem::Retry).into_iter().chain([ResultsItem::Leave]);
        let buttons = layout::row(PANEL.max.y - 28, TRIAL_BUTTON, 24, items);
        Self { menu: Menu::new(buttons).guarded().backing_out_to(ResultsItem::Leave) }
    }
}

impl<Any> Interactive<Any> for ResultsScreen {
    fn step(&mut self, context: &mut Context<Any>) {
        match self.menu.step(context.controls, context.out) {
            Some(ResultsItem::Retry) => context.decide(Decision::BeginTrial),
            Some(ResultsItem::Leave) => context.decide(Decision::LeaveTrial),
            None => {}
        }
    }
}
