//! A set of voices with one echo and one fader.

use super::patch::PatchLayer;
use super::voice::{PatchStrike, Sounding};
use super::{BLOCK, SILENCE, SampleBlock, StereoFrame};
use crate::name::Name;

const MAX_VOICES: usize = 64;
const ECHO_FEEDBACK: f32 = 0.55;
/// Each repeat is dulled above about this frequency.
const ECHO_HERTZ: f32 = 3000.0;
/// Keeps a dying echo out of the denormal numbers, which are very slow on some processors.
const ECHO_FLOOR: f32 = 1e-12;

#[derive(Debug)]
pub(super) struct Bus {
    pub voices: Vec<Sounding>,
    sample_rate: f32,
    gain: f32,
    noise_seed: u16,
    echo: Vec<StereoFrame>,
    echo_at: usize,
    echo_dulled: f32,
}

impl Bus {
    pub fn new(sample_rate: f32, echo_seconds: f32) -> Self {
        Self {
            voices: Vec::with_capacity(MAX_VOICES),
            sample_rate,
            gain: 0.0,
            noise_seed: 1,
            echo: vec![[0.0; 2]; ((echo_seconds * sample_rate) as usize).max(1)],
            echo_at: 0,
            echo_dulled: 0.0,
        }
    }

    /// Starts a voice for each layer. When the bus is full, the oldest voices give way.
    pub fn strike(&mut self, patch: &[PatchLayer], strike: PatchStrike, effect: Option<Name>) {
        for &layer in patch {
            if self.voices.len() == MAX_VOICES {
                self.voices.remove(0);
            }
            self.noise_seed = self.noise_seed.wrapping_mul(25_173).wrapping_add(13_849);
            self.voices.push(Sounding::new(layer, strike, effect, self.noise_seed));
        }
    }

    /// Adds the next block to `out`, moving the fader to `gain` on the way.
    pub fn render(&mut self, gain: f32, out: &mut SampleBlock) {
        let (mut dry, mut send) = (SILENCE, [0.0; BLOCK]);
        self.voices.retain_mut(|voice| {
            voice.render(self.sample_rate, &mut dry, &mut send);
            !voice.is_over()
        });
        let dulling = (std::f32::consts::TAU * ECHO_HERTZ / self.sample_rate).min(1.0);
        let ramp = (gain - self.gain) / BLOCK as f32;
        for ((out, dry), send) in out.iter_mut().zip(dry).zip(send) {
            // The echo comes back on the left, then on the right.
            let [left, right] = self.echo[self.echo_at];
            self.echo_dulled += dulling * (send + right * ECHO_FEEDBACK + ECHO_FLOOR - self.echo_dulled);
            self.echo[self.echo_at] = [self.echo_dulled, left * ECHO_FEEDBACK];
            self.echo_at = (self.echo_at + 1) % self.echo.len();
            self.gain += ramp;
            out[0] += (dry[0] + left) * self.gain;
            out[1] += (dry[1] + right) * self.gain;
        }
        self.gain = gain;
    }
}
