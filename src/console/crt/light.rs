//! Linear light: into it from sRGB and back, and the rows of it that the tubes work on.

use std::array::from_fn;
use std::sync::LazyLock;

/// Red, green and blue.
pub const CHANNELS: usize = 3;
/// How much red, green and blue light each count towards brightness.
pub const LUMINANCE: [f32; CHANNELS] = [0.2126, 0.7152, 0.0722];

/// The light of an sRGB level.
pub fn linear(level: u8) -> f32 {
    let level = f32::from(level) / 255.0;
    if level <= 0.04045 { level / 12.92 } else { libm::powf((level + 0.055) / 1.055, 2.4) }
}

/// The light of an sRGB value from 0 to 1, to a fifth of a level. Unlike a table, it can be vectorised.
#[inline(always)]
pub fn light_of(value: f32) -> f32 {
    const C: [f32; 5] = [-0.135_595, 0.554_308, 0.548_652, 0.029_875_7, 0.001_002_4];
    let curve = (((C[0] * value + C[1]) * value + C[2]) * value + C[3]) * value + C[4];
    if value <= 0.04045 { value * (1.0 / 12.92) } else { curve }
}

/// A pixel's red, green, blue and alpha, each from 0 to 1.
#[inline(always)]
pub fn values_of(pixel: [u8; 4]) -> [f32; 4] {
    let pixel = u32::from_le_bytes(pixel);
    from_fn(|byte| (pixel >> (8 * byte) & 0xff) as i32 as f32 * (1.0 / 255.0))
}

#[inline(always)]
pub fn luminance([red, green, blue]: [f32; CHANNELS]) -> f32 {
    LUMINANCE[0] * red + LUMINANCE[1] * green + LUMINANCE[2] * blue
}

#[inline(always)]
pub fn mix(a: f32, b: f32, share: f32) -> f32 {
    a + (b - a) * share
}

/// Holds a number between 0 and 1.
#[inline(always)]
pub fn saturate(number: f32) -> f32 {
    let number = if number > 0.0 { number } else { 0.0 };
    if number < 1.0 { number } else { 1.0 }
}

/// Light is looked up by the top bits of its float, after adding this. The steps are then even near black and grow
/// with brightness, as sRGB's do, and a table fits the processor's nearest cache.
const PEDESTAL: f32 = 1.0 / 64.0;
const DROPPED_BITS: u32 = 16;
/// The length of a table of light. The keys from black to white take three quarters of it.
pub const KEYS: usize = 1024;

/// Where some light, from 0 to a little over 1, is in a table.
#[inline(always)]
pub fn key_of(light: f32) -> u32 {
    (light + PEDESTAL).to_bits().wrapping_sub(PEDESTAL.to_bits() - (1 << (DROPPED_BITS - 1))) >> DROPPED_BITS
}

/// The light at each key of a table, as far as a little over white.
pub fn keyed_lights() -> impl Iterator<Item = f32> {
    (0..=key_of(1.05)).map(|key| f32::from_bits(PEDESTAL.to_bits() + (key << DROPPED_BITS)) - PEDESTAL)
}

/// The sRGB level at each key.
pub static LEVELS: LazyLock<[u8; KEYS]> = LazyLock::new(|| {
    let between: [f32; 255] = from_fn(|level| (linear(level as u8) + linear(level as u8 + 1)) / 2.0);
    let mut levels = [u8::MAX; KEYS];
    for (level, light) in levels.iter_mut().zip(keyed_lights()) {
        *level = between.partition_point(|&edge| edge < light) as u8;
    }
    levels
});

/// The light of each sRGB level.
pub static LIGHTS: LazyLock<[f32; 256]> = LazyLock::new(|| from_fn(|level| linear(level as u8)));

/// The sRGB level of some light.
pub fn level_of(light: f32) -> u8 {
    LEVELS[key_of(saturate(light)) as usize]
}

/// One channel of a line, with a margin at each end so that a loop can read past them with no test.
#[derive(Clone)]
pub struct LightRow(Vec<f32>);

/// A line's red, green and blue, kept apart so that the compiler can vectorise loops over them.
pub type Line = [LightRow; CHANNELS];

pub fn dark_line(width: usize) -> Line {
    from_fn(|_| LightRow(vec![0.0; width + 2 * LightRow::MARGIN]))
}

impl LightRow {
    const MARGIN: usize = 8;

    #[inline(always)]
    pub fn inside(&self) -> &[f32] {
        &self.0[Self::MARGIN..self.0.len() - Self::MARGIN]
    }

    #[inline(always)]
    pub fn inside_mut(&mut self) -> &mut [f32] {
        let end = self.0.len() - Self::MARGIN;
        &mut self.0[Self::MARGIN..end]
    }

    /// The row from `x` to the end of its margin.
    #[inline(always)]
    pub fn starting_at(&self, x: isize) -> &[f32] {
        &self.0[Self::MARGIN.wrapping_add_signed(x)..]
    }

    /// Fills each margin with the light at that end.
    #[inline(always)]
    pub fn repeat_ends(&mut self) {
        let end = self.0.len() - Self::MARGIN;
        let (first, last) = (self.0[Self::MARGIN], self.0[end - 1]);
        self.0[..Self::MARGIN].fill(first);
        self.0[end..].fill(last);
    }
}

/// Sets each of `sums` to the weighted sum of what is at the same place in each of `rows`.
#[inline(always)]
pub fn weigh<const N: usize>(rows: [&[f32]; N], weights: [f32; N], sums: &mut [f32]) {
    let rows: [&[f32]; N] = from_fn(|tap| &rows[tap][..sums.len()]);
    for x in 0..sums.len() {
        let mut sum = rows[0][x] * weights[0];
        for tap in 1..N {
            sum += rows[tap][x] * weights[tap];
        }
        sums[x] = sum;
    }
}

/// Runs `kernel` along `row`, which must be longer than `filtered` by all of its taps but one.
#[inline(always)]
pub fn filter<const N: usize>(row: &[f32], kernel: [f32; N], filtered: &mut [f32]) {
    weigh(from_fn(|tap| &row[tap..]), kernel, filtered);
}
