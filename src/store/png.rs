//! Pictures as PNG files.

use std::io::Cursor;
use std::path::Path;

use image::{ImageFormat, ImageResult, RgbaImage};

use crate::problem::Problem;
use crate::storage::Storage;

pub fn encode_png(picture: &RgbaImage) -> ImageResult<Vec<u8>> {
    let mut png = Cursor::new(Vec::new());
    picture.write_to(&mut png, ImageFormat::Png)?;
    Ok(png.into_inner())
}

pub fn write_png(storage: &dyn Storage, path: &Path, picture: &RgbaImage) -> Result<(), Problem> {
    let png = encode_png(picture).map_err(|error| Problem::unwritable(path, error))?;
    storage
        .stream(path)
        .and_then(|mut file| file.write_all(&png))
        .map_err(|error| Problem::unwritable(path, error))
}
