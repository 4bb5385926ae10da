//! Screenshots and GIFs, in a folder of numbered files.

use std::fmt::Display;
use std::io::{Cursor, ErrorKind};
use std::path::PathBuf;
use std::sync::Arc;

use image::{ImageFormat, ImageResult, RgbaImage};

use crate::problem::Problem;
use crate::storage::Storage;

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

    pub(crate) fn add_gif(&self, encoded: Result<Vec<u8>, impl Display>) -> Result<PathBuf, Problem> {
        self.add("glyphbound", "gif", encoded)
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
