//! Counts the colours of a few of a GIF's pictures, to pick the palette that its frames share.

use std::cmp::Reverse;

use image::RgbaImage;

use super::look::GifLook;
use super::palette::{ColourCount, MOST_TALLIES, is_actors};
use super::stand_ins::{CUBES, SharedPalette, cube_of};

pub struct Survey {
    enlarge: Box<dyn Fn(RgbaImage) -> RgbaImage>,
    /// Each cube's poll among the scenery, and then among actors.
    polls: Vec<[Poll; 2]>,
}

/// Finds the colour that most of a cube's pixels have, if there is one, in one pass.
#[derive(Clone, Copy, Default)]
struct Poll {
    tally: ColourCount,
    /// By how many pixels the tally's colour leads.
    lead: u32,
}

impl Survey {
    pub fn new(look: GifLook) -> Self {
        // Without a tube, a picture has its frame's colours at any size.
        let look = if look.crt.is_some() { look } else { GifLook::default() };
        Self { enlarge: Box::new(look.enlargement()), polls: vec![Default::default(); CUBES] }
    }

    pub fn add(&mut self, frame: RgbaImage) {
        for &pixel in (self.enlarge)(frame).as_chunks::<4>().0 {
            let Poll { tally, lead } = &mut self.polls[cube_of(pixel)][usize::from(is_actors(pixel))];
            tally.count += 1;
            if *lead == 0 {
                tally.colour = pixel;
            }
            *lead = if tally.colour == pixel { *lead + 1 } else { *lead - 1 };
        }
    }

    pub fn palette(&self) -> SharedPalette {
        let tallies = self.polls.as_flattened().iter().map(|poll| poll.tally);
        let mut tallies: Vec<_> = tallies.filter(|tally| tally.count > 0).collect();
        tallies.sort_by_key(|tally| Reverse((is_actors(tally.colour), tally.count)));
        tallies.truncate(MOST_TALLIES);
        SharedPalette::for_colours(&tallies)
    }
}
