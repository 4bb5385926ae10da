//! What is on the function keys, for a player who has none.

use serde::Serialize;
use strum::VariantArray;

use crate::console::Rect;
use crate::game::controls::Controls;
use crate::game::menu::layout::{self, ROW_HEIGHT};
use crate::game::menu::{Context, Interactive, Menu};
use crate::game::{Event, Nudge, Request, Tool};
use crate::input::Action;

pub(crate) const PANEL: Rect = layout::centred(320, 241);
/// The pixels at each end of the GIF's style that are an arrow's.
pub(crate) const ARROW_WIDTH: i32 = 12;
/// A fingertip that lands this many pixels from the left arrow is meant for it.
const REACH: i32 = 8;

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

    /// Which way a press of left or right, or a click, turns the GIF's style.
    fn turn(&self, controls: &Controls) -> Option<Nudge> {
        let row = self.menu.focus().filter(|button| button.item == ToolsItem::Tool(Tool::Gif))?.rect;
        let way = match controls.pointer().filter(|_| controls.buttons.pressed(Action::Click)) {
            // A GIF is long in the making, so a near miss of an arrow does not ask for one.
            Some(at) if !row.contains(at) || at.x < gif_style(row).min.x - REACH => return None,
            // Only the arrow on the left turns it back.
            Some(at) => at.x - gif_style(row).min.x - ARROW_WIDTH - REACH,
            None => controls.step().filter(|way| way.x != 0 && controls.step_is_fresh())?.x,
        };
        Some(if way < 0 { Nudge::Less } else { Nudge::More })
    }
}

/// The part of the GIF's row that shows its style between two arrows.
pub fn gif_style(row: Rect) -> Rect {
    Rect::new(row.max.x - 120, row.min.y, 76, row.size().y)
}

impl<Any> Interactive<Any> for ToolsScreen {
    fn step(&mut self, context: &mut Context<Any>) {
        self.menu.steer(context.controls, context.out);
        if let Some(nudge) = self.turn(context.controls) {
            context.out.ask(Request::GifStyle(nudge));
            return context.out.tell(Event::CursorMoved);
        }
        match self.menu.pick(context.controls, context.out) {
            Some(ToolsItem::Tool(tool)) => context.out.ask(Request::Use(tool)),
            Some(ToolsItem::Back) => context.close(),
            None => {}
        }
    }
}
