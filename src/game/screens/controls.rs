//! The table of keys and buttons. Picking one asks the runner to listen for another.

use glam::IVec2;
use serde::Serialize;
use strum::IntoEnumIterator;

use crate::console::Rect;
use crate::game::menu::layout::{self, ROW_HEIGHT};
use crate::game::menu::{Context, Interactive, Menu};
use crate::game::{Binding, BindingPlace, Device, Request};
use crate::input::Action;

pub(crate) const PANEL: Rect = layout::tall(528);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum ControlsItem {
    Binding(Binding),
    Reset,
    Back,
}

#[derive(Clone, Debug, Serialize)]
pub struct ControlsScreen {
    pub menu: Menu<ControlsItem>,
}

impl ControlsScreen {
    pub(crate) fn new() -> Self {
        let column = |left: i32, width: i32, device: Device, place: BindingPlace| {
            let actions = Action::iter().filter(|&action| action != Action::Click);
            let items = actions.map(|action| ControlsItem::Binding(Binding { action, device, place }));
            layout::run(
                Rect::at(PANEL.min + IVec2::new(left, 32), IVec2::new(width, 14)),
                IVec2::Y * 14,
                items,
            )
        };
        let reset = Rect::new(PANEL.min.x + 184, PANEL.max.y - 26, 152, ROW_HEIGHT);
        let buttons = [
            column(184, 92, Device::Keyboard, BindingPlace::First),
            column(280, 92, Device::Keyboard, BindingPlace::Second),
            column(376, 132, Device::Pad, BindingPlace::First),
            layout::run(reset, IVec2::X * 172, [ControlsItem::Reset, ControlsItem::Back]),
        ];
        Self { menu: Menu::new(buttons.concat()).backing_out_to(ControlsItem::Back) }
    }
}

impl<Any> Interactive<Any> for ControlsScreen {
    fn step(&mut self, context: &mut Context<Any>) {
        match self.menu.step(context.controls, context.out) {
            Some(ControlsItem::Binding(binding)) => context.out.ask(Request::Rebind(binding)),
            Some(ControlsItem::Reset) => context.out.ask(Request::ResetBindings),
            Some(ControlsItem::Back) => context.close(),
            None => {}
        }
    }
}
