//! Makes a GIF of a clip on several threads. This one draws the frames, and the others enlarge and pack them.

use std::collections::VecDeque;
use std::io::{self, Write};
use std::num::NonZero;
use std::{iter, panic, thread};

use gif::EncodingError;
use image::RgbaImage;

use crate::runner::Clip;
use crate::store::gif::{GifLook, GifWriter, PackedFrame, Packer, Survey};

/// How many frames a thread is given at once. It must enlarge the one before them too.
const BATCH: usize = 10;
/// The bytes that the threads may hold between them, unless one alone needs more.
const MEMORY: usize = 150 << 20;
/// What a thread holds for each pixel of the GIF: two pictures, the notes on one, and a batch of packed frames.
const BYTES_A_PIXEL: usize = 16;
/// What it holds besides, which is mostly a batch of frames.
const BYTES_A_THREAD: usize = 14 << 20;

/// Writes `clip` to `out`. The bytes are the same on any number of cores.
///
/// `go_on` is told how many frames have been written, and can stop the work with an error.
pub fn write_gif<W: Write>(
    clip: Clip,
    out: W,
    mut go_on: impl FnMut(usize) -> io::Result<()>,
) -> Result<W, EncodingError> {
    let (look, mut survey) = (clip.look, Survey::new(clip.look));
    clip.samples().for_each(|frame| survey.add(frame));
    let palette = { survey }.palette();
    let (mut writer, enlarge) = (GifWriter::new(out, look.size, &palette)?, &look.enlargement());
    let (mut frames, mut last, mut written) = (clip.frames(), None, 0);
    let batches = iter::from_fn(|| {
        let batch: Vec<_> = frames.by_ref().take(BATCH).collect();
        Some((last.replace(batch.last()?.0.clone()), batch))
    });
    thread::scope(|scope| {
        let mut write = |job: thread::ScopedJoinHandle<(Packer, Vec<PackedFrame>)>| {
            let (packer, packed) = job.join().unwrap_or_else(|cause| panic::resume_unwind(cause));
            packed.iter().try_for_each(|frame| writer.add(frame))?;
            written += packed.len();
            go_on(written).map(|()| packer).map_err(EncodingError::from)
        };
        let (mut jobs, most_jobs) = (VecDeque::new(), threads_for(look));
        for (before, batch) in batches {
            let oldest = if jobs.len() == most_jobs { jobs.pop_front() } else { None };
            let mut packer = oldest.map_or_else(|| Ok(Packer::new(palette.clone())), &mut write)?;
            jobs.push_back(scope.spawn(move || {
                let packed = pack(&mut packer, enlarge, before, batch);
                (packer, packed)
            }));
        }
        jobs.into_iter().try_for_each(|job| write(job).map(drop))
    })?;
    writer.finish()
}

fn pack(
    packer: &mut Packer,
    enlarge: impl Fn(RgbaImage) -> RgbaImage,
    before: Option<RgbaImage>,
    batch: Vec<(RgbaImage, u16)>,
) -> Vec<PackedFrame> {
    let mut shown = before.map(&enlarge);
    let packed = batch.into_iter().map(|(frame, hundredths)| {
        let picture = enlarge(frame);
        let packed = packer.pack(shown.as_ref(), &picture, hundredths);
        shown = Some(picture);
        packed
    });
    packed.collect()
}

/// Batches are written in order, so one more thread than there are cores keeps them busy behind a slow batch.
fn threads_for(look: GifLook) -> usize {
    let each = BYTES_A_THREAD + BYTES_A_PIXEL * look.size.element_product() as usize;
    (MEMORY / each).clamp(1, thread::available_parallelism().map_or(1, NonZero::get) + 1)
}
