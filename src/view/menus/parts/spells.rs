//! A spell's square and its details, on the two screens that show a row of spells.

use glam::IVec2;

use crate::assets::looks::{Art, palette};
use crate::assets::wording::Line;
use crate::console::Rect;
use crate::game::menu::layout::SPELLS_PANEL;
use crate::rules::{Rank, Spell, Ticks};
use crate::view::widgets::{BRIGHT, LEADING, PLAIN, QUIET, Ui};

const DETAILS: IVec2 = IVec2::new(SPELLS_PANEL.min.x + 48, SPELLS_PANEL.min.y + 116);
/// The pixels that a spell's name has, to the left of its ranks.
const NAME_ROOM: i32 = 128;
/// The middle of the line that says what to do.
pub const ADVICE: IVec2 =
    IVec2::new(SPELLS_PANEL.min.x + (SPELLS_PANEL.max.x - SPELLS_PANEL.min.x) / 2, SPELLS_PANEL.min.y + 23);

pub fn spell_square(ui: &mut Ui, area: Rect, focused: bool, spell: Option<(Spell, Rank)>, solid: bool) {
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
pub fn spell_details(ui: &mut Ui, spell: Spell, rank: Rank, raising: bool) {
    ui.stitches(SPELLS_PANEL.min.x + 20, SPELLS_PANEL.max.x - 20, DETAILS.y - 11);
    ui.text(ui.wording().spell(spell), DETAILS + IVec2::Y * 10, BRIGHT.zoom(2).within(NAME_ROOM));
    let row = spell.row(rank, 1);
    let (line, casts) = if row.streams {
        (Line::SpellCostHeld, Ticks::secs(1.0) / row.cooldown)
    } else {
        (Line::SpellCost, 1.0)
    };
    ui.text(
        &ui.say(line, &[("cost", &(row.cost.0 * casts).round())]),
        DETAILS + IVec2::Y * 34,
        QUIET.within(NAME_ROOM),
    );
    for (step, does) in (0u8..).zip(ui.wording().spell_ranks(spell)) {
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
        ui.text(does, at, PLAIN.colour(colour).within(248));
    }
}
