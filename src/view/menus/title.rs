//! The title, and its pages of save slots.

use glam::IVec2;

use super::{DIM, HINTS, choose_or_back, is_focused, needle, options, plain_buttons};
use crate::assets::looks::{Art, palette};
use crate::console::{Layer, Rect};
use crate::game::menu::layout::{QUESTION_PANEL, SLOTS_PANEL};
use crate::game::menu::{Item, Menu, Page};
use crate::game::{Slot, SlotState, Summary, Title, World};
use crate::input::Action;
use crate::rules::Form;
use crate::view::canvas::{Pen, SCREEN};
use crate::view::emblems::LOGO;
use crate::view::widgets::{BRIGHT, FAINT, PLAIN, QUIET, Typeset, Ui};
use crate::view::wording;

/// The bars at top and bottom hide the status bar of the game behind, and carry the hints.
const BAR_HEIGHT: i32 = 22;
const LOGO_TOP: i32 = 36;
const TAGLINE: &str = "Two souls. One body. One missing word.";
/// How long the logo takes to make way for the game behind it.
const DOZING_TICKS: f32 = 45.0;

pub fn title(ui: &mut Ui, title: &Title, world: &World) {
    let Some(menu) = title.menus.front() else { return };
    let presence = 1.0 - (title.dozed as f32 / DOZING_TICKS).min(1.0);
    for top in [0, SCREEN.max.y - BAR_HEIGHT] {
        ui.wash(Rect::new(0, top, SCREEN.max.x, BAR_HEIGHT), palette::INK, presence);
    }
    if menu.page == Page::Title {
        return front_page(ui, menu, presence);
    }
    ui.dim(DIM);
    match menu.page {
        Page::Load => slots(ui, menu, "Continue", title, world),
        Page::NewGame => slots(ui, menu, "New game", title, world),
        Page::Overwrite(slot) => overwrite(ui, menu, slot, &title.shelf.slots[slot.index()], world),
        Page::Controls => options::controls(ui, menu),
        _ => options::options(ui, menu),
    }
}

fn front_page(ui: &mut Ui, menu: &Menu, presence: f32) {
    let middle = SCREEN.centre().x;
    ui.dim(0.5 * presence);
    let size = ui.canvas.picture_size(LOGO).unwrap_or_default();
    ui.canvas.picture(Layer::Viewport, LOGO, (middle - size.x / 2, LOGO_TOP)).opacity(presence);
    if presence < 1.0 {
        let pen = PLAIN.outlined().centred().opacity((1.0 - presence) * (0.5 + ui.pulse(90)).min(1.0));
        return ui.text("Press any key or button", HINTS, pen);
    }
    let (half, top) = (PLAIN.width(TAGLINE) / 2, LOGO_TOP + size.y + 8);
    ui.ribbon(Rect::new(middle - half, top - 4, 2 * half, 16), 1.0);
    ui.text(TAGLINE, (middle, top), PLAIN.centred());
    if let (Some(first), Some(last)) = (menu.buttons.first(), menu.buttons.last()) {
        let list = Rect { min: first.rect.min, max: last.rect.max };
        ui.frame(
            Art::ClothFrame,
            Rect { min: list.min - IVec2::new(24, 14), max: list.max + IVec2::new(24, 14) },
        );
    }
    plain_buttons(ui, menu);
    ui.hints(&[(Action::Confirm, "Choose")], HINTS);
    ui.text(concat!("v", env!("CARGO_PKG_VERSION")), (SCREEN.max.x - 6, HINTS.y), FAINT.right());
}

fn slots(ui: &mut Ui, menu: &Menu, name: &str, title: &Title, world: &World) {
    ui.panel(SLOTS_PANEL, name);
    for button in &menu.buttons {
        let (Item::Load(slot) | Item::Begin(slot)) = button.item else { continue };
        let (card, focused) = (button.rect, is_focused(menu, button));
        ui.frame(if focused { Art::ChosenFrame } else { Art::CardFrame }, card);
        // Faint words would be lost on the chosen card.
        let (number, faint) = if focused { (BRIGHT, QUIET) } else { (FAINT, FAINT) };
        ui.text(&slot.number().to_string(), card.min + IVec2::new(14, 20), number.zoom(2));
        slot_contents(ui, card, &title.shelf.slots[slot.index()], faint, world);
        if focused {
            needle(ui, card);
        }
    }
    plain_buttons(ui, menu);
    choose_or_back(ui, "Choose");
}

fn slot_contents(ui: &mut Ui, card: Rect, state: &SlotState, faint: Pen, world: &World) {
    let line = |row: i32| card.min + IVec2::new(68, 10 + 14 * row);
    let warning = PLAIN.colour(palette::EMBER);
    match state {
        SlotState::Empty => ui.text("Empty: a tale not yet woven", line(1), faint),
        SlotState::Unreadable => {
            ui.text("This save cannot be read.", line(0) + IVec2::Y * 7, warning);
            ui.text("It is damaged, or from a newer version.", line(1) + IVec2::Y * 7, QUIET);
        }
        SlotState::Saved(summary) => {
            saved(ui, card, summary, world);
            let tale = if summary.finished {
                "The tale is woven".into()
            } else {
                format!("Chapter {}", summary.plots + 1)
            };
            ui.text(&tale, line(2), if summary.finished { BRIGHT } else { faint });
        }
        SlotState::Previous(summary) => {
            saved(ui, card, summary, world);
            ui.text("Unreadable: this is the save before it.", line(2), warning);
        }
    }
}

fn saved(ui: &mut Ui, card: Rect, summary: &Summary, world: &World) {
    ui.canvas.overlay(&ui.looks().hero(Form::Fang).face, card.min + IVec2::new(42, 12));
    ui.canvas.overlay(&ui.looks().hero(Form::Onimaru).face, card.min + IVec2::new(42, 30));
    let place = if summary.place.is_empty() { "No waystone yet" } else { &summary.place };
    ui.canvas.clipped(Rect { min: card.min, max: card.max - IVec2::X * 92 }, |canvas| {
        canvas.text(&wording::area_name(world, &summary.area), card.min + IVec2::new(68, 10), PLAIN);
        canvas.text(place, card.min + IVec2::new(68, 24), QUIET);
    });
    let right = IVec2::new(card.max.x - 14, card.min.y + 10);
    ui.text(&format!("Level {}", summary.level), right, BRIGHT.right());
    ui.text(&wording::play_time(summary.ticks), right + IVec2::Y * 14, QUIET.right());
}

fn overwrite(ui: &mut Ui, menu: &Menu, slot: Slot, state: &SlotState, world: &World) {
    ui.panel(QUESTION_PANEL, &format!("Erase slot {}?", slot.number()));
    let holds = match state {
        SlotState::Saved(summary) | SlotState::Previous(summary) => {
            let (area, time) = (wording::area_name(world, &summary.area), wording::play_time(summary.ticks));
            format!("It holds a level {} game in {area}, played for {time}.", summary.level)
        }
        SlotState::Empty | SlotState::Unreadable => "It holds a save that this version cannot read.".into(),
    };
    let top = IVec2::new(QUESTION_PANEL.centre().x, QUESTION_PANEL.min.y + 32);
    ui.paragraph(&holds, top, Typeset::new(38, PLAIN).centred());
    plain_buttons(ui, menu);
    choose_or_back(ui, "Choose");
}
