//! Screenshots and GIFs on disk.

use std::fs::{self, File};
use std::io::{BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};

use image::codecs::gif::{GifEncoder, Repeat};
use image::{Frame, ImageFormat, ImageResult, RgbaImage};

use super::disk::unwritable;
use crate::assets::Problem;

/// From 1, the best colours, to 30, the fastest. It matters only to frames of over 256 colours.
const QUANTISER_SPEED: i32 = 10;

/// A folder of numbered pictures, in which nothing is ever overwritten.
#[derive(Clone, Debug)]
pub struct Album {
    folder: PathBuf,
}

impl Album {
    pub(super) fn new(folder: &Path) -> Self {
        Self { folder: folder.into() }
    }

    pub fn add_png(&self, picture: &RgbaImage) -> Result<PathBuf, Problem> {
        self.add("png", |file| picture.write_to(file, ImageFormat::Png))
    }

    pub fn add_gif(&self, frames: impl Iterator<Item = Frame>) -> Result<PathBuf, Problem> {
        self.add("gif", |file| {
            let mut encoder = GifEncoder::new_with_speed(file, QUANTISER_SPEED);
            encoder.set_repeat(Repeat::Infinite)?;
            encoder.encode_frames(frames)
        })
    }

    fn add(
        &self,
        extension: &str,
        write: impl FnOnce(&mut BufWriter<File>) -> ImageResult<()>,
    ) -> Result<PathBuf, Problem> {
        let (path, file) = self.claim(extension)?;
        let mut file = BufWriter::new(file);
        if let Err(error) = write(&mut file).and_then(|()| Ok(file.flush()?)) {
            fs::remove_file(&path).ok();
            return Err(unwritable(&path, error));
        }
        Ok(path)
    }

    /// Makes the first numbered file that is not there yet.
    fn claim(&self, extension: &str) -> Result<(PathBuf, File), Problem> {
        fs::create_dir_all(&self.folder).map_err(|error| unwritable(&self.folder, error))?;
        let mut number = 1;
        loop {
            let path = self.folder.join(format!("glyphbound-{number:04}.{extension}"));
            match File::create_new(&path) {
                Ok(file) => return Ok((path, file)),
                Err(error) if error.kind() == ErrorKind::AlreadyExists => number += 1,
                Err(error) => return Err(unwritable(&path, error)),
            }
        }
    }
}

pub fn write_png(path: &Path, picture: &RgbaImage) -> Result<(), Problem> {
    let mut png = std::io::Cursor::new(Vec::new());
    picture.write_to(&mut png, ImageFormat::Png).map_err(|error| unwritable(path, error))?;
    fs::write(path, png.into_inner()).map_err(|error| unwritable(path, error))
}
