//! The two pages of spells: putting them in order, and spending a rune.

use glam::IVec2;

use super::{HINTS, choose_or_back, is_focused, plain_buttons};
use crate::assets::looks::{Art, palette};
use crate::console::Rect;
use crate::game::menu::layout::SPELLS_PANEL;
use crate::game::menu::{Carry, Item, Menu};
use crate::input::Action;
use crate::rules::{Rank, Spell, Spellbook};
use crate::view::widgets::{BRIGHT, FAINT, LEADING, PLAIN, QUIET, Ui};
use crate::view::wording;

const DETAILS: IVec2 = IVec2::new(SPELLS_PANEL.min.x + 48, SPELLS_PANEL.min.y + 116);
const ADVICE: IVec2 =
    IVec2::new(SPELLS_PANEL.min.x + (SPELLS_PANEL.max.x - SPELLS_PANEL.min.x) / 2, SPELLS_PANEL.min.y + 23);

pub fn order(ui: &mut Ui, menu: &Menu, spells: &Spellbook, carry: Option<Carry>) {
    ui.panel(SPELLS_PANEL, "Spell order");
    if carry.is_none() {
        ui.text("Pick up a spell, or drag it, to move it along the bar.", ADVICE, FAINT.centred());
    }
    let carried = carry.and_then(|carry| spells.slots()[carry.from]);
    let mut focused = None;
    for button in &menu.buttons {
        let Item::SpellSlot(index) = button.item else { continue };
        let spell = spells.slots()[index];
        let lifted = carry.is_some_and(|carry| carry.from == index);
        slot(
            ui,
            button.rect,
            is_focused(menu, button),
            spell.map(|spell| (spell, spells.rank(spell))),
            !lifted,
        );
        if is_focused(menu, button) {
            focused = spell;
        }
    }
    if let Some(spell) = carried.or(focused) {
        details(ui, spell, spells.rank(spell), false);
    }
    plain_buttons(ui, menu);
    if let (Some(spell), Some(carry), Some(focus)) = (carried, carry, menu.focus()) {
        let hovering = focus.rect.centre() + IVec2::new(8, -16 - ui.bob());
        ui.canvas.overlay(&ui.looks().spell(spell).emblem, carry.pointer.unwrap_or(hovering) - 16).zoom(2);
    }
    choose_or_back(ui, if carry.is_some() { "Put down" } else { "Pick up" });
}

pub fn rune(ui: &mut Ui, menu: &Menu, spells: &Spellbook) {
    ui.panel(SPELLS_PANEL, "A rune");
    ui.text("Choose a spell to raise.", ADVICE, QUIET.centred());
    for button in &menu.buttons {
        let Item::Raise(spell) = button.item else { continue };
        slot(ui, button.rect, is_focused(menu, button), Some((spell, spells.rank(spell))), button.enabled);
        if is_focused(menu, button) {
            details(ui, spell, spells.rank(spell), true);
        }
    }
    let count = IVec2::new(ADVICE.x, SPELLS_PANEL.max.y - 26);
    ui.canvas.overlay(ui.looks()[Art::RunesKept].looped(ui.tick), count + IVec2::new(-20, -4));
    ui.text(&format!("x{}", spells.runes), count, PLAIN);
    if menu.is_ready() {
        ui.hints(&[(Action::Confirm, "Raise")], HINTS);
    }
}

fn slot(ui: &mut Ui, area: Rect, focused: bool, spell: Option<(Spell, Rank)>, solid: bool) {
    ui.frame(if focused { Art::ChosenFrame } else { Art::CardFrame }, area);
    let Some((spell, rank)) = spell else {
        ui.canvas.overlay(Art::EmptySlot, area.centre() - 7).zoom(2);
        return;
    };
    ui.canvas.overlay(&ui.looks().spell(spell).emblem, area.centre() - 16).zoom(2).opacity(if solid {
        1.0
    } else {
        0.35
    });
    for pip in 0..Rank::TOP.0 {
        let at = (area.min.x + 8 + i32::from(pip) * 9, area.max.y + 2);
        ui.canvas.overlay(if pip < rank.0 { Art::GemIcon } else { Art::EmptySlot }, at);
    }
}

/// A spell's four ranks: those it has, and, if `raising`, the one that a rune would add.
fn details(ui: &mut Ui, spell: Spell, rank: Rank, raising: bool) {
    ui.stitches(SPELLS_PANEL.min.x + 20, SPELLS_PANEL.max.x - 20, DETAILS.y - 11);
    ui.text(&wording::capitalised(spell), DETAILS + IVec2::Y * 10, BRIGHT.zoom(2));
    let cost = spell.row(rank, 1).cost;
    ui.text(&format!("Costs {} S", cost.0), DETAILS + IVec2::Y * 34, QUIET);
    for (step, does) in (0u8..).zip(spell.descriptions()) {
        let at = DETAILS + IVec2::new(152, 2 + i32::from(step) * LEADING);
        let (icon, colour) = match step {
            _ if step <= rank.0 => (Art::Tick, palette::WHITE),
            _ if raising && step == rank.0 + 1 => (Art::ArrowRight, palette::GOLD),
            _ => (Art::RuneIcon, palette::ASH),
        };
        if colour == palette::GOLD {
            ui.frame(Art::RowFrame, Rect::new(at.x - 20, at.y - 3, 272, LEADING));
        }
        ui.canvas.overlay(icon, at - IVec2::X * 14).tint(colour);
        ui.text(does, at, PLAIN.colour(colour));
    }
}
