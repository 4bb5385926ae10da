//! Sound. The mixer runs in a second copy of this program, on the browser's audio thread, so a slow frame makes no gap.

use std::cell::RefCell;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

use super::page::page;
use crate::game::Options;
use crate::name::Name;
use crate::sound::{Library, Mixer, Volumes};
use crate::view::Feedback;
use crate::view::cue::Music;

/// What the game tells the synthesiser. Tunes and effects go by name.
#[derive(Serialize, Deserialize)]
enum Order<'a> {
    Music { tune: Option<&'a str>, music_percent: u8, effects_percent: u8 },
    Effects { stopped: Vec<String>, played: Vec<(String, f32)> },
    Library { files: Vec<(String, String)> },
}

impl Order<'_> {
    fn bytes(&self) -> Vec<u8> {
        postcard::to_allocvec(self).expect("an order is plain data")
    }
}

/// The game's end.
pub struct Speakers {
    last_music: RefCell<Vec<u8>>,
}

impl Speakers {
    pub fn open(library: Arc<Library>) -> Self {
        let speakers = Self { last_music: RefCell::default() };
        speakers.set_library(library);
        speakers
    }

    /// Plays one tick's effects, and cross-fades to `music` unless it is already playing.
    pub fn play(&self, feedback: &Feedback, music: Option<Music>, options: &Options) {
        let tune = music.map(Music::name);
        let tune = tune.as_ref().map(Name::as_str);
        let order =
            Order::Music { tune, music_percent: options.music, effects_percent: options.effects }.bytes();
        if self.last_music.replace(order.clone()) != order {
            page().speakers().set_music(&order);
        }
        if !feedback.stopped.is_empty() || !feedback.played.is_empty() {
            let stopped = feedback.stopped.iter().map(|cue| cue.name().to_string()).collect();
            let played =
                feedback.played.iter().map(|sound| (sound.cue.name().to_string(), sound.pan)).collect();
            page().speakers().play_effects(&Order::Effects { stopped, played }.bytes());
        }
    }

    pub fn set_library(&self, library: Arc<Library>) {
        page().speakers().set_library(&Order::Library { files: library.files.clone() }.bytes());
    }
}

/// The audio thread's end.
#[wasm_bindgen]
pub struct Synthesiser(Mixer);

#[wasm_bindgen]
impl Synthesiser {
    #[wasm_bindgen(constructor)]
    pub fn new(sample_rate: u32) -> Self {
        Self(Mixer::new(Arc::default(), sample_rate))
    }

    pub fn obey(&mut self, order: &[u8]) {
        let effect = |name: String| name.parse::<Name>().ok();
        match postcard::from_bytes(order).expect("only the game sends orders") {
            Order::Music { tune, music_percent, effects_percent } => {
                let share = |percent: u8| f32::from(percent) / 100.0;
                self.0.set_volumes(Volumes { music: share(music_percent), effects: share(effects_percent) });
                self.0.set_tune(tune.and_then(|name| name.parse().ok()));
            }
            Order::Library { files } => {
                self.0.set_library(Arc::new(Library::parse(&files).unwrap_or_default()))
            }
            Order::Effects { stopped, played } => {
                stopped.into_iter().filter_map(effect).for_each(|name| self.0.stop_effect(name));
                for (name, pan) in played {
                    effect(name).into_iter().for_each(|name| self.0.play_effect(name, pan));
                }
            }
        }
    }

    pub fn fill(&mut self, left: &mut [f32], right: &mut [f32]) {
        for (left, right) in left.iter_mut().zip(right) {
            [*left, *right] = self.0.next_frame();
        }
    }
}
