//! The table of keys and buttons.

use glam::IVec2;

use super::parts::{DIM, HINTS, baseline, choose_or_back, highlight, named_buttons};
use crate::assets::wording::Line;
use crate::console::Rect;
use crate::game::screens::controls::{ControlsItem, ControlsScreen};
use crate::game::{Binding, BindingPlace, Device, Scheme};
use crate::input::Action;
use crate::view::widgets::{BRIGHT, FAINT, PLAIN, QUIET, Ui};

pub fn draw(ui: &mut Ui, screen @ ControlsScreen { menu }: &ControlsScreen) {
    let panel = screen.panel();
    let first = menu.buttons[0].rect.min.x;
    let is_for_two =
        matches!(menu.buttons[0].item, ControlsItem::Binding(Binding { scheme: Scheme::LeftKeys, .. }));
    ui.dim(DIM);
    ui.panel(panel, Line::Controls);
    for button in &menu.buttons {
        let ControlsItem::Binding(bound @ Binding { action, scheme, place }) = button.item else { continue };
        let cell = button.rect;
        if action == Action::Up {
            let heading = match (scheme, place) {
                (Scheme::Keys, BindingPlace::First) => Line::FirstKey,
                (Scheme::Keys, BindingPlace::Second) => Line::SecondKey,
                (Scheme::LeftKeys, _) => Line::LeftKeys,
                (Scheme::RightKeys, _) => Line::RightKeys,
                (Scheme::Pad, _) if is_for_two => Line::FirstPad,
                (Scheme::Pad, _) => Line::Pad,
                (Scheme::SecondPad, _) => Line::SecondPad,
            };
            ui.text(heading, cell.min + IVec2::new(8, -14), BRIGHT.within(cell.size().x - 8));
        }
        if cell.min.x == first {
            let in_row = menu.focus().is_some_and(|focus| focus.rect.min.y == cell.min.y);
            let name = baseline(cell, panel.min.x + 28);
            ui.text(
                ui.wording().action(action),
                name,
                if in_row { PLAIN } else { QUIET }.within(cell.min.x - name.x - 8),
            );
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

fn how_to_bind(Binding { action, scheme, .. }: Binding, in_hand: Device) -> Line {
    match (scheme.device(), in_hand) {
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
        return ui.text(
            Line::Listening,
            at,
            BRIGHT.within(cell.size().x - 10).opacity((0.4 + ui.pulse(40)).min(1.0)),
        );
    }
    match hud.schemes[binding.scheme][binding.action].get(binding.place as usize) {
        Some(label) => ui.key(label, binding.scheme.device(), at),
        None => ui.text(Line::Unbound, at, FAINT),
    }
}
