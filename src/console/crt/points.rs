//! Draws any tube at any zoom, by working out each pixel as the shader does.

use std::array::from_fn;

use image::RgbaImage;

use super::light::{CHANNELS, KEYS, LEVELS, key_of, mix, saturate};
use super::lines::Lines;
use super::look::{Mask, Optics, Signal, Waves, amber};

/// Pixels are worked out this many at a time, a step for all of them before the next, so that steps are vectorised.
const BATCH: usize = 64;
type Batch = [f32; BATCH];

/// A source pixel's red, green and blue in its first half, and those of its halation in the second.
type Texel = [f32; 2 * HALF];
const HALF: usize = 4;

/// The source lines that a band of the picture shows. A bent row crosses many.
struct SourceLines {
    /// Each line has one more texel at each end, and there is one more line above and below.
    texels: Vec<Texel>,
    stride: usize,
    top: usize,
}

impl SourceLines {
    #[inline(always)]
    fn new(look: &Optics, frame: &RgbaImage, first_row: usize, rows: usize) -> Self {
        let (stride, height) = (frame.width() as usize + 2, frame.height() as usize);
        // A row bends least in the middle, and most at its ends.
        let reach = |row: usize| {
            let [end, middle] =
                [0.0, 0.5].map(|x| look.shown_at(x * look.source.x * look.zoom, row as f32).1);
            [end.min(middle) - 0.5, end.max(middle) + 0.5].map(|y| (y as usize).min(height - 1))
        };
        let ([top, _], [_, bottom]) = (reach(first_row), reach(first_row + rows));
        let mut lines = Lines::starting_at(frame, look, top);
        let mut texels = vec![[0.0; 2 * HALF]; (bottom - top + 3) * stride];
        for (y, texels) in (top..=bottom).zip(texels[stride..].chunks_mut(stride)) {
            for (half, glow) in [(0, look.bloom), (HALF, 1.0)] {
                for (channel, row) in lines.read(y, glow).iter().enumerate() {
                    for (texel, &light) in texels.iter_mut().zip(row.starting_at(-1)) {
                        texel[half + channel] = light;
                    }
                }
            }
        }
        let last = texels.len() - stride;
        texels.copy_within(stride..2 * stride, 0);
        texels.copy_within(last - stride..last, last);
        Self { texels, stride, top }
    }

    /// The light and the halation at each of these places in the source.
    #[inline(always)]
    fn sample(&self, look: &Optics, xs: &Batch, ys: &Batch) -> [Texel; BATCH] {
        let last = [self.stride - 2, self.texels.len() / self.stride - 2].map(|last| last as f32);
        let (mut firsts, mut betweens, mut shares) = ([[0; BATCH]; 2], [[0.0; BATCH]; 2], [[0.0; BATCH]; 2]);
        for (axis, (places, least)) in [(xs, 0.0), (ys, self.top as f32)].into_iter().enumerate() {
            let (sharpness, most) = (look.sharpness[axis], least + last[axis]);
            for i in 0..BATCH {
                // Counted from the top of the frame and not of the band, a place is rounded alike in every band.
                let place = places[i] + 0.5;
                let first = place.floor().max(least).min(most);
                (firsts[axis][i], betweens[axis][i]) = (integer(first - least), saturate(place - first));
                shares[axis][i] = Optics::share(betweens[axis][i], sharpness);
            }
        }
        let mut sampled = [[0.0; 2 * HALF]; BATCH];
        for (i, sampled) in sampled.iter_mut().enumerate() {
            let first = firsts[1][i] as usize * self.stride + firsts[0][i] as usize;
            let (above, below) = (&self.texels[first..][..2], &self.texels[first + self.stride..][..2]);
            for (half, shares) in [(0, &shares), (HALF, &betweens)] {
                for lane in half..half + HALF {
                    let along = |pair: &[Texel]| mix(pair[0][lane], pair[1][lane], shares[0][i]);
                    sampled[lane] = mix(along(above), along(below), shares[1][i]);
                }
            }
        }
        sampled
    }
}

