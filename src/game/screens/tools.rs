//! What is on the function keys, for a player who has none.

use serde::Serialize;
use strum::VariantArray;

use crate::console::Rect;
use crate::game::menu::layout::{self, ROW_HEIGHT};
use crate::game::menu::{Context, Interactive, Menu};
use crate::game::{Request, Tool};

pub(crate) const PANEL: Rect = layout::centred(320, 241);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum ToolsItem {
    Tool(Tool),
    Back,
}

#[derive(Clone, Debug, Serialize)]
pub struct ToolsScreen {
    pub menu: Menu<ToolsItem>,
}

impl ToolsScreen {
    pub(crate) fn new() -> Self {
        let first = Rect::new(PANEL.min.x + 28, PANEL.min.y + 28, PANEL.size().x - 56, ROW_HEIGHT);
        let tools =
            layout::run(first, glam::IVec2::Y * 25, Tool::VARIANTS.iter().copied().map(ToolsItem::Tool));
        let buttons = [tools, layout::foot(PANEL, ToolsItem::Back)].concat();
        Self { menu: Menu::new(buttons).backing_out_to(ToolsItem::Back) }
    }
}

impl<Any> Interactive<Any> for ToolsScreen {
    fn step(&mut self, context: &mut Context<Any>) {
        match self.menu.step(context.controls, context.out) {
            Some(ToolsItem::Tool(tool)) => context.out.ask(Request::Use(tool)),
            Some(ToolsItem::Back) => context.close(),
            None => {}
        }
    }
}
