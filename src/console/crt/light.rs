//! Linear light: into it from a picture's lines, with the glow that each scatters, and back out to sRGB.

use std::array::from_fn;
use std::collections::VecDeque;

use image::RgbaImage;

/// Red, green, blue and one spare, which makes it a vector register wide.
pub type Light = [f32; 4];
/// For each pixel of a source line, its own light and the blurred light round it.
pub type Line = Vec<(Light, Light)>;

/// The blur along each axis. `crt.wgsl` has the same.
const KERNEL: [f32; 7] = [1.0 / 16.0, 2.0 / 16.0, 3.0 / 16.0, 4.0 / 16.0, 3.0 / 16.0, 2.0 / 16.0, 1.0 / 16.0];
const REACH: usize = KERNEL.len() / 2;

pub fn linear(level: u8) -> f32 {
    let level = f32::from(level) / 255.0;
    if level <= 0.04045 { level / 12.92 } else { libm::powf((level + 0.055) / 1.055, 2.4) }
}

/// Reads a picture's lines from the top down, holding only as many as the blur reaches.
pub struct Lines<'a> {
    source: &'a RgbaImage,
    linear: [f32; 256],
    /// The lines from `REACH` above the one last asked for to `REACH` below it.
    near: VecDeque<Vec<Light>>,
    /// The line that comes next into `near`, plus `REACH`.
    next: usize,
}

impl<'a> Lines<'a> {
    pub fn new(source: &'a RgbaImage) -> Self {
        Self { source, linear: from_fn(|level| linear(level as u8)), near: VecDeque::new(), next: 0 }
    }

    /// Line `y`, which must not be above the last one asked for. Beyond its edges the picture repeats them.
    pub fn line(&mut self, y: usize) -> Line {
        while self.next <= y + 2 * REACH {
            if self.near.len() == KERNEL.len() {
                self.near.pop_front();
            }
            self.near.push_back(self.decode(self.next.saturating_sub(REACH)));
            self.next += 1;
        }
        let length = self.near[0].len();
        let near: [&[Light]; KERNEL.len()] = from_fn(|tap| &self.near[tap][..length]);
        let down: Vec<Light> = (0..length).map(|x| blur(|tap| near[tap][x])).collect();
        let across = down.array_windows::<{ KERNEL.len() }>().map(|window| blur(|tap| window[tap]));
        near[REACH][REACH..].iter().copied().zip(across).collect()
    }

    /// A line, with `REACH` copies of its end pixels at each end.
    fn decode(&self, y: usize) -> Vec<Light> {
        let width = self.source.width() as usize;
        let pixels =
            &self.source.as_chunks::<4>().0[y.min(self.source.height() as usize - 1) * width..][..width];
        let light = |&[r, g, b, alpha]: &[u8; 4]| {
            let [r, g, b] = [r, g, b].map(|level| self.linear[usize::from(level)]);
            [r, g, b, 0.0].map(|level| level * (f32::from(alpha) * (1.0 / 255.0)))
        };
        let mut line = Vec::with_capacity(width + 2 * REACH);
        line.extend([light(&pixels[0]); REACH]);
        line.extend(pixels.iter().map(light));
        line.extend([light(&pixels[width - 1]); REACH]);
        line
    }
}

#[inline(always)]
fn blur(light: impl Fn(usize) -> Light) -> Light {
    let mut sum = Light::default();
    for (tap, weight) in KERNEL.into_iter().enumerate() {
        let light = light(tap);
        sum = from_fn(|channel| sum[channel] + light[channel] * weight);
    }
    sum
}

/// Steps from black to white. There are enough for the darkest sRGB levels to have one each.
const STEPS: usize = 4096;

/// Turns light into sRGB by table. The table runs on to twice white, so that nothing needs clamping.
pub struct Encoder([u8; 2 * STEPS]);

impl Encoder {
    pub fn new() -> Self {
        let mut table = [u8::MAX; 2 * STEPS];
        let mut start = 0;
        for level in 0..u8::MAX {
            let end = ((linear(level) + linear(level + 1)) / 2.0 * STEPS as f32).ceil() as usize;
            table[start..end].fill(level);
            start = end;
        }
        Self(table)
    }

    #[inline(always)]
    pub fn encode(&self, light: Light) -> [u8; 4] {
        // Adding this leaves the step in the float's low bits, which is far cheaper than a saturating cast.
        const ROUNDER: f32 = ((1 << 23) / STEPS) as f32;
        let steps = light.map(|level| (level + ROUNDER).to_bits() as usize % (2 * STEPS));
        [self.0[steps[0]], self.0[steps[1]], self.0[steps[2]], u8::MAX]
    }
}
