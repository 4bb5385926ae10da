//! Screenshots, GIFs and cartridges. A second copy of this program encodes them in a worker, and the page downloads them.

use std::collections::VecDeque;
use std::path::PathBuf;

use image::RgbaImage;
use wasm_bindgen::prelude::*;

use super::page::{page, warn};
use crate::assets::Content;
use crate::assets::cartridge::GameFiles;
use crate::console::crt::Crt;
use crate::platform::screen::FRAME;
use crate::problem::Problem;
use crate::runner::{Clip, pack};
use crate::store::{self, Album, GifWriter};

/// A GIF's next frame waits while the worker is this far behind, since each takes nearly a megabyte.
const MOST_BACKLOG: u32 = 8;

type Written = Result<PathBuf, Problem>;

/// The game's end.
#[derive(Default)]
pub struct CaptureJobs {
    /// The frames that each GIF has yet to draw. One is drawn in each frame of play.
    gifs: VecDeque<Box<dyn Iterator<Item = (RgbaImage, u16)>>>,
}

impl CaptureJobs {
    pub fn screenshot(&mut self, _: Album, frame: RgbaImage, crt: Option<Crt>) {
        page().captures().screenshot(&frame, crt.and_then(|crt| serde_json::to_string(&crt).ok()));
    }

    pub fn gif(&mut self, _: Album, clip: Clip) {
        self.gifs.push_back(Box::new(clip.frames()));
    }

    pub fn cartridge(&mut self, _: Album, content: Content) {
        let order = content.for_cartridge().and_then(|game| {
            postcard::to_allocvec(&game).map_err(|error| Problem::unwritable(&game.0, error))
        });
        match order {
            Ok(order) => page().captures().cartridge(&order),
            Err(problem) => warn(problem),
        }
    }

    pub fn is_busy(&self) -> bool {
        !self.gifs.is_empty() || page().captures().backlog() > 0
    }

    /// The files downloaded since the last call.
    pub fn finished(&mut self) -> Vec<Written> {
        let captures = page().captures();
        if captures.backlog() < MOST_BACKLOG {
            self.draw_gif_frame();
        }
        std::iter::from_fn(|| captures.take_finished()).map(|name| Ok(name.into())).collect()
    }

    /// Hands over the rest at once, so that quitting loses no picture.
    pub fn close(&mut self) -> Vec<Written> {
        while !self.gifs.is_empty() {
            self.draw_gif_frame();
        }
        self.finished()
    }

    fn draw_gif_frame(&mut self) {
        match self.gifs.front_mut().map(Iterator::next) {
            Some(Some((frame, hundredths))) => page().captures().add_to_gif(&frame, hundredths),
            Some(None) => {
                self.gifs.pop_front();
                page().captures().end_gif();
            }
            None => {}
        }
    }
}

/// `crt` is its knobs as JSON, if it is on.
#[wasm_bindgen(js_name = encodePng)]
pub fn encode_png(frame: Vec<u8>, crt: Option<String>) -> Result<Vec<u8>, JsError> {
    let mut picture = picture(frame)?;
    if let Some(knobs) = crt {
        picture = serde_json::from_str::<Crt>(&knobs)?.apply(&picture, Crt::SCREENSHOT_SCALE);
    }
    Ok(store::encode_png(&picture)?)
}

/// `order` is the game's name and files, as [`CaptureJobs::cartridge`] sends them.
#[wasm_bindgen(js_name = packCartridge)]
pub fn pack_cartridge(order: &[u8]) -> Result<Vec<u8>, JsError> {
    let (name, files): (PathBuf, GameFiles) =
        postcard::from_bytes(order).map_err(|error| JsError::new(&error.to_string()))?;
    Ok(pack(&name, &files)?)
}

#[wasm_bindgen]
pub struct GifEncoder(GifWriter);

#[wasm_bindgen]
impl GifEncoder {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Result<Self, JsError> {
        Ok(Self(GifWriter::new()?))
    }

    pub fn add(&mut self, frame: Vec<u8>, hundredths: u16) -> Result<(), JsError> {
        Ok(self.0.add(picture(frame)?, hundredths)?)
    }

    pub fn finish(self) -> Result<Vec<u8>, JsError> {
        Ok(self.0.finish()?)
    }
}

fn picture(frame: Vec<u8>) -> Result<RgbaImage, JsError> {
    RgbaImage::from_raw(FRAME.x, FRAME.y, frame).ok_or_else(|| JsError::new("this is not a whole frame"))
}
