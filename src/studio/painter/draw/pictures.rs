//! The four views of the picture: on the easel, in the game, in motion and on its page.

use std::sync::Arc;

use glam::IVec2;
use image::RgbaImage;

use super::parts::{outline, pixels, well};
use crate::assets::looks::palette;
use crate::console::{GLYPH, Miniature, Rect, VIEWPORT};
use crate::studio::painter::easel::Easel;
use crate::studio::painter::history::{bounds_of, colour_at};
use crate::studio::painter::layout::{EASEL, GAME_VIEW, MOTION, PAGE};
use crate::studio::painter::lens::Lens;
use crate::view::widgets::Ui;

/// The least zoom at which the pixels are ruled off from each other.
const RULED_ZOOM: i32 = 8;
/// The pixels of one dash of a selection's edge.
const DASH: i32 = 3;

pub fn easel(ui: &mut Ui, easel: &Easel, picture: &RgbaImage, has_cursor: bool) {
    let lens = easel.lens;
    let wash = |ui: &mut Ui, area: Rect, colour, opacity| ui.wash(area.intersect(EASEL), colour, opacity);
    let shown = through(ui, lens, picture);
    if lens.zoom >= RULED_ZOOM {
        let (part, opacity) = (lens.in_view(), |line: i32| if line % GLYPH == 0 { 0.4 } else { 0.16 });
        for x in part.min.x..part.max.x {
            let left = lens.place(Rect::new(x, 0, 1, 1)).min.x;
            wash(
                ui,
                Rect::new(left, EASEL.min.y, 1, EASEL.size().y).intersect(shown),
                palette::INK,
                opacity(x),
            );
        }
        for y in part.min.y..part.max.y {
            let top = lens.place(Rect::new(0, y, 1, 1)).min.y;
            wash(
                ui,
                Rect::new(EASEL.min.x, top, EASEL.size().x, 1).intersect(shown),
                palette::INK,
                opacity(y),
            );
        }
    }
    let frame = lens.place(easel.frame);
    shown.around(frame).into_iter().for_each(|rest| wash(ui, rest, palette::INK, 0.25));
    frame.grown(1).around(frame).into_iter().for_each(|side| wash(ui, side, palette::MIST, 0.8));
    if let Some(selection) = easel.selection {
        dashes(ui, lens.place(selection));
    }
    if has_cursor && easel.bounds.contains(easel.cursor) {
        let cursor = lens.place(Rect::at(easel.cursor, IVec2::ONE));
        for (reach, colour) in [(2, palette::INK), (1, palette::WHITE)] {
            cursor
                .grown(reach)
                .around(cursor.grown(reach - 1))
                .into_iter()
                .for_each(|side| wash(ui, side, colour, 1.0));
        }
    }
}

/// The game round `spot`, twice its size.
pub fn in_game(ui: &mut Ui, game: &Arc<Miniature>, spot: IVec2) {
    let screen = Rect::at(IVec2::ZERO, VIEWPORT);
    let lens = Lens::centred(GAME_VIEW, 2, Rect::at(spot, IVec2::ZERO)).filled_with(screen);
    well(ui, GAME_VIEW, false);
    ui.canvas.miniature(game, lens.place(screen).min).zoom(lens.zoom).clip(GAME_VIEW);
}

/// The frame's animation, as large as fits. A frame that is in none stands still.
pub fn in_motion(ui: &mut Ui, easel: &Easel, picture: &RgbaImage) {
    let frame =
        easel.flipbook().map_or(easel.frame, |flipbook| flipbook.frame_at(ui.tick)).intersect(easel.bounds);
    well(ui, MOTION, false);
    if frame.is_empty() {
        return;
    }
    let shrink = ((frame.size() + MOTION.size() - 1) / MOTION.size()).max_element();
    let size = (frame.size() / shrink).max(IVec2::ONE);
    let zoom = (MOTION.size() / size).min_element().min(5);
    let place = Rect::at(MOTION.centre() - size * zoom / 2, size);
    pixels(ui, place, (i32::MAX, IVec2::ZERO), |at| colour_at(picture, frame.min + at * shrink)).zoom(zoom);
}

pub fn page(ui: &mut Ui, easel: &Easel, picture: &RgbaImage) {
    let lens = easel.page_lens();
    through(ui, lens, picture);
    let marked = lens.place(easel.frame.intersect(easel.lens.in_view())).grown(1).intersect(PAGE.grown(1));
    if !marked.is_empty() {
        outline(ui, marked, palette::GOLD, 1.0);
    }
}

/// Draws what a lens shows of a picture, and gives the part of the viewport that this covers.
fn through(ui: &mut Ui, lens: Lens, picture: &RgbaImage) -> Rect {
    let part = lens.in_view().intersect(bounds_of(picture));
    let place = lens.place(part);
    if !part.is_empty() {
        let side = if lens.zoom >= RULED_ZOOM { 1 } else { (GLYPH / lens.zoom).max(1) };
        pixels(ui, Rect::at(place.min, part.size()), (side, part.min), |at| {
            colour_at(picture, part.min + at)
        })
        .zoom(lens.zoom)
        .clip(lens.area);
    }
    place.intersect(lens.area)
}

/// A dashed edge that creeps round `area` of the easel.
fn dashes(ui: &mut Ui, area: Rect) {
    let creep = (ui.tick / 6) as i32 % (2 * DASH);
    for side in area.around(area.grown(-1)).map(|side| side.intersect(EASEL)) {
        ui.wash(side, palette::INK, 1.0);
        for at in side.points().filter(|at| (at.element_sum() + creep) / DASH % 2 == 0) {
            ui.wash(Rect::at(at, IVec2::ONE), palette::PSI, 1.0);
        }
    }
}
