//! One layer sounding one note: oscillator, filters and envelope.

use std::f32::consts::{PI, TAU};

use libm::{exp2f, exp10f, expf, sinf, tanf};

use super::patch::{PatchLayer, Waveform};
use super::{BLOCK, SampleBlock};
use crate::name::Name;

const GLIDE_SECONDS: f32 = 0.12;
/// Vibrato swells over this many of its own cycles, as a player's does.
const VIBRATO_ONSET_CYCLES: f32 = 2.5;
const DRIFT_HERTZ: f32 = 0.7;
/// Noise takes this many new values in each cycle of its pitch.
const NOISE_CLOCK: f32 = 16.0;
/// The highest frequency made or filtered, as a share of the sample rate.
const HIGHEST: f32 = 0.45;
const INAUDIBLE: f32 = 0.001;

/// How a patch is struck.
#[derive(Debug, Clone, Copy)]
pub(super) struct PatchStrike {
    /// The note, as a MIDI number.
    pub pitch: f32,
    /// Semitones from `pitch` at which the note starts.
    pub glide: f32,
    /// How much of each layer's `vary` applies, from -1 to 1.
    pub variation: f32,
    pub seconds: f32,
    pub level: f32,
    pub pan: f32,
}

#[derive(Debug)]
pub(super) struct Sounding {
    /// The effect that this voice belongs to, if any.
    pub effect: Option<Name>,
    layer: PatchLayer,
    strike: PatchStrike,
    /// Seconds since the layer began; negative during its delay.
    age: f32,
    released_at: f32,
    envelope: f32,
    oscillator: Oscillator,
    low_pass: [f32; 2],
    high_pass: f32,
}

impl Sounding {
    pub fn new(layer: PatchLayer, strike: PatchStrike, effect: Option<Name>, noise_seed: u16) -> Self {
        Self {
            effect,
            layer,
            strike,
            age: -layer.delay,
            released_at: layer.hold.unwrap_or(strike.seconds),
            envelope: 0.0,
            oscillator: Oscillator::new(layer.wave, noise_seed),
            low_pass: [0.0; 2],
            high_pass: 0.0,
        }
    }

    /// Seconds since the patch was struck.
    pub fn since_struck(&self) -> f32 {
        self.age + self.layer.delay
    }

    /// Ends the note now, with a fade just long enough not to click.
    pub fn cut(&mut self) {
        if self.age < self.released_at {
            self.released_at = self.age;
            self.layer.release = self.layer.release.min(0.05);
        }
    }

    pub fn is_over(&self) -> bool {
        self.envelope < INAUDIBLE && self.age > self.layer.attack.min(self.released_at)
    }

    fn envelope_at(&self, age: f32) -> f32 {
        let PatchLayer { attack, decay, sustain, release, .. } = self.layer;
        let held = if age < attack || decay == 0.0 {
            (age.min(self.released_at) / attack).clamp(0.0, 1.0)
        } else {
            sustain + (1.0 - sustain) * exp10f((attack - age) / decay)
        };
        let left = (1.0 - (age - self.released_at) / release).clamp(0.0, 1.0);
        held * left * left
    }

    fn hertz(&self) -> f32 {
        let (layer, age) = (&self.layer, self.age.max(0.0));
        let cycles = age * layer.rate;
        let pitch = layer.pitch.map_or(self.strike.pitch, f32::from)
            + layer.shift
            + layer.vary * self.strike.variation
            + layer.slide * age
            + layer.bend * exp10f(-age / layer.settle)
            + layer.vibrato * sinf(TAU * cycles) * (cycles / VIBRATO_ONSET_CYCLES).min(1.0)
            + layer.arpeggio.interval((age / layer.every) as usize)
            + self.strike.glide * (1.0 - age / GLIDE_SECONDS).max(0.0);
        440.0 * exp2f((pitch.clamp(0.0, 135.0) - 69.0) / 12.0)
    }

