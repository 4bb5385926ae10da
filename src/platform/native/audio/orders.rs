//! The mixer, and the queue of orders that the game sends it. Both outlast any one sound device.

use std::sync::Arc;
use std::sync::mpsc::Receiver;

use crate::sound::{Library, Mixer, Volumes};
use crate::view::cue::{Cue, Music};

/// The rate of a mixer that has not met a device yet.
const USUAL_RATE: u32 = 48_000;

pub enum Order {
    /// An effect, and its place from -1 (left) to 1 (right).
    Play(Cue, f32),
    Stop(Cue),
    Music(Option<Music>),
    Volumes(Volumes),
    Library(Arc<Library>),
}

pub struct MixingDesk {
    pub mixer: Mixer,
    /// The mixer's sample rate, once a device has played it.
    pub rate: Option<u32>,
    library: Arc<Library>,
    inbox: Receiver<Order>,
}

impl MixingDesk {
    pub fn new(library: Arc<Library>, inbox: Receiver<Order>) -> Self {
        Self { mixer: Mixer::new(Arc::clone(&library), USUAL_RATE), rate: None, library, inbox }
    }

    /// At the same rate the tune goes on from where it was. At another, it begins again.
    pub fn set_rate(&mut self, rate: u32) {
        if self.rate.replace(rate) != Some(rate) {
            self.mixer = Mixer::new(Arc::clone(&self.library), rate);
        }
    }

    pub fn take_orders(&mut self) {
        while let Ok(order) = self.inbox.try_recv() {
            self.obey(order);
        }
    }

    /// Drops the effects that nobody could hear, so that they do not all sound when a device comes.
    pub fn take_orders_in_silence(&mut self) {
        while let Ok(order) = self.inbox.try_recv() {
            if !matches!(order, Order::Play(..)) {
                self.obey(order);
            }
        }
    }

    fn obey(&mut self, order: Order) {
        match order {
            Order::Play(cue, pan) => self.mixer.play_effect(cue.name(), pan),
            Order::Stop(cue) => self.mixer.stop_effect(cue.name()),
            Order::Music(music) => self.mixer.set_tune(music.map(Music::name)),
            Order::Volumes(volumes) => self.mixer.set_volumes(volumes),
            Order::Library(library) => {
                self.library = Arc::clone(&library);
                self.mixer.set_library(library);
            }
        }
    }
}
