//! The table of keys and buttons. Picking one asks the runner to listen for another.

use glam::IVec2;
use serde::Serialize;
use strum::IntoEnumIterator;

use crate::console::{Rect, VIEWPORT};
use crate::game::menu::layout::{self, ROW_HEIGHT};
use crate::game::menu::{Context, Interactive, Menu};
use crate::game::{Binding, BindingPlace, Request, Scheme};
use crate::input::Action;

/// The pixels at the left of the panel that hold the actions' names.
const NAMES_WIDTH: i32 = 184;
const COLUMN_GAP: i32 = 4;
const RIGHT_MARGIN: i32 = 20;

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
        Self::with_columns(&[
            (92, Scheme::Keys, BindingPlace::First),
            (92, Scheme::Keys, BindingPlace::Second),
            (132, Scheme::Pad, BindingPlace::First),
        ])
    }

    /// The halves of the keyboard, and each player's pad.
    pub(crate) fn for_two() -> Self {
        let columns =
            [(84, Scheme::LeftKeys), (84, Scheme::RightKeys), (108, Scheme::Pad), (108, Scheme::SecondPad)];
        Self::with_columns(&columns.map(|(width, scheme)| (width, scheme, BindingPlace::First)))
    }

    /// The panel, which is as wide as the columns make it.
    pub(crate) fn panel(&self) -> Rect {
        let right = self.menu.buttons.iter().map(|button| button.rect.max.x).max().unwrap_or_default();
        layout::tall(2 * (right + RIGHT_MARGIN) - VIEWPORT.x)
    }

    /// Each column is given as its width and what it binds.
    fn with_columns(columns: &[(i32, Scheme, BindingPlace)]) -> Self {
        let table: i32 = columns.iter().map(|(width, ..)| width + COLUMN_GAP).sum();
        let panel = layout::tall(NAMES_WIDTH + table - COLUMN_GAP + RIGHT_MARGIN);
        let (mut corner, mut buttons) = (panel.min + IVec2::new(NAMES_WIDTH, 32), Vec::new());
        for &(width, scheme, place) in columns {
            let actions = Action::iter().filter(|&action| action != Action::Click);
            let items = actions.map(|action| ControlsItem::Binding(Binding { action, scheme, place }));
            buttons.extend(layout::run(Rect::at(corner, IVec2::new(width, 13)), IVec2::Y * 13, items));
            corner.x += width + COLUMN_GAP;
        }
        let reset = Rect::new(panel.min.x + NAMES_WIDTH, panel.max.y - 26, 152, ROW_HEIGHT);
        buttons.extend(layout::run(reset, IVec2::X * 172, [ControlsItem::Reset, ControlsItem::Back]));
        Self { menu: Menu::new(buttons).backing_out_to(ControlsItem::Back) }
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
