//! The pages and pictures that sprites are drawn from, found by name.

use std::sync::{Arc, LazyLock};

use glam::IVec2;
use image::RgbaImage;
use rustc_hash::FxHashMap;

use super::{Bank, Block, Cut, GLYPH, Page, PageKey, Pages, Rect, Repainted, Rgb};

/// One page or picture. Its size is known at once; its pixels take time and memory only when they are first needed.
pub struct Artwork {
    page: Page,
    glyphs: LazyLock<Pages, Box<dyn FnOnce() -> Pages + Send>>,
}

impl Artwork {
    /// `decode` gives the picture, which must be `pixels` in size.
    pub fn new(
        key: PageKey,
        file: &str,
        bank: Bank,
        pixels: IVec2,
        decode: impl FnOnce() -> RgbaImage + Send + 'static,
    ) -> Self {
        let page = Page { file: file.to_owned(), bank, block: Block::artwork(key, pixels), cut: Cut::PLAIN };
        let own = page.clone();
        Self { page, glyphs: LazyLock::new(Box::new(move || Pages::of(own, &decode()))) }
    }

    pub(crate) fn file(&self) -> &str {
        &self.page.file
    }

    pub(crate) fn block(&self) -> Block {
        self.page.block
    }

    /// Its glyphs, decoded now if they have not been yet.
    pub fn glyphs(&self) -> &Pages {
        &self.glyphs
    }
}

#[derive(Clone, Default)]
pub struct Charset {
    named: FxHashMap<PageKey, Arc<Artwork>>,
}

impl Charset {
    pub fn add(&mut self, artwork: Arc<Artwork>) {
        self.named.insert(artwork.block().artwork, artwork);
    }

    pub fn get(&self, key: PageKey) -> Option<Block> {
        self.named.get(&key).map(|artwork| artwork.block())
    }

    pub(crate) fn pages(&self) -> impl Iterator<Item = &Page> {
        self.named.values().map(|artwork| &artwork.page)
    }

    pub(crate) fn artworks(&self) -> impl Iterator<Item = &Arc<Artwork>> {
        self.named.values()
    }

    /// A copy with the repainted picture in the place of its file's page, unless it has no such page or they are the same.
    pub(super) fn touched_up(&self, repainted: Repainted) -> Option<Self> {
        let artwork = self.artworks().find(|artwork| artwork.page.file == repainted.file)?;
        let (glyphs, mut copy) = (artwork.glyphs().touched_up(repainted)?, self.clone());
        copy.add(Arc::new(Artwork {
            page: artwork.page.clone(),
            glyphs: LazyLock::new(Box::new(|| glyphs)),
        }));
        Some(copy)
    }

    /// The colour of one pixel of a block from [`Self::get`], if the block has that pixel and it is opaque.
    pub(crate) fn colour(&self, block: Block, pixel: IVec2) -> Option<Rgb> {
        let inside = Rect::at(IVec2::ZERO, block.size() * GLYPH).contains(pixel);
        let glyph = self.glyphs(block).filter(|_| inside)?.glyph(block.glyph(pixel / GLYPH));
        let [red, green, blue, alpha] =
            glyph.0[(pixel.y % GLYPH) as usize][(pixel.x % GLYPH) as usize].to_le_bytes();
        (alpha == u8::MAX).then_some(Rgb(red, green, blue))
    }

    /// The glyph memory that a block from [`Self::get`] reads.
    pub(super) fn glyphs(&self, block: Block) -> Option<&Pages> {
        self.named.get(&block.artwork).map(|artwork| artwork.glyphs())
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicU32, Ordering};

    use super::*;
    use crate::console::{Anchor, Console, Layer, Sprite, VIEWPORT};

    #[test]
    fn a_picture_is_decoded_once_and_only_when_it_comes_into_sight() {
        static DECODED: AtomicU32 = AtomicU32::new(0);
        let decode = || {
            DECODED.fetch_add(1, Ordering::Relaxed);
            RgbaImage::from_pixel(9, 8, [1, 2, 3, 255].into())
        };
        let (key, mut charset, mut console) = (PageKey::picture("dot"), Charset::default(), Console::new());
        charset.add(Arc::new(Artwork::new(key, "dot.png", Bank::Level, IVec2::new(9, 8), decode)));
        let block = charset.get(key).unwrap();
        console.begin(&Arc::new(charset));
        let decoded = [VIEWPORT, IVec2::ZERO, IVec2::ONE].map(|corner| {
            console.push(Layer::Viewport, Sprite::new(block, corner, Anchor::TopLeft));
            console.picture();
            DECODED.load(Ordering::Relaxed)
        });
        assert_eq!(decoded, [0, 1, 1]);
        assert_eq!(console.picture()[(8, 0)].0, [1, 2, 3, 255]);
    }
}
