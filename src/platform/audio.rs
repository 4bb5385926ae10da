//! The sound device. The mixer runs in the device's callback and takes orders through a queue, so
//! the game never waits for it. With no device, the orders go nowhere.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender, SyncSender};
use std::thread;

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{Device, FromSample, SampleFormat, SizedSample, Stream, StreamConfig};

use crate::sound::{Library, Mixer, Volumes};
use crate::view::cue::{Cue, Music};

/// Orders past this many are dropped, which happens only while the device is stalled.
const QUEUE_LENGTH: usize = 1024;

enum Order {
    Play(Cue, f32),
    Stop(Cue),
    Music(Option<Music>),
    Volumes(Volumes),
    Library(Arc<Library>),
}

/// Plays until it is dropped. The setters are cheap enough to call every frame.
pub struct Audio {
    orders: SyncSender<Order>,
    /// Dropping this wakes the thread that owns the stream, which then closes it.
    _open: Sender<()>,
}

impl Audio {
    /// Opens the default device on a thread of its own, since that can take a while.
    pub fn open(library: Arc<Library>) -> Self {
        let (orders, inbox) = mpsc::sync_channel(QUEUE_LENGTH);
        let (open, closed) = mpsc::channel();
        thread::spawn(move || {
            if let Some(_stream) = start(library, inbox) {
                closed.recv().ok();
            }
        });
        Self { orders, _open: open }
    }

    /// `pan` runs from -1 (left) to 1 (right).
    pub fn play(&self, cue: Cue, pan: f32) {
        self.send(Order::Play(cue, pan));
    }

    /// Ends a long effect early, such as a charge that was let go.
    pub fn stop(&self, cue: Cue) {
        self.send(Order::Stop(cue));
    }

    /// Cross-fades to this music, unless it is already playing.
    pub fn set_music(&self, music: Option<Music>) {
        self.send(Order::Music(music));
    }

    pub fn set_volumes(&self, volumes: Volumes) {
        self.send(Order::Volumes(volumes));
    }

    /// Swaps in reloaded tunes and effects.
    pub fn set_library(&self, library: Arc<Library>) {
        self.send(Order::Library(library));
    }

    fn send(&self, order: Order) {
        self.orders.try_send(order).ok();
    }
}

fn start(library: Arc<Library>, inbox: Receiver<Order>) -> Option<Stream> {
    let device = cpal::default_host().default_output_device()?;
    let config = device.default_output_config().ok()?;
    let build = match config.sample_format() {
        SampleFormat::F32 => build::<f32>,
        SampleFormat::F64 => build::<f64>,
        SampleFormat::I32 => build::<i32>,
        SampleFormat::I24 => build::<cpal::I24>,
        SampleFormat::U16 => build::<u16>,
        SampleFormat::U8 => build::<u8>,
        _ => build::<i16>,
    };
    let stream = build(&device, config.into(), library, inbox)?;
    stream.play().ok()?;
    Some(stream)
}

fn build<T: SizedSample + FromSample<f32>>(
    device: &Device,
    config: StreamConfig,
    library: Arc<Library>,
    inbox: Receiver<Order>,
) -> Option<Stream> {
    let mut mixer = Mixer::new(library, config.sample_rate);
    let channels = usize::from(config.channels).max(1);
    let fill = move |samples: &mut [T], _: &cpal::OutputCallbackInfo| {
        inbox.try_iter().for_each(|order| obey(&mut mixer, order));
        for frame in samples.chunks_mut(channels) {
            let [left, right] = mixer.next_frame();
            let front = if channels == 1 { [left.midpoint(right); 2] } else { [left, right] };
            for (channel, sample) in frame.iter_mut().enumerate() {
                *sample = T::from_sample(front.get(channel).copied().unwrap_or(0.0));
            }
        }
    };
    // An underrun mends itself, and a device that is lost leaves the game silent.
    device.build_output_stream(config, fill, |_| {}, None).ok()
}

fn obey(mixer: &mut Mixer, order: Order) {
    match order {
        Order::Play(cue, pan) => mixer.play_effect(cue.into(), pan),
        Order::Stop(cue) => mixer.stop_effect(cue.into()),
        Order::Music(music) => mixer.set_tune(music.map(Into::into)),
        Order::Volumes(volumes) => mixer.set_volumes(volumes),
        Order::Library(library) => mixer.set_library(library),
    }
}
