//! The look of a cathode-ray tube, on the CPU. `crt.wgsl` is the same arithmetic for the window.
//!
//! The beam and the grille move light about without adding or losing any, and each is a single wave, so flat
//! colour keeps its brightness and has nothing to beat against the pixels.

mod light;

use std::array::from_fn;
use std::f32::consts::TAU;

use glam::{UVec2, Vec2};
use image::RgbaImage;
use serde::{Deserialize, Serialize};

use self::light::{Encoder, Light, Line, Lines};

/// Has the entry points `corner`, `blur` and `tube`, and takes [`Crt::uniforms`].
pub const SHADER: &str = include_str!("crt.wgsl");

/// How fast one source pixel gives way to the next. At 1 it would be a plain linear blend.
const SHARPNESS: f32 = 2.2;
/// How much of the pattern is gone at full brightness, where the beam is so wide that lines almost merge.
const BLOOM: f32 = 0.92;
/// The share of the light that is scattered, at the strongest glow.
const MOST_GLOW: f32 = 0.25;
const MOST_BULGE: f32 = 0.05;
const MOST_VIGNETTE: f32 = 0.4;
/// The mean of [`Tube::shade`]'s falloff over the picture, which is given back to keep the mean light.
const MEAN_FALLOFF: f32 = 7.0 / 45.0;

/// The strength of each part of the look, from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Crt {
    pub scanlines: f32,
    pub grille: f32,
    pub glow: f32,
    pub curvature: f32,
    pub vignette: f32,
}

impl Default for Crt {
    fn default() -> Self {
        Self { scanlines: 0.7, grille: 0.4, glow: 0.4, curvature: 0.0, vignette: 0.0 }
    }
}

impl Crt {
    /// `source` on the tube, `scale` times as large. Clear pixels are dark.
    pub fn apply(&self, source: &RgbaImage, scale: u32) -> RgbaImage {
        let mut picture = RgbaImage::new(source.width() * scale, source.height() * scale);
        self.render(source, scale, &mut picture);
        picture
    }

    /// [`Self::apply`] into RGBA pixels of the right size.
    pub fn render(&self, source: &RgbaImage, scale: u32, rgba: &mut [u8]) {
        assert_eq!(rgba.len(), source.len() * (scale * scale) as usize, "the buffer must fit the scale");
        if rgba.is_empty() {
            return;
        }
        let tube = self.tube(scale);
        let rows = rgba.as_chunks_mut().0.chunks_mut((source.width() * scale) as usize);
        if tube.bulge == 0.0 && tube.vignette == 0.0 {
            tube.flat(source, rows);
        } else {
            tube.curved(source, rows);
        }
    }

    /// The shader's `Tube`, for a picture whose corner is at the pixel `corner` of the window.
    pub fn uniforms(&self, scale: u32, corner: Vec2) -> [f32; 12] {
        let Tube { scale, drop, beam, grille, glow, bulge, vignette } = self.tube(scale);
        [corner.x, corner.y, scale, drop, beam, grille, glow, bulge, vignette, SHARPNESS, BLOOM, MEAN_FALLOFF]
    }

