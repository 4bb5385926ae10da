//! A PNG as it is stored, and the same PNG with some of its pixels painted over.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::error::Error;
use std::io::Cursor;

use image::{ImageFormat, Rgba, RgbaImage};
use png::{BitDepth, ColorType};

use super::png::{MOST_PIXELS, Png};
use crate::problem::Problem;

/// The chunks that say how the pixels are stored, and so are written afresh or not at all.
const PIXEL_CHUNKS: [&[u8]; 7] = [b"IHDR", b"PLTE", b"tRNS", b"IDAT", b"sBIT", b"bKGD", b"hIST"];
const SIGNATURE_BYTES: usize = 8;
/// The bytes of a chunk that are not its data: its length, its name and its checksum.
const CHUNK_FRAME_BYTES: usize = 12;
/// Where the first chunk ends, which always has 13 bytes of data.
const HEADER_END: usize = SIGNATURE_BYTES + CHUNK_FRAME_BYTES + 13;
const MOST_INDICES: usize = 256;

#[derive(Clone)]
pub struct StoredPicture {
    /// What messages call its file.
    pub(super) name: String,
    pub(super) bytes: Cow<'static, [u8]>,
}

/// Pixels as an encoder takes them.
struct Samples {
    kind: (ColorType, BitDepth),
    palette: Vec<[u8; 4]>,
    bytes: Vec<u8>,
}

impl PartialEq for StoredPicture {
    fn eq(&self, other: &Self) -> bool {
        self.bytes == other.bytes
    }
}

impl StoredPicture {
    pub fn decode(&self) -> Result<RgbaImage, Problem> {
        let png = Png::open(&self.name, &self.bytes)?;
        png.charge(&mut { MOST_PIXELS })?;
        png.decode()
    }

    /// This file showing `picture`, which is of its size. A pixel that decodes the same keeps every bit. A file of
    /// 16 bits stays so, and an indexed one does while it has at most 256 colours. Any other becomes RGBA.
    pub fn repainted(&self, picture: &RgbaImage) -> Result<Self, Problem> {
        let bytes = self.encode(picture).map_err(|error| Problem::unwritable(self.name.as_ref(), error))?;
        Ok(Self { name: self.name.clone(), bytes: bytes.into() })
    }

    /// Whether it is an animated PNG, of which the game reads only the first frame.
    pub(super) fn is_animated(&self) -> bool {
        self.chunks().any(|(kind, _)| kind == b"acTL")
    }

    fn encode(&self, picture: &RgbaImage) -> Result<Vec<u8>, Box<dyn Error>> {
        let reader = png::Decoder::new(Cursor::new(&self.bytes[..])).read_info()?;
        let (kind, depth) = (reader.info().color_type, reader.info().bit_depth);
        let kept = match (kind, depth) {
            (_, BitDepth::Sixteen) => Some(self.deep_samples(picture)?),
            (ColorType::Indexed, _) => indexed_samples(reader, picture)?,
            _ => None,
        };
        let plain = || Samples {
            kind: (ColorType::Rgba, BitDepth::Eight),
            palette: Vec::new(),
            bytes: picture.to_vec(),
        };
        let samples = kept.unwrap_or_else(plain);

        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, picture.width(), picture.height());
        encoder.set_color(samples.kind.0);
        encoder.set_depth(samples.kind.1);
        if !samples.palette.is_empty() {
            encoder
                .set_palette(Vec::from_iter(samples.palette.iter().flat_map(|colour| &colour[..3]).copied()));
            encoder.set_trns(Vec::from_iter(samples.palette.iter().map(|colour| colour[3])));
        }
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&samples.bytes)?;
        writer.finish()?;

        // Gamma, profiles and notes go back in, before the palette. A grey profile cannot describe colours.
        let is_grey = matches!(kind, ColorType::Grayscale | ColorType::GrayscaleAlpha);
        let is_kept = |name: &[u8]| !(PIXEL_CHUNKS.contains(&name) || is_grey && name == b"iCCP");
        let kept = self.chunks().filter(|(name, _)| is_kept(name)).flat_map(|(_, chunk)| chunk);
        file.splice(HEADER_END..HEADER_END, kept.copied());
        Ok(file)
    }

    fn deep_samples(&self, picture: &RgbaImage) -> Result<Samples, Box<dyn Error>> {
        let mut deep = image::load_from_memory_with_format(&self.bytes, ImageFormat::Png)?.into_rgba16();
        let before = self.decode()?;
        for ((pixel, old), new) in deep.pixels_mut().zip(before.pixels()).zip(picture.pixels()) {
            if old != new {
                *pixel = Rgba(new.0.map(|level| u16::from(level) * 257));
            }
        }
        let bytes = deep.iter().flat_map(|level| level.to_be_bytes()).collect();
        Ok(Samples { kind: (ColorType::Rgba, BitDepth::Sixteen), palette: Vec::new(), bytes })
    }

    /// The name and all the bytes of each chunk before the last.
    fn chunks(&self) -> impl Iterator<Item = (&[u8], &[u8])> {
        let mut rest = self.bytes.get(SIGNATURE_BYTES..).unwrap_or_default();
        let next = move || {
            let length = u32::from_be_bytes(*rest.first_chunk()?) as usize;
            let chunk = rest.split_off(..length.checked_add(CHUNK_FRAME_BYTES)?)?;
            Some((&chunk[4..8], chunk))
        };
        std::iter::from_fn(next).take_while(|&(name, _)| name != b"IEND")
    }
}

/// The file's own indices, and its palette with any new colours after it. There are none if they do not all fit.
fn indexed_samples(
    mut reader: png::Reader<Cursor<&[u8]>>,
    picture: &RgbaImage,
) -> Result<Option<Samples>, Box<dyn Error>> {
    let info = reader.info();
    let alphas = info.trns.as_deref().unwrap_or_default().iter().copied().chain(std::iter::repeat(u8::MAX));
    let colours = info.palette.as_deref().unwrap_or_default().as_chunks::<3>().0;
    let mut palette: Vec<_> =
        colours.iter().zip(alphas).map(|(&[red, green, blue], alpha)| [red, green, blue, alpha]).collect();
    let mut known: BTreeMap<_, _> =
        palette.iter().copied().enumerate().map(|(index, colour)| (colour, index)).rev().collect();

    let mut packed = vec![0; reader.output_buffer_size().ok_or("the picture is too large")?];
    let layout = reader.next_frame(&mut packed)?;
    let (bits, mut bytes) = (layout.bit_depth as usize, Vec::new());
    for (x, y, &Rgba(colour)) in picture.enumerate_pixels() {
        let bit = x as usize * bits;
        let byte = usize::from(packed[y as usize * layout.line_size + bit / 8]);
        let mut index = byte >> (8 - bits - bit % 8) & ((1 << bits) - 1);
        if palette.get(index) != Some(&colour) {
            index = *known.entry(colour).or_insert_with(|| {
                palette.push(colour);
                palette.len() - 1
            });
        }
        if palette.len() > MOST_INDICES {
            return Ok(None);
        }
        bytes.push(index as u8);
    }
    Ok(Some(Samples { kind: (ColorType::Indexed, BitDepth::Eight), palette, bytes }))
}
