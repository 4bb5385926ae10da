//! Makes a picture of any size from a frame: through a CRT, or in sharp pixels.

use glam::UVec2;
use image::RgbaImage;

use super::crt::light::{LIGHTS, level_of};
use super::crt::{Crt, Tube};

/// The largest picture that can be asked for by its size: 8K, as the cinema has it.
pub const LARGEST_SIZE: UVec2 = UVec2::new(8192, 4320);

const BLACK: [u8; 4] = [0, 0, 0, u8::MAX];

/// Fits frames of one size into pictures of another, centred between black bars if their shapes differ.
/// It holds tables, so keep one for many frames. Threads can share it.
pub struct Enlarger {
    source: UVec2,
    size: UVec2,
    /// The size of the part of the picture that the frame takes.
    face: UVec2,
    tube: Option<Tube>,
}

impl Enlarger {
    pub fn new(crt: Option<Crt>, source: UVec2, size: UVec2) -> Self {
        let zoom = (size.as_dvec2() / source.as_dvec2()).min_element();
        let face = (source.as_dvec2() * zoom - 1e-6).ceil().as_uvec2().max(UVec2::ONE);
        let tube = crt.map(|crt| Tube::new(crt, source.min(face), zoom.max(1.0) as f32));
        Self { source, size, face, tube }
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
            // A tube shows every pixel that it is given, so a frame with too many is shrunk first.
            Some(tube) if self.face.cmplt(self.source).any() => {
                let shrunk = Self { size: self.face, tube: None, ..*self }.picture(frame);
                tube.draw(&shrunk, first_row, &mut rows);
            }
            Some(tube) => tube.draw(frame, first_row, &mut rows),
            None => self.draw_sharp(frame, first_row, &mut rows),
        }
    }

    /// Each pixel is the mean light of what it covers, so a source pixel is blended only where its edge falls
    /// inside one of the picture's.
    fn draw_sharp(&self, frame: &RgbaImage, first_row: usize, rows: &mut [&mut [[u8; 4]]]) {
        let (width, pixels) = (self.source.x as usize, frame.as_chunks::<4>().0);
        let columns: Vec<_> = (0..self.face.x).map(|x| Overlap::of(x, self.source.x, self.face.x)).collect();
        for (y, row) in (first_row as u32..).zip(rows) {
            let down = Overlap::of(y, self.source.y, self.face.y);
            for (pixel, across) in row.iter_mut().zip(&columns) {
                *pixel = if across.first == across.last && down.first == down.last {
                    pixels[down.first * width + across.first]
                } else {
                    blend(down.shares().flat_map(|(y, height)| {
                        across.shares().map(move |(x, share)| (pixels[y * width + x], share * height))
                    }))
                };
            }
        }
    }
}

/// The source pixels that one of the picture's covers along an axis, and the share of it that each takes.
#[derive(Clone, Copy)]
struct Overlap {
    first: usize,
    last: usize,
    first_share: f32,
    inner_share: f32,
    last_share: f32,
}

impl Overlap {
    fn of(index: u32, source: u32, picture: u32) -> Self {
        // In these units, a source pixel is `picture` long and one of the picture's is `source` long.
        let [index, source, picture] = [index, source, picture].map(u64::from);
        let (start, end) = (index * source, (index + 1) * source);
        let (first, last) = (start / picture, (end - 1) / picture);
        let share = |length: u64| length as f32 / source as f32;
        Self {
            first: first as usize,
            last: last as usize,
            first_share: share(end.min((first + 1) * picture) - start),
            inner_share: share(picture),
            last_share: share(end - last * picture),
        }
    }

    fn shares(self) -> impl Iterator<Item = (usize, f32)> {
        (self.first..self.last + 1).map(move |index| match index {
            _ if index == self.first => (index, self.first_share),
            _ if index == self.last => (index, self.last_share),
            _ => (index, self.inner_share),
        })
    }
}

/// Mixes pixels in linear light, by shares that add up to 1. One colour comes out just as it went in.
fn blend(parts: impl Iterator<Item = ([u8; 4], f32)>) -> [u8; 4] {
    let (lights, mut sums, mut cover) = (&*LIGHTS, [0.0; 3], 0.0);
    let (mut first, mut is_one_colour) = (None, true);
    parts.for_each(|(pixel, share)| {
        is_one_colour &= *first.get_or_insert(pixel) == pixel;
        let share = share * f32::from(pixel[3]);
        sums.iter_mut().zip(pixel).for_each(|(sum, level)| *sum += share * lights[usize::from(level)]);
        cover += share;
    });
    first.filter(|_| is_one_colour).unwrap_or_else(|| {
        let [r, g, b] = sums.map(|sum| level_of(sum / cover));
        [r, g, b, (cover + 0.5) as u8]
    })
}

impl Crt {
    /// `frame` on the tube, `scale` times as large. Clear pixels are dark.
    pub fn apply(&self, frame: &RgbaImage, scale: u32) -> RgbaImage {
        let source = UVec2::from(frame.dimensions());
        Enlarger::new(Some(*self), source, source * scale).picture(frame)
    }
}
