//! A buffer of RGBA bytes, and the clipped drawing of single glyphs and flat colour on it.

use glam::IVec2;

use super::glyph::{Coverage, Glyph, Row, SIDE};
use super::ink::{self, Pixel};
use super::vectors::widest;
use super::{GLYPH, Rect};

pub(super) type Bytes = [u8; 4];

pub(super) struct Surface<'a> {
    pixels: &'a mut [Bytes],
    size: IVec2,
}

/// Combines one row of a glyph with the pixels under it. The fixed length lets the compiler use vectors.
#[inline(always)]
pub(super) fn mix_row(target: &mut [Bytes; SIDE], row: &Row, mix: impl Fn(Pixel, Pixel) -> Pixel) {
    let (row, mut mixed) = (*row, *target);
    for x in 0..SIDE {
        mixed[x] = mix(row[x], u32::from_le_bytes(mixed[x])).to_le_bytes();
    }
    *target = mixed;
}

/// [`mix_row`] for less than a whole row.
#[inline(always)]
fn mix_part(target: &mut [Bytes], row: &[Pixel], mix: impl Fn(Pixel, Pixel) -> Pixel) {
    for (pixel, &top) in target.iter_mut().zip(row) {
        *pixel = mix(top, u32::from_le_bytes(*pixel)).to_le_bytes();
    }
}

impl<'a> Surface<'a> {
    pub fn new(bytes: &'a mut [u8], size: IVec2) -> Self {
        assert_eq!(bytes.len(), size.element_product() as usize * 4, "the buffer must be {size} RGBA pixels");
        Self { pixels: bytes.as_chunks_mut().0, size }
    }

    pub fn bounds(&self) -> Rect {
        Rect::at(IVec2::ZERO, self.size)
    }

    /// The rows of `area`, which must lie inside the surface.
    pub fn rows(&mut self, area: Rect) -> impl Iterator<Item = &mut [Bytes]> {
        let width = self.size.x as usize;
        let size = if area.is_empty() { IVec2::ZERO } else { area.size() };
        let start = if area.is_empty() { 0 } else { area.min.y as usize * width + area.min.x as usize };
        self.pixels[start..]
            .chunks_mut(width)
            .take(size.y as usize)
            .map(move |row| &mut row[..size.x as usize])
    }

    pub fn fill(&mut self, area: Rect, colour: Pixel) {
        self.rows(area.intersect(self.bounds())).for_each(|row| row.fill(colour.to_le_bytes()));
    }

    /// Lays a colour, which may be translucent, over `area`.
    pub fn wash(&mut self, area: Rect, colour: Pixel) {
        match ink::alpha(colour) {
            0 => return,
            u8::MAX => return self.fill(area, colour),
            _ => {}
        }
        widest(
            #[inline(always)]
            || {
                for row in self.rows(area.intersect(self.bounds())) {
                    for pixel in row {
                        *pixel = ink::over(colour, u32::from_le_bytes(*pixel)).to_le_bytes();
                    }
                }
            },
        );
    }

    /// Lays copies of `row` along the part of `line` that is inside `clip`, which must lie inside the surface.
    #[inline(always)]
    pub fn repeat(&mut self, row: &Row, line: Rect, clip: Rect) {
        let (shown, mut row) = (line.intersect(clip), *row);
        if shown.is_empty() {
            return;
        }
        if shown.min.x > line.min.x {
            row.rotate_left((shown.min.x - line.min.x) as usize % SIDE);
        }
        let start = (shown.min.y * self.size.x + shown.min.x) as usize;
        // Running on past the end with clear pixels is quicker than stopping short.
        for (n, target) in
            self.pixels[start..].chunks_mut(SIDE).take((shown.size().x as usize).div_ceil(SIDE)).enumerate()
        {
            let (left, mut part) = (shown.size().x - n as i32 * GLYPH, row);
            (0..).zip(&mut part).for_each(|(x, pixel)| *pixel = if x < left { *pixel } else { 0 });
            match target.try_into() {
                Ok(whole) => mix_row(whole, &part, ink::over),
                Err(_) => mix_part(target, &part, ink::over),
            }
        }
    }

    /// Lays copies of `row` along `line`, which must lie inside the surface, leaving out the first `skip` pixels.
    #[inline(always)]
    pub fn tile(&mut self, row: &[Pixel], skip: usize, line: Rect) {
        let start = (line.min.y * self.size.x + line.min.x) as usize;
        let line = &mut self.pixels[start..][..line.size().x as usize];
        let (head, rest) = line.split_at_mut(line.len().min(row.len() - skip));
        mix_part(head, &row[skip..], ink::over);
        for part in rest.chunks_mut(row.len()) {
            mix_part(part, row, ink::over);
        }
    }

    /// Draws the part of a glyph that is inside `clip`, which must lie inside the surface.
    #[inline(always)]
    pub fn stamp(&mut self, glyph: &Glyph, coverage: Coverage, corner: IVec2, clip: Rect) {
        match coverage {
            Coverage::Empty => {}
            Coverage::Opaque => self.stamp_with(glyph, corner, clip, |top, _| top),
            Coverage::CutOut => self.stamp_with(glyph, corner, clip, ink::cut_out),
            Coverage::Blended => self.stamp_with(glyph, corner, clip, ink::over),
        }
    }

    /// The same, with `mix` to say what comes of each pixel and the one under it.
    #[inline(always)]
    pub fn stamp_with(
        &mut self,
        glyph: &Glyph,
        corner: IVec2,
        clip: Rect,
        mix: impl Fn(Pixel, Pixel) -> Pixel,
    ) {
        let area = Rect::at(corner, IVec2::splat(GLYPH)).intersect(clip);
        if area.is_empty() {
            return;
        }
        let (skip, size, width) =
            ((area.min - corner).as_uvec2(), area.size().as_uvec2(), self.size.x as usize);
        let mut start = area.min.y as usize * width + area.min.x as usize;
        // Nearly every glyph is whole, and then the loop has a fixed length and unrolls.
        if area.size() == IVec2::splat(GLYPH) {
            let lines = &mut self.pixels[start..][..(SIDE - 1) * width + SIDE];
            for (y, row) in glyph.0.iter().enumerate() {
                mix_row(&mut lines[y * width..][..SIDE].as_chunks_mut().0[0], row, &mix);
            }
            return;
        }
        for row in &glyph.0[skip.y as usize..][..size.y as usize] {
            let target = &mut self.pixels[start..start + size.x as usize];
            start += width;
            match target.try_into() {
                Ok(whole) => mix_row(whole, row, &mix),
                Err(_) => mix_part(target, &row[skip.x as usize..], &mix),
            }
        }
    }

    /// [`Self::stamp`] with each pixel `zoom` times as wide and high.
    pub fn stamp_zoomed(&mut self, glyph: &Glyph, coverage: Coverage, zoom: i32, corner: IVec2, clip: Rect) {
        let shown = Rect::at(IVec2::ZERO, IVec2::splat(GLYPH * zoom)).intersect(clip.moved(-corner));
        for part in (Rect { min: shown.min / GLYPH, max: (shown.max + GLYPH - 1) / GLYPH }).points() {
            self.stamp(&glyph.enlarged(zoom, part), coverage, corner + part * GLYPH, clip);
        }
    }
}
