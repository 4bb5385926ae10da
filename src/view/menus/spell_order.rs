//! The spell bar, with the spell that is being moved along it.

use glam::IVec2;

use super::parts::{ADVICE, DIM, choose_or_back, named_buttons, spell_details, spell_square};
use crate::assets::wording::Line;
use crate::game::Game;
use crate::game::menu::layout::SPELLS_PANEL;
use crate::game::screens::spell_order::{SpellOrderItem, SpellOrderScreen};
use crate::view::widgets::{FAINT, Ui};

pub fn draw(ui: &mut Ui, screen: &SpellOrderScreen, game: &Game) {
    let Some(play) = game.play() else { return };
    let (menu, carry, spells) = (&screen.menu, screen.carry, &play.build().spells);
    ui.dim(DIM);
    ui.panel(SPELLS_PANEL, Line::SpellOrder);
    if carry.is_none() {
        ui.text(Line::SpellOrderAdvice, ADVICE, FAINT.centred());
    }
    let carried = carry.and_then(|carry| spells.slots()[carry.from]);
    let mut focused = None;
    for button in &menu.buttons {
        let SpellOrderItem::Place(index) = button.item else { continue };
        let spell = spells.slots()[index];
        let lifted = carry.is_some_and(|carry| carry.from == index);
        spell_square(
            ui,
            button.rect,
            menu.is_focused(button),
            spell.map(|spell| (spell, spells.rank(spell))),
            !lifted,
        );
        if menu.is_focused(button) {
            focused = spell;
        }
    }
    if let Some(spell) = carried.or(focused) {
        spell_details(ui, spell, spells.rank(spell), false);
    }
    named_buttons(ui, menu, |&item| (item == SpellOrderItem::Back).then_some(Line::Back));
    if let (Some(spell), Some(carry), Some(focus)) = (carried, carry, menu.focus()) {
        let hovering = focus.rect.centre() + IVec2::new(8, -16 - ui.bob());
        ui.canvas.overlay(&ui.looks().spell(spell).emblem, carry.pointer.unwrap_or(hovering) - 16).zoom(2);
    }
    choose_or_back(ui, if carry.is_some() { Line::PutDown } else { Line::PickUp });
}
