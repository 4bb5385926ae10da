//! Asks whether quitting is to the title or out of the game.

use serde::Serialize;

use crate::game::Request;
use crate::game::menu::layout::{self, QUESTION_PANEL};
use crate::game::menu::{Context, Interactive, Menu};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum LeaveItem {
    ToTitle,
    Quit,
    Back,
}

#[derive(Clone, Debug, Serialize)]
pub struct LeaveScreen {
    pub menu: Menu<LeaveItem>,
}

impl LeaveScreen {
    pub(crate) fn new() -> Self {
        let items = [LeaveItem::ToTitle, LeaveItem::Quit, LeaveItem::Back];
        let buttons = layout::list(QUESTION_PANEL.max.y - 66, 208, items);
        Self { menu: Menu::new(buttons).backing_out_to(LeaveItem::Back) }
    }
}

impl<Any> Interactive<Any> for LeaveScreen {
    fn step(&mut self, context: &mut Context<Any>) {
        match self.menu.step(context.controls, context.out) {
            Some(LeaveItem::ToTitle) => context.out.ask(Request::Title),
            Some(LeaveItem::Quit) => context.out.ask(Request::Quit),
            Some(LeaveItem::Back) => context.close(),
            None => {}
        }
    }
}
