//! The look of a cathode-ray tube, on the CPU. `crt.wgsl` is the same arithmetic for the window.
//!
//! The beam and the grille move light about without adding or losing any, and each is a single wave, so flat
//! colour keeps its brightness and has nothing to beat against the pixels.

mod afterglow;
mod light;
mod preset;

use std::array::from_fn;
use std::f32::consts::TAU;
use std::slice::ChunksMut;

use glam::{UVec2, Vec2, Vec2Swizzles};
use image::RgbaImage;

pub use self::afterglow::Afterglow;
use self::light::{CHANNELS, Encoder, LightKey, Lines, ScanLine, repeat_ends};
pub use self::preset::{Crt, Preset, Tubes};
use super::vectors::widest;

/// Has the entry points `corner`, `blur` and `tube`, and takes [`Crt::uniforms`].
pub(crate) const SHADER: &str = include_str!("crt.wgsl");

/// How fast one source pixel gives way to the next. At 1 it would be a plain linear blend.
const SHARPNESS: f32 = 3.0;
/// How much of the pattern is gone at full brightness, where the beam is so wide that lines almost merge.
const BLOOM: f32 = 0.92;
/// The share of the light that is scattered, at the strongest glow.
const MOST_GLOW: f32 = 0.25;
const MOST_BULGE: f32 = 0.05;
const MOST_VIGNETTE: f32 = 0.4;
/// The mean of [`Look::shade`]'s falloff over the picture, which is given back to keep the mean light.
const MEAN_FALLOFF: f32 = 7.0 / 45.0;

impl Crt {
    /// [`Self::apply`] into RGBA pixels of the right size.
    pub fn render(&self, source: &RgbaImage, scale: u32, rgba: &mut [u8]) {
        assert_eq!(rgba.len(), source.len() * (scale * scale) as usize, "the buffer must fit the scale");
        self.render_band(source, scale, 0, rgba);
    }

    /// Fills `rgba` with whole rows of [`Self::apply`]'s picture, from `first_row` down.
    pub(crate) fn render_band(&self, source: &RgbaImage, scale: u32, first_row: u32, rgba: &mut [u8]) {
        if rgba.is_empty() {
            return;
        }
        let tube = self.tube(scale);
        let rows = rgba.as_chunks_mut().0.chunks_mut((source.width() * scale) as usize);
        if tube.bulge == 0.0 && tube.vignette == 0.0 {
            widest(
                #[inline(always)]
                || tube.flat(source, first_row as usize, rows),
            );
        } else {
            tube.curved(source, first_row as usize, rows);
        }
    }

    /// The shader's `Tube` with its padding, for a picture whose corner is at the pixel `corner` of the window.
    pub(crate) fn uniforms(&self, zoom: f32, corner: Vec2) -> Vec<f32> {
        let Look { scale, drop, beam, grille, glow, bulge, vignette } = self.tube(zoom.round() as u32);
        let look = [scale, drop, beam, grille, glow, bulge, vignette, SHARPNESS, BLOOM, MEAN_FALLOFF, zoom];
        [&corner.to_array()[..], &look, &[0.0; 3]].concat()
    }

    fn tube(&self, scale: u32) -> Look {
        let unit = |strength: f32| strength.clamp(0.0, 1.0);
        // A wave needs two pixels, and three if it is bent; with fewer it is left out rather than aliased.
        let has_lines = scale >= if self.curvature > 0.0 { 3 } else { 2 };
        Look {
            scale: scale as f32,
            drop: if has_lines { 0.5 } else { 0.0 },
            beam: if has_lines { unit(self.scanlines) } else { 0.0 },
            grille: unit(self.grille) * unit((scale as f32 - 1.0) / 2.0),
            glow: unit(self.glow) * MOST_GLOW,
            bulge: unit(self.curvature) * MOST_BULGE,
            vignette: unit(self.vignette) * MOST_VIGNETTE,
        }
    }
}

/// A tube that shows frames of one size on a face of another.
pub(super) struct Tube {
    crt: Crt,
    scale: u32,
    face: UVec2,
}

impl Tube {
    pub fn new(crt: Crt, source: UVec2, face: UVec2) -> Self {
        Self { crt, scale: face.y.div_ceil(source.y), face }
    }

    pub fn draw(&self, frame: &RgbaImage, first_row: usize, rows: &mut [&mut [[u8; 4]]]) {
        let size = UVec2::from(frame.dimensions()) * self.scale;
        if size == self.face {
            let mut band = vec![0; size.x as usize * 4 * rows.len()];
            self.crt.render_band(frame, self.scale, first_row as u32, &mut band);
            let drawn = band.as_chunks().0.chunks(size.x as usize);
            return rows.iter_mut().zip(drawn).for_each(|(row, drawn)| row.copy_from_slice(drawn));
        }
        let mut band = vec![0; size.x as usize * 4];
        for (y, row) in (first_row as u32..).zip(rows) {
            self.crt.render_band(frame, self.scale, y * size.y / self.face.y, &mut band);
            for (x, pixel) in row.iter_mut().enumerate() {
                *pixel = band.as_chunks().0[x * size.x as usize / self.face.x as usize];
            }
        }
    }
}

