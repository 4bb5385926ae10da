//! The question of erasing a save, and what that save holds.

use glam::IVec2;

use super::parts::{DIM, choose_or_back, named_buttons};
use crate::game::menu::layout::QUESTION_PANEL;
use crate::game::screens::overwrite::{OverwriteItem, OverwriteScreen};
use crate::game::{SlotState, World};
use crate::view::widgets::{PLAIN, Typeset, Ui};
use crate::view::wording;

pub fn draw(ui: &mut Ui, OverwriteScreen { menu, slot, held }: &OverwriteScreen, world: &World) {
    ui.dim(DIM);
    ui.panel(QUESTION_PANEL, &format!("Erase slot {}?", slot.number()));
    let holds = match held {
        SlotState::Saved(summary) | SlotState::Previous(summary) => {
            let (area, time) = (wording::area_name(world, &summary.area), wording::play_time(summary.ticks));
            format!("It holds a level {} game in {area}, played for {time}.", summary.level)
        }
        SlotState::Empty | SlotState::Unreadable => "It holds a save that this version cannot read.".into(),
    };
    let top = IVec2::new(QUESTION_PANEL.centre().x, QUESTION_PANEL.min.y + 32);
    ui.paragraph(&holds, top, Typeset::new(38, PLAIN).centred());
    named_buttons(ui, menu, name);
    choose_or_back(ui, "Choose");
}

fn name(item: &OverwriteItem) -> Option<&'static str> {
    Some(match item {
        OverwriteItem::Keep => "Keep it",
        OverwriteItem::Erase => "Erase it and begin",
    })
}
