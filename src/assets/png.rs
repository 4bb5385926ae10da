//! Decodes a PNG of any kind into the picture that was painted.

use std::borrow::Cow;
use std::io::Cursor;
use std::path::Path;

use glam::{IVec2, UVec2};
use image::codecs::png::PngDecoder;
use image::{DynamicImage, ImageDecoder, Limits, RgbaImage};

use super::files::FileBytes;
use crate::problem::Problem;
use crate::storage::{self, MEGABYTE, Storage};

/// The most bytes in a PNG file.
pub const LARGEST_FILE: u64 = 64 * MEGABYTE;
/// The most pixels that one map's images, or all the pages and pictures that are not built in, may have together.
pub const MOST_PIXELS: u64 = 4096 * 4096;

/// Which PNGs are decoded on loading, so that one that is damaged past its header is refused at once.
#[derive(Clone, Copy)]
pub enum Verify {
    /// None, because they will never be drawn.
    Nothing,
    /// Those that are not built in. The built-in ones pass `check` before they are shipped.
    Edited,
    Everything,
}

impl Verify {
    pub fn covers(self, file: &FileBytes) -> bool {
        match self {
            Self::Nothing => false,
            Self::Edited => matches!(file, Cow::Owned(_)),
            Self::Everything => true,
        }
    }
}

/// A PNG whose header has been read, so that it can be refused by its size before it is decoded.
pub struct Png<'a> {
    file: &'a str,
    decoder: PngDecoder<Cursor<&'a [u8]>>,
}

impl<'a> Png<'a> {
    pub fn open(file: &'a str, bytes: &'a [u8]) -> Result<Self, Problem> {
        let mut limits = Limits::default();
        limits.max_alloc = Some(MOST_PIXELS);
        let decoder = PngDecoder::with_limits(Cursor::new(bytes), limits);
        Ok(Self { file, decoder: decoder.map_err(|error| unreadable(file, &error))? })
    }

    pub fn size(&self) -> IVec2 {
        UVec2::from(self.decoder.dimensions()).as_ivec2()
    }

    /// Takes its pixels from `allowance`, or refuses it if there are not as many left. This comes before decoding.
    pub fn charge(&self, allowance: &mut u64) -> Result<(), Problem> {
        Self::charge_for(self.file, self.size(), allowance)
    }

    /// The same, for a PNG of `size` pixels that is no longer open.
    pub fn charge_for(file: &str, size: IVec2, allowance: &mut u64) -> Result<(), Problem> {
        let [width, height] = size.as_uvec2().to_array();
        // Glyphs are whole, so a sliver of a picture takes as much memory as one 8 pixels thick.
        let pixels = u64::from(width).next_multiple_of(8) * u64::from(height).next_multiple_of(8);
        *allowance = allowance.checked_sub(pixels).ok_or_else(|| {
            let message =
                format!("at {width}x{height}, it takes the images over the limit of 4096x4096 pixels in all");
            Problem::error(file, message)
        })?;
        Ok(())
    }

    pub fn decode(self) -> Result<RgbaImage, Problem> {
        Ok(DynamicImage::from_decoder(self.decoder)
            .map_err(|error| unreadable(self.file, &error))?
            .into_rgba8())
    }
}

/// Decodes a PNG that is built in, or has been decoded once before.
pub fn decode_verified(bytes: &[u8]) -> RgbaImage {
    Png::open("a verified file", bytes).and_then(Png::decode).expect("a PNG is verified before it is drawn")
}

/// Whether two pictures look the same, whatever colours their clear pixels have been saved with.
pub fn look_alike(one: &RgbaImage, other: &RgbaImage) -> bool {
    one.dimensions() == other.dimensions()
        && one.pixels().zip(other.pixels()).all(|(a, b)| a == b || (a[3] == 0 && b[3] == 0))
}

/// Reads any PNG as the game reads its own.
pub fn read_picture(storage: &dyn Storage, path: &Path) -> Result<RgbaImage, Problem> {
    let bytes = storage::read(storage, path, LARGEST_FILE).map_err(|error| Problem::in_file(path, error))?;
    let file = path.display().to_string();
    let png = Png::open(&file, &bytes)?;
    png.charge(&mut { MOST_PIXELS }).map_err(|_| {
        let IVec2 { x, y } = png.size();
        Problem::error(&file, format!("at {x}x{y}, it is over the limit of 4096x4096 pixels"))
    })?;
    png.decode()
}

fn unreadable(file: &str, error: &image::ImageError) -> Problem {
    Problem::error(file, format!("this is not a readable PNG ({error})"))
}
