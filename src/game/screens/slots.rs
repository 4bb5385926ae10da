//! The three save slots, to continue from one or to begin a new game in one, on a difficulty.

use glam::IVec2;
use serde::Serialize;
use strum::VariantArray;

use super::overwrite::OverwriteScreen;
use crate::console::Rect;
use crate::game::controls::Controls;
use crate::game::menu::{Button, Context, Interactive, Menu, layout};
use crate::game::{Event, Request, SaveSlots, Slot, SlotState};
use crate::input::Action;
use crate::rules::Difficulty;

const PANEL: Rect = layout::centred(448, 256);
/// The pixels that a new game's panel has at its top for the difficulties.
const DIFFICULTIES_HEIGHT: i32 = 56;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum SlotsItem {
    Slot(Slot),
    Back,
}

/// What a slot is being picked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum SlotPurpose {
    Continue,
    NewGame(Difficulty),
}

impl SlotPurpose {
    pub(crate) fn panel(self) -> Rect {
        match self {
            Self::Continue => PANEL,
            Self::NewGame(_) => layout::centred(PANEL.size().x, PANEL.size().y + DIFFICULTIES_HEIGHT),
        }
    }

    fn buttons(self) -> Vec<Button<SlotsItem>> {
        let panel = self.panel();
        let first = Rect::new(panel.min.x + 20, panel.max.y - 220, 408, 56);
        let cards = layout::run(first, IVec2::Y * 62, Slot::ALL.map(SlotsItem::Slot));
        [cards, layout::foot(panel, SlotsItem::Back)].concat()
    }
}

/// The row of difficulties over a new game's slots. Left, right or a click picks one, wherever the cursor is.
pub fn difficulty_tabs() -> Vec<Button<Difficulty>> {
    let top = SlotPurpose::NewGame(Difficulty::default()).panel().min.y + 24;
    layout::row(top, IVec2::new(112, 24), 8, Difficulty::VARIANTS.iter().copied())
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
        let mut buttons = SlotPurpose::Continue.buttons();
        for (button, slot) in buttons.iter_mut().zip(&saves.slots) {
            button.enabled = matches!(slot, SlotState::Saved(_) | SlotState::Previous(_));
        }
        Self::new(SlotPurpose::Continue, saves, buttons, saves.latest)
    }

    /// The cursor starts on the first empty slot.
    pub(crate) fn to_begin(saves: &SaveSlots, difficulty: Difficulty) -> Self {
        let empty = Slot::ALL.into_iter().find(|slot| saves.slots[slot.index()] == SlotState::Empty);
        let purpose = SlotPurpose::NewGame(difficulty);
        Self::new(purpose, saves, purpose.buttons(), empty)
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

fn wanted_difficulty(present: Difficulty, controls: &Controls) -> Option<Difficulty> {
    match controls.step().filter(|_| controls.step_is_fresh()).map(|way| way.x) {
        Some(-1) => Some(present.easier()),
        Some(1) => Some(present.harder()),
        _ => {
            let click = controls.pointer().filter(|_| controls.buttons.pressed(Action::Click))?;
            difficulty_tabs().into_iter().find(|tab| tab.rect.contains(click)).map(|tab| tab.item)
        }
    }
}

impl<Any: From<OverwriteScreen>> Interactive<Any> for SlotsScreen {
    fn step(&mut self, context: &mut Context<Any>) {
        if let SlotPurpose::NewGame(difficulty) = &mut self.purpose
            && let Some(wanted) = wanted_difficulty(*difficulty, context.controls)
        {
            context.out.tell(if wanted == *difficulty { Event::Refused } else { Event::CursorMoved });
            *difficulty = wanted;
            return;
        }
        match self.menu.step(context.controls, context.out) {
            Some(SlotsItem::Slot(slot)) => match (self.purpose, &self.saves.slots[slot.index()]) {
                (SlotPurpose::Continue, _) => context.out.ask(Request::Continue(slot)),
                (SlotPurpose::NewGame(difficulty), SlotState::Empty) => {
                    context.out.ask(Request::NewGame(slot, difficulty))
                }
                (SlotPurpose::NewGame(difficulty), held) => {
                    context.open(OverwriteScreen::new(slot, held.clone(), difficulty))
                }
            },
            Some(SlotsItem::Back) => context.close(),
            None => {}
        }
    }
}
