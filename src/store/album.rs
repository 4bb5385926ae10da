//! Screenshots and GIFs on disk.

use std::error::Error;
use std::fs::{self, File};
use std::io::{BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};

use image::{ImageFormat, Rgba, RgbaImage};

use crate::console::VIEWPORT;
use crate::problem::Problem;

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

    pub(crate) fn add_png(&self, picture: &RgbaImage) -> Result<PathBuf, Problem> {
        self.add("png", |file| Ok(picture.write_to(file, ImageFormat::Png)?))
    }

    /// Each frame is the viewport, and how long it shows in hundredths of a second.
    pub(crate) fn add_gif(&self, frames: impl Iterator<Item = (RgbaImage, u16)>) -> Result<PathBuf, Problem> {
        self.add("gif", |file| {
            let (width, height) = (VIEWPORT.x as u16, VIEWPORT.y as u16);
            let mut encoder = gif::Encoder::new(file, width, height, &[])?;
            encoder.set_repeat(gif::Repeat::Infinite)?;
            let mut shown = RgbaImage::new(width.into(), height.into());
            for (picture, delay) in frames {
                let mut changes = changes(std::mem::replace(&mut shown, picture), &shown);
                let frame = gif::Frame::from_rgba_speed(width, height, &mut changes, QUANTISER_SPEED);
                encoder.write_frame(&gif::Frame { delay, dispose: gif::DisposalMethod::Keep, ..frame })?;
            }
            Ok(encoder.into_inner().map(drop)?)
        })
    }

    fn add(
        &self,
        extension: &str,
        write: impl FnOnce(&mut BufWriter<File>) -> Result<(), Box<dyn Error>>,
    ) -> Result<PathBuf, Problem> {
        let (path, file) = self.claim(extension)?;
        let mut file = BufWriter::new(file);
        if let Err(error) = write(&mut file).and_then(|()| Ok(file.flush()?)) {
            fs::remove_file(&path).ok();
            return Err(Problem::unwritable(&path, error));
        }
        Ok(path)
    }

    /// Makes the first numbered file that is not there yet.
    fn claim(&self, extension: &str) -> Result<(PathBuf, File), Problem> {
        fs::create_dir_all(&self.folder).map_err(|error| Problem::unwritable(&self.folder, error))?;
        let mut number = 1;
        loop {
            let path = self.folder.join(format!("glyphbound-{number:04}.{extension}"));
            match File::create_new(&path) {
                Ok(file) => return Ok((path, file)),
                Err(error) if error.kind() == ErrorKind::AlreadyExists => number += 1,
                Err(error) => return Err(Problem::unwritable(&path, error)),
            }
        }
    }
}

/// `new`, left clear where it is the same as `old`. That packs far smaller, and seldom has over 256 colours.
fn changes(mut old: RgbaImage, new: &RgbaImage) -> RgbaImage {
    for (old, &new) in old.pixels_mut().zip(new.pixels()) {
        *old = if *old == new { Rgba([0; 4]) } else { new };
    }
    old
}

pub fn write_png(path: &Path, picture: &RgbaImage) -> Result<(), Problem> {
    let mut png = std::io::Cursor::new(Vec::new());
    picture.write_to(&mut png, ImageFormat::Png).map_err(|error| Problem::unwritable(path, error))?;
    fs::write(path, png.into_inner()).map_err(|error| Problem::unwritable(path, error))
}
