//! The question of erasing a save, and what that save holds.

use glam::IVec2;

use super::parts::{DIM, choose_or_back, named_buttons};
use crate::assets::story::Story;
use crate::assets::wording::Line;
use crate::game::SlotState;
use crate::game::menu::layout::QUESTION_PANEL;
use crate::game::screens::overwrite::{OverwriteItem, OverwriteScreen};
use crate::view::widgets::{PLAIN, Typeset, Ui};
use crate::view::wording;

pub fn draw(ui: &mut Ui, OverwriteScreen { menu, slot, held, .. }: &OverwriteScreen, story: &Story) {
    ui.dim(DIM);
    ui.panel(QUESTION_PANEL, &ui.say(Line::EraseSlot, &[("slot", &slot.number())]));
    let holds = match held {
        SlotState::Saved(summary) | SlotState::Previous(summary) => {
            let (area, time) = (wording::area_name(story, &summary.area), wording::play_time(summary.ticks));
            ui.say(Line::EraseHolds, &[("level", &summary.level), ("area", &area), ("time", &time)])
        }
        SlotState::Empty | SlotState::Unreadable => ui.say(Line::EraseHoldsUnreadable, &[]),
    };
    let top = IVec2::new(QUESTION_PANEL.centre().x, QUESTION_PANEL.min.y + 32);
    ui.paragraph(&holds, top, Typeset::new(38, PLAIN).centred().rows(3));
    named_buttons(ui, menu, name);
    choose_or_back(ui, Line::Choose);
}

fn name(item: &OverwriteItem) -> Option<Line> {
    Some(match item {
        OverwriteItem::Keep => Line::EraseNo,
        OverwriteItem::Erase => Line::EraseYes,
    })
}
