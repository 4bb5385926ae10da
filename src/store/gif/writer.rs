//! Puts frames into a GIF that loops.

use std::io::Write;

use gif::EncodingError;
use glam::UVec2;
use image::RgbaImage;

use super::look::GifLook;
use super::packer::{PackedFrame, Packer};
use super::palette;
use super::stand_ins::SharedPalette;

pub struct GifWriter<W: Write>(gif::Encoder<W>);

impl<W: Write> GifWriter<W> {
    pub fn new(out: W, size: UVec2, palette: &SharedPalette) -> Result<Self, EncodingError> {
        let mut encoder =
            gif::Encoder::new(out, size.x as u16, size.y as u16, &palette::table(&palette.colours))?;
        encoder.set_repeat(gif::Repeat::Infinite)?;
        Ok(Self(encoder))
    }

    pub fn add(&mut self, frame: &PackedFrame) -> Result<(), EncodingError> {
        self.0.write_lzw_pre_encoded_frame(&frame.0)
    }

    pub fn finish(self) -> Result<W, EncodingError> {
        self.0.into_inner()
    }
}

/// Makes a GIF in memory, on one thread, a frame of the viewport at a time.
pub struct GifMaker {
    enlarge: Box<dyn Fn(RgbaImage) -> RgbaImage>,
    packer: Packer,
    writer: GifWriter<Vec<u8>>,
    shown: Option<RgbaImage>,
}

impl GifMaker {
    pub fn new(look: GifLook, palette: SharedPalette) -> Result<Self, EncodingError> {
        let writer = GifWriter::new(Vec::new(), look.size, &palette)?;
        Ok(Self { enlarge: Box::new(look.enlargement()), packer: Packer::new(palette), writer, shown: None })
    }

    pub fn add(&mut self, frame: RgbaImage, hundredths: u16) -> Result<(), EncodingError> {
        let picture = (self.enlarge)(frame);
        let packed = self.packer.pack(self.shown.as_ref(), &picture, hundredths);
        self.shown = Some(picture);
        self.writer.add(&packed)
    }

    pub fn finish(self) -> Result<Vec<u8>, EncodingError> {
        self.writer.finish()
    }
}
