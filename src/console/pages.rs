//! Glyph memory: pictures cut into the pages of the three banks. Any number of boards can share one picture's glyphs.

use std::borrow::Cow;
use std::sync::{Arc, LazyLock};

use glam::IVec2;
use image::RgbaImage;

use super::block::STRIP;
use super::glyph::{Coverage, Glyph};
use super::{Bank, Block, Cut, GLYPH, GlyphId, PageKey, Rect, Repainted, Rgb};

type GlyphStrip = Arc<[Glyph; STRIP]>;

static BLANK_STRIP: LazyLock<GlyphStrip> = LazyLock::new(|| Arc::new([Glyph::CLEAR; STRIP]));

/// One picture in glyph memory. One that is larger than its bank's page runs on over the following pages.
#[derive(Clone, Debug)]
pub struct Page {
    /// The file it was cut from.
    pub file: String,
    pub bank: Bank,
    pub block: Block,
    pub cut: Cut,
}

impl Page {
    /// What the charset knows it by.
    pub(crate) fn key(&self) -> PageKey {
        self.block.artwork
    }
}

/// Where a glyph came from.
#[derive(Clone, Copy, Debug)]
pub struct Located<'a> {
    pub page: &'a Page,
    /// Its column and row in the page's picture.
    pub place: IVec2,
    pub code: u8,
}

#[derive(Clone)]
pub struct Pages {
    strips: Vec<GlyphStrip>,
    /// The coverage of each glyph, by its address.
    coverage: Vec<Coverage>,
    /// The pictures, in order of address.
    pages: Vec<Page>,
}

impl Default for Pages {
    fn default() -> Self {
        Self {
            strips: vec![Arc::clone(&BLANK_STRIP)],
            coverage: vec![Coverage::Empty; STRIP],
            pages: Vec::new(),
        }
    }
}

impl Pages {
    /// Holds one picture, as `page`.
    pub(super) fn of(page: Page, picture: &RgbaImage) -> Self {
        let mut pages = Self::default();
        pages.add(&page.file, page.bank, picture);
        Self { pages: vec![page], ..pages }
    }

    /// Cuts `picture` into glyphs, padding its right and bottom edges to whole ones.
    pub fn add(&mut self, file: &str, bank: Bank, picture: &RgbaImage) -> Block {
        let pixels = IVec2::new(picture.width() as i32, picture.height() as i32);
        self.cut(file, bank, Cow::Borrowed(picture), (pixels + GLYPH - 1) / GLYPH, Cut::PLAIN)
    }

    /// Adds `size` glyphs, from where `cut` says that they lie in `picture`. They are cut from the bottom up,
    /// so that a picture that is owned can be freed as they are, and is never in memory twice.
    pub(crate) fn cut(
        &mut self,
        file: &str,
        bank: Bank,
        mut picture: Cow<RgbaImage>,
        size: IVec2,
        cut: Cut,
    ) -> Block {
        let block = Block::whole(self.next_address(), size);
        let corner_of = |index: i32| cut.corner_of(IVec2::new(index % size.x, index / size.x)).as_uvec2();
        let (count, first_strip) = (size.element_product(), self.strips.len());
        for first in (0..count).step_by(STRIP).rev() {
            let mut strip = [Glyph::CLEAR; STRIP];
            for (glyph, index) in strip.iter_mut().zip(first..count) {
                *glyph = Glyph::cut(&picture, corner_of(index));
            }
            self.strips.push(Arc::new(strip));
            if let Cow::Owned(picture) = &mut picture {
                keep_top(picture, corner_of(first).y + GLYPH as u32);
            }
        }
        let strips = &mut self.strips[first_strip..];
        strips.reverse();
        self.coverage.extend(strips.iter().flat_map(|strip| strip.iter().map(Glyph::coverage)));
        self.pages.push(Page { file: file.to_owned(), bank, block, cut });
        block
    }

