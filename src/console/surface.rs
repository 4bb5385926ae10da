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

    #[inline(always)]
    fn stamp_with(&mut self, glyph: &Glyph, corner: IVec2, clip: Rect, mix: impl Fn(Pixel, Pixel) -> Pixel) {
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
            if let Ok(whole) = target.try_into() {
                mix_row(whole, row, &mix);
                continue;
            }
            for (pixel, &top) in target.iter_mut().zip(&row[skip.x as usize..]) {
                *pixel = mix(top, u32::from_le_bytes(*pixel)).to_le_bytes();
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
