//! The options, and the table of keys and buttons.

use glam::IVec2;

use super::{HINTS, baseline, choose_or_back, highlight, is_focused, pen_for, plain_buttons};
use crate::assets::looks::{Art, palette};
use crate::console::Rect;
use crate::game::menu::layout::{self, CONTROLS_PANEL, OPTIONS_PANEL};
use crate::game::menu::{Item, Menu};
use crate::game::{Binding, BindingPlace, Device, Setting, Value};
use crate::input::Action;
use crate::view::canvas::Pen;
use crate::view::widgets::{BRIGHT, FAINT, PLAIN, QUIET, Ui};
use crate::view::wording;

pub fn options(ui: &mut Ui, menu: &Menu) {
    ui.panel(OPTIONS_PANEL, "Options");
    for button in &menu.buttons {
        let (row, pen) = (button.rect, pen_for(menu, button));
        let (name, help) = match button.item {
            Item::Setting(setting) => wording::setting(setting),
            Item::Controls => ("Controls...", "Bind any action to another key or button."),
            _ => continue,
        };
        if is_focused(menu, button) {
            highlight(ui, row);
            let foot = (OPTIONS_PANEL.centre().x, OPTIONS_PANEL.max.y - 44);
            ui.text(help, foot, PLAIN.colour(palette::PSI).centred());
        }
        ui.text(name, baseline(row, row.min.x + 10), pen);
        if let Item::Setting(setting) = button.item {
            value(ui, row, ui.hud.options.value(setting), pen);
        }
        if button.item == Item::Setting(Setting::Speed) {
            ui.text("Assists", (row.min.x + 10, row.min.y - 14), BRIGHT);
            ui.stitches(row.min.x + 76, row.max.x - 8, row.min.y - 10);
        }
    }
    plain_buttons(ui, menu);
    match menu.focus().map(|focus| &focus.item) {
        Some(&Item::Setting(setting)) => match ui.hud.options.value(setting) {
            Value::Switch(on) => choose_or_back(ui, if on { "Turn off" } else { "Turn on" }),
            Value::Percent(..) => {
                ui.hints(&[(Action::Left, "Less"), (Action::Right, "More"), (Action::Skill1, "Back")], HINTS);
            }
        },
        _ => choose_or_back(ui, "Choose"),
    }
}

fn value(ui: &mut Ui, row: Rect, value: Value, pen: Pen) {
    let (slider, figure) = (layout::slider(row), baseline(row, row.max.x - 10));
    let corner = IVec2::new(slider.min.x, row.centre().y - 3);
    match value {
        Value::Switch(on) => {
            const TRAVEL: i32 = 20;
            let corner = corner + IVec2::X * (slider.size().x - TRAVEL);
            ui.trough(corner, TRAVEL);
            ui.fill(Art::LFill, corner, TRAVEL, f32::from(on));
            ui.canvas.overlay(Art::Knob, corner + IVec2::new(i32::from(on) * TRAVEL - 1, -1));
            ui.text(if on { "On" } else { "Off" }, figure, pen.right());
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

pub fn controls(ui: &mut Ui, menu: &Menu) {
    ui.panel(CONTROLS_PANEL, "Controls");
    for button in &menu.buttons {
        let Item::Binding(bound @ Binding { action, device, place }) = button.item else { continue };
        let cell = button.rect;
        if action == Action::Up {
            let heading = match (device, place) {
                (Device::Keyboard, BindingPlace::First) => "Key",
                (Device::Keyboard, BindingPlace::Second) => "Other key",
                (Device::Pad, _) => "Pad",
            };
            ui.text(heading, cell.min + IVec2::new(8, -14), BRIGHT);
        }
        if (device, place) == (Device::Keyboard, BindingPlace::First) {
            let in_row = menu.focus().is_some_and(|focus| focus.rect.min.y == cell.min.y);
            let name = baseline(cell, CONTROLS_PANEL.min.x + 28);
            ui.text(wording::action_name(action), name, if in_row { PLAIN } else { QUIET });
        }
        if is_focused(menu, button) {
            highlight(ui, cell.grown(1));
        }
        binding(ui, cell, bound);
    }
    plain_buttons(ui, menu);
    match (ui.hud.listening, menu.focus().map(|focus| &focus.item)) {
        (Some(binding), _) => ui.text(how_to_bind(binding, ui.hud.device), HINTS, PLAIN.centred()),
        (None, Some(Item::Binding(..))) => choose_or_back(ui, "Change"),
        (None, _) => choose_or_back(ui, "Choose"),
    }
}

fn how_to_bind(Binding { action, device, .. }: Binding, in_hand: Device) -> &'static str {
    match (device, in_hand) {
        (Device::Keyboard, Device::Keyboard) if action == Action::Pause => "Press the new key.",
        (Device::Keyboard, Device::Keyboard) => "Press the new key. Esc cancels.",
        (Device::Keyboard, Device::Pad) => "Press the new key. Any button cancels.",
        (Device::Pad, Device::Keyboard) => "Press the new button. Any key cancels.",
        (Device::Pad, Device::Pad) => "Press the new button, or hold one and press another.",
    }
}

fn binding(ui: &mut Ui, cell: Rect, binding: Binding) {
    let (at, hud) = (baseline(cell, cell.min.x + 8), ui.hud);
    if hud.listening == Some(binding) {
        return ui.text("Press...", at, BRIGHT.opacity((0.4 + ui.pulse(40)).min(1.0)));
    }
    match hud.labels[binding.device][binding.action].get(binding.place as usize) {
        Some(label) => ui.key(label, binding.device, at),
        None => ui.text("none", at, FAINT),
    }
}
