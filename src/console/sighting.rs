//! Which picture a pixel of the viewport was drawn from.

use glam::IVec2;

use super::ink::alpha;
use super::{Block, Cell, Flip, GLYPH, Ink, Page, Pages, Rect};

/// The least alpha at which a pixel is taken for a thing, rather than for light or shade on what is behind it.
const SOLID: u8 = 160;

/// A sprite or a tile under a point of the viewport.
#[derive(Clone, Debug)]
pub struct Sighting {
    pub page: Page,
    /// Its pixels in the page's picture.
    pub frame: Rect,
    /// The pixels between that and the next tile of its sheet.
    pub spacing: IVec2,
    /// The one of those that is drawn at the point.
    pub pixel: IVec2,
    /// Where it is in the viewport.
    pub place: Rect,
    /// How much that pixel hides, of 255.
    alpha: u8,
}

impl Sighting {
    /// `block` is drawn over `place`, and `within` is the point in the block's own pixels.
    pub(super) fn of_block(
        pages: &Pages,
        block: Block,
        within: IVec2,
        ink: Ink,
        place: Rect,
    ) -> Option<Self> {
        let (first, id) = (pages.locate(block.glyph(IVec2::ZERO))?, block.glyph(within / GLYPH));
        let mut shown = [pages.glyph(id).0[(within.y % GLYPH) as usize][(within.x % GLYPH) as usize]];
        ink.apply(&mut shown);
        let frame = first.page.cut.pixels_of(Rect::at(first.place, block.size()));
        Some(Self {
            page: first.page.clone(),
            frame,
            spacing: first.page.cut.spacing,
            pixel: frame.min + within,
            place,
            alpha: alpha(shown[0]),
        })
    }

    /// The tile that a cell shows part of. `corner` is the cell's, and is measured as `point` is.
    pub(super) fn of_cell(pages: &Pages, cell: Cell, ink: Ink, corner: IVec2, point: IVec2) -> Option<Self> {
        let (located, flip): (_, Flip) = (pages.locate(cell.glyph())?, cell.flip());
        let size = located.page.cut.tile_size;
        let (tile, part) = (Rect::at(located.place / size * size, size), located.place % size);
        let place = Rect::at(corner - flip.place(part, size) * GLYPH, flip.size(size) * GLYPH);
        let within = flip.undone().place(point - place.min, place.size());
        Self::of_block(pages, located.page.block.part(tile), within, ink, place)
    }

    /// The same for a picture that is this many pixels in size, and so may not fill its last glyphs.
    pub(super) fn cut_to(self, size: IVec2) -> Self {
        Self {
            frame: Rect::at(self.frame.min, size),
            spacing: self.spacing + self.frame.size() - size,
            ..self
        }
    }

    pub(super) fn moved(self, by: IVec2) -> Self {
        Self { place: self.place.moved(by), ..self }
    }

    /// Puts first what a click is likeliest to mean. Both lists run from the front to the back. A small figure
    /// is hard to hit, so a gap in it still comes before the ground.
    pub(super) fn ranked(figures: Vec<Self>, ground: Vec<Self>) -> Vec<Self> {
        let (solid, figures): (Vec<_>, Vec<_>) =
            figures.into_iter().partition(|figure| figure.alpha >= SOLID);
        let (gaps, faint): (Vec<_>, Vec<_>) = figures.into_iter().partition(|figure| figure.alpha == 0);
        let gaps = gaps.into_iter().filter(|figure| figure.place.size().max_element() <= 2 * GLYPH).collect();
        let (ground, shade): (Vec<_>, Vec<_>) =
            ground.into_iter().filter(|tile| tile.alpha > 0).partition(|tile| tile.alpha >= SOLID);
        let mut all: Vec<Self> = Vec::new();
        for sighting in [solid, gaps, ground, faint, shade].concat() {
            if !all
                .iter()
                .any(|known| (known.frame, &known.page.file) == (sighting.frame, &sighting.page.file))
            {
                all.push(sighting);
            }
        }
        all
    }
}