/// The settings as the arithmetic uses them, at one scale.
#[derive(Clone, Copy)]
struct Look {
    scale: f32,
    /// Output pixels by which the picture is sampled lower, to centre the gap between lines on a row of pixels.
    drop: f32,
    beam: f32,
    grille: f32,
    glow: f32,
    bulge: f32,
    vignette: f32,
}

/// A place between two source pixels.
#[derive(Clone, Copy)]
struct Interpolation {
    first: usize,
    second: usize,
    /// How much of the second pixel is mixed in, from 0 to 1.
    share: f32,
}

impl Interpolation {
    fn at(position: f32, count: usize) -> Self {
        let first = (position - 0.5).floor();
        let index = |index: f32| (index as usize).min(count - 1);
        let share = ((position - first - 1.0) * SHARPNESS + 0.5).clamp(0.0, 1.0);
        Self { first: index(first), second: index(first + 1.0), share }
    }
}

#[inline(always)]
fn mix(a: f32, b: f32, share: f32) -> f32 {
    a + (b - a) * share
}

/// Raises or lowers light by `wave` of itself, and less so the brighter it is.
#[inline(always)]
fn ripple(light: f32, wave: f32) -> f32 {
    light * (1.0 + wave - BLOOM * wave * light)
}

/// Writes a row at the usual scale of 3, where each source pixel is one stripe of each colour and none of them
/// is near enough to its edge to blend with the next.
#[inline(always)]
fn write_triads(scan: &[f32], keys: &mut [LightKey], encoder: &Encoder, row: &mut [[u8; 4]]) {
    for (key, &light) in keys.iter_mut().zip(scan) {
        *key = LightKey::new(light);
    }
    let (red, green, blue) = (encoder.column(0), encoder.column(1), encoder.column(2));
    for (triad, keys) in row.as_chunks_mut().0.iter_mut().zip(keys.as_chunks().0) {
        *triad = [red(keys), green(keys), blue(keys)];
    }
}

impl Look {
    /// The beam's wave at height `y` in the source: its crest runs along the middle of each line.
    fn beam_at(self, y: f32) -> f32 {
        -self.beam * libm::cosf(TAU * y.fract())
    }

    fn encoder(self) -> Encoder {
        Encoder::new(|light, on_own_stripe| {
            ripple(light, self.grille * if on_own_stripe { 1.0 } else { -0.5 })
        })
    }

    /// The light `share` of the way from one line to the next, given each one's own light and its glow.
    #[inline(always)]
    fn scanned(self, light: [f32; 2], glow: [f32; 2], share: f32, beam: f32) -> f32 {
        mix(ripple(mix(light[0], light[1], share), beam), mix(glow[0], glow[1], share), self.glow)
    }

    /// Every output row lies between two source lines, so only those two are held.
    #[inline(always)]
    fn flat(self, source: &RgbaImage, first_row: usize, rows: ChunksMut<[u8; 4]>) {
        let (width, scale) = (source.width() as usize, self.scale as usize);
        let length = width * CHANNELS;
        let height_of = |row: usize| (row as f32 + 0.5 + self.drop) / self.scale;
        let mut top = Interpolation::at(height_of(first_row), source.height() as usize).first;
        let (mut lines, encoder) = (Lines::starting_at(source, top), self.encoder());
        let mut held = [ScanLine::dark(width), ScanLine::dark(width)];
        lines.read_next(&mut held[0]);
        lines.read_next(&mut held[1]);
        let (mut scan, mut keys) = (vec![0.0; length + 2 * CHANNELS], vec![LightKey::default(); length]);
        for (y, row) in (first_row..).zip(rows) {
            let y = height_of(y);
            let down = Interpolation::at(y, source.height() as usize);
            if top < down.first {
                top += 1;
                held.swap(0, 1);
                lines.read_next(&mut held[1]);
            }
            let pair = [&held[0], &held[down.second - down.first]];
            self.scan_row(pair, down.share, self.beam_at(y), &mut scan[CHANNELS..][..length]);
            if scale == CHANNELS {
                write_triads(&scan[CHANNELS..], &mut keys, &encoder, row);
            } else {
                repeat_ends(&mut scan, 1);
                self.write_blended(&scan, &mut keys, &encoder, row);
            }
        }
    }

