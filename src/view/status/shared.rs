//! The parts of the status bar that the party shares: its level, its runes and its spells.

use glam::IVec2;

use super::gauges::{LETTERS, SPELL_SLOT};
use crate::assets::looks::{Art, palette};
use crate::assets::wording::Line;
use crate::field::Hero;
use crate::rules::{Build, Spellbook};
use crate::view::widgets::Ui;

const SPELL_GAP: i32 = 2;

pub fn level(ui: &mut Ui, build: &Build, left: i32) {
    const WIDTH: i32 = 34;
    ui.text(Line::LevelShort, (left, 1), LETTERS.colour(palette::MIST).within(18));
    ui.text(&build.level.to_string(), (left + 18, 1), LETTERS);
    let corner = IVec2::new(left, 8);
    ui.trough(corner, WIDTH);
    ui.fill(Art::GoldFill, corner, WIDTH, build.experience / build.level_cost());
}

/// The runes that are kept. They glint while there is a spell to spend them on.
pub fn runes(ui: &mut Ui, book: &Spellbook, left: i32) {
    if book.runes == 0 {
        return;
    }
    let (glint, colour) =
        if book.can_raise() { (0.5 * ui.pulse(70), palette::PSI) } else { (0.0, palette::ASH) };
    ui.canvas.overlay(Art::RunesKept, (left, -1)).flash(palette::PSI, glint);
    ui.text(&book.runes.to_string(), (left + 15, 4), LETTERS.colour(colour).advance(7));
}

/// The bar of spells, round `middle`. It shows the cooldowns of `hero`.
pub fn spells(ui: &mut Ui, hero: &Hero, build: &Build, middle: i32) {
    let book = &build.spells;
    let pitch = SPELL_SLOT + SPELL_GAP;
    let left = middle - (book.slots().len() as i32 * pitch - SPELL_GAP) / 2;
    for (column, slot) in (0..).zip(book.slots()) {
        let corner = IVec2::new(left + column * pitch, 2);
        let Some(spell) = *slot else {
            ui.canvas.overlay(Art::EmptySlot, corner + IVec2::new(3, 2));
            continue;
        };
        let chosen = book.chosen() == Some(spell);
        let busy = hero.casting.cooldowns[spell].is_running()
            || hero.casting.held.is_some_and(|held| held.0 == spell);
        ui.canvas.overlay(Art::SpellSlot, corner);
        ui.canvas.overlay(&ui.looks().spell(spell).icon, corner + 2).opacity(if chosen && busy {
            0.4
        } else {
            1.0
        });
        if chosen {
            ui.canvas.overlay(Art::SpellCursor, corner - 1);
        }
    }
}