#[inline(always)]
pub fn draw(look: &Optics, frame: &RgbaImage, first_row: usize, rows: &mut [&mut [[u8; 4]]]) {
    let (shown, levels) = (SourceLines::new(look, frame, first_row, rows.len()), &*LEVELS);
    let centres: Batch = from_fn(|i| i as f32 + 0.5);
    for (y, row) in (first_row..).zip(rows) {
        for (left, pixels) in (0..).step_by(BATCH).zip(row.chunks_mut(BATCH)) {
            let mut columns = centres;
            columns.iter_mut().for_each(|x| *x += left as f32);
            let mut keys = [[0; BATCH]; CHANNELS];
            for (keys, lights) in keys.iter_mut().zip(&light_at(look, &shown, &columns, y as f32 + 0.5)) {
                keys.iter_mut().zip(lights).for_each(|(key, &light)| *key = key_of(saturate(light)));
            }
            for (i, pixel) in pixels.iter_mut().enumerate() {
                let level = |channel: usize| levels[keys[channel][i] as usize % KEYS];
                *pixel = [level(0), level(1), level(2), u8::MAX];
            }
        }
    }
}

/// The red, green and blue light at these columns of the picture, at the height `y`.
#[inline(always)]
fn light_at(look: &Optics, shown: &SourceLines, columns: &Batch, y: f32) -> [Batch; CHANNELS] {
    let [mut xs, mut ys, mut shades] = [[0.0; BATCH]; 3];
    for i in 0..BATCH {
        (xs[i], ys[i]) = look.shown_at(columns[i], y);
        shades[i] = look.shade(xs[i], ys[i]);
    }
    let texels = shown.sample(look, &xs, &ys);
    let mut lights = [[0.0; BATCH]; CHANNELS];
    let guns = if look.signal == Signal::Mono { 1 } else { CHANNELS };
    for (channel, lights) in lights.iter_mut().enumerate().take(guns) {
        let mut halation = [0.0; BATCH];
        for i in 0..BATCH {
            (lights[i], halation[i]) = (texels[i][channel], texels[i][HALF + channel]);
        }
        // With its mask known to the compiler, each loop has no branch and is vectorised.
        let waves = match look.mask {
            Mask::Grille => waves_at(look.with_mask(Mask::Grille), channel, columns, y, [&xs, &ys]),
            Mask::Slots => waves_at(look.with_mask(Mask::Slots), channel, columns, y, [&xs, &ys]),
            Mask::Dots => waves_at(look.with_mask(Mask::Dots), channel, columns, y, [&xs, &ys]),
        };
        for i in 0..BATCH {
            let lit = look.lit(lights[i] * shades[i], Waves { beam: waves[0][i], mask: waves[1][i] });
            lights[i] = mix(lit, halation[i] * shades[i], look.halation);
        }
    }
    if look.signal == Signal::Mono {
        let [reds, greens, blues] = &mut lights;
        for ((red, green), blue) in reds.iter_mut().zip(greens).zip(blues) {
            [*red, *green, *blue] = amber(*red);
        }
    }
    lights
}

/// The beam's waves and the mask's, at pixels that show these places in the source.
#[inline(always)]
fn waves_at(look: Optics, channel: usize, columns: &Batch, y: f32, [xs, ys]: [&Batch; 2]) -> [Batch; 2] {
    let [mut beams, mut masks] = [[0.0; BATCH]; 2];
    for i in 0..BATCH {
        Waves { beam: beams[i], mask: masks[i] } = look.waves(channel, (columns[i], y), (xs[i], ys[i]));
    }
    [beams, masks]
}

/// A whole number under 2^23 as an integer. Unlike `as`, it can be vectorised.
#[inline(always)]
fn integer(whole: f32) -> u32 {
    const SHIFT: f32 = (1 << 23) as f32;
    (whole + SHIFT).to_bits() - SHIFT.to_bits()
}