    /// Adds the one picture that `other` holds, without copying its glyphs.
    pub(crate) fn share(&mut self, other: &Self) -> Block {
        let [page] = &other.pages[..] else {
            panic!("only a picture that has glyph memory to itself can be shared")
        };
        let block = Block::whole(self.next_address(), page.block.size());
        self.strips.extend_from_slice(&other.strips[1..]);
        self.coverage.extend_from_slice(&other.coverage[STRIP..]);
        self.pages.push(Page { block, ..page.clone() });
        block
    }

    /// Whether any of its pictures was cut from this file.
    pub(super) fn holds(&self, file: &str) -> bool {
        self.pages.iter().any(|page| page.file == file)
    }

    /// A copy with the repainted glyphs in the place of its file's, unless they are the same.
    pub(super) fn touched_up(&self, repainted: Repainted) -> Option<Self> {
        let bounds = Rect::new(0, 0, repainted.picture.width() as i32, repainted.picture.height() as i32);
        let (area, mut copy) = (repainted.area.intersect(bounds), None);
        for Page { block, cut, .. } in self.pages.iter().filter(|page| page.file == repainted.file) {
            let key = cut.key_colour.map(|[red, green, blue]| Rgb(red, green, blue).with_alpha(u8::MAX));
            for place in Rect::at(IVec2::ZERO, block.size()).points() {
                let (id, square) = (block.glyph(place), cut.pixels_of(Rect::at(place, IVec2::ONE)));
                if square.intersect(area).is_empty() {
                    continue;
                }
                let mut glyph = Glyph::cut(repainted.picture, square.min.as_uvec2());
                glyph
                    .0
                    .as_flattened_mut()
                    .iter_mut()
                    .filter(|pixel| Some(**pixel) == key)
                    .for_each(|pixel| *pixel = 0);
                if glyph != *self.glyph(id) {
                    let (copy, index) = (copy.get_or_insert_with(|| self.clone()), id.0 as usize);
                    Arc::make_mut(&mut copy.strips[index / STRIP])[index % STRIP] = glyph;
                    copy.coverage[index] = glyph.coverage();
                }
            }
        }
        copy
    }

    pub fn iter(&self) -> impl Iterator<Item = &Page> {
        self.pages.iter()
    }

    pub(crate) fn locate(&self, id: GlyphId) -> Option<Located<'_>> {
        let page = self.pages[..self.pages.partition_point(|page| page.block.first <= id.0)].last()?;
        let index = (id.0 - page.block.first) as i32;
        let place = IVec2::new(index.checked_rem(page.block.stride)?, index / page.block.stride);
        let code = page.bank.first_code() + (index % page.bank.page_size().element_product()) as u8;
        Some(Located { page, place, code })
    }

    pub(crate) fn is_blank(&self, id: GlyphId) -> bool {
        self.coverage(id) == Coverage::Empty
    }

    pub(super) fn is_opaque(&self, block: Block) -> bool {
        let mut places = Rect::at(IVec2::ZERO, block.size()).points();
        block != Block::EMPTY && places.all(|place| self.coverage(block.glyph(place)) == Coverage::Opaque)
    }

    /// The address just past the last glyph.
    fn next_address(&self) -> GlyphId {
        GlyphId(self.coverage.len() as u32)
    }

    /// There is none at the addresses that stand for stacks of cells.
    #[inline(always)]
    pub(super) fn get(&self, id: GlyphId) -> Option<&Glyph> {
        Some(&self.strips.get(id.0 as usize / STRIP)?[id.0 as usize % STRIP])
    }

    #[inline(always)]
    pub(super) fn glyph(&self, id: GlyphId) -> &Glyph {
        &self.strips[id.0 as usize / STRIP][id.0 as usize % STRIP]
    }

    pub(super) fn coverage(&self, id: GlyphId) -> Coverage {
        self.coverage[id.0 as usize]
    }
}

/// Frees the part of `picture` that lies under its first `rows`.
fn keep_top(picture: &mut RgbaImage, rows: u32) {
    let (width, height) = (picture.width(), rows.min(picture.height()));
    let mut bytes = std::mem::take(picture).into_raw();
    bytes.truncate(4 * width as usize * height as usize);
    bytes.shrink_to_fit();
    *picture = RgbaImage::from_raw(width, height, bytes).expect("the bytes are those of whole rows");
}
