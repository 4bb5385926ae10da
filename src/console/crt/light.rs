//! Linear light: into it from a picture's lines, with the glow that each scatters, and back out to sRGB.

use std::array::from_fn;

use image::RgbaImage;

/// Light is kept as red, green and blue in turn, in plain slices that the compiler can vectorise.
pub const CHANNELS: usize = 3;

/// The blur along each axis. `crt.wgsl` has the same.
const KERNEL: [f32; TAPS] = [0.0625, 0.125, 0.1875, 0.25, 0.1875, 0.125, 0.0625];
const TAPS: usize = 7;
const REACH: usize = TAPS / 2;

pub fn linear(level: u8) -> f32 {
    let level = f32::from(level) / 255.0;
    if level <= 0.04045 { level / 12.92 } else { libm::powf((level + 0.055) / 1.055, 2.4) }
}

/// The sRGB level of some light.
pub fn level_of(light: f32) -> u8 {
    let level =
        if light <= 0.003_130_8 { light * 12.92 } else { 1.055 * libm::powf(light, 1.0 / 2.4) - 0.055 };
    (level * 255.0).round() as u8
}

/// How much red, green and blue light each count towards brightness.
pub const LUMINANCE: [f32; 3] = [0.2126, 0.7152, 0.0722];

/// A source line's own light, and the blurred light round it.
#[derive(Clone)]
pub struct ScanLine {
    pub light: Vec<f32>,
    pub glow: Vec<f32>,
}

impl ScanLine {
    pub fn dark(width: usize) -> Self {
        Self { light: vec![0.0; width * CHANNELS], glow: vec![0.0; width * CHANNELS] }
    }
}

/// Fills the `margin` pixels at each end of `line` with copies of the nearest pixel inside.
pub fn repeat_ends(line: &mut [f32], margin: usize) {
    let pixels = line.as_chunks_mut::<CHANNELS>().0;
    let end = pixels.len() - margin;
    let (first, last) = (pixels[margin], pixels[end - 1]);
    pixels[..margin].fill(first);
    pixels[end..].fill(last);
}

/// Reads a picture's lines downwards, holding only as many as the blur reaches. Beyond its edges the
/// picture repeats them.
pub struct Lines<'a> {
    source: &'a RgbaImage,
    linear: [f32; 256],
    /// The lines round the one last read.
    near: [Vec<f32>; TAPS],
    /// The next line to go into `near`, counted from [`REACH`] lines above the picture.
    decoded: usize,
    /// The last line blurred from top to bottom only, with margins for the blur across.
    down: Vec<f32>,
}

impl<'a> Lines<'a> {
    /// The first line to be read will be the line `first`.
    pub fn starting_at(source: &'a RgbaImage, first: usize) -> Self {
        let line = |margin| vec![0.0; (source.width() as usize + 2 * margin) * CHANNELS];
        let linear = from_fn(|level| linear(level as u8));
        let mut lines =
            Self { source, linear, near: from_fn(|_| line(0)), decoded: first, down: line(REACH) };
        (1..TAPS).for_each(|_| lines.decode());
        lines
    }

    #[inline(always)]
    pub fn read_next(&mut self, line: &mut ScanLine) {
        self.decode();
        line.light.copy_from_slice(&self.near[REACH]);
        blur(from_fn(|tap| &self.near[tap][..]), &mut self.down[REACH * CHANNELS..][..line.glow.len()]);
        repeat_ends(&mut self.down, REACH);
        blur(from_fn(|tap| &self.down[tap * CHANNELS..]), &mut line.glow);
    }

    fn decode(&mut self) {
        let (width, height) = (self.source.width() as usize, self.source.height() as usize);
        let y = self.decoded.saturating_sub(REACH).min(height - 1);
        let pixels = &self.source.as_chunks::<4>().0[y * width..][..width];
        self.near.rotate_left(1);
        for (light, &[r, g, b, alpha]) in self.near[TAPS - 1].as_chunks_mut().0.iter_mut().zip(pixels) {
            *light = [r, g, b].map(|level| self.linear[usize::from(level)]);
            if alpha < u8::MAX {
                *light = light.map(|level| level * f32::from(alpha) / 255.0);
            }
        }
        self.decoded += 1;
    }
}

#[inline(always)]
fn blur(taps: [&[f32]; TAPS], blurred: &mut [f32]) {
    let taps: [&[f32]; TAPS] = from_fn(|tap| &taps[tap][..blurred.len()]);
    for (x, sum) in blurred.iter_mut().enumerate() {
        let pair = |tap: usize| (taps[tap][x] + taps[TAPS - 1 - tap][x]) * KERNEL[tap];
        *sum = pair(0) + pair(1) + pair(2) + taps[REACH][x] * KERNEL[REACH];
    }
}

/// Light is looked up by the top 16 bits of its float, after adding this. The steps are then even near black and
/// grow with brightness, as sRGB's do, and the tables fit the processor's nearest cache.
const PEDESTAL: f32 = 1.0 / 32.0;
const KEYS: usize = 1 << u16::BITS;
/// How many keys there are from black to twice white. Each table uses only these, so the tables overlap.
const USED_KEYS: usize = 6 * 128;

const ENTRIES: usize = KEYS + 2 * CHANNELS * USED_KEYS;

/// An amount of light, ready to be looked up.
#[derive(Clone, Copy, Default)]
pub struct LightKey(u32);

impl LightKey {
    #[inline(always)]
    pub fn new(light: f32) -> Self {
        Self((light + PEDESTAL).to_bits().wrapping_add(1 << (u16::BITS - 1)) >> u16::BITS)
    }

    fn light(index: usize) -> f32 {
        f32::from_bits((index as u32) << u16::BITS) - PEDESTAL
    }
}

/// Turns light into sRGB by table, passing it through the grille on the way. Each channel has one table for light
/// on a stripe of its own colour and one for light on another, and holds its levels ready in their byte.
pub struct Encoder(Box<[u32; ENTRIES]>);

impl Encoder {
    pub fn new(grille: impl Fn(f32, bool) -> f32) -> Self {
        let between: [f32; 255] = from_fn(|level| (linear(level as u8) + linear(level as u8 + 1)) / 2.0);
        let mut tables = vec![0; ENTRIES];
        for key in (LightKey::new(0.0).0 as usize..).take(USED_KEYS) {
            for on_own_stripe in [false, true] {
                let light = grille(LightKey::light(key), on_own_stripe);
                let level = between.partition_point(|&edge| edge < light) as u32;
                for channel in 0..CHANNELS {
                    tables[Self::start(channel, on_own_stripe) + key] = level << (8 * channel) | 0xff00_0000;
                }
            }
        }
        Self(tables.try_into().expect("the tables were made at their full length"))
    }

    fn start(channel: usize, on_own_stripe: bool) -> usize {
        (2 * channel + usize::from(on_own_stripe)) * USED_KEYS
    }

    /// The encoder for one output column. The grille is red, green and blue stripes in turn, each a pixel wide.
    #[inline(always)]
    pub fn column(&self, x: usize) -> impl Fn(&[LightKey; CHANNELS]) -> [u8; 4] {
        let stripe = x % CHANNELS;
        move |keys| {
            let entry = |channel: usize| {
                self.0[Self::start(channel, channel == stripe) + usize::from(keys[channel].0 as u16)]
            };
            (entry(0) | entry(1) | entry(2)).to_le_bytes()
        }
    }
}
