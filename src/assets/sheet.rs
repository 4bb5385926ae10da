//! A tileset's picture as glyphs. However many maps use a sheet, it is decoded once and held once.

use std::borrow::Cow;
use std::sync::{Arc, Weak};

use glam::IVec2;
use rustc_hash::{FxHashMap, FxHashSet};

use super::files::FileBytes;
use super::job::{Deferred, pause};
use super::png::{self, Png, Verify};
use crate::console::{Bank, Cut, Pages};
use crate::problem::Problem;

/// Where a picture's tiles lie.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct SheetLayout {
    /// The columns and rows of tiles.
    pub tiles: IVec2,
    /// The size of a tile, in glyphs.
    pub tile_size: IVec2,
    /// The pixel at which the first tile begins.
    pub corner: IVec2,
    /// The pixels between one tile's glyphs and the next's. It can be negative, where a tile is not whole glyphs.
    pub spacing: IVec2,
    /// The colour that stands for clear, if the tileset declares one.
    pub key_colour: Option<[u8; 3]>,
}

impl SheetLayout {
    /// The columns and rows of glyphs, once the tiles are put edge to edge.
    pub fn glyphs(self) -> IVec2 {
        self.tiles * self.tile_size
    }

    async fn cut(self, file: String, bytes: Arc<FileBytes>) -> Pages {
        let mut picture = png::decode_verified(&bytes);
        drop(bytes);
        pause().await;
        if let Some([r, g, b]) = self.key_colour {
            picture
                .pixels_mut()
                .filter(|pixel| pixel.0 == [r, g, b, u8::MAX])
                .for_each(|pixel| pixel.0 = [0; 4]);
        }
        let Self { tile_size, corner, spacing, key_colour, .. } = self;
        let mut pages = Pages::default();
        pages.cut(
            &file,
            Bank::Level,
            Cow::Owned(picture),
            self.glyphs(),
            Cut { tile_size, corner, spacing, key_colour },
        );
        pages
    }
}

/// It holds the PNG until its glyphs are first wanted, and the glyphs from then on.
pub struct Sheet(Deferred<Pages>);

impl Sheet {
    pub async fn glyphs(&self) -> &Pages {
        self.0.prepare().await;
        self.0.get()
    }
}

/// Finds the sheets, and the PNGs not yet decoded, that other maps hold already. Files are known by their digests.
#[derive(Clone, Default)]
pub struct SheetCache {
    sheets: FxHashMap<(String, u64, SheetLayout), Weak<Sheet>>,
    pngs: FxHashMap<u64, Weak<FileBytes>>,
    verified: FxHashSet<u64>,
}

impl SheetCache {
    pub fn get(
        &mut self,
        file: String,
        (bytes, digest): (FileBytes, u64),
        layout: SheetLayout,
        verify: Verify,
    ) -> Result<Arc<Sheet>, Problem> {
        if verify.covers(&bytes) && !self.verified.contains(&digest) {
            Png::open(&file, &bytes)?.decode()?;
            self.verified.insert(digest);
        }
        let sheet = self.sheets.entry((file.clone(), digest, layout)).or_default();
        Ok(held_or(sheet, || {
            let bytes = held_or(self.pngs.entry(digest).or_default(), || bytes);
            Sheet(Deferred::new(layout.cut(file, bytes)))
        }))
    }

    /// Forgets what no map holds any more.
    pub fn tidy(&mut self) {
        self.sheets.retain(|_, sheet| sheet.strong_count() > 0);
        self.pngs.retain(|_, png| png.strong_count() > 0);
    }
}

/// What `slot` points to, if anything still holds that, or else a new value that it will point to.
fn held_or<T>(slot: &mut Weak<T>, make: impl FnOnce() -> T) -> Arc<T> {
    slot.upgrade().unwrap_or_else(|| {
        let value = Arc::new(make());
        *slot = Arc::downgrade(&value);
        value
    })
}
