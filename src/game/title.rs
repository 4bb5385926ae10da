//! The title: a menu that ends by asking for another game to be started.

use serde::Serialize;

use super::controls::Controls;
use super::event::Outbox;
use super::menu::{Item, Menus, Page, layout};
use super::{Request, Shelf, SlotState};
use crate::rules::SECOND;

/// How long the title is left alone before its menu gives way to the game behind it.
const PATIENCE: u32 = 12 * SECOND;

#[derive(Clone, Debug, Serialize)]
pub struct Title {
    pub shelf: Shelf,
    pub menus: Menus,
    /// Ticks since the menu gave way.
    pub dozed: u32,
}

impl Title {
    pub(super) fn new(shelf: Shelf) -> Self {
        Self { menus: Menus::new(layout::title(&shelf)), shelf, dozed: 0 }
    }

    pub(super) fn step(&mut self, controls: &mut Controls, out: &mut Outbox) {
        let alone =
            controls.idle() >= PATIENCE && self.menus.front().is_some_and(|menu| menu.page == Page::Title);
        let was_dozing = self.dozed > 0;
        self.dozed = if alone { self.dozed.saturating_add(1) } else { 0 };
        // The press that brings the menu back picks nothing from it.
        if was_dozing {
            return;
        }
        match self.menus.step(controls, out) {
            Some(Item::Continue) => self.menus.open(layout::load(&self.shelf)),
            Some(Item::NewGame) => self.menus.open(layout::new_game(&self.shelf)),
            Some(Item::Load(slot)) => out.ask(Request::Continue(slot)),
            Some(Item::Begin(slot)) if self.shelf.slots[slot.index()] != SlotState::Empty => {
                self.menus.open(layout::overwrite(slot));
            }
            Some(Item::Begin(slot) | Item::Overwrite(slot)) => out.ask(Request::NewGame(slot)),
            Some(Item::Trial) => out.ask(Request::Hall),
            Some(Item::Quit) => out.ask(Request::Quit),
            _ => {}
        }
    }
}