    /// Adds the next block to `dry`, and the layer's share of it to `send` for the echo.
    pub fn render(&mut self, sample_rate: f32, dry: &mut SampleBlock, send: &mut [f32; BLOCK]) {
        let layer = self.layer;
        let stride = self.hertz() / sample_rate;
        self.age += BLOCK as f32 / sample_rate;
        if self.age <= 0.0 {
            return;
        }
        let duty = (layer.duty + layer.drift * sinf(TAU * DRIFT_HERTZ * self.age)).clamp(0.05, 0.95);
        let ramp = (self.envelope_at(self.age) - self.envelope) / BLOCK as f32;
        let pan = (layer.pan + self.strike.pan).clamp(-1.0, 1.0);
        let (left, right) = ((1.0 - pan).sqrt(), (1.0 + pan).sqrt());
        let level = layer.level * self.strike.level;

        // A trapezoidal state-variable filter, which stays stable however fast its cut-off moves.
        let cut_off = (layer.low * exp2f(layer.sweep * self.age)).max(40.0);
        let gain = tanf(PI * (cut_off / sample_rate).min(HIGHEST));
        let scale = 1.0 / (1.0 + gain * (gain + 1.5 * (1.0 - layer.resonance)));
        let high_share = 1.0 - expf(-TAU * (layer.high / sample_rate).min(0.25));

        for (frame, send) in dry.iter_mut().zip(send) {
            let [band_state, low_state] = self.low_pass;
            let band = scale * (band_state + gain * (self.oscillator.next(stride, duty) - low_state));
            let low = low_state + gain * band;
            self.low_pass = [2.0 * band - band_state, 2.0 * low - low_state];
            self.high_pass += high_share * (low - self.high_pass);
            self.envelope += ramp;
            let sample = (low - self.high_pass) * self.envelope * level;
            frame[0] += sample * left;
            frame[1] += sample * right;
            *send += sample * layer.echo;
        }
    }
}

#[derive(Debug)]
struct Oscillator {
    wave: Waveform,
    phase: f32,
    /// The 15-bit shift register that makes noise.
    register: u16,
}

impl Oscillator {
    fn new(wave: Waveform, noise_seed: u16) -> Self {
        // The short register has several cycles, each with its own timbre, so it always starts alike.
        let register = if wave == Waveform::Metal { 0x2a5d } else { noise_seed & 0x7fff | 1 };
        Self { wave, phase: 0.0, register }
    }

    /// The next sample, `stride` of a cycle after the last.
    fn next(&mut self, stride: f32, duty: f32) -> f32 {
        let is_noise = matches!(self.wave, Waveform::Noise | Waveform::Metal);
        let stride = if is_noise { (stride * NOISE_CLOCK).min(1.0) } else { stride.min(HIGHEST) };
        self.phase += stride;
        if self.phase >= 1.0 {
            self.phase -= 1.0;
            let tap = if self.wave == Waveform::Metal { 6 } else { 1 };
            self.register = self.register >> 1 | ((self.register ^ self.register >> tap) & 1) << 14;
        }
        let phase = self.phase;
        match self.wave {
            // The difference of two saws is a pulse with no constant offset at any duty.
            Waveform::Pulse => {
                let behind = if phase < duty { phase - duty + 1.0 } else { phase - duty };
                saw(behind, stride) - saw(phase, stride)
            }
            Waveform::Saw => saw(phase, stride),
            Waveform::Triangle => 1.0 - 4.0 * (phase - 0.5).abs(),
            Waveform::Sine => sinf(TAU * phase),
            Waveform::Noise | Waveform::Metal => f32::from(self.register & 1) * 2.0 - 1.0,
        }
    }
}

/// A saw whose drop is rounded over two samples (polyBLEP), which takes out most aliasing.
fn saw(phase: f32, stride: f32) -> f32 {
    let (after, before) = (1.0 - phase / stride, 1.0 - (1.0 - phase) / stride);
    let (after, before) = (after.max(0.0), before.max(0.0));
    2.0 * phase - 1.0 + after * after - before * before
}
