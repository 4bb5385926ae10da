//! The game's name, as the title and the last page show it: the logo, or the title of a game of its own in large letters.

use glam::IVec2;

use super::canvas::{Pen, SCREEN};
use super::widgets::{PLAIN, Ui};
use crate::assets::Content;
use crate::assets::looks::{LOGO, palette};
use crate::console::{GLYPH, Layer, Rect};

/// The room that large letters have, in pixels. It is about the logo's.
const ROOM: IVec2 = IVec2::new(608, 104);
const LARGEST_ZOOM: i32 = 5;

/// The title that is to be set in letters, unless the logo stands for it.
pub fn lettered(content: &Content) -> Option<&str> {
    let manifest = &content.manifest;
    manifest.title.as_deref().filter(|_| manifest.start.is_some() && !content.has_own_logo)
}

/// Draws it down from the row `top`, and returns the row under it.
pub fn draw(ui: &mut Ui, content: &Content, top: i32, opacity: f32) -> i32 {
    let Some(title) = lettered(content) else {
        let size = ui.canvas.picture_size(LOGO).unwrap_or_default();
        ui.canvas.picture(Layer::Viewport, LOGO, (SCREEN.centre().x - size.x / 2, top)).opacity(opacity);
        return top + size.y;
    };
    let (lines, zoom) = set(title);
    let pitch = (GLYPH + 2) * zoom;
    let first = top + (ROOM.y - pitch * lines.len() as i32) / 2 + zoom;
    for (row, line) in (0..).zip(lines) {
        gilded(ui, line, IVec2::new(SCREEN.centre().x, first + row * pitch), zoom, opacity);
    }
    top + ROOM.y
}

/// The title on one line or on two, whichever lets its letters be larger, and their size.
fn set(title: &str) -> (Vec<&str>, i32) {
    let zoom = |lines: &[&str]| {
        let widest = lines.iter().map(|line| PLAIN.width(line)).max().unwrap_or_default().max(1);
        (ROOM.x / widest).min(ROOM.y / ((GLYPH + 2) * lines.len() as i32)).clamp(1, LARGEST_ZOOM)
    };
    let halves = title.match_indices(' ').map(|(at, _)| vec![&title[..at], &title[at + 1..]]);
    let evenest = halves.min_by_key(|lines| lines.iter().map(|line| PLAIN.width(line)).max());
    let lines = evenest.filter(|lines| zoom(lines) > zoom(&[title])).unwrap_or(vec![title]);
    let zoom = zoom(&lines);
    (lines, zoom)
}

/// Letters with a rim of ink, a deep side and a bright top. `top` is the middle of the line's top edge.
fn gilded(ui: &mut Ui, line: &str, top: IVec2, zoom: i32, opacity: f32) {
    let pen = |colour| Pen::new(colour).zoom(zoom).centred().opacity(opacity);
    let depth = IVec2::Y * (zoom + 1) / 2;
    for rim in [IVec2::new(-2, -2), IVec2::new(2, -2), IVec2::new(-2, 2) + depth, IVec2::new(2, 2) + depth] {
        ui.text(line, top + rim, pen(palette::INK));
    }
    ui.text(line, top + depth, pen(palette::WINE));
    ui.text(line, top, pen(palette::AMBER));
    let (upper_half, hud, tick) = (Rect::new(0, top.y, SCREEN.max.x, GLYPH * zoom / 2), ui.hud, ui.tick);
    ui.canvas.clipped(upper_half, |canvas| Ui { canvas, hud, tick }.text(line, top, pen(palette::GOLD)));
}
