//! The three save slots, each on a card.

use glam::IVec2;

use super::parts::{DIM, choose_or_back, named_buttons, needle};
use crate::assets::Content;
use crate::assets::looks::{Art, palette};
use crate::assets::wording::Line;
use crate::console::Rect;
use crate::game::screens::slots::{PANEL, SlotPurpose, SlotsItem, SlotsScreen};
use crate::game::{SlotState, Summary};
use crate::rules::Form;
use crate::view::canvas::Pen;
use crate::view::widgets::{BRIGHT, FAINT, PLAIN, QUIET, Ui};
use crate::view::{titles, wording};

pub fn draw(ui: &mut Ui, SlotsScreen { menu, purpose, saves }: &SlotsScreen, content: &Content) {
    ui.dim(DIM);
    ui.panel(PANEL, if *purpose == SlotPurpose::Continue { Line::Continue } else { Line::NewGame });
    for button in &menu.buttons {
        let SlotsItem::Slot(slot) = button.item else { continue };
        let (card, focused) = (button.rect, menu.is_focused(button));
        ui.frame(if focused { Art::ChosenFrame } else { Art::CardFrame }, card);
        // Faint words would be lost on the chosen card.
        let (number, faint) = if focused { (BRIGHT, QUIET) } else { (FAINT, FAINT) };
        ui.text(&slot.number().to_string(), card.min + IVec2::new(14, 20), number.zoom(2));
        slot_contents(ui, card, &saves.slots[slot.index()], faint, content);
        if focused {
            needle(ui, card);
        }
    }
    named_buttons(ui, menu, |&item| (item == SlotsItem::Back).then_some(Line::Back));
    choose_or_back(ui, Line::Choose);
}

fn slot_contents(ui: &mut Ui, card: Rect, state: &SlotState, faint: Pen, content: &Content) {
    let line = |row: i32| card.min + IVec2::new(68, 10 + 14 * row);
    let warning = PLAIN.colour(palette::EMBER);
    match state {
        SlotState::Empty => ui.text(Line::SlotEmpty, line(1), faint),
        SlotState::Unreadable => {
            ui.text(Line::SlotUnreadable, line(0) + IVec2::Y * 7, warning);
            ui.text(Line::SlotUnreadableWhy, line(1) + IVec2::Y * 7, QUIET);
        }
        SlotState::Saved(summary) => {
            saved(ui, card, summary, content);
            let tale = if summary.finished {
                ui.say(Line::SlotFinished, &[])
            } else {
                ui.say(Line::SlotChapter, &[("chapter", &(summary.plots + 1))])
            };
            ui.text(&tale, line(2), if summary.finished { BRIGHT } else { faint });
        }
        SlotState::Previous(summary) => {
            saved(ui, card, summary, content);
            ui.text(Line::SlotPrevious, line(2), warning);
        }
    }
}

fn saved(ui: &mut Ui, card: Rect, summary: &Summary, content: &Content) {
    ui.canvas.overlay(&ui.looks().hero(Form::Fang).face, card.min + IVec2::new(42, 12));
    ui.canvas.overlay(&ui.looks().hero(Form::Onimaru).face, card.min + IVec2::new(42, 30));
    let waystone = || titles::waystone(content.world.level(&summary.area)?, summary.waystone?);
    let place =
        waystone().filter(|title| !title.is_empty()).unwrap_or(ui.wording().line(Line::SlotNoWaystone));
    ui.canvas.clipped(Rect { min: card.min, max: card.max - IVec2::X * 92 }, |canvas| {
        canvas.text(&wording::area_name(&content.story, &summary.area), card.min + IVec2::new(68, 10), PLAIN);
        canvas.text(place, card.min + IVec2::new(68, 24), QUIET);
    });
    let right = IVec2::new(card.max.x - 14, card.min.y + 10);
    ui.text(&ui.say(Line::Level, &[("level", &summary.level)]), right, BRIGHT.right());
    ui.text(&wording::play_time(summary.ticks), right + IVec2::Y * 14, QUIET.right());
}
