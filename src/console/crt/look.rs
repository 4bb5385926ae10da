//! What a tube does to light at one point of its face. `crt.wgsl` has the same functions.
//!
//! The beam and the mask move light about without adding or losing any. Each is made of a few waves, and a wave too
//! fine for the picture's pixels is left out, so flat colour keeps its brightness and has nothing to beat against.

use glam::{UVec2, Vec2};

use super::light::{mix, saturate};
use super::preset::{Crt, Preset};

/// How much of the pattern is gone at full brightness, where the beam is so wide that lines almost merge.
const WIDENING: f32 = 0.92;
/// The same for the beam of a colour tube that is seen from close by, where lines show even in white.
const CLOSE_WIDENING: f32 = 0.84;
/// The share of the light that is scattered, at the strongest glow.
const MOST_GLOW: f32 = 0.25;
const MOST_BULGE: f32 = 0.05;
/// The radius of the corners at the strongest curvature, as a share of the picture's shorter side.
const MOST_ROUNDING: f32 = 0.06;
const MOST_VIGNETTE: f32 = 0.4;
/// The mean of [`Optics::shade`]'s falloff over the picture, which is given back to keep the mean light.
const MEAN_FALLOFF: f32 = 7.0 / 45.0;
/// A bulge leaves the picture's edges dark. This much light is given back for it, which is too little to burn whites.
const BULGE_GAIN: f32 = 0.2;
/// Below this zoom, a pattern that followed the source would beat against the pixels, so it follows the pixels.
const LEAST_FOLLOWING_ZOOM: f32 = 2.5;

/// The pattern of the phosphors.
#[derive(Clone, Copy, PartialEq)]
pub enum Mask {
    /// Stripes from top to bottom, three to a source pixel.
    Grille,
    /// The same stripes, cut into slots that are staggered from one triad to the next.
    Slots,
    /// Dots in triangles: two rows to a line, and a triad to two source pixels.
    Dots,
}

/// What reaches the gun.
#[derive(Clone, Copy, PartialEq)]
pub enum Signal {
    Rgb,
    Composite,
    /// Brightness alone, for the one amber phosphor.
    Mono,
}

/// Which way a target counts its rows.
#[derive(Clone, Copy)]
pub enum RowOrder {
    FromTop,
    #[cfg_attr(not(target_family = "wasm"), allow(dead_code, reason = "only WebGL's canvas does"))]
    FromBottom,
}

/// A tube's knobs as the arithmetic uses them, for one source at one zoom.
#[derive(Clone, Copy)]
pub struct Optics {
    /// The size of the source, in its pixels.
    pub source: Vec2,
    /// How many of the picture's pixels one of the source's takes.
    pub zoom: f32,
    pub signal: Signal,
    pub mask: Mask,
    /// How fast one source pixel gives way to the next, across and down. At 1 it takes a whole pixel.
    pub sharpness: Vec2,
    /// Glow is worked out on squares of this many source pixels a side. Halation's is odd, so that its slopes meet
    /// at the centres of pixels, and it can be read between them as the shader reads it between blocks.
    pub block: usize,
    /// The share of the light that is scattered before the beam and the mask.
    pub bloom: f32,
    /// The share of the light that is scattered after them, in the glass.
    pub halation: f32,
    pub bulge: f32,
    pub vignette: f32,
    /// The radius of the corners, in source pixels.
    rounding: f32,
    beam: f32,
    /// The share of a line by which the beam is raised, to centre the gap between lines on a row of pixels.
    lift: f32,
    grille: f32,
    /// How much faster the mask must fade as light grows, for its brightest point to stay under white.
    excess: f32,
    /// How much of a pattern's second wave there is room for, and how much of its third and fourth.
    detail: [f32; 2],
    /// The same across the mask, where dots are twice as far apart as stripes.
    mask_detail: [f32; 2],
}

