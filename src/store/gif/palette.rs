//! Picks 255 colours to stand for many.
//!
//! Actors' colours come first. After them, each pick is the colour that the palette so far serves worst. So where
//! there are few enough colours it has them all, and elsewhere a rare colour that is like no other comes before one
//! more shade of a large gradient.

use std::cmp::Reverse;

use super::lzw::CLEAR;

/// A pixel's red, green, blue and alpha.
pub type Pixel = [u8; 4];

/// A frame is opaque, so its alpha is free to mark the pixels whose colours come first: actors and the status bar.
pub const ACTOR_ALPHA: u8 = 254;

/// The most entries in a palette, with the clear one.
pub const ENTRIES: usize = 256;
/// The most tallies that a palette can be picked from.
pub const MOST_TALLIES: usize = 1 << 15;
/// How many of the actors' commonest colours are sure of an entry. It is more than the game's art has.
const ACTORS_ENTRIES: usize = 96;
/// How much a difference in red, green or blue shows.
const VISIBILITY: [f32; 3] = [1.4, 2.0, 1.1];
/// The error of a colour while the palette is empty.
const UNSERVED: f32 = 1e9;

/// Colours that are counted as one.
#[derive(Clone, Copy, Default)]
pub struct ColourCount {
    pub colour: Pixel,
    /// How many pixels have them.
    pub count: u32,
}

pub struct Palette {
    /// The first is the clear one.
    pub colours: Vec<Pixel>,
    /// For each tally, the entry that is nearest to its colour.
    pub nearest: Vec<u32>,
    /// For each tally, the [`error`] of that entry.
    pub errors: Vec<f32>,
}

impl Palette {
    pub fn for_colours(tallies: &[ColourCount]) -> Self {
        let places = Places::of(tallies.iter().map(|tally| tally.colour));
        let mut palette = Self {
            colours: vec![[0; 4]],
            nearest: vec![CLEAR.into(); tallies.len()],
            errors: vec![UNSERVED; tallies.len()],
        };
        let mut actors: Vec<_> = tallies
            .iter()
            .enumerate()
            .filter(|(_, tally)| is_actors(tally.colour) && tally.count > 0)
            .collect();
        actors.sort_by_key(|(_, tally)| Reverse(tally.count));
        for (number, tally) in actors.into_iter().take(ACTORS_ENTRIES) {
            if palette.errors[number] > 0.0 {
                palette.add(tally.colour, &places);
            }
        }
        // A large area counts for more than a speck, but not in proportion.
        let weights: Vec<_> = tallies.iter().map(|tally| (tally.count as f32).sqrt()).collect();
        while palette.colours.len() < ENTRIES
            && let Some(number) = palette.worst_served(&weights)
        {
            palette.add(tallies[number].colour, &places);
        }
        palette
    }

    /// The number of the tally with the most weighted error, if any has some.
    fn worst_served(&self, weights: &[f32]) -> Option<usize> {
        const NUMBER: i32 = MOST_TALLIES as i32 - 1;
        // Positive floats sort as their bits do. With its number in its low bits, the worst is found by vectors.
        let scores = self.errors.iter().zip(weights).map(|(error, weight)| (error * weight).to_bits() as i32);
        let worst =
            scores.enumerate().fold(0, |worst, (number, score)| worst.max(score & !NUMBER | number as i32));
        (worst > NUMBER).then_some((worst & NUMBER) as usize)
    }

    fn add(&mut self, colour: Pixel, places: &Places) {
        let entry = self.colours.len() as u32;
        self.colours.push(colour);
        for ((least, nearest), error) in
            self.errors.iter_mut().zip(&mut self.nearest).zip(places.errors(colour))
        {
            (*least, *nearest) = if error < *least { (error, entry) } else { (*least, *nearest) };
        }
    }
}

/// Many colours, laid out a channel at a time so that vectors can compare them with one.
#[derive(Clone)]
pub struct Places([Vec<f32>; 3]);

impl Places {
    pub fn of(colours: impl Iterator<Item = Pixel> + Clone) -> Self {
        Self([0, 1, 2].map(|channel| colours.clone().map(|colour| place(colour)[channel]).collect()))
    }

    /// The [`error`] of `colour` against each of them.
    #[inline(always)]
    pub fn errors(&self, colour: Pixel) -> impl Iterator<Item = f32> {
        let (Self([reds, greens, blues]), from) = (self, place(colour));
        reds.iter()
            .zip(greens)
            .zip(blues)
            .map(move |((&red, &green), &blue)| squared_distance(from, [red, green, blue]))
    }
}

pub fn is_actors(pixel: Pixel) -> bool {
    pixel[3] == ACTOR_ALPHA
}

/// How wrong one colour looks in place of another. Greys that are 10 levels apart have an error of about 700.
pub fn error(a: Pixel, b: Pixel) -> f32 {
    squared_distance(place(a), place(b))
}

/// Colours as a GIF lists them.
pub fn table(colours: &[Pixel]) -> Vec<u8> {
    colours.iter().flat_map(|&[red, green, blue, _]| [red, green, blue]).collect()
}

/// Where a colour lies in a space in which distance is how different two look.
#[inline(always)]
fn place([red, green, blue, _]: Pixel) -> [f32; 3] {
    [f32::from(red) * VISIBILITY[0], f32::from(green) * VISIBILITY[1], f32::from(blue) * VISIBILITY[2]]
}

#[inline(always)]
fn squared_distance(a: [f32; 3], b: [f32; 3]) -> f32 {
    let [red, green, blue] = [a[0] - b[0], a[1] - b[1], a[2] - b[2]];
    red * red + green * green + blue * blue
}
