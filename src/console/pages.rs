//! Glyph memory: pictures cut into the pages of the three banks.

use glam::IVec2;
use image::RgbaImage;

use super::glyph::{Coverage, Glyph};
use super::{GLYPH, PageKey, Rect};

/// A range of glyph codes. Each cell or sprite names the page that its code is read from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Bank {
    Player,
    Enemies,
    Level,
}

impl Bank {
    pub const ALL: [Self; 3] = [Self::Player, Self::Enemies, Self::Level];

    pub(crate) const fn first_code(self) -> u8 {
        match self {
            Self::Player => 0,
            Self::Enemies => 64,
            Self::Level => 160,
        }
    }

    /// A page's size in glyphs.
    pub const fn page_size(self) -> IVec2 {
        match self {
            Self::Player => IVec2::new(16, 4),
            Self::Enemies | Self::Level => IVec2::new(16, 6),
        }
    }

    /// The folder under `charset/` that holds its pages.
    pub(crate) const fn folder(self) -> &'static str {
        match self {
            Self::Player => "player",
            Self::Enemies => "enemies",
            Self::Level => "level",
        }
    }
}

/// Glyph memory is handed out in pages of the largest size.
const PAGE_SLOTS: usize = 96;

/// The address of a glyph in one [`Pages`]: a page and a code on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GlyphId(pub(super) u32);

impl GlyphId {
    pub(super) const BLANK: Self = Self(0);
    const FIRST: Self = Self(1);
    /// Stands for a stack of cells that has not been flattened.
    pub(super) const STACKED: Self = Self(u32::MAX);
    /// Stands for one that cannot be, because the backdrop shows through it.
    pub(super) const TRANSLUCENT: Self = Self(u32::MAX - 1);
}

/// A rectangle of glyphs that are drawn together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Block {
    /// Which page or picture of a charset holds it.
    pub(super) artwork: PageKey,
    first: u32,
    stride: i32,
    size: IVec2,
}

impl Block {
    pub(crate) const EMPTY: Self = Self::measure(IVec2::ZERO);

    /// A block that has a size, in glyphs, and is not to be drawn.
    pub const fn measure(size: IVec2) -> Self {
        Self { artwork: PageKey::NONE, first: GlyphId::BLANK.0, stride: 0, size }
    }

    /// The whole of a picture that has glyph memory to itself.
    pub(super) fn artwork(artwork: PageKey, pixels: IVec2) -> Self {
        let size = (pixels + GLYPH - 1) / GLYPH;
        Self { artwork, first: GlyphId::FIRST.0, stride: size.x, size }
    }

    /// In glyphs.
    pub fn size(self) -> IVec2 {
        self.size
    }

    /// The part of the block inside `glyphs`.
    pub(crate) fn part(self, glyphs: Rect) -> Self {
        let part = glyphs.intersect(Rect::at(IVec2::ZERO, self.size));
        if part.is_empty() {
            Self::EMPTY
        } else {
            Self { first: self.glyph(part.min).0, size: part.size(), ..self }
        }
    }

    pub fn glyph(self, place: IVec2) -> GlyphId {
        GlyphId(self.first + (place.y * self.stride + place.x) as u32)
    }
}

/// One picture in glyph memory. One that is larger than a page runs on over the following pages.
#[derive(Clone, Debug)]
pub struct Page {
    /// The file it was cut from.
    pub file: String,
    pub bank: Bank,
    pub block: Block,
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
    glyphs: Vec<Glyph>,
    coverage: Vec<Coverage>,
    pages: Vec<Page>,
}

impl Default for Pages {
    fn default() -> Self {
        Self::with_room(0)
    }
}

impl Pages {
    /// Growing past `slots` copies every glyph and leaves a hole in the heap; room that is never used costs nothing.
    pub(crate) fn with_room(slots: usize) -> Self {
        let mut glyphs = Vec::with_capacity(1 + slots);
        // Address 0 draws nothing.
        glyphs.push(Glyph::CLEAR);
        Self { glyphs, coverage: vec![Coverage::Empty], pages: Vec::new() }
    }

    /// Holds one picture, as `page`.
    pub(super) fn of(page: Page, picture: &RgbaImage) -> Self {
        let mut pages = Self::default();
        pages.add(&page.file, page.bank, picture);
        Self { pages: vec![page], ..pages }
    }

    /// Cuts `picture` into glyphs, padding its right and bottom edges to whole ones.
    pub fn add(&mut self, file: &str, bank: Bank, picture: &RgbaImage) -> Block {
        let pixels = IVec2::new(picture.width() as i32, picture.height() as i32);
        self.cut(file, bank, picture, (pixels + GLYPH - 1) / GLYPH, |place| place * GLYPH)
    }

    /// Adds `size` glyphs, asking `corner` at which pixel of `picture` each begins.
    pub(crate) fn cut(
        &mut self,
        file: &str,
        bank: Bank,
        picture: &RgbaImage,
        size: IVec2,
        corner: impl Fn(IVec2) -> IVec2,
    ) -> Block {
        let block = Block { first: self.glyphs.len() as u32, stride: size.x, ..Block::measure(size) };
        let end = self.glyphs.len() + (size.element_product() as usize).next_multiple_of(PAGE_SLOTS);
        self.glyphs.reserve(end - self.glyphs.len());
        for place in Rect::at(IVec2::ZERO, size).points() {
            let glyph = Glyph::cut(picture, corner(place).as_uvec2());
            self.coverage.push(glyph.coverage());
            self.glyphs.push(glyph);
        }
        self.glyphs.resize(end, Glyph::CLEAR);
        self.coverage.resize(end, Coverage::Empty);
        self.pages.push(Page { file: file.to_owned(), bank, block });
        block
    }

    /// How many glyphs it has room for, counting the unused ends of pages.
    pub fn slots(&self) -> usize {
        self.glyphs.len()
    }

    pub fn iter(&self) -> impl Iterator<Item = &Page> {
        self.pages.iter()
    }

    pub(crate) fn locate(&self, id: GlyphId) -> Option<Located<'_>> {
        let page = self.pages[..self.pages.partition_point(|page| page.block.first <= id.0)].last()?;
        let index = (id.0 - page.block.first) as i32;
        let place = IVec2::new(index.checked_rem(page.block.stride)?, index / page.block.stride);
        Some(Located { page, place, code: page.bank.first_code() + (index as usize % PAGE_SLOTS) as u8 })
    }

    pub(crate) fn is_blank(&self, id: GlyphId) -> bool {
        self.coverage(id) == Coverage::Empty
    }

    pub(super) fn is_opaque(&self, block: Block) -> bool {
        let mut places = Rect::at(IVec2::ZERO, block.size).points();
        block != Block::EMPTY && places.all(|place| self.coverage(block.glyph(place)) == Coverage::Opaque)
    }

    pub(super) fn glyphs(&self) -> &[Glyph] {
        &self.glyphs
    }

    pub(super) fn glyph(&self, id: GlyphId) -> &Glyph {
        &self.glyphs[id.0 as usize]
    }

    pub(super) fn coverage(&self, id: GlyphId) -> Coverage {
        self.coverage[id.0 as usize]
    }
}
