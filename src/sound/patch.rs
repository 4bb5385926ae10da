//! Instruments and effects. Both are patches: a few layers, each one oscillator with its envelope,
//! pitch movement and filter.

use std::collections::BTreeMap;

use super::text::{self, Parsed, at_most, number};
use crate::name::Name;
use crate::problem::Problem;

const MAX_LAYERS: usize = 8;
const MAX_ARPEGGIO: usize = 12;

pub(super) type Patch = Vec<PatchLayer>;
pub(super) type Patches = BTreeMap<String, Patch>;

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::EnumString)]
#[strum(serialize_all = "snake_case")]
pub(super) enum Waveform {
    Pulse,
    Triangle,
    Saw,
    Sine,
    Noise,
    /// Noise with a short period, which rings.
    Metal,
}

/// One oscillator of a patch. Times are in seconds, intervals in semitones and cut-offs in hertz.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct PatchLayer {
    pub wave: Waveform,
    pub duty: f32,
    /// How far the duty drifts to and fro.
    pub drift: f32,
    pub level: f32,
    pub pan: f32,
    pub echo: f32,
    pub delay: f32,
    pub attack: f32,
    /// The time in which the level falls nine tenths of the way to `sustain`.
    pub decay: f32,
    pub sustain: f32,
    /// A length that replaces that of the note played.
    pub hold: Option<f32>,
    pub release: f32,
    /// A pitch that replaces that of the note played.
    pub pitch: Option<i16>,
    pub shift: f32,
    /// The most that one playing of an effect is detuned, so that repeats do not tire the ear.
    pub vary: f32,
    /// How fast the pitch moves, in semitones a second.
    pub slide: f32,
    /// The note starts this far off and settles in `settle`.
    pub bend: f32,
    pub settle: f32,
    pub vibrato: f32,
    /// Cycles of vibrato a second.
    pub rate: f32,
    pub arpeggio: Arpeggio,
    /// The time on each note of the arpeggio.
    pub every: f32,
    pub low: f32,
    /// Octaves a second by which `low` moves.
    pub sweep: f32,
    pub resonance: f32,
    pub high: f32,
}

/// Intervals that a layer cycles through. An array, so that starting a note allocates nothing.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Arpeggio {
    intervals: [i8; MAX_ARPEGGIO],
    len: usize,
}

impl Arpeggio {
    const NONE: Self = Self { intervals: [0; MAX_ARPEGGIO], len: 1 };

    fn parse(list: &str) -> Parsed<Self> {
        let len = list.split(',').count();
        at_most(MAX_ARPEGGIO, len, "notes in an arpeggio")?;
        let mut intervals = [0; MAX_ARPEGGIO];
        for (interval, word) in intervals.iter_mut().zip(list.split(',')) {
            *interval = number("arp", word, -48..=48)?;
        }
        Ok(Self { intervals, len })
    }

    pub fn interval(&self, step: usize) -> f32 {
        f32::from(self.intervals[step % self.len])
    }
}

impl PatchLayer {
    fn plain(wave: Waveform) -> Self {
        Self {
            wave,
            duty: 0.5,
            drift: 0.0,
            level: 0.5,
            pan: 0.0,
            echo: 0.0,
            delay: 0.0,
            attack: 0.002,
            decay: 0.0,
            sustain: 0.0,
            hold: None,
            release: 0.03,
            pitch: None,
            shift: 0.0,
            vary: 0.0,
            slide: 0.0,
            bend: 0.0,
            settle: 0.06,
            vibrato: 0.0,
            rate: 5.5,
            arpeggio: Arpeggio::NONE,
            every: 0.06,
            low: 9000.0,
            sweep: 0.0,
            resonance: 0.0,
            high: 0.0,
        }
    }

    fn set(&mut self, key: &str, value: &str) -> Parsed<()> {
        let within = |least: f32, most: f32| number(key, value, least..=most);
        match key {
            "duty" => self.duty = within(0.05, 0.95)?,
            "drift" => self.drift = within(0.0, 0.4)?,
            "level" => self.level = within(0.0, 2.0)?,
            "pan" => self.pan = within(-1.0, 1.0)?,
            "echo" => self.echo = within(0.0, 1.0)?,
            "delay" => self.delay = within(0.0, 10.0)?,
            "attack" => self.attack = within(0.001, 10.0)?,
            "decay" => self.decay = within(0.0, 10.0)?,
            "sustain" => self.sustain = within(0.0, 1.0)?,
            "hold" => self.hold = Some(within(0.001, 10.0)?),
            "release" => self.release = within(0.001, 10.0)?,
            "pitch" => self.pitch = Some(text::note(value)?),
            "shift" => self.shift = within(-48.0, 48.0)?,
            "vary" => self.vary = within(0.0, 12.0)?,
            "slide" => self.slide = within(-1000.0, 1000.0)?,
            "bend" => self.bend = within(-60.0, 60.0)?,
            "settle" => self.settle = within(0.001, 10.0)?,
            "vibrato" => self.vibrato = within(0.0, 24.0)?,
            "rate" => self.rate = within(0.0, 100.0)?,
            "arp" => self.arpeggio = Arpeggio::parse(value)?,
            "every" => self.every = within(0.005, 10.0)?,
            "low" => self.low = within(40.0, 20_000.0)?,
            "sweep" => self.sweep = within(-100.0, 100.0)?,
            "resonance" => self.resonance = within(0.0, 0.9)?,
            "high" => self.high = within(0.0, 20_000.0)?,
            _ => return Err(format!("there is no setting `{key}`")),
        }
        Ok(())
    }
}

/// Reads lines of `name wave setting=value...`. A name given again gains a layer.
pub(super) fn parse(file: &str, source: &str, faults: &mut Vec<Problem>) -> Patches {
    let mut patches = Patches::new();
    faults.extend(text::read_lines(file, source, |line| {
        let mut words = line.split(' ');
        let name = words.next().unwrap_or_default();
        // It is known even if this line is faulty, so that the tunes that play it are not blamed too.
        let patch = patches.entry(Name::spelling(name)).or_default();
        let wave = words.next().and_then(|word| word.parse().ok()).ok_or_else(|| {
            format!("`{name}` must be followed by pulse, triangle, saw, sine, noise or metal")
        })?;
        let mut layer = PatchLayer::plain(wave);
        for word in words {
            let (key, value) = text::setting(word)?;
            layer.set(key, value)?;
        }
        patch.push(layer);
        at_most(MAX_LAYERS, patch.len(), "layers in a sound")
    }));
    patches
}
