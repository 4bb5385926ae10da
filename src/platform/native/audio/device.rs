//! One stream to the system's default sound device, for as long as that works and is the default.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{
    BufferSize, Device, DeviceId, ErrorKind, FromSample, SampleFormat, SizedSample, Stream, StreamConfig,
    SupportedBufferSize, SupportedStreamConfig,
};

use super::orders::MixingDesk;

/// About 11 ms. A device's own choice can be so long that effects come well after what made them.
const BUFFER_FRAMES: u32 = 512;

pub type SharedDesk = Arc<Mutex<MixingDesk>>;

pub struct OutputStream {
    _stream: Stream,
    device: Option<DeviceId>,
    has_failed: Arc<AtomicBool>,
}

impl OutputStream {
    pub fn open(desk: &SharedDesk) -> Option<Self> {
        let device = cpal::default_host().default_output_device()?;
        let usual = device.default_output_config().ok()?;
        let build = match usual.sample_format() {
            SampleFormat::F32 => build::<f32>,
            SampleFormat::F64 => build::<f64>,
            SampleFormat::I32 => build::<i32>,
            SampleFormat::I24 => build::<cpal::I24>,
            SampleFormat::U16 => build::<u16>,
            SampleFormat::U8 => build::<u8>,
            _ => build::<i16>,
        };
        let (has_failed, rate) = (Arc::default(), desk.lock().ok()?.rate);
        let (stream, rate) = configs(&usual, rate).into_iter().find_map(|config| {
            Some((build(&device, config, Arc::clone(desk), Arc::clone(&has_failed))?, config.sample_rate))
        })?;
        desk.lock().ok()?.set_rate(rate);
        stream.play().ok()?;
        Some(Self { _stream: stream, device: device.id().ok(), has_failed })
    }

    /// Windows never moves a stream to a headset that is plugged in later, so the default is looked at too.
    pub fn is_working(&self) -> bool {
        let default = || cpal::default_host().default_output_device().and_then(|device| device.id().ok());
        !self.has_failed.load(Ordering::Relaxed) && default() == self.device
    }
}

/// What to ask a device for, the best first: a short buffer, at the rate that the mixer already has.
fn configs(usual: &SupportedStreamConfig, rate: Option<u32>) -> [StreamConfig; 3] {
    let frames = match *usual.buffer_size() {
        SupportedBufferSize::Range { min, max } => BUFFER_FRAMES.min(max).max(min),
        SupportedBufferSize::Unknown => BUFFER_FRAMES,
    };
    let short = StreamConfig { buffer_size: BufferSize::Fixed(frames), ..usual.config() };
    [StreamConfig { sample_rate: rate.unwrap_or(short.sample_rate), ..short }, short, usual.config()]
}

fn build<T: SizedSample + FromSample<f32>>(
    device: &Device,
    config: StreamConfig,
    desk: SharedDesk,
    has_failed: Arc<AtomicBool>,
) -> Option<Stream> {
    let channels = usize::from(config.channels).max(1);
    let fill = move |samples: &mut [T], _: &cpal::OutputCallbackInfo| {
        // Nothing else takes the lock once a stream is playing.
        let Ok(mut desk) = desk.lock() else { return samples.fill(T::EQUILIBRIUM) };
        desk.take_orders();
        for frame in samples.chunks_mut(channels) {
            let [left, right] = desk.mixer.next_frame();
            let front = if channels == 1 { [left.midpoint(right); 2] } else { [left, right] };
            for (channel, sample) in frame.iter_mut().enumerate() {
                *sample = T::from_sample(front.get(channel).copied().unwrap_or(0.0));
            }
        }
    };
    let fail = move |error: cpal::Error| {
        let plays_on =
            matches!(error.kind(), ErrorKind::Xrun | ErrorKind::DeviceChanged | ErrorKind::RealtimeDenied);
        has_failed.fetch_or(!plays_on, Ordering::Relaxed);
    };
    device.build_output_stream(config, fill, fail, None).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_short_buffer_at_the_mixers_rate_is_asked_for_first_and_the_devices_own_choice_last() {
        let range = SupportedBufferSize::Range { min: 1024, max: 1 << 20 };
        let asked = configs(&SupportedStreamConfig::new(2, 44_100, range, SampleFormat::F32), Some(48_000));
        let short = BufferSize::Fixed(1024);
        assert_eq!(
            asked.map(|config| (config.sample_rate, config.buffer_size)),
            [(48_000, short), (44_100, short), (44_100, BufferSize::Default)]
        );
    }
}
