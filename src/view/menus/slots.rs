//! The three save slots, each on a card.

use glam::IVec2;

use super::parts::{DIM, HINTS, baseline, choose_or_back, difficulty_lines, named_buttons, needle};
use crate::assets::Content;
use crate::assets::looks::{Art, palette};
use crate::assets::wording::Line;
use crate::console::Rect;
use crate::game::screens::slots::{SlotPurpose, SlotsItem, SlotsScreen, difficulty_tabs};
use crate::game::{SlotState, Summary};
use crate::input::Action;
use crate::rules::{Difficulty, Form};
use crate::view::canvas::Pen;
use crate::view::widgets::{BRIGHT, FAINT, PLAIN, QUIET, Ui};
use crate::view::{titles, wording};

pub fn draw(ui: &mut Ui, SlotsScreen { menu, purpose, saves }: &SlotsScreen, content: &Content) {
    ui.dim(DIM);
    ui.panel(purpose.panel(), if *purpose == SlotPurpose::Continue { Line::Continue } else { Line::NewGame });
    if let SlotPurpose::NewGame(chosen) = *purpose {
        difficulties(ui, chosen, purpose.panel());
    }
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
    match purpose {
        SlotPurpose::Continue => choose_or_back(ui, Line::Choose),
        SlotPurpose::NewGame(_) => ui.hints(
            &[
                (Action::Left, Line::Easier),
                (Action::Right, Line::Harder),
                (Action::Confirm, Line::Begin),
                (Action::Skill1, Line::Back),
            ],
            HINTS,
        ),
    }
}

fn difficulties(ui: &mut Ui, chosen: Difficulty, panel: Rect) {
    for tab in difficulty_tabs() {
        let (name, about) = difficulty_lines(tab.item);
        let (frame, pen) =
            if tab.item == chosen { (Art::ChosenFrame, BRIGHT) } else { (Art::CardFrame, FAINT) };
        ui.frame(frame, tab.rect);
        ui.text(name, baseline(tab.rect, tab.rect.centre().x), pen.centred());
        if tab.item == chosen {
            ui.text(about, (panel.centre().x, tab.rect.max.y + 10), PLAIN.colour(palette::PSI).centred());
            ui.stitches(panel.min.x + 22, panel.max.x - 20, tab.rect.max.y + 31);
        }
    }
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
            let difficulty = ui.wording().line(difficulty_lines(summary.difficulty).0);
            let pen = if summary.finished { BRIGHT } else { faint };
            ui.entry((&tale, pen), (difficulty, faint), line(2), card.max.x - 14);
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
    let place = waystone().filter(|title| !title.is_empty());
    let place = place.map_or(ui.wording().line(Line::SlotNoWaystone), |title| ui.wording().title(title));
    let (at, right) = (card.min + IVec2::new(68, 10), card.max.x - 14);
    let (area, level) = (
        wording::area_name(&content.story, &summary.area),
        ui.say(Line::Level, &[("level", &summary.level)]),
    );
    ui.entry((&area, PLAIN), (&level, BRIGHT), at, right);
    ui.entry((place, QUIET), (&wording::play_time(summary.ticks), QUIET), at + IVec2::Y * 14, right);
}
