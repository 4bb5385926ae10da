//! Screenshots, GIFs and cartridges. A second copy of this program encodes them in a worker, and the page downloads them.

use std::collections::VecDeque;
use std::path::PathBuf;

use image::RgbaImage;
use wasm_bindgen::prelude::*;

use super::page::{page, warn};
use crate::assets::Content;
use crate::assets::cartridge::GameFiles;
use crate::platform::screen::FRAME;
use crate::problem::Problem;
use crate::runner::{Clip, Still, pack};
use crate::store::gif::{GifLook, GifMaker, Survey};
use crate::store::{self, Album};

/// A GIF's next frame waits while the worker is this far behind, since each takes nearly a megabyte.
const MOST_BACKLOG: u32 = 8;

type Written = Result<PathBuf, Problem>;

/// The game's end.
#[derive(Default)]
pub struct CaptureJobs {
    /// What is left to do for each GIF. Each step draws one picture and sends it, and one is taken in each frame of play.
    gifs: VecDeque<Box<dyn Iterator<Item = ()>>>,
}

impl CaptureJobs {
    pub fn screenshot(&mut self, _: Album, Still { frame, crt, size }: Still) {
        let look = serde_json::to_string(&(crt, size)).expect("numbers and names can be written as JSON");
        page().captures().screenshot(&frame, &look);
    }

    pub fn gif(&mut self, _: Album, clip: Clip) {
        let look = serde_json::to_string(&clip.look).expect("a look is plain data");
        let beginning = std::iter::once_with(move || page().captures().begin_gif(&look));
        let samples = clip.samples().map(|frame| page().captures().sample_for_gif(&frame));
        let frames =
            clip.frames().map(|(frame, hundredths)| page().captures().add_to_gif(&frame, hundredths));
        let end = std::iter::once_with(|| page().captures().end_gif());
        self.gifs.push_back(Box::new(beginning.chain(samples).chain(frames).chain(end)));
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
        if self.gifs.front_mut().is_some_and(|steps| steps.next().is_none()) {
            self.gifs.pop_front();
        }
    }
}

/// `look` is the tube and the size, as [`CaptureJobs::screenshot`] sends them.
#[wasm_bindgen(js_name = encodePng)]
pub fn encode_png(frame: Vec<u8>, look: &str) -> Result<Vec<u8>, JsError> {
    let (crt, size) = serde_json::from_str(look)?;
    Ok(store::encode_png(&Still { frame: picture(frame)?, crt, size }.picture())?)
}

/// `order` is the game's name and files, as [`CaptureJobs::cartridge`] sends them.
#[wasm_bindgen(js_name = packCartridge)]
pub fn pack_cartridge(order: &[u8]) -> Result<Vec<u8>, JsError> {
    let (name, files): (PathBuf, GameFiles) =
        postcard::from_bytes(order).map_err(|error| JsError::new(&error.to_string()))?;
    Ok(pack(&name, &files)?)
}

/// It takes the samples first, and then the frames.
#[wasm_bindgen]
pub struct GifEncoder {
    look: GifLook,
    survey: Survey,
    maker: Option<GifMaker>,
}

#[wasm_bindgen]
impl GifEncoder {
    /// `look` is JSON.
    #[wasm_bindgen(constructor)]
    pub fn new(look: &str) -> Result<Self, JsError> {
        let look = serde_json::from_str(look)?;
        Ok(Self { look, survey: Survey::new(look), maker: None })
    }

    pub fn sample(&mut self, frame: Vec<u8>) -> Result<(), JsError> {
        picture(frame).map(|frame| self.survey.add(frame))
    }

    pub fn add(&mut self, frame: Vec<u8>, hundredths: u16) -> Result<(), JsError> {
        let maker = self.maker.take().map_or_else(|| GifMaker::new(self.look, self.survey.palette()), Ok)?;
        Ok(self.maker.insert(maker).add(picture(frame)?, hundredths)?)
    }

    pub fn finish(self) -> Result<Vec<u8>, JsError> {
        Ok(self.maker.ok_or_else(|| JsError::new("this GIF has no frames"))?.finish()?)
    }
}

fn picture(frame: Vec<u8>) -> Result<RgbaImage, JsError> {
    RgbaImage::from_raw(FRAME.x, FRAME.y, frame).ok_or_else(|| JsError::new("this is not a whole frame"))
}
