//! Keeps a sprite in sight whatever is drawn over it: as a silhouette where it is hidden, and with a rim of light.

use glam::IVec2;

use super::ink::{self, Pixel};
use super::surface::{Bytes, Surface};
use super::{Ink, Rect, Rgb};

/// A pixel of a cover hides what is under it from this alpha up.
const HIDING: u8 = 112;
/// A pixel is part of a sprite's shape from this alpha up, which one that is blinking still has.
const SOLID: u8 = 96;
/// How far a silhouette's colours are moved toward its own. The rest is enough to tell a pose by.
const FLATNESS: f32 = 0.55;
const OPACITY: f32 = 0.8;

/// How many pixels from a sprite's shape the dark round its rim reaches.
pub(super) const SHADE_REACH: i32 = 3;

/// The ink of a silhouette in `colour`.
pub(super) fn ink(colour: Rgb) -> Ink {
    Ink::PLAIN.flashed(colour, FLATNESS).faded(OPACITY)
}

/// A clear sheet over part of a surface, for finding out which pixels some sprites cover.
#[derive(Default)]
pub(super) struct Stencil {
    pixels: Vec<Bytes>,
    corner: IVec2,
    size: IVec2,
}

impl Stencil {
    /// Wipes it and lays it over `area`. What is drawn on it must be moved by `-area.min`.
    pub fn lay(&mut self, area: Rect) -> Surface<'_> {
        (self.corner, self.size) = (area.min, area.size());
        self.pixels.clear();
        self.pixels.resize(self.size.element_product() as usize, [0; 4]);
        Surface::new(self.pixels.as_flattened_mut(), self.size)
    }

    pub fn hides_anything(&self) -> bool {
        self.pixels.iter().fold(0, |most, &[.., alpha]| alpha.max(most)) >= HIDING
    }

    /// Draws this sprite's shape with `ink` wherever `cover`, which lies over the same area, hides it.
    pub fn show_through(&self, cover: &Self, ink: Ink, clip: Rect, surface: &mut Surface) {
        self.paint(clip, surface, |at| {
            let mut pixel = [(ink::alpha(cover.at(at)) >= HIDING).then(|| self.at(at))?];
            ink.apply(&mut pixel);
            Some(pixel[0])
        });
    }

    /// Draws the pixels that touch this sprite's shape from outside.
    pub fn outline(&self, colour: Pixel, clip: Rect, surface: &mut Surface) {
        let area = self.area().intersect(clip);
        let (width, clear) = (self.size.x as usize, vec![[0; 4]; self.size.x as usize]);
        let line = |y: i32| {
            let start = usize::try_from(y - self.corner.y).ok().map(|y| y * width);
            start.and_then(|start| self.pixels.get(start..start + width)).unwrap_or(&clear)
        };
        let is_solid = |line: &[Bytes], x: usize| line.get(x).is_some_and(|&[.., alpha]| alpha >= SOLID);
        for (y, row) in (area.min.y..).zip(surface.rows(area)) {
            let [above, here, below] = [line(y - 1), line(y), line(y + 1)];
            for (x, pixel) in ((area.min.x - self.corner.x) as usize..).zip(row) {
                let is_beside = is_solid(here, x.wrapping_sub(1)) | is_solid(here, x + 1);
                if !is_solid(here, x) & (is_beside | is_solid(above, x) | is_solid(below, x)) {
                    *pixel = ink::over(colour, u32::from_le_bytes(*pixel)).to_le_bytes();
                }
            }
        }
    }

    /// Draws the pixels that are outside this sprite's shape and near it, wherever `bodies` has something.
    pub fn shade(&self, bodies: &Self, colour: Pixel, clip: Rect, surface: &mut Surface) {
        let is_solid = |at| ink::alpha(self.at(at)) >= SOLID;
        let square = Rect::new(0, 0, 1, 1).grown(SHADE_REACH);
        let steps: Vec<_> = square.points().filter(|step| step.abs().element_sum() <= SHADE_REACH).collect();
        self.paint(clip, surface, |at| {
            let is_on_body = ink::alpha(bodies.at(at)) >= HIDING && !is_solid(at);
            (is_on_body && steps.iter().any(|&step| is_solid(at + step))).then_some(colour)
        });
    }

    fn area(&self) -> Rect {
        Rect::at(self.corner, self.size)
    }

    fn at(&self, point: IVec2) -> Pixel {
        let place = point - self.corner;
        let index = self.area().contains(point).then(|| (place.y * self.size.x + place.x) as usize);
        index.map_or(0, |index| u32::from_le_bytes(self.pixels[index]))
    }

    /// Lays whatever `colour_at` gives over each pixel of the surface that is under the stencil and inside `clip`.
    fn paint(&self, clip: Rect, surface: &mut Surface, colour_at: impl Fn(IVec2) -> Option<Pixel>) {
        let area = self.area().intersect(clip);
        for (y, row) in (area.min.y..).zip(surface.rows(area)) {
            for (x, pixel) in (area.min.x..).zip(row) {
                if let Some(colour) = colour_at(IVec2::new(x, y)) {
                    *pixel = ink::over(colour, u32::from_le_bytes(*pixel)).to_le_bytes();
                }
            }
        }
    }
}
