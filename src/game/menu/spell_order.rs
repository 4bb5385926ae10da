//! Reordering the spell bar: pick a spell up and put it down, by button or by dragging.

use glam::IVec2;
use serde::Serialize;

use super::{Item, Menu, Page};
use crate::game::Event;
use crate::game::controls::Controls;
use crate::game::event::Outbox;
use crate::input::Action;
use crate::rules::Spellbook;

/// A spell that has been picked up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Carry {
    pub from: usize,
    /// Where it is, if it is being dragged.
    pub pointer: Option<IVec2>,
}

impl Menu {
    /// Takes the presses that move spells, if this is their page. It runs before the menu's own step.
    pub(in crate::game) fn reorder(
        &mut self,
        spells: &mut Spellbook,
        controls: &mut Controls,
        out: &mut Outbox,
    ) {
        let Page::SpellOrder(carry) = self.page else { return };
        let slot = |button: Option<usize>| match self.buttons.get(button?)?.item {
            Item::SpellSlot(slot) => Some(slot),
            _ => None,
        };
        let (focused, pointed) = (slot(Some(self.cursor)), slot(self.under(controls.pointer())));
        let mut put_down = |from: usize, onto: Option<usize>| {
            spells.swap(from, onto.unwrap_or(from));
            None
        };
        let next = match carry {
            Some(Carry { from, pointer: Some(_) }) if !controls.buttons.held(Action::Click) => {
                put_down(from, pointed)
            }
            Some(Carry { from, .. }) if controls.take(Action::Confirm) => put_down(from, focused),
            Some(Carry { from, .. }) if controls.take(Action::Click) => put_down(from, pointed),
            Some(_) if controls.take_back() => None,
            Some(Carry { from, pointer }) => {
                let pointer = pointer.map(|last| controls.pointer().unwrap_or(last));
                self.page = Page::SpellOrder(Some(Carry { from, pointer }));
                return;
            }
            None => {
                let (from, pointer) = match (pointed, focused) {
                    (Some(slot), _) if controls.take(Action::Click) => (slot, controls.pointer()),
                    (_, Some(slot)) if controls.take(Action::Confirm) => (slot, None),
                    _ => return,
                };
                spells.slots()[from].map(|_| Carry { from, pointer })
            }
        };
        out.tell(if next == carry { Event::Refused } else { Event::Picked });
        self.page = Page::SpellOrder(next);
    }
}
