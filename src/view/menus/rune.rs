//! The spells that a rune could raise.

use glam::IVec2;

use super::parts::{ADVICE, HINTS, dim_for_choice, spell_details, spell_square};
use crate::assets::looks::Art;
use crate::assets::wording::Line;
use crate::game::Game;
use crate::game::menu::layout::SPELLS_PANEL;
use crate::game::screens::rune::RuneScreen;
use crate::input::Action;
use crate::view::widgets::{PLAIN, QUIET, Ui};

pub fn draw(ui: &mut Ui, RuneScreen { menu }: &RuneScreen, game: &Game) {
    let Some(play) = game.play() else { return };
    let spells = &play.build().spells;
    dim_for_choice(ui, menu.age);
    ui.panel(SPELLS_PANEL, Line::Rune);
    ui.text(Line::RuneAdvice, ADVICE, QUIET.centred());
    for button in &menu.buttons {
        let spell = button.item;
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
    let count = IVec2::new(ADVICE.x, SPELLS_PANEL.max.y - 26);
    ui.canvas.overlay(ui.looks()[Art::RunesKept].looped(ui.tick), count + IVec2::new(-20, -4));
    ui.text(&format!("x{}", spells.runes), count, PLAIN);
    if menu.is_ready() {
        ui.hints(&[(Action::Confirm, Line::Raise)], HINTS);
    }
}
