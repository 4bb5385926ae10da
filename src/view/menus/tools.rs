//! The tools, each with its function key for a player at the keyboard.

use super::parts::{DIM, baseline, choose_or_back, highlight, named_buttons, pen_for};
use crate::assets::looks::Art;
use crate::assets::wording::Line;
use crate::console::Rect;
use crate::game::screens::tools::{ARROW_WIDTH, PANEL, ToolsItem, ToolsScreen, gif_style};
use crate::game::{Device, Tool};
use crate::view::canvas::Pen;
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
        let end = if tool == Tool::Gif { draw_gif_style(ui, gif_style(row), pen) } else { right - 10 };
        ui.entry((name, pen), (state, pen), baseline(row, row.min.x + 10), end);
        if has_keys {
            ui.key(key, Device::Keyboard, baseline(row, right));
        }
    }
    named_buttons(ui, menu, |&item| (item == ToolsItem::Back).then_some(Line::Back));
    choose_or_back(ui, Line::Choose);
}

/// Draws the style between its arrows, and gives the column at which the row's name must end.
fn draw_gif_style(ui: &mut Ui, area: Rect, pen: Pen) -> i32 {
    let style = ui.hud.options.gif;
    let name =
        ui.wording().say(if style.crt { Line::GifOnCrt } else { Line::GifPlain }, &[("scale", &style.scale)]);
    ui.text(&name, baseline(area, area.centre().x), pen.centred().within(area.size().x - 2 * ARROW_WIDTH));
    let top = area.centre().y - 3;
    ui.canvas.overlay(Art::Less, (area.min.x + 3, top));
    ui.canvas.overlay(Art::Less, (area.max.x - 9, top)).mirror(true);
    area.min.x + 4
}
