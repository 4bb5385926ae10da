//! A word's tile. Each kind has a colour and a shape of its own, and the shapes join in the order that they are read.

use glam::IVec2;

use crate::assets::looks::{Art, palette};
use crate::assets::wording::Line;
use crate::console::{Rect, Rgb};
use crate::game::screens::sentences::TILE;
use crate::rules::words::{Word, WordKind};
use crate::view::widgets::{PLAIN, Ui};

/// The most letters of a name that a tile has room for.
pub(super) const NAME_COLUMNS: usize = 9;
const EMBLEM: IVec2 = IVec2::new(4, 2);
const NAME: IVec2 = IVec2::new(21, 6);

pub fn kind_colour(kind: WordKind) -> Rgb {
    match kind {
        WordKind::When => palette::AMBER,
        WordKind::Then => palette::PSI,
        WordKind::How => palette::LILAC,
    }
}

pub fn kind_name(kind: WordKind) -> Line {
    match kind {
        WordKind::When => Line::KindWhen,
        WordKind::Then => Line::KindThen,
        WordKind::How => Line::KindHow,
    }
}

/// A word's tile, of the size [`TILE`].
pub fn tile(ui: &mut Ui, word: Word, corner: IVec2) {
    let (looks, name) = (ui.looks(), ui.wording().word(word).name);
    ui.canvas.overlay(looks[Art::WordTile].frame(word.kind() as u32), corner);
    ui.canvas.overlay(&looks.word(word).emblem, corner + EMBLEM);
    let pen = if name.chars().count() < NAME_COLUMNS - 1 { PLAIN } else { PLAIN.advance(7) };
    ui.canvas.log.enclose(Rect::at(corner, TILE), 0);
    ui.text(name, corner + NAME, pen);
}

/// A square tile with only the word's emblem.
pub fn small_tile(ui: &mut Ui, word: Word, corner: IVec2) {
    ui.canvas.overlay(ui.looks()[Art::WordTileSmall].frame(word.kind() as u32), corner);
    ui.canvas.overlay(&ui.looks().word(word).emblem, corner + 2);
}

/// The hollow that a tile of this kind fits.
pub fn socket(ui: &mut Ui, kind: WordKind, corner: IVec2) {
    ui.canvas.overlay(ui.looks()[Art::WordSocket].frame(kind as u32), corner);
}

/// A line of light round a tile or a socket.
pub fn outline(ui: &mut Ui, kind: WordKind, corner: IVec2, colour: Rgb, opacity: f32) {
    ui.canvas.overlay(ui.looks()[Art::WordOutline].frame(kind as u32), corner).tint(colour).opacity(opacity);
}

/// Darkens a tile whose word is silenced, and rules it through.
pub fn strike_out(ui: &mut Ui, tile: Rect) {
    ui.wash(tile.grown(-1), palette::INK, 0.5);
    ui.wash(Rect::new(tile.min.x, tile.centre().y - 1, tile.size().x, 2), palette::HEX_PINK, 1.0);
}
