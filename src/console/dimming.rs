//! Makes the planes darker and duller, so that the sprites stand out from them.

use super::glyph::Glyph;
use super::ink::{self, Pixel};

/// Of 256, how much of its own red, green and blue a fully dimmed colour keeps.
const KEPT: [u32; 3] = [136, 136, 138];
/// Of 256, how much of its brightness is given back to each as a violet grey.
const GREYED: [u32; 3] = [36, 34, 48];
/// The levels that are then added to an opaque colour, so that a dark place does not go black.
const LIFT: [u32; 3] = [6, 5, 10];
/// A colour begins to count as hot when it has this much more red than blue, and is wholly so 64 levels later.
const HOT: u32 = 80;

/// How far the planes have dimmed, from 0 (not at all) to 255.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Dimming(u8);

/// Whether the hot colours of a cell stay lit while all else dims.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Heat {
    Dims,
    Glows,
}

impl Dimming {
    pub fn new(amount: f32) -> Self {
        Self(ink::byte(amount))
    }

    pub fn is_on(self) -> bool {
        self.0 > 0
    }

    #[inline(always)]
    pub fn glyph(self, mut glyph: Glyph, heat: Heat) -> Glyph {
        if self.is_on() {
            glyph.0.as_flattened_mut().iter_mut().for_each(|pixel| *pixel = self.pixel(*pixel, heat));
        }
        glyph
    }

    #[inline(always)]
    pub fn pixel(self, pixel: Pixel, heat: Heat) -> Pixel {
        let levels @ [red, green, blue] = [pixel & 0xff, pixel >> 8 & 0xff, pixel >> 16 & 0xff];
        let brightness = (red * 77 + green * 150 + blue * 29) >> 8;
        let hotness = if heat == Heat::Glows { red.saturating_sub(blue + HOT).min(64) } else { 0 };
        let amount = (u32::from(self.0) * (64 - hotness)) >> 6;
        let channel = |index: usize| {
            let dimmest =
                (levels[index] * KEPT[index] + brightness * GREYED[index] + (pixel >> 24) * LIFT[index]) >> 8;
            ((levels[index] * (256 - amount) + dimmest * amount) >> 8) << (8 * index)
        };
        channel(0) | channel(1) | channel(2) | pixel & 0xff00_0000
    }
}
