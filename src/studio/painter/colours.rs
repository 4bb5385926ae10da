//! The colour in hand: one of the palette's, or any other, mixed channel by channel.

use glam::IVec2;

use super::history::Colour;
use super::layout::{PALETTE, slider};
use crate::assets::looks::palette::GOLD;
use crate::console::{Rect, Rgb};

pub const CHANNELS: usize = 4;
/// The sizes of a swatch, each with room for more colours than the last.
const SWATCHES: [IVec2; 3] = [IVec2::new(14, 12), IVec2::new(9, 9), IVec2::new(6, 6)];

pub struct Colours {
    pub in_hand: Colour,
    /// The channel that the arrows change.
    pub channel: usize,
    palette: Vec<Colour>,
    /// The swatch that the arrows go on from.
    swatch: usize,
}

impl Default for Colours {
    fn default() -> Self {
        Self { in_hand: opaque(GOLD), channel: 0, palette: Vec::new(), swatch: 0 }
    }
}

fn opaque(Rgb(red, green, blue): Rgb) -> Colour {
    [red, green, blue, u8::MAX]
}

impl Colours {
    pub fn set_palette(&mut self, palette: &[Rgb]) {
        let room = (PALETTE.size() / SWATCHES[SWATCHES.len() - 1]).element_product() as usize;
        self.palette = palette.iter().copied().take(room).map(opaque).collect();
    }

    /// Each colour of the palette, with its place in the viewport.
    pub fn swatches(&self) -> impl Iterator<Item = (Rect, Colour)> {
        let (size, columns) = self.grid();
        let place = move |index: i32| PALETTE.min + IVec2::new(index % columns, index / columns) * size;
        (0..).zip(&self.palette).map(move |(index, &colour)| (Rect::at(place(index), size), colour))
    }

    pub fn take_swatch_at(&mut self, point: IVec2) {
        let found = self.swatches().position(|(place, _)| place.contains(point));
        found.into_iter().for_each(|index| self.take_swatch(index));
    }

    /// Takes the next swatch in this direction, if there is one.
    pub fn take_swatch_toward(&mut self, way: IVec2) {
        let is_in_hand = |&index: &usize| self.palette.get(index) == Some(&self.in_hand);
        let from =
            [self.swatch].into_iter().chain(0..self.palette.len()).find(is_in_hand).unwrap_or(self.swatch);
        if let Some(index) = from.checked_add_signed((way.x + way.y * self.grid().1) as isize) {
            self.take_swatch(index);
        }
    }

    /// Sets the channel to the level at this point of its slider.
    pub fn slide_to(&mut self, point: IVec2) {
        let bar = slider(self.channel);
        self.in_hand[self.channel] = ((point.x - bar.min.x) * 255 / (bar.size().x - 1)).clamp(0, 255) as u8;
    }

    pub fn slide_by(&mut self, levels: i32) {
        self.in_hand[self.channel] = (i32::from(self.in_hand[self.channel]) + levels).clamp(0, 255) as u8;
    }

    fn take_swatch(&mut self, index: usize) {
        if let Some(&colour) = self.palette.get(index) {
            (self.in_hand, self.swatch) = (colour, index);
        }
    }

    /// The size of a swatch, and how many are in a row.
    fn grid(&self) -> (IVec2, i32) {
        let has_room =
            |size: &IVec2| (PALETTE.size() / *size).element_product() as usize >= self.palette.len();
        let size = SWATCHES.into_iter().find(has_room).unwrap_or(SWATCHES[0]);
        (size, PALETTE.size().x / size.x)
    }
}
