//! Asks before a run of the Unwritten is ended by choice.

use serde::Serialize;

use crate::game::menu::layout::{self, QUESTION_PANEL};
use crate::game::menu::{Context, Decision, Interactive, Menu};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum GiveUpItem {
    Keep,
    GiveUp,
}

#[derive(Clone, Debug, Serialize)]
pub struct GiveUpScreen {
    pub menu: Menu<GiveUpItem>,
}

impl GiveUpScreen {
    pub(crate) fn new() -> Self {
        let buttons = layout::list(QUESTION_PANEL.max.y - 50, 208, [GiveUpItem::Keep, GiveUpItem::GiveUp]);
        Self { menu: Menu::new(buttons).backing_out_to(GiveUpItem::Keep) }
    }
}

impl<Any> Interactive<Any> for GiveUpScreen {
    fn step(&mut self, context: &mut Context<Any>) {
        match self.menu.step(context.controls, context.out) {
            Some(GiveUpItem::Keep) => context.close(),
            Some(GiveUpItem::GiveUp) => context.decide(Decision::GiveUp),
            None => {}
        }
    }
}
