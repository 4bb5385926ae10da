//! The palette that a GIF's frames share, and which of its entries stands in for a colour.
//!
//! It spares most frames a palette of their own. It also gives a colour the same stand-in wherever that appears, so
//! nothing shimmers as it scrolls and nobody leaves a trail.

use super::lzw::CLEAR;
use super::palette::{ColourCount, Palette, Pixel, Places, error, is_actors};

/// Colours that agree in so many of each channel's high bits are in one cube.
const CUBE_BITS: u32 = 6;
pub const CUBES: usize = 1 << (3 * CUBE_BITS);
/// The largest [`error`] of a stand-in for scenery, unless the surveyed colours themselves have worse.
const SCENERY_TOLERANCE: f32 = 1600.0;
/// The same for an actor's colour that the survey missed.
const ACTOR_TOLERANCE: f32 = 900.0;
/// The same where glows give actors more colours than there is room for. Any less, and most frames of a fight need
/// palettes of their own.
const GLOWING_ACTOR_TOLERANCE: f32 = 2500.0;

#[derive(Clone)]
pub struct SharedPalette {
    /// The first is the clear one.
    pub(super) colours: Vec<Pixel>,
    places: Places,
    /// The largest error of a stand-in for scenery. It is 0 if the surveyed colours all had room.
    scenery_tolerance: f32,
    actor_tolerance: f32,
}

impl SharedPalette {
    pub(super) fn for_colours(tallies: &[ColourCount]) -> Self {
        let Palette { colours, errors, .. } = Palette::for_colours(tallies);
        let worst = errors.iter().copied().fold(0.0, f32::max);
        let has_glows =
            tallies.iter().zip(errors).any(|(tally, error)| is_actors(tally.colour) && error > 0.0);
        let actor_tolerance = if has_glows { GLOWING_ACTOR_TOLERANCE } else { ACTOR_TOLERANCE };
        // The survey saw only one colour of each cube, and the others may be a little farther off.
        let tolerances = (SCENERY_TOLERANCE.max(1.5 * worst), actor_tolerance);
        let (scenery_tolerance, actor_tolerance) = if worst == 0.0 { (0.0, 0.0) } else { tolerances };
        Self { places: Places::of(colours[1..].iter().copied()), colours, scenery_tolerance, actor_tolerance }
    }

    fn nearest(&self, colour: Pixel) -> u8 {
        // Positive floats sort as their bits do. With its entry in its low bits, the least is found by vectors.
        let errors = self.places.errors(colour).map(|error| error.to_bits() as i32).enumerate();
        errors.fold(i32::MAX & !0xff, |least, (at, error)| least.min(error & !0xff | (at as i32 + 1))) as u8
    }
}

/// Looks colours up in a shared palette, and remembers what it finds.
pub struct StandIns {
    pub palette: SharedPalette,
    /// Colours that have been met lately, each in its [`slot_of`], with what [`Self::entry`] gave for it.
    recent: Box<[(Pixel, u8); SLOTS]>,
    /// The entry for each cube that has been met. A gradient or a tube has too many colours to search for each.
    cubes: Vec<u8>,
}

impl StandIns {
    pub fn new(palette: SharedPalette) -> Self {
        let mut cubes = vec![CLEAR; CUBES];
        for (entry, &colour) in palette.colours.iter().enumerate().skip(1).rev() {
            cubes[cube_of(colour)] = entry as u8;
        }
        let recent = vec![Default::default(); SLOTS].try_into().expect("there are that many slots");
        Self { palette, recent, cubes }
    }

    /// The entry that will do for a pixel, or `CLEAR` if none will.
    #[inline(always)]
    pub fn entry(&mut self, pixel: Pixel) -> u8 {
        match self.recent[usize::from(slot_of(pixel))] {
            (known, entry) if known == pixel => entry,
            _ => self.search(pixel),
        }
    }

    #[cold]
    fn search(&mut self, pixel: Pixel) -> u8 {
        let palette = &self.palette;
        let tolerance = if is_actors(pixel) { palette.actor_tolerance } else { palette.scenery_tolerance };
        let nearest = if is_actors(pixel) || tolerance == 0.0 {
            palette.nearest(pixel)
        } else {
            let entry = &mut self.cubes[cube_of(pixel)];
            if *entry == CLEAR {
                *entry = palette.nearest(middle_of_cube(pixel));
            }
            *entry
        };
        let entry =
            if error(pixel, palette.colours[usize::from(nearest)]) <= tolerance { nearest } else { CLEAR };
        self.recent[usize::from(slot_of(pixel))] = (pixel, entry);
        entry
    }
}

/// The size of a hash table of colours.
pub const SLOTS: usize = 1 << 16;

#[inline(always)]
pub fn slot_of(pixel: Pixel) -> u16 {
    (u32::from_le_bytes(pixel).wrapping_mul(0x9e37_79b1) >> 16) as u16
}

#[inline(always)]
pub fn cube_of([red, green, blue, _]: Pixel) -> usize {
    let high = |level: u8| usize::from(level >> (8 - CUBE_BITS));
    (high(red) << CUBE_BITS | high(green)) << CUBE_BITS | high(blue)
}

fn middle_of_cube(pixel: Pixel) -> Pixel {
    const SIDE: u8 = 1 << (8 - CUBE_BITS);
    pixel.map(|level| level / SIDE * SIDE + SIDE / 2)
}
