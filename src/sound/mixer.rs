//! Mixes the tune and the effects into one limited stereo signal.

use std::sync::Arc;

use super::bus::Bus;
use super::player::TunePlayer;
use super::voice::PatchStrike;
use super::{BLOCK, Library, SILENCE, SampleBlock, StereoFrame};
use crate::name::Name;

const MUSIC_GAIN: f32 = 0.19;
const EFFECT_GAIN: f32 = 0.5;
const EFFECT_ECHO_SECONDS: f32 = 0.13;
/// An effect asked for again within this time plays once: twenty hits in a tick are not twenty times as loud.
const RETRIGGER_SECONDS: f32 = 0.045;
/// An effect's layer with no `hold` lasts this long, unless its decay ends it sooner.
const EFFECT_SECONDS: f32 = 3.0;
const EFFECT_PITCH: f32 = 72.0;
const MAX_PLAYERS: usize = 4;
/// The limiter leaves what is under the knee alone, and never lets the signal reach the ceiling.
const KNEE: f32 = 0.7;
const CEILING: f32 = 0.98;
const LIMITER_RELEASE_SECONDS: f32 = 0.15;

/// Slider positions, from 0 to 1.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Volumes {
    pub music: f32,
    pub effects: f32,
}

#[derive(Debug)]
pub struct Mixer {
    library: Arc<Library>,
    sample_rate: f32,
    volumes: Volumes,
    tune: Option<Name>,
    /// Tunes that are fading out, then the one that is playing.
    players: Vec<TunePlayer>,
    effects: Bus,
    variation: f32,
    peak: f32,
    block: SampleBlock,
    block_at: usize,
}

impl Mixer {
    pub fn new(library: Arc<Library>, sample_rate: u32) -> Self {
        let sample_rate = sample_rate.max(1) as f32;
        Self {
            library,
            sample_rate,
            volumes: Volumes { music: 1.0, effects: 1.0 },
            tune: None,
            players: Vec::with_capacity(MAX_PLAYERS),
            effects: Bus::new(sample_rate, EFFECT_ECHO_SECONDS),
            variation: 0.5,
            peak: 0.0,
            block: SILENCE,
            block_at: BLOCK,
        }
    }

    pub fn set_volumes(&mut self, volumes: Volumes) {
        let slider = |position: f32| if position > 0.0 { position.min(1.0) } else { 0.0 };
        self.volumes = Volumes { music: slider(volumes.music), effects: slider(volumes.effects) };
    }

    /// Cross-fades to a tune, or to silence. Asking for the one that is playing changes nothing.
    pub fn set_tune(&mut self, name: Option<Name>) {
        if self.tune != name {
            self.tune = name;
            self.start_tune(0.0);
        }
    }

    /// Swaps the library. If the playing tune was edited, it carries on from the same place.
    pub fn set_library(&mut self, library: Arc<Library>) {
        self.library = library;
        let playing = self.players.last().filter(|player| !player.leaving);
        if playing.map(|player| &player.tune)
            != self.tune.and_then(|name| self.library.tunes.get(name.as_str()))
        {
            self.start_tune(playing.map_or(0.0, |player| player.position));
        }
    }

    fn start_tune(&mut self, position: f64) {
        self.players.iter_mut().for_each(|player| player.leaving = true);
        if let Some(tune) = self.tune.and_then(|name| self.library.tunes.get(name.as_str())) {
            if self.players.len() == MAX_PLAYERS {
                self.players.remove(0);
            }
            self.players.push(TunePlayer::new(Arc::clone(tune), position, self.sample_rate));
        }
    }

    /// Plays an effect, from -1 (left) to 1 (right), in place of its last playing. An unknown name is silent.
    pub fn play_effect(&mut self, name: Name, pan: f32) {
        let mut voices = self.effects.voices.iter();
        if voices.any(|voice| voice.effect == Some(name) && voice.since_struck() < RETRIGGER_SECONDS) {
            return;
        }
        self.stop_effect(name);
        let Some(patch) = self.library.effects.get(name.as_str()) else { return };
        // Steps of the golden ratio spread evenly and never repeat.
        self.variation = (self.variation + 0.618_034).fract();
        let strike = PatchStrike {
            pitch: EFFECT_PITCH,
            glide: 0.0,
            variation: self.variation * 2.0 - 1.0,
            seconds: EFFECT_SECONDS,
            level: 1.0,
            pan: if pan.is_nan() { 0.0 } else { pan },
        };
        self.effects.strike(patch, strike, Some(name));
    }

    /// Ends an effect early, such as a charge that was let go.
    pub fn stop_effect(&mut self, name: Name) {
        for voice in self.effects.voices.iter_mut().filter(|voice| voice.effect == Some(name)) {
            voice.cut();
            voice.effect = None;
        }
    }

    pub fn next_frame(&mut self) -> StereoFrame {
        if self.block_at == BLOCK {
            self.render_block();
            self.block_at = 0;
        }
        self.block_at += 1;
        self.block[self.block_at - 1]
    }

    fn render_block(&mut self) {
        // Loudness follows the square of a slider more closely than the slider itself.
        let Volumes { music, effects } = self.volumes;
        self.block = SILENCE;
        self.players.retain_mut(|player| {
            player.render(MUSIC_GAIN * music * music, &mut self.block);
            !player.is_over()
        });
        self.effects.render(EFFECT_GAIN * effects * effects, &mut self.block);
        self.limit();
    }

    fn limit(&mut self) {
        let release = libm::expf(-1.0 / (LIMITER_RELEASE_SECONDS * self.sample_rate));
        for frame in &mut self.block {
            self.peak = (self.peak * release).max(frame[0].abs()).max(frame[1].abs()).max(KNEE);
            let over = (self.peak - KNEE) / (CEILING - KNEE);
            let gain = (KNEE + (CEILING - KNEE) * over / (1.0 + over)) / self.peak;
            *frame = [frame[0] * gain, frame[1] * gain];
        }
    }
}
