//! How a Rematch went.

use glam::IVec2;
use serde::Serialize;

use crate::console::Rect;
use crate::game::Request;
use crate::game::menu::layout::{self, ROW_HEIGHT};
use crate::game::menu::{Context, Decision, Interactive, Menu};

pub(crate) const PANEL: Rect = layout::centred(448, 252);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum SplitsItem {
    Again,
    ToTitle,
}

#[derive(Clone, Debug, Serialize)]
pub struct SplitsScreen {
    pub menu: Menu<SplitsItem>,
}

impl SplitsScreen {
    pub(crate) fn new() -> Self {
        let items = [SplitsItem::Again, SplitsItem::ToTitle];
        let buttons = layout::row(PANEL.max.y - 30, IVec2::new(144, ROW_HEIGHT), 24, items);
        Self { menu: Menu::new(buttons).guarded() }
    }
}

impl<Any> Interactive<Any> for SplitsScreen {
    fn step(&mut self, context: &mut Context<Any>) {
        match self.menu.step(context.controls, context.out) {
            Some(SplitsItem::Again) => context.decide(Decision::StartOver),
            Some(SplitsItem::ToTitle) => context.out.ask(Request::Title),
            None => {}
        }
    }
}
