//! The tools, each with its function key for a player at the keyboard.

use super::parts::{DIM, baseline, choose_or_back, highlight, named_buttons, pen_for};
use crate::assets::wording::Line;
use crate::game::screens::tools::{PANEL, ToolsItem, ToolsScreen};
use crate::game::{Device, Tool};
use crate::view::widgets::Ui;

/// The pixels at the right of a row that are kept for its key.
const KEY_COLUMN: i32 = 40;

pub fn draw(ui: &mut Ui, ToolsScreen { menu }: &ToolsScreen) {
    ui.dim(DIM);
    ui.panel(PANEL, Line::Tools);
    let has_keys = ui.hud.device == Device::Keyboard;
    for button in &menu.buttons {
        let ToolsItem::Tool(tool) = button.item else { continue };
        let (row, pen) = (button.rect, pen_for(menu, button));
        let (name, key, is_on) = match tool {
            Tool::Screenshot => (Line::KeyScreenshot, "F12", None),
            Tool::Gif => (Line::ToolGif, "F10", None),
            Tool::Photo => (Line::KeyPhoto, "F9", None),
            Tool::Crt => (Line::KeyCrt, "F2", Some(ui.hud.options.crt)),
            Tool::FullScreen => (Line::ToolFullScreen, "F11", Some(ui.hud.options.full_screen)),
            Tool::Inspector => (Line::ToolInspector, "F3", None),
            Tool::Painter => (Line::ToolPainter, "F4", None),
        };
        if menu.is_focused(button) {
            highlight(ui, row);
        }
        let right = row.max.x - if has_keys { KEY_COLUMN } else { 0 };
        let state = is_on.map_or("", |is_on| ui.wording().line(if is_on { Line::On } else { Line::Off }));
        ui.entry((name, pen), (state, pen), baseline(row, row.min.x + 10), right - 10);
        if has_keys {
            ui.key(key, Device::Keyboard, baseline(row, right));
        }
    }
    named_buttons(ui, menu, |&item| (item == ToolsItem::Back).then_some(Line::Back));
    choose_or_back(ui, Line::Choose);
}
