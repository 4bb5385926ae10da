//! The three save slots, to continue from one or to begin a new game in one.

use glam::IVec2;
use serde::Serialize;

use super::overwrite::OverwriteScreen;
use crate::console::Rect;
use crate::game::menu::{Button, Context, Interactive, Menu, layout};
use crate::game::{Request, SaveSlots, Slot, SlotState};

pub(crate) const PANEL: Rect = layout::centred(448, 256);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum SlotsItem {
    Slot(Slot),
    Back,
}

/// What a slot is being picked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum SlotPurpose {
    Continue,
    NewGame,
}

#[derive(Clone, Debug, Serialize)]
pub struct SlotsScreen {
    pub menu: Menu<SlotsItem>,
    pub purpose: SlotPurpose,
    pub saves: SaveSlots,
}

impl SlotsScreen {
    /// The cursor starts on the slot that was saved to last.
    pub(crate) fn to_continue(saves: &SaveSlots) -> Self {
        let mut buttons = buttons();
        for (button, slot) in buttons.iter_mut().zip(&saves.slots) {
            button.enabled = matches!(slot, SlotState::Saved(_) | SlotState::Previous(_));
        }
        Self::new(SlotPurpose::Continue, saves, buttons, saves.latest)
    }

    /// The cursor starts on the first empty slot.
    pub(crate) fn to_begin(saves: &SaveSlots) -> Self {
        let empty = Slot::ALL.into_iter().find(|slot| saves.slots[slot.index()] == SlotState::Empty);
        Self::new(SlotPurpose::NewGame, saves, buttons(), empty)
    }

    fn new(
        purpose: SlotPurpose,
        saves: &SaveSlots,
        buttons: Vec<Button<SlotsItem>>,
        first: Option<Slot>,
    ) -> Self {
        let first = SlotsItem::Slot(first.unwrap_or(Slot::ALL[0]));
        Self {
            menu: Menu::new(buttons).backing_out_to(SlotsItem::Back).at(&first),
            purpose,
            saves: saves.clone(),
        }
    }
}

fn buttons() -> Vec<Button<SlotsItem>> {
    let first = Rect::at(PANEL.min + IVec2::new(20, 36), IVec2::new(408, 56));
    let cards = layout::run(first, IVec2::Y * 62, Slot::ALL.map(SlotsItem::Slot));
    [cards, layout::foot(PANEL, SlotsItem::Back)].concat()
}

impl<Any: From<OverwriteScreen>> Interactive<Any> for SlotsScreen {
    fn step(&mut self, context: &mut Context<Any>) {
        match self.menu.step(context.controls, context.out) {
            Some(SlotsItem::Slot(slot)) => match (self.purpose, &self.saves.slots[slot.index()]) {
                (SlotPurpose::Continue, _) => context.out.ask(Request::Continue(slot)),
                (SlotPurpose::NewGame, SlotState::Empty) => context.out.ask(Request::NewGame(slot)),
                (SlotPurpose::NewGame, held) => context.open(OverwriteScreen::new(slot, held.clone())),
            },
            Some(SlotsItem::Back) => context.close(),
            None => {}
        }
    }
}
