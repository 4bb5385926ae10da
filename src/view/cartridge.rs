//! The words on a cartridge's label.

use glam::IVec2;
use image::{GenericImageView, RgbaImage, imageops};

use super::Hud;
use super::canvas::{Canvas, Pen};
use super::widgets::{LARGE, QUIET, Ui};
use crate::assets::Content;
use crate::assets::looks::palette;
use crate::assets::wording::Line;
use crate::console::{Console, GLYPH, Layer, Rect};

const SHELL: &str = "cartridge";
/// The part of the label that is left for words.
const BAND: Rect = Rect::new(30, 290, 324, 52);

/// Writes the title and the author on `shell`, which is the game's own `cartridge.png`, in the game's own font.
pub fn letter_cartridge(shell: &mut RgbaImage, title: &str, content: &Content) {
    let mut console = Console::new();
    let ui = &mut Ui { canvas: &mut Canvas::new(&mut console, content), hud: &Hud::default(), tick: 0 };
    ui.canvas.picture(Layer::Viewport, SHELL, IVec2::ZERO);
    let author = content.manifest.author.as_ref().map(|author| by(ui, author));
    let columns = |zoom| (BAND.size().x / (GLYPH * zoom)) as usize;
    // The largest letters in which the title fits. The smallest hold the longest.
    let fits = |&(zoom, rows): &(i32, usize)| wrapped(title, columns(zoom)).len() <= rows;
    let (zoom, rows) = [(3, 1), (2, 2)].into_iter().find(fits).unwrap_or((1, 2));
    let lines = Vec::from_iter(wrapped(title, columns(zoom)).into_iter().take(rows));
    let pitch = GLYPH * zoom + if lines.len() == 1 { 6 } else { 3 };
    let height = lines.len() as i32 * pitch + if author.is_some() { GLYPH } else { GLYPH * zoom - pitch };
    let mut at = BAND.centre() - IVec2::Y * (height / 2);
    for line in &lines {
        // The lower half of each letter is a step down the ramp, as in the logo.
        ui.text(line, at, LARGE.zoom(zoom));
        let lower = Rect::new(BAND.min.x, at.y + zoom * GLYPH / 2, BAND.size().x, zoom * GLYPH);
        let amber = Pen::new(palette::AMBER).zoom(zoom).centred();
        ui.canvas.clipped(lower, |canvas| canvas.text(line, at, amber));
        at.y += pitch;
    }
    if let Some(author) = author {
        let is_wide = author.chars().count() > columns(1);
        ui.text(
            if is_wide { content.manifest.author.as_ref().unwrap_or(&author) } else { &author },
            at,
            QUIET.centred(),
        );
    }
    imageops::replace(shell, &part_of(&console.picture(), BAND), BAND.min.x.into(), BAND.min.y.into());
}

pub(super) fn by(ui: &Ui, author: &str) -> String {
    format!("{} {author}", ui.wording().line(Line::ByAuthor))
}

pub fn part_of(picture: &RgbaImage, part: Rect) -> RgbaImage {
    let (corner, size) = (part.min.as_uvec2(), part.size().as_uvec2());
    picture.view(corner.x, corner.y, size.x, size.y).to_image()
}

/// A title in lines of up to `columns` letters. A word is broken only if it is longer than that.
pub(super) fn wrapped(title: &str, columns: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in title.split_whitespace().map(|word| Vec::from_iter(word.chars())) {
        for piece in word.chunks(columns) {
            match lines.last_mut().filter(|line| line.chars().count() + piece.len() < columns) {
                Some(line) => line.extend([&' '].into_iter().chain(piece)),
                None => lines.push(piece.iter().collect()),
            }
        }
    }
    lines
}
