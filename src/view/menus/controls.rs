//! The table of keys and buttons.

use glam::IVec2;

use super::parts::{DIM, HINTS, baseline, choose_or_back, highlight, named_buttons};
use crate::assets::wording::Line;
use crate::console::Rect;
use crate::game::screens::controls::{ControlsItem, ControlsScreen, PANEL};
use crate::game::{Binding, BindingPlace, Device};
use crate::input::Action;
use crate::view::widgets::{BRIGHT, FAINT, PLAIN, QUIET, Ui};

pub fn draw(ui: &mut Ui, ControlsScreen { menu }: &ControlsScreen) {
    ui.dim(DIM);
    ui.panel(PANEL, Line::Controls);
    for button in &menu.buttons {
        let ControlsItem::Binding(bound @ Binding { action, device, place }) = button.item else { continue };
        let cell = button.rect;
        if action == Action::Up {
            let heading = match (device, place) {
                (Device::Keyboard, BindingPlace::First) => Line::FirstKey,
                (Device::Keyboard, BindingPlace::Second) => Line::SecondKey,
                (Device::Pad | Device::Touch, _) => Line::Pad,
            };
            ui.text(heading, cell.min + IVec2::new(8, -14), BRIGHT);
        }
        if (device, place) == (Device::Keyboard, BindingPlace::First) {
            let in_row = menu.focus().is_some_and(|focus| focus.rect.min.y == cell.min.y);
            let name = baseline(cell, PANEL.min.x + 28);
            ui.text(ui.wording().action(action), name, if in_row { PLAIN } else { QUIET });
        }
        if menu.is_focused(button) {
            highlight(ui, cell.grown(1));
        }
        binding(ui, cell, bound);
    }
    named_buttons(ui, menu, |item| match item {
        ControlsItem::Binding(_) => None,
        ControlsItem::Reset => Some(Line::ResetBindings),
        ControlsItem::Back => Some(Line::Back),
    });
    match (ui.hud.listening, menu.focused_item()) {
        (Some(binding), _) => ui.text(how_to_bind(binding, ui.hud.device), HINTS, PLAIN.centred()),
        (None, Some(ControlsItem::Binding(..))) => choose_or_back(ui, Line::Change),
        (None, _) => choose_or_back(ui, Line::Choose),
    }
}

fn how_to_bind(Binding { action, device, .. }: Binding, in_hand: Device) -> Line {
    match (device, in_hand) {
        (_, Device::Touch) | (Device::Touch, _) => Line::BindFromTouch,
        (Device::Keyboard, Device::Keyboard) if action == Action::Pause => Line::BindAnyKey,
        (Device::Keyboard, Device::Keyboard) => Line::BindKey,
        (Device::Keyboard, Device::Pad) => Line::BindKeyFromPad,
        (Device::Pad, Device::Keyboard) => Line::BindButtonFromKeys,
        (Device::Pad, Device::Pad) => Line::BindButton,
    }
}

fn binding(ui: &mut Ui, cell: Rect, binding: Binding) {
    let (at, hud) = (baseline(cell, cell.min.x + 8), ui.hud);
    if hud.listening == Some(binding) {
        return ui.text(Line::Listening, at, BRIGHT.opacity((0.4 + ui.pulse(40)).min(1.0)));
    }
    match hud.labels[binding.device][binding.action].get(binding.place as usize) {
        Some(label) => ui.key(label, binding.device, at),
        None => ui.text(Line::Unbound, at, FAINT),
    }
}