    fn tube(&self, scale: u32) -> Tube {
        let unit = |strength: f32| strength.clamp(0.0, 1.0);
        // A wave needs two pixels, and three if it is bent; with fewer it is left out rather than aliased.
        let has_lines = scale >= if self.curvature > 0.0 { 3 } else { 2 };
        Tube {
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

/// The settings as the arithmetic uses them, at one scale.
#[derive(Clone, Copy)]
struct Tube {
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
struct Between {
    first: usize,
    second: usize,
    /// The share of the second.
    share: f32,
}

impl Between {
    fn at(position: f32, count: usize) -> Self {
        let first = (position - 0.5).floor();
        let index = |index: f32| (index as usize).min(count - 1);
        let share = ((position - first - 1.0) * SHARPNESS + 0.5).clamp(0.0, 1.0);
        Self { first: index(first), second: index(first + 1.0), share }
    }
}

#[inline(always)]
fn mix(a: Light, b: Light, share: f32) -> Light {
    from_fn(|channel| a[channel] + (b[channel] - a[channel]) * share)
}

/// Raises or lowers each channel by `wave` of itself, and less so the brighter it is.
#[inline(always)]
fn ripple(light: Light, wave: Light) -> Light {
    from_fn(|channel| light[channel] * (1.0 + wave[channel] * (1.0 - BLOOM * light[channel])))
}

impl Tube {
    /// The beam's wave at height `y` in the source: its crest runs along the middle of each line.
    fn beam_at(self, y: f32) -> f32 {
        -self.beam * libm::cosf(TAU * y.fract())
    }

    /// The grille's wave in an output column: red, green and blue stripes in turn.
    fn grille_at(self, column: usize) -> Light {
        from_fn(|channel| if channel == column % 3 { self.grille } else { -self.grille / 2.0 })
    }

    /// The light in one source column, `share` of the way from one line to the next.
    #[inline(always)]
    fn scanned(self, lines: [&Line; 2], x: usize, share: f32, beam: f32) -> Light {
        let [(light_above, glow_above), (light_below, glow_below)] = lines.map(|line| line[x]);
        mix(
            ripple(mix(light_above, light_below, share), [beam; 4]),
            mix(glow_above, glow_below, share),
            self.glow,
        )
    }

    /// Every output row lies between two source lines, so only those two are held.
    fn flat<'a>(self, source: &RgbaImage, rows: impl Iterator<Item = &'a mut [[u8; 4]]>) {
        let (width, scale) = (source.width() as usize, self.scale as usize);
        let column = |x| (Between::at((x as f32 + 0.5) / self.scale, width), self.grille_at(x));
        let columns: Vec<_> = (0..width * scale).map(column).collect();
        let (mut lines, encoder) = (Lines::new(source), Encoder::new());
        let mut held = [lines.line(0), lines.line(1)];
        let (mut top, mut scan) = (0, vec![Light::default(); width]);
        for (y, row) in rows.enumerate() {
            let y = (y as f32 + 0.5 + self.drop) / self.scale;
            let (down, beam) = (Between::at(y, source.height() as usize), self.beam_at(y));
            while top < down.first {
                top += 1;
                held.swap(0, 1);
                held[1] = lines.line(top + 1);
            }
            let pair = [&held[0], &held[down.second - down.first]];
            for (x, light) in scan.iter_mut().enumerate() {
                *light = self.scanned(pair, x, down.share, beam);
            }
            for (pixel, (across, grille)) in row.iter_mut().zip(&columns) {
                *pixel = encoder
                    .encode(ripple(mix(scan[across.first], scan[across.second], across.share), *grille));
            }
        }
    }

    fn curved<'a>(self, source: &RgbaImage, rows: impl Iterator<Item = &'a mut [[u8; 4]]>) {
        let (mut lines, encoder) = (Lines::new(source), Encoder::new());
        let lines: Vec<_> = (0..source.height() as usize).map(|y| lines.line(y)).collect();
        let size = UVec2::from(source.dimensions()).as_vec2();
        let half = size * self.scale / 2.0;
        for (y, row) in rows.enumerate() {
            for (x, pixel) in row.iter_mut().enumerate() {
                let flat = (Vec2::new(x as f32, y as f32) + 0.5) / half - 1.0;
                let bent = flat * (1.0 + self.bulge * Vec2::new(flat.y * flat.y, flat.x * flat.x));
                let at = ((bent + 1.0) * half + Vec2::new(0.0, self.drop)) / self.scale;
                let (across, down) = (Between::at(at.x, size.x as usize), Between::at(at.y, lines.len()));
                let (pair, beam) = ([&lines[down.first], &lines[down.second]], self.beam_at(at.y));
                let [left, right] =
                    [across.first, across.second].map(|x| self.scanned(pair, x, down.share, beam));
                let light = mix(left, right, across.share).map(|level| level * self.shade(bent, half));
                *pixel = encoder.encode(ripple(light, self.grille_at(x)));
            }
        }
    }

    /// The vignette, and the glass's edge smoothed over one output pixel. `bent` runs from -1 to 1.
    fn shade(self, bent: Vec2, half: Vec2) -> f32 {
        let inside = ((1.0 - bent.abs()) * half + 0.5).clamp(Vec2::ZERO, Vec2::ONE);
        let falloff = bent.length_squared() * bent.length_squared() / 4.0;
        inside.x * inside.y * (1.0 + self.vignette * (MEAN_FALLOFF - falloff))
    }
}

#[cfg(test)]
mod tests;
