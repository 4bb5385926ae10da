//! Letters that are set loose in the world.

use glam::Vec2;

use crate::assets::looks::{Face, palette};
use crate::console::{Anchor, Layer, Rgb};
use crate::rules::words::Then;
use crate::view::canvas::Canvas;

const EDGES: [Vec2; 5] = [Vec2::NEG_X, Vec2::X, Vec2::NEG_Y, Vec2::Y, Vec2::ONE];

/// A style of loose letter. Each has an edge of ink, so that it reads on any ground.
#[derive(Clone, Copy, Debug)]
pub struct Lettering {
    pub colour: Rgb,
    pub zoom: i32,
    pub opacity: f32,
}

impl Lettering {
    pub const fn new(colour: Rgb) -> Self {
        Self { colour, zoom: 1, opacity: 1.0 }
    }

    pub fn letter(self, canvas: &mut Canvas, letter: char, centre: Vec2) {
        let letter = canvas.looks.font.letter(letter, Face::Regular);
        let copies = EDGES.map(|edge| (edge, palette::INK)).into_iter().chain([(Vec2::ZERO, self.colour)]);
        for (shift, colour) in copies {
            for (frame, drop) in letter.parts() {
                let sprite =
                    canvas.draw(Layer::Air, frame, centre + shift + Vec2::Y * (drop * self.zoom) as f32);
                sprite.anchor(Anchor::Centre).zoom(self.zoom).tint(colour).opacity(self.opacity);
            }
        }
    }

    /// Spells out a then's noise. `place` is given each letter's number and its distance from the middle of the
    /// word, in letters.
    pub fn spell(self, canvas: &mut Canvas, then: Then, place: impl Fn(u32, f32) -> Vec2) {
        let letters = noise_of(canvas, then);
        let middle = (letters.len() as f32 - 1.0) / 2.0;
        for (index, letter) in (0..).zip(letters).filter(|&(_, letter)| !letter.is_whitespace()) {
            self.letter(canvas, letter, place(index, index as f32 - middle));
        }
    }
}

/// The letters of a then's noise.
pub fn noise_of(canvas: &Canvas, then: Then) -> Vec<char> {
    /// Any more would be a wall of text, and a cost in every frame.
    const MOST_LETTERS: usize = 16;
    canvas.wording.noise(then).chars().take(MOST_LETTERS).collect()
}
