//! A television's one cable: each line is encoded as a composite signal, and decoded again.
//!
//! The colour carrier has one cycle to two pixels, and is sampled four times a cycle. So each pixel has two samples:
//! one carries the blue difference and the other the red, and their sign changes from one pixel to the next.

use std::array::from_fn;

use super::light::{CHANNELS, Line, filter, light_of, luminance, saturate, values_of};

/// How much red, green and blue each count towards luma.
const LUMA: [f32; CHANNELS] = [0.299, 0.587, 0.114];
/// The size of the blue and the red difference on the carrier.
const SWING: [f32; 2] = [0.492, 0.877];
/// The encoder's trap takes most of the carrier's frequency out of luma, which blends dither. What gets by it is
/// decoded as colour, which fringes edges.
const TRAP: [f32; 3] = [0.19, 0.62, 0.19];
const ENCODER_CHROMA: [f32; 3] = [0.25, 0.5, 0.25];
/// The decoder's low pass, by which colour bleeds.
const DECODER_CHROMA: [f32; 7] = [0.0625, 0.125, 0.1875, 0.25, 0.1875, 0.125, 0.0625];
/// A blurred signal gives less light than a sharp one. The loss is measured over this window, and made up.
const METER: [f32; 5] = [0.0625, 0.25, 0.375, 0.25, 0.0625];
/// Light too faint to be worth making up.
const FAINT: f32 = 0.002;

/// How many pixels each stage reads to either side, and all three together.
const ENCODER_REACH: usize = TRAP.len() / 2;
const DECODER_REACH: usize = DECODER_CHROMA.len() / 2;
const METER_REACH: usize = METER.len() / 2;
const REACH: usize = ENCODER_REACH + DECODER_REACH + METER_REACH;

/// Room for a line at each stage. A stage's rows are longer than the next one's by its reach at each end.
pub struct Composite {
    pixels: Vec<[u8; 4]>,
    /// Luma and the two colour differences.
    sent: [Vec<f32>; 3],
    /// The light of what was sent.
    wanted: Vec<f32>,
    /// The carrier's sign at each pixel of the signal.
    carrier: Vec<f32>,
    /// Each pixel's two samples.
    signal: [Vec<f32>; 2],
    scratch: [Vec<f32>; 2],
    differences: [Vec<f32>; 2],
    decoded: [Vec<f32>; CHANNELS],
    /// The light of what was decoded.
    got: Vec<f32>,
}

impl Composite {
    pub fn new(width: usize) -> Self {
        let row = |reach: usize| vec![0.0; width + 2 * reach];
        let signal_reach = REACH - ENCODER_REACH;
        let sign = |x: usize| if (x + signal_reach).is_multiple_of(2) { 1.0 } else { -1.0 };
        Self {
            pixels: vec![[0; 4]; width + 2 * REACH],
            sent: from_fn(|_| row(REACH)),
            wanted: row(REACH),
            carrier: (0..width + 2 * signal_reach).map(sign).collect(),
            signal: from_fn(|_| row(signal_reach)),
            scratch: from_fn(|_| row(signal_reach)),
            differences: from_fn(|_| row(METER_REACH)),
            decoded: from_fn(|_| row(METER_REACH)),
            got: row(METER_REACH),
        }
    }

    /// Sets `line` to the light that the set makes of these pixels.
    #[inline(always)]
    pub fn transmit(&mut self, pixels: &[[u8; 4]], line: &mut Line) {
        self.pixels[..REACH].fill(pixels[0]);
        self.pixels[REACH..][..pixels.len()].copy_from_slice(pixels);
        self.pixels[REACH + pixels.len()..].fill(pixels[pixels.len() - 1]);
        self.encode();
        self.decode();
        self.make_up_light(line);
    }

    #[inline(always)]
    fn encode(&mut self) {
        let [luma, blues, reds] = &mut self.sent;
        let sent = luma.iter_mut().zip(blues.iter_mut()).zip(reds.iter_mut());
        for ((((luma, blue), red), wanted), &pixel) in sent.zip(&mut self.wanted).zip(&self.pixels) {
            let [r, g, b, alpha] = values_of(pixel);
            let grey = LUMA[0] * r + LUMA[1] * g + LUMA[2] * b;
            (*luma, *blue, *red) =
                (grey * alpha, (b - grey) * alpha * SWING[0], (r - grey) * alpha * SWING[1]);
            *wanted = luminance([light_of(r), light_of(g), light_of(b)]) * alpha;
        }
        let trapped = &mut self.scratch[0];
        filter(luma, TRAP, trapped);
        for (samples, difference) in self.signal.iter_mut().zip([blues, reds]) {
            filter(difference, ENCODER_CHROMA, samples);
            for ((sample, luma), carrier) in samples.iter_mut().zip(&*trapped).zip(&self.carrier) {
                *sample = luma + *sample * carrier;
            }
        }
    }

    /// It has nothing but the signal and the carrier to go by.
    #[inline(always)]
    fn decode(&mut self) {
        let mixed = &mut self.scratch[0];
        for (samples, difference) in self.signal.iter().zip(&mut self.differences) {
            for ((mixed, sample), carrier) in mixed.iter_mut().zip(samples).zip(&self.carrier) {
                *mixed = sample * carrier;
            }
            filter(mixed, DECODER_CHROMA, difference);
        }
        let length = self.got.len();
        let [first, second, carrier] =
            [&self.signal[0], &self.signal[1], &self.carrier].map(|row| &row[DECODER_REACH..][..length]);
        let [blues, reds] = self.differences.each_ref().map(|row| &row[..length]);
        let [r, g, b] = self.decoded.each_mut().map(|row| &mut row[..length]);
        for (x, got) in self.got.iter_mut().enumerate() {
            let luma = (first[x] + second[x] - (blues[x] + reds[x]) * carrier[x]) * 0.5;
            let (blue, red) = (blues[x] * (1.0 / SWING[0]), reds[x] * (1.0 / SWING[1]));
            let green = -(LUMA[0] / LUMA[1]) * red - (LUMA[2] / LUMA[1]) * blue;
            let light = |difference: f32| light_of(saturate(luma + difference));
            let light = [light(red), light(green), light(blue)];
            ([r[x], g[x], b[x]], *got) = (light, luminance(light));
        }
    }

    #[inline(always)]
    fn make_up_light(&mut self, line: &mut Line) {
        let width = line[0].inside().len();
        let [gains, got] = self.scratch.each_mut().map(|row| &mut row[..width]);
        filter(&self.wanted[REACH - METER_REACH..], METER, gains);
        filter(&self.got, METER, got);
        for (gain, got) in gains.iter_mut().zip(got) {
            *gain = (*gain + FAINT) / (*got + FAINT);
        }
        for (row, decoded) in line.iter_mut().zip(&self.decoded) {
            for ((light, decoded), gain) in
                row.inside_mut().iter_mut().zip(&decoded[METER_REACH..]).zip(&*gains)
            {
                *light = saturate(decoded * gain);
            }
        }
    }
}
