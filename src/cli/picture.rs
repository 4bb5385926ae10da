//! Writes an enlarged picture as a PNG, a band of rows at a time, so that the output is never held in memory.

use std::cell::OnceCell;
use std::fs::File;
use std::io::{self, Write};
use std::path::Path;

use glam::UVec2;
use image::RgbaImage;

use super::draft;
use super::outcome::Outcome;
use super::progress::ProgressBar;
use crate::console::Enlarger;
use crate::console::crt::Crt;
use crate::problem::Problem;

/// The most pixels in the output: the whole board, four times as wide and four times as high.
const MOST_PIXELS: u64 = 16_000 * 8_064;
/// The most pixels in a row of the source. The CRT holds a dozen such rows as floating-point light.
const WIDEST_SOURCE: u32 = 100_000;
/// A band is about this many bytes, or one row if that is more.
const BAND_BYTES: usize = 4 << 20;
/// The compressed pixels go to the file in PNG chunks of this many bytes.
const CHUNK_BYTES: usize = 256 << 10;

/// Writes `source` at that `size`: through the CRT if there is one, or else in square pixels.
pub fn write(out: &Path, source: &RgbaImage, crt: Option<Crt>, size: UVec2) -> Result<(), Problem> {
    let [width, height] = size.to_array().map(u64::from);
    if source.width() > WIDEST_SOURCE {
        let message = format!("its source is {} pixels wide, over the limit of 100,000", source.width());
        return Err(Problem::in_file(out, message));
    }
    if width * height > MOST_PIXELS {
        return Err(Problem::in_file(
            out,
            format!("{width}x{height} pixels is too large: use a smaller --scale"),
        ));
    }
    let enlarger = Enlarger::new(crt, source.dimensions().into(), size);
    let draw = |first_row, band: &mut [u8]| enlarger.band(source, first_row, band);
    // Opening a pipe waits for its reader, so the bar comes first.
    let bar = ProgressBar::new("Drawing");
    draft::write(out, |file| write_bands(file, size, bar, draw))
        .map_err(|error| Problem::unwritable(out, error))
}

fn write_bands(file: &mut File, size: UVec2, bar: ProgressBar, draw: impl Fn(u32, &mut [u8])) -> Outcome {
    let (failure, [width, height]) = (OnceCell::new(), size.to_array());
    let mut encoder = png::Encoder::new(Output { file, failure: &failure }, width, height);
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_compression(png::Compression::Fast);
    encoder.set_filter(png::Filter::Adaptive);
    let mut png = encoder.write_header()?;
    let mut pixels = png.stream_writer_with_size(CHUNK_BYTES)?;
    let row_bytes = width as usize * 4;
    let (band_rows, mut band) = ((BAND_BYTES / row_bytes).max(1), Vec::new());
    for first_row in (0..height).step_by(band_rows) {
        band.resize(band_rows.min((height - first_row) as usize) * row_bytes, 0);
        bar.show(first_row as f32 / height as f32, "Drawing");
        draft::go_on()?;
        draw(first_row, &mut band);
        pixels.write_all(&band)?;
        if let Some(error) = failure.get() {
            return Err(error.to_string().into());
        }
    }
    pixels.finish()?;
    png.finish()?;
    failure.into_inner().map_or(Ok(()), |error| Err(error.into()))
}

/// A file whose first failure is set aside rather than returned, because the encoder ignores some failures of its
/// last writes and panics at others.
struct Output<'a> {
    file: &'a mut File,
    failure: &'a OnceCell<io::Error>,
}

impl Write for Output<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if let Err(error) = self.file.write_all(bytes) {
            self.failure.get_or_init(|| error);
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
