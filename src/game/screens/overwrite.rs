//! Asks before a new game takes the place of a save.

use serde::Serialize;

use crate::game::menu::layout::{self, QUESTION_PANEL};
use crate::game::menu::{Context, Interactive, Menu};
use crate::game::{Request, Slot, SlotState};
use crate::rules::Difficulty;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum OverwriteItem {
    Keep,
    Erase,
}

#[derive(Clone, Debug, Serialize)]
pub struct OverwriteScreen {
    pub menu: Menu<OverwriteItem>,
    pub slot: Slot,
    /// What the slot holds now.
    pub held: SlotState,
    /// The difficulty of the new game.
    difficulty: Difficulty,
}

impl OverwriteScreen {
    pub(crate) fn new(slot: Slot, held: SlotState, difficulty: Difficulty) -> Self {
        let buttons =
            layout::list(QUESTION_PANEL.max.y - 50, 208, [OverwriteItem::Keep, OverwriteItem::Erase]);
        Self { menu: Menu::new(buttons).backing_out_to(OverwriteItem::Keep), slot, held, difficulty }
    }
}

impl<Any> Interactive<Any> for OverwriteScreen {
    fn step(&mut self, context: &mut Context<Any>) {
        match self.menu.step(context.controls, context.out) {
            Some(OverwriteItem::Keep) => context.close(),
            Some(OverwriteItem::Erase) => context.out.ask(Request::NewGame(self.slot, self.difficulty)),
            None => {}
        }
    }
}
