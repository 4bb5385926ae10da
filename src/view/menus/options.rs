//! The options, each with its switch or slider.

use glam::IVec2;

use super::parts::{DIM, HINTS, baseline, choose_or_back, highlight, named_buttons, pen_for};
use crate::assets::looks::{Art, palette};
use crate::assets::wording::Line;
use crate::console::Rect;
use crate::game::screens::options::{OptionsItem, OptionsScreen, PANEL, slider};
use crate::game::{Setting, Value};
use crate::input::Action;
use crate::view::canvas::Pen;
use crate::view::widgets::{BRIGHT, PLAIN, Ui};

pub fn draw(ui: &mut Ui, OptionsScreen { menu }: &OptionsScreen) {
    let words = ui.wording();
    ui.dim(DIM);
    ui.panel(PANEL, Line::Options);
    for button in &menu.buttons {
        let (row, pen) = (button.rect, pen_for(menu, button));
        let (name, help) = match button.item {
            OptionsItem::Setting(setting) => words.setting(setting),
            OptionsItem::Controls => {
                (words.line(Line::OptionsControls), words.line(Line::OptionsControlsHelp))
            }
            OptionsItem::Back => continue,
        };
        if menu.is_focused(button) {
            highlight(ui, row);
            let foot = (PANEL.centre().x, PANEL.max.y - 44);
            ui.text(help, foot, PLAIN.colour(palette::PSI).centred());
        }
        ui.text(name, baseline(row, row.min.x + 10), pen);
        if let OptionsItem::Setting(setting) = button.item {
            value(ui, row, ui.hud.options.value(setting), pen);
        }
        if button.item == OptionsItem::Setting(Setting::Speed) {
            ui.text(Line::Assists, (row.min.x + 10, row.min.y - 14), BRIGHT);
            ui.stitches(row.min.x + 76, row.max.x - 8, row.min.y - 10);
        }
    }
    named_buttons(ui, menu, |&item| (item == OptionsItem::Back).then_some(Line::Back));
    match menu.focused_item() {
        Some(&OptionsItem::Setting(setting)) => match ui.hud.options.value(setting) {
            Value::Switch(on) => choose_or_back(ui, if on { Line::TurnOff } else { Line::TurnOn }),
            Value::Percent(..) => {
                ui.hints(
                    &[(Action::Left, Line::Less), (Action::Right, Line::More), (Action::Skill1, Line::Back)],
                    HINTS,
                );
            }
        },
        _ => choose_or_back(ui, Line::Choose),
    }
}

fn value(ui: &mut Ui, row: Rect, value: Value, pen: Pen) {
    let (slider, figure) = (slider(row), baseline(row, row.max.x - 10));
    let corner = IVec2::new(slider.min.x, row.centre().y - 3);
    match value {
        Value::Switch(on) => {
            const TRAVEL: i32 = 20;
            let corner = corner + IVec2::X * (slider.size().x - TRAVEL);
            ui.trough(corner, TRAVEL);
            ui.fill(Art::LFill, corner, TRAVEL, f32::from(on));
            ui.canvas.overlay(Art::Knob, corner + IVec2::new(i32::from(on) * TRAVEL - 1, -1));
            ui.text(if on { Line::On } else { Line::Off }, figure, pen.right());
        }
        Value::Percent(percent, scale) => {
            let width = slider.size().x;
            let share = f32::from(percent.saturating_sub(scale.least)) / f32::from(scale.most - scale.least);
            ui.trough(corner, width);
            ui.fill(Art::GoldFill, corner, width, share);
            ui.canvas.overlay(Art::Knob, corner + IVec2::new((share * width as f32) as i32 - 1, -1));
            ui.canvas.overlay(Art::Less, corner + IVec2::new(-9, 0));
            ui.canvas.overlay(Art::Less, corner + IVec2::new(width + 3, 0)).mirror(true);
            ui.text(&format!("{percent}%"), figure, pen.right());
        }
    }
}
