//! A poster of any size up to the board's, on which charts are drawn with the game's font and palette.

use glam::IVec2;
use image::{RgbaImage, imageops};

use crate::assets::Content;
use crate::assets::looks::palette;
use crate::console::{Console, Layer, Rect, Rgb, STATUS_HEIGHT};
use crate::view::canvas::{Canvas, Pen};

/// The pixels left clear round a poster's edge.
pub const MARGIN: i32 = 12;
/// The pen of all but titles.
pub const LABEL: Pen = Pen::new(palette::MIST).advance(7);

pub struct Poster<'a>(Canvas<'a>);

impl Poster<'_> {
    /// The picture that `draw` makes. It is clear where nothing is drawn.
    pub fn picture(content: &Content, size: IVec2, draw: impl FnOnce(&mut Poster)) -> RgbaImage {
        let mut console = Console::new();
        draw(&mut Poster(Canvas::new(&mut console, content)));
        board_corner(&console, size)
    }

    pub fn fill(&mut self, area: Rect, colour: Rgb) {
        self.wash(area, colour, 1.0);
    }

    pub fn wash(&mut self, area: Rect, colour: Rgb, opacity: f32) {
        if !area.is_empty() {
            self.0.fill(Layer::Marks, area, colour).opacity(opacity);
        }
    }

    /// Draws a line of one pixel just inside `area`.
    pub fn outline(&mut self, area: Rect, colour: Rgb) {
        area.around(area.grown(-1)).into_iter().for_each(|side| self.fill(side, colour));
    }

    pub fn text(&mut self, text: &str, at: (i32, i32), pen: Pen) {
        self.0.text_on(Layer::Marks, text, at, pen);
    }
}

/// The top left of a console's board, as a picture of `size`.
pub fn board_corner(console: &Console, size: IVec2) -> RgbaImage {
    imageops::crop_imm(&console.board_picture(), 0, STATUS_HEIGHT as u32, size.x as u32, size.y as u32)
        .to_image()
}

/// `text`, cut short if `pen` would make it wider than `width`.
pub fn fitted(text: &str, width: i32, pen: Pen) -> String {
    let room = (width / pen.width("m")).max(0) as usize;
    if text.chars().count() <= room {
        return text.into();
    }
    text.chars().take(room.saturating_sub(2)).chain("..".chars()).collect()
}