impl Optics {
    pub fn new(crt: Crt, source: UVec2, zoom: f32) -> Self {
        let detail_at = |pitch: f32| [saturate((pitch - 4.5) / 1.5), saturate((pitch - 8.5) / 3.0)];
        let (detail, follows) = (detail_at(zoom), zoom >= LEAST_FOLLOWING_ZOOM);
        let (signal, mask, sharpness) = match crt.preset {
            Preset::Monitor => (Signal::Rgb, Mask::Grille, Vec2::new(3.0, zoom)),
            Preset::Arcade => (Signal::Rgb, Mask::Slots, Vec2::new(1.5, 2.0)),
            // Its signal is soft already, so the slope from pixel to pixel shows only from close by.
            Preset::Television => (Signal::Composite, Mask::Dots, Vec2::new(mix(3.0, 1.6, detail[0]), zoom)),
            Preset::Amber => (Signal::Mono, Mask::Grille, Vec2::new(1.3, 2.0)),
        };
        let has_halation = matches!(crt.preset, Preset::Arcade | Preset::Amber);
        // A closer photograph shows deeper gaps between the lines, and between the phosphors.
        let (beam, grille) = match zoom {
            ..1.5 => (0.0, 0.0),
            ..LEAST_FOLLOWING_ZOOM => (1.0, 0.5),
            _ => (
                saturate(zoom / 3.0) + 0.3 * detail[0],
                saturate(zoom / 3.0) + 0.7 * detail[0] + 0.4 * detail[1],
            ),
        };
        let deepened = |knob: f32, depth: f32| match saturate(knob) {
            knob if depth <= 1.0 => knob * depth,
            knob => 1.0 - libm::powf(1.0 - knob, depth * depth),
        };
        let (glow, curvature) = (saturate(crt.glow) * MOST_GLOW, saturate(crt.curvature));
        let rounding = if crt.preset == Preset::Monitor { 0.0 } else { curvature * MOST_ROUNDING };
        let mut look = Self {
            source: source.as_vec2(),
            zoom,
            signal,
            mask,
            sharpness: sharpness.min(Vec2::splat(zoom)),
            block: if has_halation { 5 } else { 2 },
            bloom: if has_halation { 0.0 } else { glow },
            halation: if has_halation { glow } else { 0.0 },
            bulge: crt.bulge(),
            vignette: saturate(crt.vignette) * MOST_VIGNETTE,
            rounding: rounding * source.min_element() as f32,
            beam: deepened(crt.scanlines, beam),
            lift: if zoom < 4.5 { 0.5 / if follows { zoom } else { 2.0 } } else { 0.0 },
            grille: deepened(crt.grille, grille),
            excess: 0.0,
            detail,
            mask_detail: if mask == Mask::Dots { detail_at(2.0 * zoom) } else { detail },
        };
        let brightest = look.grille * (look.pattern(1.0, -1.0).max(look.pattern(1.0, 1.0)) - 1.0);
        look.excess = mix((brightest - 1.0).max(0.0), brightest * brightest / 3.0, detail[0]);
        look
    }

    #[inline(always)]
    pub fn with_mask(self, mask: Mask) -> Self {
        Self { mask, ..self }
    }

    /// The shader's `Optics`, for a picture in the middle of a target of that size.
    pub fn uniforms(&self, target: Vec2, rows: RowOrder) -> Vec<f32> {
        let margin = ((target - self.source * self.zoom) / 2.0 + 0.001).floor();
        let (corner, downward) = match rows {
            RowOrder::FromTop => (margin, 1.0),
            RowOrder::FromBottom => (margin.with_y(target.y - margin.y), -1.0),
        };
        let Self { zoom, bloom, halation, bulge, vignette, rounding, beam, lift, grille, excess, .. } = *self;
        let pairs = [corner.into(), self.source.into(), self.sharpness.into(), self.detail, self.mask_detail];
        let kinds = [self.signal as u8, self.mask as u8, self.block as u8].map(f32::from);
        let amounts =
            [downward, zoom, bloom, halation, bulge, vignette, rounding, beam, lift, grille, excess];
        [pairs.as_flattened(), &kinds, &amounts].concat()
    }

    /// The place in the source that a point of the picture shows through the curved glass.
    #[inline(always)]
    pub fn shown_at(&self, x: f32, y: f32) -> (f32, f32) {
        let (x, y) = (x / self.zoom, y / self.zoom);
        let (half_x, half_y) = (self.source.x / 2.0, self.source.y / 2.0);
        let (across, down) = (x / half_x - 1.0, y / half_y - 1.0);
        (x + half_x * across * self.bulge * down * down, y + half_y * down * self.bulge * across * across)
    }

    /// The vignette and the edge of the glass, at a place in the source.
    #[inline(always)]
    pub fn shade(&self, x: f32, y: f32) -> f32 {
        let (half_x, half_y) = (self.source.x / 2.0, self.source.y / 2.0);
        let (x, y) = ((x - half_x).abs(), (y - half_y).abs());
        let (over_x, over_y) = (x - half_x + self.rounding, y - half_y + self.rounding);
        let beyond = if over_x > 0.0 && over_y > 0.0 {
            (over_x * over_x + over_y * over_y).sqrt()
        } else if over_x > over_y {
            over_x
        } else {
            over_y
        };
        let inside = saturate((self.rounding - beyond) * self.zoom + 0.5);
        let distance = (x * x) / (half_x * half_x) + (y * y) / (half_y * half_y);
        inside * (1.0 + BULGE_GAIN * self.bulge + self.vignette * (MEAN_FALLOFF - distance * distance / 4.0))
    }

    /// How much of the later of two source pixels shows, `between` 0 and 1 of the way from one's centre to the other's.
    #[inline(always)]
    pub fn share(between: f32, sharpness: f32) -> f32 {
        let share = saturate((between - 0.5) * sharpness + 0.5);
        share * share * (3.0 - 2.0 * share)
    }

