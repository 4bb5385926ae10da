//! One 8x8 glyph: its pixels, how much it covers, and its eight orientations.

use glam::{IVec2, UVec2};
use image::RgbaImage;

use super::ink::{Ink, Pixel, Rgb, alpha};

pub(super) const SIDE: usize = super::GLYPH as usize;
pub(super) type Row = [Pixel; SIDE];

#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(align(64))]
pub(super) struct Glyph(pub [Row; SIDE]);

/// How much a glyph hides of what is under it, which decides the loop that draws it. Each is slower than the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Coverage {
    Empty,
    Opaque,
    /// Every pixel is wholly opaque or wholly clear.
    CutOut,
    Blended,
}

impl Coverage {
    pub(super) fn with(self, ink: Ink) -> Self {
        if self != Self::Empty && ink.is_translucent() { Self::Blended } else { self }
    }
}

impl Glyph {
    pub(super) const CLEAR: Self = Self([[0; SIDE]; SIDE]);

    /// The square of `picture` that begins at `corner`. What lies beyond the picture's edges is clear.
    pub(super) fn cut(picture: &RgbaImage, corner: UVec2) -> Self {
        let mut glyph = Self::CLEAR;
        let lines = picture.as_chunks::<4>().0.chunks(picture.width() as usize).skip(corner.y as usize);
        for (row, line) in glyph.0.iter_mut().zip(lines) {
            for (pixel, &[r, g, b, a]) in row.iter_mut().zip(&line[corner.x as usize..]) {
                *pixel = match a {
                    0 => 0,
                    u8::MAX => u32::from_le_bytes([r, g, b, a]),
                    _ => Rgb(r, g, b).with_alpha(a),
                };
            }
        }
        glyph
    }

    #[inline(always)]
    pub(super) fn coverage(&self) -> Coverage {
        let count = |level| self.0.as_flattened().iter().filter(|&&pixel| alpha(pixel) == level).count();
        match (count(0), count(u8::MAX)) {
            (clear, _) if clear == SIDE * SIDE => Coverage::Empty,
            (_, opaque) if opaque == SIDE * SIDE => Coverage::Opaque,
            (clear, opaque) if clear + opaque == SIDE * SIDE => Coverage::CutOut,
            _ => Coverage::Blended,
        }
    }

    pub(super) fn flat_colour(&self) -> Option<Pixel> {
        let colour = self.0[0][0];
        (self.0 == [[colour; SIDE]; SIDE]).then_some(colour)
    }

    /// One of the `zoom` by `zoom` glyphs that this one becomes when it is enlarged.
    pub(super) fn enlarged(&self, zoom: i32, part: IVec2) -> Self {
        let sources = |part: i32| std::array::from_fn(|n| (part as usize * SIDE + n) / zoom as usize % SIDE);
        let (columns, rows): ([usize; SIDE], [usize; SIDE]) = (sources(part.x), sources(part.y));
        Self(rows.map(|y| columns.map(|x| self.0[y][x])))
    }

    /// A copy, turned and recoloured.
    #[inline(always)]
    pub(super) fn styled(&self, flip: Flip, ink: Ink) -> Self {
        let mut rows = self.0;
        if flip.has(Flip::DIAGONAL) {
            rows = std::array::from_fn(|y| std::array::from_fn(|x| self.0[x][y]));
        }
        if flip.has(Flip::X) {
            rows.iter_mut().for_each(|row| row.reverse());
        }
        if flip.has(Flip::Y) {
            rows.reverse();
        }
        ink.apply(rows.as_flattened_mut());
        Self(rows)
    }
}

/// An orientation. As in Tiled, the diagonal flip (x and y change places) comes first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Flip(pub(super) u8);

impl Flip {
    pub const NONE: Self = Self(0);
    /// Left and right change places.
    pub const X: Self = Self(1);
    /// Top and bottom change places.
    pub const Y: Self = Self(2);
    pub(crate) const DIAGONAL: Self = Self(4);

    pub const fn new(x: bool, y: bool, diagonal: bool) -> Self {
        Self(x as u8 | (y as u8) << 1 | (diagonal as u8) << 2)
    }

    /// This orientation followed by `next`.
    pub const fn then(self, next: Self) -> Self {
        let turned = Self::new(self.has(Self::Y), self.has(Self::X), self.has(Self::DIAGONAL));
        Self(if next.has(Self::DIAGONAL) { turned.0 } else { self.0 } ^ next.0)
    }

    /// The flip that undoes this one.
    pub(super) const fn undone(self) -> Self {
        if self.has(Self::DIAGONAL) { Self::new(self.has(Self::Y), self.has(Self::X), true) } else { self }
    }

    pub const fn has(self, part: Self) -> bool {
        self.0 & part.0 != 0
    }

    /// The size of a grid after the flip.
    pub fn size(self, size: IVec2) -> IVec2 {
        if self.has(Self::DIAGONAL) { IVec2::new(size.y, size.x) } else { size }
    }

    /// Where the square at `place` in a grid of `size` ends up.
    pub(crate) fn place(self, place: IVec2, size: IVec2) -> IVec2 {
        let (place, last) = (self.size(place), self.size(size) - 1);
        IVec2::new(
            if self.has(Self::X) { last.x - place.x } else { place.x },
            if self.has(Self::Y) { last.y - place.y } else { place.y },
        )
    }
}

impl std::ops::BitOr for Flip {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn flips_compose_as_they_apply() {
        let glyph = Glyph(std::array::from_fn(|y| std::array::from_fn(|x| (y * SIDE + x) as u32)));
        for (first, second) in (0..64).map(|n| (Flip(n / 8), Flip(n % 8))) {
            let twice = glyph.styled(first, Ink::PLAIN).styled(second, Ink::PLAIN);
            assert!(twice == glyph.styled(first.then(second), Ink::PLAIN), "{first:?} then {second:?}");
        }
    }

    #[test]
    fn a_quarter_turn_takes_the_top_left_to_the_top_right() {
        assert_eq!(Flip::new(true, false, true).place(IVec2::ZERO, IVec2::new(3, 2)), IVec2::new(1, 0));
    }
}
