//! A word's card: all that there is to say of it, for when it is offered or found.

use glam::IVec2;

use super::tiles::{kind_colour, kind_name, tile};
use crate::assets::looks::Art;
use crate::assets::wording::Line;
use crate::console::{Anchor, Rect};
use crate::game::screens::sentences::TILE;
use crate::rules::words::Word;
use crate::view::widgets::{FAINT, PLAIN, QUIET, Typeset, Ui};

pub(super) const COLUMNS: usize = 17;
/// How many lines the description has room for, and the joke too.
pub(super) const LINES: i32 = 4;
const LEADING: i32 = 10;

pub fn card(ui: &mut Ui, area: Rect, word: Word, focused: bool) {
    let (text, kind) = (ui.wording().word(word), word.kind());
    let at = |y: i32| IVec2::new(area.centre().x, area.min.y + y);
    let tight =
        |pen| Typeset { leading: LEADING, ..Typeset::new(COLUMNS, pen).centred().rows(LINES as usize) };
    ui.frame(if focused { Art::ChosenFrame } else { Art::ClothFrame }, area);
    if focused {
        let halo = ui.canvas.overlay(ui.looks()[Art::Halo].looped(ui.tick), at(28));
        halo.anchor(Anchor::Centre).zoom(2).tint(kind_colour(kind)).opacity(0.5).clip(area.grown(-3));
    }
    ui.canvas.overlay(&ui.looks().word(word).emblem, at(28)).anchor(Anchor::Centre).zoom(2);
    tile(ui, word, at(50) - IVec2::X * (TILE.x / 2 + 2));
    let of_kind = ui.say(Line::WordOfKind, &[("kind", &ui.wording().line(kind_name(kind)))]);
    ui.text(&of_kind, at(75), PLAIN.colour(kind_colour(kind)).centred());
    ui.paragraph(text.does, at(91), tight(if focused { PLAIN } else { QUIET }));
    let rule = at(96 + LINES * LEADING);
    ui.stitches(area.min.x + 10, area.max.x - 8, rule.y);
    ui.paragraph(text.joke, rule + IVec2::Y * 7, tight(if focused { QUIET } else { FAINT }));
}
