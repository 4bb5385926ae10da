//! Screenshots and GIFs, in a folder of numbered files.

use std::fmt::Display;
use std::io::{Cursor, ErrorKind};
use std::path::PathBuf;
use std::sync::Arc;

use gif::EncodingError;
use image::{ImageFormat, ImageResult, Rgba, RgbaImage};

use crate::console::VIEWPORT;
use crate::problem::Problem;
use crate::storage::Storage;

/// The quantiser runs from 1, the best colours, to 30, the fastest. Only frames of over 256 colours need it.
const QUANTISER_SPEED: i32 = 10;

/// Nothing in it is ever overwritten, and a picture has its name only once it is whole.
#[derive(Clone)]
pub struct Album {
    storage: Arc<dyn Storage>,
    folder: PathBuf,
}

impl Album {
    pub(super) fn new(storage: Arc<dyn Storage>, folder: PathBuf) -> Self {
        Self { storage, folder }
    }

    pub(crate) fn add_png(&self, picture: &RgbaImage) -> Result<PathBuf, Problem> {
        self.add("glyphbound", "png", encode_png(picture))
    }

    pub(crate) fn add_cartridge(&self, cartridge: Vec<u8>) -> Result<PathBuf, Problem> {
        self.add("cartridge", "png", Ok::<_, Problem>(cartridge))
    }

    /// Each frame is the viewport, and how long it shows in hundredths of a second.
    pub(crate) fn add_gif(&self, frames: impl Iterator<Item = (RgbaImage, u16)>) -> Result<PathBuf, Problem> {
        self.add("glyphbound", "gif", encode_gif(frames))
    }

    /// Writes the first numbered file that is not there yet.
    fn add(
        &self,
        name: &str,
        extension: &str,
        encoded: Result<Vec<u8>, impl Display>,
    ) -> Result<PathBuf, Problem> {
        let bytes = encoded.map_err(|error| Problem::unwritable(&self.folder, error))?;
        let mut number = 0;
        loop {
            number += 1;
            let path = self.folder.join(format!("{name}-{number:04}.{extension}"));
            if matches!(self.storage.entry(&path), Ok(Some(_))) {
                continue;
            }
            match self.storage.create(&path, &bytes) {
                Ok(()) => return Ok(path),
                // Another picture was finished at the same moment.
                Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
                Err(error) => return Err(Problem::unwritable(&path, error)),
            }
        }
    }
}

pub fn encode_png(picture: &RgbaImage) -> ImageResult<Vec<u8>> {
    let mut png = Cursor::new(Vec::new());
    picture.write_to(&mut png, ImageFormat::Png).map(|()| png.into_inner())
}

fn encode_gif(mut frames: impl Iterator<Item = (RgbaImage, u16)>) -> Result<Vec<u8>, EncodingError> {
    let mut gif = GifWriter::new()?;
    frames.try_for_each(|(picture, delay)| gif.add(picture, delay))?;
    gif.finish()
}

/// Encodes a GIF of the viewport a frame at a time.
pub struct GifWriter {
    encoder: gif::Encoder<Vec<u8>>,
    shown: RgbaImage,
}

impl GifWriter {
    const WIDTH: u16 = VIEWPORT.x as u16;
    const HEIGHT: u16 = VIEWPORT.y as u16;

    pub fn new() -> Result<Self, EncodingError> {
        let mut encoder = gif::Encoder::new(Vec::new(), Self::WIDTH, Self::HEIGHT, &[])?;
        encoder.set_repeat(gif::Repeat::Infinite)?;
        Ok(Self { encoder, shown: RgbaImage::new(Self::WIDTH.into(), Self::HEIGHT.into()) })
    }

    /// The picture shows for `delay` hundredths of a second.
    pub fn add(&mut self, picture: RgbaImage, delay: u16) -> Result<(), EncodingError> {
        let mut changes = changes(std::mem::replace(&mut self.shown, picture), &self.shown);
        let frame = gif::Frame::from_rgba_speed(Self::WIDTH, Self::HEIGHT, &mut changes, QUANTISER_SPEED);
        self.encoder.write_frame(&gif::Frame { delay, dispose: gif::DisposalMethod::Keep, ..frame })
    }

    pub fn finish(self) -> Result<Vec<u8>, EncodingError> {
        self.encoder.into_inner()
    }
}

/// `new`, left clear where it is the same as `old`. That packs far smaller, and seldom has over 256 colours.
fn changes(mut old: RgbaImage, new: &RgbaImage) -> RgbaImage {
    for (old, &new) in old.pixels_mut().zip(new.pixels()) {
        *old = if *old == new { Rgba([0; 4]) } else { new };
    }
    old
}
