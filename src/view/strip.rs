//! The strip of paper on which a blank's sentence is written, in the world and on its screen.

use glam::IVec2;

use super::canvas::{Canvas, Pen};
use super::motion::{scramble, wave};
use crate::assets::looks::{Art, palette};
use crate::assets::story::GappedLine;
use crate::console::{GLYPH, Layer, Rect, Rgb};
use crate::rules::words::Then;

const WRITING: Pen = Pen::new(palette::NIGHT).advance(7);
/// The width of a gap with no word in it, in pixels.
const LEAST_GAP: i32 = 40;
/// How far above the gap's middle the pieces of paper, and the letters, begin.
const PAPER_TOP: i32 = 12;
const LETTER_TOP: i32 = 4;

pub struct Strip<'a> {
    pub line: &'a GappedLine,
    pub word: Option<Then>,
    /// The colour of the blank's rings.
    pub ink: Rgb,
}

impl Strip<'_> {
    /// The most pixels that a strip reaches to one side of its gap's middle.
    pub const LONGEST_ARM: i32 = 360;

    /// How far the middle of the whole strip lies to the right of its gap's.
    pub fn lean(&self) -> i32 {
        (WRITING.width(&self.line.after) - WRITING.width(&self.line.before)) / 2
    }

    pub fn draw(&self, canvas: &mut Canvas, layer: Layer, middle: IVec2, tick: u32) {
        let name = self.word.map(|word| canvas.wording.word(word.into()).name);
        let half = name.map_or(0, |name| WRITING.width(name) + 6).max(LEAST_GAP) / 2;
        let top = middle.y - PAPER_TOP;
        canvas.tile(layer, Art::StripGap, Rect::new(middle.x - half, top, 2 * half, 3 * GLYPH));
        for (side, words) in [(-1, &self.line.before), (1, &self.line.after)] {
            // Each piece is placed by how far its near edge is from the gap.
            let corner =
                |out: i32| IVec2::new(middle.x + side * (half + out) - GLYPH * i32::from(side < 0), top);
            let length = WRITING.width(words) + 2;
            for out in (GLYPH..GLYPH + length).step_by(GLYPH as usize) {
                let variant = scramble(out as u32, length as u32) % 3;
                canvas.draw(
                    layer,
                    canvas.looks[Art::StripPaper].frame(variant),
                    corner(out.min(length.max(GLYPH))),
                );
            }
            canvas.draw(layer, Art::StripTear, corner(0)).mirror(side > 0);
            canvas.draw(layer, Art::StripRoller, corner(GLYPH + length)).mirror(side > 0);
            let pen = if side < 0 { WRITING.right() } else { WRITING };
            let start =
                IVec2::new(middle.x + side * (half + GLYPH) - i32::from(side < 0), middle.y - LETTER_TOP);
            canvas.text_on(layer, words, start, pen);
        }
        match self.word.zip(name) {
            Some((word, name)) => {
                let glow = canvas.looks.then(word).glow;
                let tile = Rect::new(middle.x - half - 1, top + 3, 2 * half + 2, 16);
                canvas.fill(layer, tile.grown(1), palette::INK);
                canvas.fill(layer, tile, self.ink);
                canvas.fill(layer, tile.grown(-1), palette::NIGHT);
                let pen = WRITING.colour(glow.bright).shadowed().centred();
                canvas.text_on(layer, name, middle - IVec2::Y * LETTER_TOP, pen);
            }
            None => {
                let rule = Rect::new(middle.x - half + 3, middle.y + 2, 2 * half - 6, 2);
                canvas.fill(layer, rule, self.ink).opacity(0.8 + 0.2 * wave(tick, 80));
            }
        }
    }
}