    /// Writes a row from a scan that has a pixel's margin at each end. The output columns that lie alike within
    /// their source pixels are worked out together.
    #[inline(always)]
    fn write_blended(self, scan: &[f32], keys: &mut [LightKey], encoder: &Encoder, row: &mut [[u8; 4]]) {
        let scale = self.scale as usize;
        for phase in 0..scale {
            let across = Interpolation::at(1.0 + (phase as f32 + 0.5) / self.scale, 3);
            let neighbours = scan[across.first * CHANNELS..].iter().zip(&scan[across.second * CHANNELS..]);
            for (key, (&left, &right)) in keys.iter_mut().zip(neighbours) {
                *key = LightKey::new(mix(left, right, across.share));
            }
            let keys = keys.as_chunks().0;
            // Every third of these columns is on the same stripe of the grille.
            for first in 0..CHANNELS.min(keys.len()) {
                let encode = encoder.column(first * scale + phase);
                let pixels = row[first * scale + phase..].iter_mut().step_by(CHANNELS * scale);
                pixels
                    .zip(keys[first..].iter().step_by(CHANNELS))
                    .for_each(|(pixel, keys)| *pixel = encode(keys));
            }
        }
    }

    #[inline(always)]
    fn scan_row(self, [above, below]: [&ScanLine; 2], share: f32, beam: f32, scan: &mut [f32]) {
        let (lights, glows) = (above.light.iter().zip(&below.light), above.glow.iter().zip(&below.glow));
        for ((scanned, light), glow) in scan.iter_mut().zip(lights).zip(glows) {
            *scanned = self.scanned([*light.0, *light.1], [*glow.0, *glow.1], share, beam);
        }
    }

    /// A bent row crosses many source lines, so all those that the band crosses are held.
    fn curved(self, source: &RgbaImage, first_row: usize, rows: ChunksMut<[u8; 4]>) {
        let size = UVec2::from(source.dimensions());
        let (half, height) = (size.as_vec2() * self.scale / 2.0, size.y as usize);
        let straight = |x: usize, y: usize| (Vec2::new(x as f32, y as f32) + 0.5) / half - 1.0;
        // A row bends least in the middle, and most at its ends.
        let reach = |y: usize| {
            [0.0, 1.0]
                .map(|x| Interpolation::at(self.sampled(self.bent(straight(0, y).with_x(x)), half).y, height))
        };
        let ([middle, end], [last_middle, last_end]) = (reach(first_row), reach(first_row + rows.len() - 1));
        let (top, bottom) = (middle.first.min(end.first), last_middle.second.max(last_end.second));
        let (mut reader, encoder) = (Lines::starting_at(source, top), self.encoder());
        let mut lines = vec![ScanLine::dark(size.x as usize); bottom - top + 1];
        lines.iter_mut().for_each(|line| reader.read_next(line));
        for (y, row) in (first_row..).zip(rows) {
            for (x, pixel) in row.iter_mut().enumerate() {
                let bent = self.bent(straight(x, y));
                let at = self.sampled(bent, half);
                let (across, down) =
                    (Interpolation::at(at.x, size.x as usize), Interpolation::at(at.y, height));
                let (pair, beam) = ([down.first, down.second].map(|y| &lines[y - top]), self.beam_at(at.y));
                let scanned = |at: usize| {
                    self.scanned(
                        pair.map(|line| line.light[at]),
                        pair.map(|line| line.glow[at]),
                        down.share,
                        beam,
                    )
                };
                let shade = self.shade(bent, half);
                *pixel = encoder.column(x)(&from_fn(|channel| {
                    let [left, right] =
                        [across.first, across.second].map(|x| scanned(x * CHANNELS + channel));
                    LightKey::new(mix(left, right, across.share) * shade)
                }));
            }
        }
    }

    /// Where the curved glass moves a point. Both run from -1 to 1 across the picture.
    fn bent(self, straight: Vec2) -> Vec2 {
        straight * (1.0 + self.bulge * (straight * straight).yx())
    }

    /// The place in the source that a bent point shows. `half` is half the output's size in pixels.
    fn sampled(self, bent: Vec2, half: Vec2) -> Vec2 {
        ((bent + 1.0) * half + Vec2::new(0.0, self.drop)) / self.scale
    }

    /// The vignette, and the glass's edge smoothed over one output pixel. `bent` runs from -1 to 1.
    fn shade(self, bent: Vec2, half: Vec2) -> f32 {
        let inside = ((1.0 - bent.abs()) * half + 0.5).clamp(Vec2::ZERO, Vec2::ONE);
        let falloff = bent.length_squared() * bent.length_squared() / 4.0;
        inside.x * inside.y * (1.0 + self.vignette * (MEAN_FALLOFF - falloff)).max(0.0)
    }
}

#[cfg(test)]
mod tests;