    /// The beam's wave, and the mask's for one channel, at the picture's point `pixel`, which shows `at`.
    #[inline(always)]
    pub fn waves(&self, channel: usize, pixel: (f32, f32), at: (f32, f32)) -> Waves {
        let follows = self.zoom >= LEAST_FOLLOWING_ZOOM;
        let (x, y) = if follows { at } else { (pixel.0 / 3.0, pixel.1 / 2.0) };
        let line = y + self.lift;
        let spacing = if self.mask == Mask::Dots { 2.0 / 3.0 } else { 1.0 / 3.0 };
        let aside = if self.signal == Signal::Mono { 0.0 } else { (channel as f32 - 1.0) * spacing };
        let across = cosine((x - 0.5 - aside) / 2.0);
        let down = cosine(if follows { line } else { line / 2.0 } - 0.25);
        Waves { beam: -cosine(line), mask: self.grille * (self.pattern(across, down) - 1.0) }
    }

    /// The mask, whose mean is 1. `across` is a wave of two source pixels, and `down` a wave of one line.
    #[inline(always)]
    fn pattern(&self, across: f32, down: f32) -> f32 {
        let stripe = pulse(2.0 * across * across - 1.0, self.mask_detail);
        match self.mask {
            Mask::Grille => stripe,
            Mask::Slots => stripe * mix(self.slot(-down), self.slot(down), 0.5 + 0.5 * across),
            Mask::Dots => (self.spot(across, down) + self.spot(-across, -down)) / 2.0,
        }
    }

    /// A column of slots, which has a dark bridge on each crest of `down`.
    #[inline(always)]
    fn slot(&self, down: f32) -> f32 {
        let depth = mix(0.7, 1.0, self.detail[0]) / pulse(1.0, self.detail);
        (1.0 - depth * pulse(down, self.detail)) * (1.0 / (1.0 - depth))
    }

    /// Every other row of dots. From close by they are narrowed, which makes them round.
    #[inline(always)]
    fn spot(&self, across: f32, down: f32) -> f32 {
        let squared = (1.0 + across) * (1.0 + across);
        let narrow = (squared * squared) * (squared * squared) * (128.0 / 6435.0);
        mix(pulse(across, self.mask_detail), narrow, self.detail[0]) * (1.0 + down)
    }

    /// What the beam and the mask make of `light`. Both fade as it brightens, so that little is lost over white.
    #[inline(always)]
    pub fn lit(&self, light: f32, Waves { beam, mask }: Waves) -> f32 {
        let widening =
            mix(WIDENING, CLOSE_WIDENING, if self.signal == Signal::Mono { 0.0 } else { self.detail[0] });
        let narrowness = self.beam * saturate(1.0 - widening * light);
        let overtone = self.detail[0] * narrowness * narrowness * (1.0 / 3.0);
        let scanned = light * (1.0 + (narrowness + overtone) * beam + overtone * (2.0 * beam * beam - 1.0));
        // From close by, the mask fades with the square of the light, or a haze would lie between dim phosphors.
        let fading = self.excess * scanned * mix(1.0, scanned, self.detail[0]);
        scanned * (1.0 + mask * saturate(1.0 - WIDENING * scanned) / (1.0 + fading))
    }
}

/// How a point lies in the tube's patterns.
#[derive(Clone, Copy)]
pub struct Waves {
    /// It is 1 along the middle of a line, and -1 between lines.
    pub beam: f32,
    /// The share by which the mask raises or lowers dim light.
    pub mask: f32,
}

impl Crt {
    fn bulge(&self) -> f32 {
        saturate(self.curvature) * MOST_BULGE
    }

    /// The place in a frame of the size `source` that shows where `place` would on flat glass.
    pub(crate) fn behind_glass(&self, place: Vec2, source: UVec2) -> Vec2 {
        Optics::new(*self, source, 1.0).shown_at(place.x, place.y).into()
    }
}

/// The amber phosphor's colour at a brightness. Past the most that red can give, it pales as it would on film.
#[inline(always)]
pub fn amber(light: f32) -> [f32; 3] {
    const FULL_RED: f32 = 0.47;
    let (glow, glare) = (saturate(light / FULL_RED), saturate((light - FULL_RED) / (1.0 - FULL_RED)));
    [glow, 0.36 * glow + 0.64 * glare, 0.01 * glow + 0.6 * glare * glare * glare]
}

/// A hump on the crest of `wave`, whose mean is 1. It narrows as there is room for more `detail`.
#[inline(always)]
fn pulse(wave: f32, detail: [f32; 2]) -> f32 {
    let squared = (1.0 + wave) * (1.0 + wave);
    mix(mix(1.0 + wave, squared * (2.0 / 3.0), detail[0]), squared * squared * (8.0 / 35.0), detail[1])
}

/// The cosine of so many turns, to four places. Unlike the library's, it can be vectorised.
#[inline(always)]
fn cosine(turns: f32) -> f32 {
    let to_zero = 0.25 - (turns - (turns + 0.5).floor()).abs();
    let squared = to_zero * to_zero;
    to_zero * (6.281_728 + squared * (-41.131_44 + squared * 74.136_75))
}
