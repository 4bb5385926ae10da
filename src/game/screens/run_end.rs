//! How a run of the Unwritten went.

use glam::IVec2;
use serde::Serialize;

use crate::console::Rect;
use crate::game::Request;
use crate::game::endless::RunChoice;
use crate::game::menu::layout::{self, ROW_HEIGHT};
use crate::game::menu::{Context, Interactive, Menu};
use crate::rules::unwritten::Code;

pub(crate) const PANEL: Rect = Rect::new(12, 24, 616, 316);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum RunEndItem {
    NewRun,
    SameRun,
    Leave,
}

#[derive(Clone, Debug, Serialize)]
pub struct RunEndScreen {
    pub menu: Menu<RunEndItem>,
    code: Code,
}

impl RunEndScreen {
    pub(crate) fn new(code: Code) -> Self {
        let items = [RunEndItem::NewRun, RunEndItem::SameRun, RunEndItem::Leave];
        let buttons = layout::row(PANEL.max.y - 26, IVec2::new(144, ROW_HEIGHT), 24, items);
        Self { menu: Menu::new(buttons).guarded(), code }
    }
}

impl<Any> Interactive<Any> for RunEndScreen {
    fn step(&mut self, context: &mut Context<Any>) {
        match self.menu.step(context.controls, context.out) {
            Some(RunEndItem::NewRun) => context.out.ask(Request::BeginRun(RunChoice::Another)),
            Some(RunEndItem::SameRun) => context.out.ask(Request::BeginRun(RunChoice::Coded(self.code))),
            Some(RunEndItem::Leave) => context.out.ask(Request::Lobby),
            None => {}
        }
    }
}
