//! Draws the menu in front. The game has placed its buttons; each page here dresses them.

mod map;
mod options;
mod pause;
mod spells;
mod title;
mod trial;
mod upgrades;

use glam::IVec2;

use super::canvas::{Pen, SCREEN};
use super::widgets::{PLAIN, QUIET, Ui};
use crate::assets::Content;
use crate::assets::looks::{Art, palette};
use crate::console::Rect;
use crate::game::Campaign;
use crate::game::menu::{Button, Item, Menu, Page};
use crate::input::Action;
pub use title::title;
pub use trial::trial;

/// How much of the game's light is lost behind a menu.
const DIM: f32 = 0.72;
/// Where the line of hints is, under the panel.
const HINTS: IVec2 = IVec2::new(SCREEN.max.x / 2, SCREEN.max.y - 15);

/// A menu opened during the campaign.
pub fn in_play(ui: &mut Ui, menu: &Menu, campaign: &Campaign, content: &Content) {
    const DIMMING_TICKS: f32 = 10.0;
    ui.dim(if menu.page.is_choice() { DIM * (menu.age as f32 / DIMMING_TICKS).min(1.0) } else { DIM });
    let build = campaign.build();
    match &menu.page {
        Page::Pause => pause::pause(ui, menu, campaign, &content.world),
        Page::Leave => pause::leave(ui, menu),
        Page::SpellOrder(carry) => spells::order(ui, menu, &build.spells, *carry),
        Page::Rune => spells::rune(ui, menu, &build.spells),
        Page::Tree => upgrades::tree(ui, menu, build),
        Page::LevelUp => upgrades::level_up(ui, menu, build),
        Page::Map { area, travel } => map::map(ui, menu, area, *travel, campaign, content),
        Page::Options => options::options(ui, menu),
        Page::Controls => options::controls(ui, menu),
        Page::Title | Page::Load | Page::NewGame | Page::Overwrite(_) | Page::Trial(_) => {}
    }
}

fn is_focused(menu: &Menu, button: &Button) -> bool {
    menu.focus().is_some_and(|focus| focus.item == button.item)
}

fn pen_for(menu: &Menu, button: &Button) -> Pen {
    match (button.enabled, is_focused(menu, button)) {
        (false, _) => PLAIN.colour(palette::STONE),
        (true, false) => QUIET,
        (true, true) => PLAIN,
    }
}

/// Where a line of text starts, to sit in the middle of a row's height.
fn baseline(row: Rect, x: i32) -> IVec2 {
    IVec2::new(x, row.centre().y - 4)
}

fn highlight(ui: &mut Ui, row: Rect) {
    ui.frame(Art::RowFrame, row);
    needle(ui, row);
}

fn needle(ui: &mut Ui, row: Rect) {
    ui.canvas.overlay(Art::MenuCursor, (row.min.x - 14 + ui.bob(), row.centre().y - 6));
}

/// Every button that is no more than its name.
fn plain_buttons(ui: &mut Ui, menu: &Menu) {
    for button in &menu.buttons {
        let Some(name) = button_name(&button.item, &menu.page) else { continue };
        if is_focused(menu, button) {
            highlight(ui, button.rect);
        }
        ui.text(name, baseline(button.rect, button.rect.centre().x), pen_for(menu, button).centred());
    }
}

fn button_name(item: &Item, page: &Page) -> Option<&'static str> {
    Some(match item {
        Item::Continue => "Continue",
        Item::NewGame => "New game",
        Item::Trial => "Oni Trial",
        Item::Options => "Options",
        Item::Quit if *page == Page::Leave => "Quit the game",
        Item::Quit | Item::Leave => "Quit",
        Item::ToTitle => "Go to the title",
        Item::Overwrite(_) => "Erase it and begin",
        Item::Back if matches!(page, Page::Overwrite(_)) => "Keep it",
        Item::Back => "Back",
        Item::Resume => "Resume",
        Item::SpellOrder => "Spell order",
        Item::Tree => "Upgrade tree",
        Item::Map => "Map",
        Item::ResetBindings => "Reset all",
        _ => return None,
    })
}

fn back_only(ui: &mut Ui) {
    ui.hints(&[(Action::Skill1, "Back")], HINTS);
}

fn choose_or_back(ui: &mut Ui, choosing: &str) {
    ui.hints(&[(Action::Confirm, choosing), (Action::Skill1, "Back")], HINTS);
}
