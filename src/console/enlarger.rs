//! Makes a picture of any size from a frame: through a CRT, or in sharp pixels.

use glam::UVec2;
use image::RgbaImage;

use super::crt::{Crt, Tube};

/// The largest picture that can be asked for by its size: 8K, as the cinema has it.
pub const LARGEST_SIZE: UVec2 = UVec2::new(8192, 4320);

const BLACK: [u8; 4] = [0, 0, 0, u8::MAX];

/// Fits frames of one size into pictures of another, centred between black bars if their shapes differ.
/// It holds tables, so keep one for many frames. Threads can share it.
pub struct Enlarger {
    source: UVec2,
    size: UVec2,
    /// The part of the picture that the frame takes.
    face: UVec2,
    tube: Option<Tube>,
}

impl Enlarger {
    pub fn new(crt: Option<Crt>, source: UVec2, size: UVec2) -> Self {
        let zoom = (size.as_dvec2() / source.as_dvec2()).min_element();
        let face = (source.as_dvec2() * zoom).round().as_uvec2().max(UVec2::ONE);
        Self { source, size, face, tube: crt.map(|crt| Tube::new(crt, source, face)) }
    }

    /// The size of its pictures.
    pub fn size(&self) -> UVec2 {
        self.size
    }

    pub fn picture(&self, frame: &RgbaImage) -> RgbaImage {
        let mut picture = RgbaImage::new(self.size.x, self.size.y);
        self.band(frame, 0, &mut picture);
        picture
    }

    /// Fills `rgba` with whole rows of the picture, from `first_row` down.
    pub fn band(&self, frame: &RgbaImage, first_row: u32, rgba: &mut [u8]) {
        assert_eq!(UVec2::from(frame.dimensions()), self.source, "the frame must be of the size agreed");
        let corner = (self.size - self.face) / 2;
        let mut rows = Vec::new();
        for (y, row) in (first_row..).zip(rgba.as_chunks_mut().0.chunks_mut(self.size.x as usize)) {
            if (corner.y..corner.y + self.face.y).contains(&y) {
                let (left, rest) = row.split_at_mut(corner.x as usize);
                let (face, right) = rest.split_at_mut(self.face.x as usize);
                left.fill(BLACK);
                right.fill(BLACK);
                rows.push(face);
            } else {
                row.fill(BLACK);
            }
        }
        let first_row = first_row.saturating_sub(corner.y) as usize;
        match &self.tube {
            _ if rows.is_empty() => {}
            Some(tube) => tube.draw(frame, first_row, &mut rows),
            None => self.draw_sharp(frame, first_row, &mut rows),
        }
    }

    fn draw_sharp(&self, frame: &RgbaImage, first_row: usize, rows: &mut [&mut [[u8; 4]]]) {
        let nearest = |at: usize, from: u32, to: u32| (2 * at + 1) * from as usize / (2 * to as usize);
        for (y, row) in (first_row..).zip(rows) {
            let y = nearest(y, self.source.y, self.face.y) as u32;
            for (x, pixel) in row.iter_mut().enumerate() {
                *pixel = frame[(nearest(x, self.source.x, self.face.x) as u32, y)].0;
            }
        }
    }
}

impl Crt {
    /// `frame` on the tube, `scale` times as large. Clear pixels are dark.
    pub fn apply(&self, frame: &RgbaImage, scale: u32) -> RgbaImage {
        let source = UVec2::from(frame.dimensions());
        Enlarger::new(Some(*self), source, source * scale).picture(frame)
    }
}
