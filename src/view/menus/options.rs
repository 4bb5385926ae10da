//! The options, each with its switch or slider.

use glam::IVec2;

use super::parts::{
    DIM, HINTS, baseline, choose_or_back, difficulty_lines, highlight, named_buttons, pen_for,
};
use crate::assets::looks::{Art, palette};
use crate::assets::wording::Line;
use crate::console::Rect;
use crate::game::screens::options::{OptionsItem, OptionsScreen, PANEL, slider};
use crate::game::{Device, Setting, Value};
use crate::input::Action;
use crate::touch::OPTIONS_PANEL;
use crate::view::canvas::Pen;
use crate::view::widgets::{BRIGHT, PLAIN, Ui};

/// How far a switch's knob moves, in pixels.
const TRAVEL: i32 = 20;

/// `language` is the name of the one in use.
pub fn draw(ui: &mut Ui, screen @ OptionsScreen { menu, difficulty }: &OptionsScreen, language: &str) {
    let words = ui.wording();
    let (difficulty, about_difficulty) = difficulty_lines(difficulty.unwrap_or_default());
    ui.dim(DIM);
    ui.panel(if ui.hud.device == Device::Touch { OPTIONS_PANEL } else { PANEL }, Line::Options);
    for button in &menu.buttons {
        let (row, pen) = (button.rect, pen_for(menu, button));
        let (name, help) = match button.item {
            OptionsItem::Setting(setting) => match ui.hud.options.value(setting) {
                Value::Tube(Some(tube)) => (words.setting(setting).0, words.tube(tube).1),
                _ => words.setting(setting),
            },
            OptionsItem::Controls => {
                (words.line(Line::OptionsControls), words.line(Line::OptionsControlsHelp))
            }
            OptionsItem::Difficulty => (words.line(Line::Difficulty), words.line(about_difficulty)),
            OptionsItem::Language => (words.line(Line::Language), words.line(Line::LanguageHelp)),
            OptionsItem::Back => continue,
        };
        if menu.is_focused(button) {
            highlight(ui, row);
            let foot = (PANEL.centre().x, PANEL.max.y - 44);
            ui.text(help, foot, PLAIN.colour(palette::PSI).centred());
        }
        // A switch leaves more of its row to the name than a slider does.
        let is_switch = matches!(button.item, OptionsItem::Setting(setting) if matches!(ui.hud.options.value(setting), Value::Switch(_)));
        let end = if is_switch { slider(row).max.x - TRAVEL - 4 } else { slider(row).min.x - 10 };
        ui.text(name, baseline(row, row.min.x + 10), pen.within(end - row.min.x - 10));
        match button.item {
            OptionsItem::Setting(setting) if screen.is_fixed(setting) => {
                value(ui, row, Value::Switch(true), pen)
            }
            OptionsItem::Setting(setting) => value(ui, row, ui.hud.options.value(setting), pen),
            OptionsItem::Difficulty => {
                ui.stitches(row.min.x + 10, row.max.x - 8, row.min.y - 5);
                choice(ui, row, words.line(difficulty), pen);
            }
            OptionsItem::Language => choice(ui, row, language, pen),
            OptionsItem::Controls | OptionsItem::Back => {}
        }
        if button.item == OptionsItem::Setting(Setting::Speed) {
            ui.text(Line::Assists, (row.min.x + 10, row.min.y - 14), BRIGHT);
            ui.stitches(
                row.min.x + 20 + BRIGHT.width(words.line(Line::Assists)),
                row.max.x - 8,
                row.min.y - 10,
            );
        }
    }
    named_buttons(ui, menu, |&item| (item == OptionsItem::Back).then_some(Line::Back));
    match menu.focused_item() {
        Some(&OptionsItem::Setting(setting)) if screen.is_fixed(setting) => {
            ui.hints(&[(Action::Skill1, Line::Back)], HINTS)
        }
        Some(&OptionsItem::Setting(setting)) => match ui.hud.options.value(setting) {
            Value::Switch(on) => choose_or_back(ui, if on { Line::TurnOff } else { Line::TurnOn }),
            Value::Percent(..) => {
                ui.hints(
                    &[(Action::Left, Line::Less), (Action::Right, Line::More), (Action::Skill1, Line::Back)],
                    HINTS,
                );
            }
            Value::Tube(_) => previous_or_next(ui),
        },
        Some(OptionsItem::Difficulty) => ui.hints(
            &[(Action::Left, Line::Easier), (Action::Right, Line::Harder), (Action::Skill1, Line::Back)],
            HINTS,
        ),
        Some(OptionsItem::Language) => previous_or_next(ui),
        _ => choose_or_back(ui, Line::Choose),
    }
}

fn previous_or_next(ui: &mut Ui) {
    ui.hints(
        &[(Action::Left, Line::Previous), (Action::Right, Line::Next), (Action::Skill1, Line::Back)],
        HINTS,
    );
}

/// Draws one of several names between a row's arrows.
fn choice(ui: &mut Ui, row: Rect, name: &str, pen: Pen) {
    arrows(ui, row);
    ui.text(name, baseline(row, slider(row).centre().x), pen.centred().within(slider(row).size().x));
}

/// Draws an arrow at each end of a row's value.
fn arrows(ui: &mut Ui, row: Rect) {
    let (slider, top) = (slider(row), row.centre().y - 3);
    ui.canvas.overlay(Art::Less, (slider.min.x - 9, top));
    ui.canvas.overlay(Art::Less, (slider.max.x + 3, top)).mirror(true);
}

fn value(ui: &mut Ui, row: Rect, value: Value, pen: Pen) {
    let (slider, figure) = (slider(row), baseline(row, row.max.x - 10));
    let corner = IVec2::new(slider.min.x, row.centre().y - 3);
    match value {
        Value::Switch(on) => {
            let corner = corner + IVec2::X * (slider.size().x - TRAVEL);
            ui.trough(corner, TRAVEL);
            ui.fill(Art::LFill, corner, TRAVEL, f32::from(on));
            ui.canvas.overlay(Art::Knob, corner + IVec2::new(i32::from(on) * TRAVEL - 1, -1));
            ui.text(
                if on { Line::On } else { Line::Off },
                figure,
                pen.right().within(figure.x - slider.max.x - 8),
            );
        }
        Value::Percent(percent, scale) => {
            let width = slider.size().x;
            let share = f32::from(percent.saturating_sub(scale.least)) / f32::from(scale.most - scale.least);
            ui.trough(corner, width);
            ui.fill(Art::GoldFill, corner, width, share);
            ui.canvas.overlay(Art::Knob, corner + IVec2::new((share * width as f32) as i32 - 1, -1));
            arrows(ui, row);
            ui.text(&format!("{percent}%"), figure, pen.right());
        }
        Value::Tube(tube) => {
            let words = ui.wording();
            choice(ui, row, tube.map_or(words.line(Line::Off), |tube| words.tube(tube).0), pen);
        }
    }
}
