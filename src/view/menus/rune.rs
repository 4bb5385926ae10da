//! The spells that a rune could raise.

use glam::IVec2;

use super::parts::{ADVICE, HINTS, dim_for_choice, named_buttons, spell_details, spell_square};
use crate::assets::looks::Art;
use crate::assets::wording::Line;
use crate::game::Game;
use crate::game::menu::layout::SPELLS_PANEL;
use crate::game::screens::rune::{RuneItem, RuneScreen};
use crate::input::Action;
use crate::view::widgets::{PLAIN, QUIET, Typeset, Ui};

pub fn draw(ui: &mut Ui, RuneScreen { menu }: &RuneScreen, game: &Game) {
    let Some(play) = game.play() else { return };
    let spells = &play.build().spells;
    dim_for_choice(ui, if menu.is_ready() { u32::MAX } else { menu.age });
    ui.panel(SPELLS_PANEL, Line::Rune);
    ui.text(Line::RuneAdvice, ADVICE, QUIET.centred());
    for button in &menu.buttons {
        let RuneItem::Raise(spell) = button.item else { continue };
        spell_square(
            ui,
            button.rect,
            menu.is_focused(button),
            Some((spell, spells.rank(spell))),
            button.enabled,
        );
        if menu.is_focused(button) {
            spell_details(ui, spell, spells.rank(spell), true);
        }
    }
    let is_keeping = menu.focused_item() == Some(&RuneItem::Keep);
    if is_keeping {
        ui.paragraph(
            Line::KeepRunesHelp,
            ADVICE.with_y(SPELLS_PANEL.min.y + 128),
            Typeset::new(44, PLAIN).centred(),
        );
    }
    named_buttons(ui, menu, |&item| (item == RuneItem::Keep).then_some(Line::KeepRunes));
    let count = IVec2::new(SPELLS_PANEL.min.x + 68, SPELLS_PANEL.max.y - 26);
    ui.canvas.overlay(ui.looks()[Art::RunesKept].looped(ui.tick), count + IVec2::new(-20, -4));
    ui.text(&format!("x{}", spells.runes), count, PLAIN);
    if menu.is_ready() {
        let choosing = if is_keeping { Line::Choose } else { Line::Raise };
        ui.hints(&[(Action::Confirm, choosing), (Action::Skill1, Line::KeepRunes)], HINTS);
    }
}
