//! The shelf: the games that can be played in place of this one, a row at a time. The first is Glyphbound.

use std::ops::Range;

use glam::IVec2;
use serde::Serialize;

use crate::console::Rect;
use crate::game::Request;
use crate::game::menu::{Button, Context, Interactive, Menu, layout};

pub(crate) const PANEL: Rect = layout::centred(616, 256);
const CARTRIDGE: IVec2 = IVec2::new(128, 144);
const ARROW: IVec2 = IVec2::new(24, CARTRIDGE.y);
const ROW: u16 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum CartridgesItem {
    /// A place on the shelf, counted from 0.
    Game(u16),
    Earlier,
    Later,
    Back,
}

#[derive(Clone, Debug, Serialize)]
pub struct CartridgesScreen {
    pub menu: Menu<CartridgesItem>,
    /// The places that are in sight.
    pub shown: Range<u16>,
    /// How many games are on the shelf.
    pub count: u16,
}

impl CartridgesScreen {
    pub(crate) fn new(count: u16) -> Self {
        Self::at(0, count)
    }

    /// The row that has `place`, with the cursor on it.
    fn at(place: u16, count: u16) -> Self {
        let first = place / ROW * ROW;
        let (shown, top) = (first..first.saturating_add(ROW).min(count), PANEL.min.y + 30);
        let mut buttons = layout::row(top, CARTRIDGE, 8, shown.clone().map(CartridgesItem::Game));
        let arrow = |item, left| Button::new(item, Rect::at(IVec2::new(left, top), ARROW));
        buttons.extend((first > 0).then(|| arrow(CartridgesItem::Earlier, PANEL.min.x + 12)));
        buttons.extend((shown.end < count).then(|| arrow(CartridgesItem::Later, PANEL.max.x - 12 - ARROW.x)));
        buttons.extend(layout::foot(PANEL, CartridgesItem::Back));
        let menu = Menu::new(buttons).backing_out_to(CartridgesItem::Back).at(&CartridgesItem::Game(place));
        Self { menu, shown, count }
    }
}

impl<Any> Interactive<Any> for CartridgesScreen {
    fn step(&mut self, context: &mut Context<Any>) {
        use CartridgesItem::*;
        let (was_at, way) = (self.menu.focused_item().copied(), context.controls.step());
        let picked = self.menu.step(context.controls, context.out);
        // Walking off the end of a row turns it. A pointer has to click the arrow.
        let walked_off = match (was_at, way) {
            (Some(Game(place)), Some(IVec2::NEG_X)) if place == self.shown.start => Some(Earlier),
            (Some(Game(place)), Some(IVec2::X)) if place == self.shown.end - 1 => Some(Later),
            _ => None,
        };
        match walked_off.or(picked) {
            Some(Game(place)) => context.out.ask(Request::ChangeGame(place)),
            Some(Earlier) => {
                *self = Self::at(self.shown.start.checked_sub(1).unwrap_or(self.count - 1), self.count)
            }
            Some(Later) => *self = Self::at(self.shown.end % self.count, self.count),
            Some(Back) => context.close(),
            None => {}
        }
    }
}
