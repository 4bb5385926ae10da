//! The Oni Trial's table of yaku and multipliers.

use serde::Serialize;

use crate::console::Rect;
use crate::game::menu::layout::{self, TRIAL_BUTTON};
use crate::game::menu::{Context, Interactive, Menu};

pub(crate) const PANEL: Rect = layout::centred(560, 292);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum ScoringItem {
    Back,
}

#[derive(Clone, Debug, Serialize)]
pub struct ScoringScreen {
    pub menu: Menu<ScoringItem>,
}

impl ScoringScreen {
    pub(crate) fn new() -> Self {
        let buttons = layout::row(PANEL.max.y - 26, TRIAL_BUTTON, 0, [ScoringItem::Back]);
        Self { menu: Menu::new(buttons).backing_out_to(ScoringItem::Back) }
    }
}

impl<Any> Interactive<Any> for ScoringScreen {
    fn step(&mut self, context: &mut Context<Any>) {
        if self.menu.step(context.controls, context.out) == Some(ScoringItem::Back) {
            context.close();
        }
    }
}
