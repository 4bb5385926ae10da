//! The game's end of the sound: it sends orders, while a thread keeps some device playing them.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use super::device::{OutputStream, SharedDesk};
use super::orders::{MixingDesk, Order};
use crate::game::Options;
use crate::platform::native::hush_sound_library;
use crate::sound::{Library, Volumes};
use crate::view::Feedback;
use crate::view::cue::Music;

/// Orders past this many are dropped, which happens only while a device is stalled.
const QUEUE_LENGTH: usize = 1024;
/// How often a device is looked for, or the one in use is checked.
const CHECK_EVERY: Duration = Duration::from_secs(1);

/// Plays until it is dropped. With no device the game is silent, until one comes.
pub struct Speakers {
    orders: SyncSender<Order>,
    /// Dropping this wakes the thread that owns the stream, which then closes it.
    _open: Sender<()>,
}

impl Speakers {
    pub fn open(library: Arc<Library>) -> Self {
        let (orders, inbox) = mpsc::sync_channel(QUEUE_LENGTH);
        let (open, closed) = mpsc::channel();
        let desk = Arc::new(Mutex::new(MixingDesk::new(library, inbox)));
        thread::spawn(move || keep_playing(&desk, &closed));
        Self { orders, _open: open }
    }

    /// Plays one tick's effects, and cross-fades to `music` unless it is already playing.
    pub fn play(&self, feedback: &Feedback, music: Option<Music>, options: &Options) {
        let share = |percent: u8| f32::from(percent) / 100.0;
        self.send(Order::Volumes(Volumes { music: share(options.music), effects: share(options.effects) }));
        self.send(Order::Music(music));
        feedback.stopped.iter().for_each(|&cue| self.send(Order::Stop(cue)));
        feedback.played.iter().for_each(|sound| self.send(Order::Play(sound.cue, sound.pan)));
    }

    /// Swaps in reloaded tunes and effects.
    pub fn set_library(&self, library: Arc<Library>) {
        self.send(Order::Library(library));
    }

    fn send(&self, order: Order) {
        self.orders.try_send(order).ok();
    }
}

fn keep_playing(desk: &SharedDesk, closed: &Receiver<()>) {
    let mut output = None;
    loop {
        if !output.as_ref().is_some_and(OutputStream::is_working) {
            // Some devices can be opened only once at a time.
            drop(output);
            hush_sound_library();
            desk.lock().map(|mut desk| desk.take_orders_in_silence()).ok();
            output = OutputStream::open(desk);
        }
        if closed.recv_timeout(CHECK_EVERY) != Err(RecvTimeoutError::Timeout) {
            return;
        }
    }
}
