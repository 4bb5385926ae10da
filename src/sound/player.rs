//! Plays one tune round its loop, fading it in and out.

use std::sync::Arc;

use super::bus::Bus;
use super::tune::Tune;
use super::voice::PatchStrike;
use super::{BLOCK, SampleBlock};

const FADE_IN_SECONDS: f32 = 0.25;
const FADE_OUT_SECONDS: f32 = 1.2;
/// A dotted eighth, which falls between the notes of most lines.
const ECHO_STEPS: f64 = 3.0;
/// Notes let go this early, so that repeated ones are heard apart.
const GAP_STEPS: f64 = 0.2;

#[derive(Debug)]
pub(super) struct TunePlayer {
    pub tune: Arc<Tune>,
    /// The place in the tune, in steps.
    pub position: f64,
    pub leaving: bool,
    next_note: usize,
    fade: f32,
    sample_rate: f32,
    bus: Bus,
}

impl TunePlayer {
    pub fn new(tune: Arc<Tune>, position: f64, sample_rate: f32) -> Self {
        let position = if position < f64::from(tune.steps) { position } else { 0.0 };
        let next_note = tune.notes.partition_point(|note| f64::from(note.step) < position);
        let bus = Bus::new(sample_rate, (ECHO_STEPS * tune.step_seconds) as f32);
        Self { tune, position, leaving: false, next_note, fade: 0.0, sample_rate, bus }
    }

    pub fn is_over(&self) -> bool {
        self.leaving && self.fade == 0.0
    }

    pub fn render(&mut self, gain: f32, out: &mut SampleBlock) {
        let seconds = BLOCK as f32 / self.sample_rate;
        self.start_due_notes();
        self.position += f64::from(seconds) / self.tune.step_seconds;
        if self.position >= f64::from(self.tune.steps) {
            self.position -= f64::from(self.tune.steps - self.tune.loop_step);
            self.next_note = self.tune.notes.partition_point(|note| note.step < self.tune.loop_step);
        }
        let change = seconds / if self.leaving { -FADE_OUT_SECONDS } else { FADE_IN_SECONDS };
        self.fade = (self.fade + change).clamp(0.0, 1.0);
        self.bus.render(gain * self.fade * self.fade, out);
    }

    fn start_due_notes(&mut self) {
        let tune = &self.tune;
        while let Some(note) =
            tune.notes.get(self.next_note).filter(|note| f64::from(note.step) <= self.position)
        {
            let track = &tune.tracks[note.track];
            let strike = PatchStrike {
                pitch: f32::from(note.pitch),
                glide: note.glide_from.map_or(0.0, |from| f32::from(from - note.pitch)),
                variation: 0.0,
                seconds: ((f64::from(note.length) - GAP_STEPS) * tune.step_seconds) as f32,
                level: track.level * note.force,
                pan: track.pan,
            };
            self.bus.strike(&track.patch, strike, None);
            self.next_note += 1;
        }
    }
}
