//! Where things are on a cartridge's picture, and what can be learnt of a cartridge without loading its game.

use std::fmt;
use std::io::Cursor;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use glam::IVec2;
use image::{Rgba, RgbaImage, imageops};

use super::archive::Archive;
use super::game_files::GameFiles;
use super::mount::{Cartridge, read_file};
use crate::assets::built_in;
use crate::assets::files::{Files, stem};
use crate::assets::job::{Job, pause};
use crate::assets::letter_case::folded;
use crate::assets::manifest::Manifest;
use crate::assets::png::decode_verified;
use crate::assets::reader::FileReader;
use crate::console::{Miniature, Rect};
use crate::storage::Storage;

const SHELL_FILE: &str = "charset/pictures/cartridge.png";
/// The size of the cartridge's shell, in pixels.
const SHELL: IVec2 = IVec2::new(384, 432);
/// The hole in the shell through which the game shows.
pub const SCREEN: Rect = Rect::new(40, 88, 304, 190);
/// How many times as large a cartridge's picture is.
pub const SCALE: i32 = 3;
/// The size to which the screen is shrunk for the title's shelf.
pub const THUMBNAIL: IVec2 = IVec2::new(96, 60);
/// How many rows of the picture one step of a job decodes.
const ROWS_A_STEP: i32 = 32;

#[derive(Clone)]
pub struct Label {
    /// The file's name, if the game has no title.
    pub title: String,
    pub author: Option<String>,
    /// A plain zip has none.
    pub picture: Option<Arc<Miniature>>,
    /// Whether the file is already known to be unplayable.
    pub is_refused: bool,
}

impl Label {
    pub fn read(storage: Arc<dyn Storage>, path: PathBuf) -> Job<'static, Self> {
        Job::new(async move {
            let unread = || Self { title: stem(&path), author: None, picture: None, is_refused: true };
            Self::read_from(&*storage, &path).await.unwrap_or_else(unread)
        })
    }

    async fn read_from(storage: &dyn Storage, path: &Path) -> Option<Self> {
        let bytes = read_file(storage, path).ok()?;
        let picture = thumbnail(&bytes).await.map(|picture| Arc::new(Miniature::of(&picture)));
        let cartridge = Cartridge::holding(Archive::open(bytes).ok()?, path);
        let mut reader = FileReader::new(&Files::Folder(cartridge, path.into()));
        let Manifest { title, author, .. } = Manifest::read(&mut reader);
        Some(Self {
            title: title.unwrap_or_else(|| stem(path)),
            author,
            picture,
            is_refused: reader.has_error(),
        })
    }
}

impl fmt::Debug for Label {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Label").field("title", &self.title).finish_non_exhaustive()
    }
}

/// The drawn cartridge of a game whose `files` have been loaded: its own, cut to size, or else the built-in one.
pub fn shell_among(files: &GameFiles) -> RgbaImage {
    let own = files.iter().find(|(path, _)| folded(path) == SHELL_FILE).map(|(_, bytes)| &bytes[..]);
    let bytes = own.or(built_in::file(Path::new(SHELL_FILE))).expect("it is built in");
    let mut shell = RgbaImage::new(SHELL.x as u32, SHELL.y as u32);
    imageops::replace(&mut shell, &decode_verified(bytes), 0, 0);
    shell
}

/// The screen of a picture such as `pack` draws, shrunk.
async fn thumbnail(png: &[u8]) -> Option<RgbaImage> {
    let mut decoder = png::Decoder::new(Cursor::new(png));
    decoder.set_transformations(png::Transformations::normalize_to_color8() | png::Transformations::ALPHA);
    let mut rows = decoder.read_info().ok()?;
    let is_ours = rows.info().size() == (SHELL * SCALE).as_uvec2().into()
        && !rows.info().interlaced
        && rows.output_color_type().0 == png::ColorType::Rgba;
    if !is_ours {
        return None;
    }
    let screen = Rect { min: SCREEN.min * SCALE, max: SCREEN.max * SCALE };
    // Each pixel's count, and its sums of squares: light adds up as those do, so the scan lines leave it no darker.
    let mut sums = vec![(0, [0; 3]); THUMBNAIL.element_product() as usize];
    for y in 0..screen.max.y {
        let row = rows.next_row().ok()??;
        for (x, pixel) in (0..).zip(row.data().as_chunks::<4>().0) {
            if screen.contains(IVec2::new(x, y)) {
                let to = (IVec2::new(x, y) - screen.min) * THUMBNAIL / screen.size();
                let (count, light) = &mut sums[(to.y * THUMBNAIL.x + to.x) as usize];
                *count += 1;
                light.iter_mut().zip(pixel).for_each(|(sum, &level)| *sum += u32::from(level).pow(2));
            }
        }
        if y % ROWS_A_STEP == 0 {
            pause().await;
        }
    }
    Some(RgbaImage::from_fn(THUMBNAIL.x as u32, THUMBNAIL.y as u32, |x, y| {
        let (count, light): (u32, [u32; 3]) = sums[(y * THUMBNAIL.x as u32 + x) as usize];
        let [r, g, b] = light.map(|sum| (sum / count).isqrt() as u8);
        Rgba([r, g, b, u8::MAX])
    }))
}
