//! The 500x252 grid of cells. It keeps a record of what shows at each place, so that the rasteriser never visits an
//! empty or hidden cell, and it takes memory only as far as it has been written.

use std::ops::Range;
use std::sync::Arc;

use glam::IVec2;

use super::collage::{Collage, Cutout, CutoutId, Supply};
use super::dimming::Dimming;
use super::flats::{Flats, Stack};
use super::glyph::Coverage;
use super::planes::{PlaneSet, Planes};
use super::{BOARD_CELLS, Block, Cell, GLYPH, GlyphId, Heat, Ink, Pages, Plane, Rect, STATUS_ROWS, TintId};

/// What shows at one place.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct VisibleStack {
    /// The planes to draw before the sprites.
    pub under: PlaneSet,
    /// The planes to draw after the sprites.
    pub over: PlaneSet,
    /// The one glyph that stands for all of `under`, from a page or flattened.
    pub alone: GlyphId,
    /// The one glyph that stands for all of `over`, if they have been flattened.
    pub canopy: GlyphId,
}

impl VisibleStack {
    pub const NOTHING: Self = Self { under: 0, over: 0, alone: GlyphId::BLANK, canopy: GlyphId::BLANK };

    /// Whether its two glyphs tell all that shows.
    pub fn is_flat(self) -> bool {
        self.alone.0.max(self.canopy.0) < GlyphId::TRANSLUCENT.0
    }

    /// What stands for the planes `over` until they are flattened.
    fn loose_canopy(over: PlaneSet) -> GlyphId {
        if over == 0 { GlyphId::BLANK } else { GlyphId::STACKED }
    }
}

/// What a framebuffer's glyph addresses stand for. Within one edition, the same address always looks the same.
#[derive(Clone, Default)]
pub(super) struct Edition(Arc<()>);

impl PartialEq for Edition {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

/// Some cells, and the ticks for which their moving tiles are on the right frame.
#[derive(Clone)]
pub struct Playhead {
    pub cells: Rect,
    pub ticks: Range<u64>,
}

/// Positions are board cells: row 0 is the board's first, and the status rows are -2 and -1.
#[derive(Clone)]
pub struct Framebuffer {
    planes: Planes,
    /// What shows, row by row from the first status row. Nothing shows past the end of a row, or below the last.
    showing: Vec<Vec<VisibleStack>>,
    flats: Flats,
    dimming: Dimming,
    /// Each collage, from the bottom up, after the number of planes that lie under it.
    collages: Vec<(usize, Arc<Collage>)>,
    cutouts: Vec<Cutout>,
    /// Where there are collages, the cells in view whose hot colours do not dim, row by row.
    glowing: Vec<IVec2>,
    /// The cells that were last flattened, unless any cell has changed since.
    flattened: Option<Rect>,
    edition: Edition,
    /// Goes up whenever what shows may have changed.
    revision: u64,
    /// Where whoever moves the tiles left off.
    pub(crate) playhead: Option<Playhead>,
}

impl Default for Framebuffer {
    fn default() -> Self {
        Self::new(Arc::default())
    }
}

impl Framebuffer {
    pub(crate) const BOUNDS: Rect = Rect { min: IVec2::new(0, -STATUS_ROWS), max: BOARD_CELLS };

    /// A framebuffer with no planes, whose cells will name the glyphs of `pages`.
    pub fn new(pages: Arc<Pages>) -> Self {
        Self {
            planes: Planes::new(pages),
            showing: Vec::new(),
            flats: Flats::default(),
            dimming: Dimming::default(),
            collages: Vec::new(),
            cutouts: Vec::new(),
            glowing: Vec::new(),
            flattened: None,
            edition: Edition::default(),
            revision: 0,
            playhead: None,
        }
    }

    /// Becomes a copy of `other` that goes its own way from here. It keeps its room for flats, since the system is slow to
    /// take back and hand out so much memory.
    pub(super) fn load(&mut self, other: &Self) {
        let mut flats = std::mem::take(&mut self.flats);
        flats.copy(&other.flats);
        *self = Self { flats, edition: Edition::default(), ..other.clone() };
    }

    /// Adds an empty plane on top, unless there are [`MAX_PLANES`](super::MAX_PLANES) already.
    pub fn add_plane(&mut self, canopy: bool) -> Option<Plane> {
        self.planes.add(canopy)
    }

    /// Lays a collage over the planes that have been added so far.
    pub(crate) fn add_collage(&mut self, collage: Collage) {
        self.collages.push((self.planes.count(), Arc::new(collage)));
    }

    /// Lists a picture for collages to show: the first `size` pixels of `block`.
    pub(crate) fn add_cutout(&mut self, block: Block, size: IVec2) -> CutoutId {
        self.cutouts.push(Cutout { block, size });
        CutoutId(self.cutouts.len() as u32 - 1)
    }

    /// Makes a cutout show another block of the same size.
    pub(crate) fn set_cutout(&mut self, cutout: CutoutId, block: Block) {
        self.cutouts[cutout.0 as usize].block = block;
    }

    /// Lists a tint for cells to name, unless the list is full.
    pub(crate) fn add_tint(&mut self, ink: Ink) -> Option<TintId> {
        self.planes.add_tint(ink)
    }

    pub(crate) fn pages(&self) -> &Pages {
        self.planes.pages()
    }

    /// Does nothing outside [`Self::BOUNDS`].
    pub fn set(&mut self, plane: Plane, at: IVec2, cell: Cell) {
        if !Self::BOUNDS.contains(at) {
            return;
        }
        let old = self.planes.replace(plane, at, cell);
        if old == cell {
            return;
        }
        let before = self.showing_at(at);
        let (under, over) = match self.planes.coverage(old) == self.planes.coverage(cell) {
            true => (before.under, before.over),
            false => self.planes.visible(at),
        };
        // The half of the stack that the cell is not in stays as flat as it was.
        let is_kept = |old: PlaneSet, new: PlaneSet| old == new && new & plane.as_set() == 0;
        let alone = if is_kept(before.under, under) { before.alone } else { self.alone(under, at) };
        let canopy =
            if is_kept(before.over, over) { before.canopy } else { VisibleStack::loose_canopy(over) };
        *self.showing_mut(at) = VisibleStack { under, over, alone, canopy };
        (self.flattened, self.revision) = (None, self.revision + 1);
    }

    /// Makes the planes darker and duller by `amount`, from 0 to 1. It shows only in cells that are then flattened.
    pub(crate) fn dim(&mut self, amount: f32) {
        let dimming = Dimming::new(amount);
        if std::mem::replace(&mut self.dimming, dimming) == dimming {
            return;
        }
        (self.flattened, self.edition) = (None, Edition::default());
        // An undimmed board must be right all over, with nothing flattened.
        if !dimming.is_on() {
            self.forget_flats();
        }
    }

    /// Makes `cells` quicker to draw, until they are next set. The picture stays the same, but for any dimming.
    pub(crate) fn flatten(&mut self, cells: Rect, heat_at: impl Fn(IVec2) -> Heat) {
        // Nothing stacks the same way twice among collages, so such a board is dimmed as it is drawn.
        if !self.collages.is_empty() {
            self.glowing =
                cells.points().filter(|&at| self.dimming.is_on() && heat_at(at) == Heat::Glows).collect();
            return;
        }
        if self.flattened == Some(cells) {
            return;
        }
        if self.flats.is_full() {
            self.forget_flats();
        }
        (self.flattened, self.revision) = (Some(cells), self.revision + 1);
        let (cells, Self { planes, showing, flats, dimming, .. }) = (cells.intersect(Self::BOUNDS), self);
        let is_dim = dimming.is_on();
        let planes = &*planes;
        let flat = |flats: &mut Flats, set: PlaneSet, at: IVec2| {
            let (heat, mut stack) = (heat_at(at), Stack::default());
            stack.iter_mut().zip(planes.cells(set, at)).for_each(|(to, cell)| *to = cell);
            let id = flats.get_or_add(
                stack,
                heat,
                #[inline(always)]
                || planes.compose(set, at, 0),
            );
            (id, flats.coverage(id))
        };
        for (y, row) in (-STATUS_ROWS..cells.max.y).zip(showing).filter(|(y, _)| *y >= cells.min.y) {
            for (x, place) in (cells.min.x..cells.max.x).zip(row.iter_mut().skip(cells.min.x as usize)) {
                if place.alone == GlyphId::STACKED || (is_dim && (place.alone.0 as usize) < Flats::FIRST) {
                    place.alone = match flat(flats, place.under, IVec2::new(x, y)) {
                        (_, Coverage::Blended) => GlyphId::TRANSLUCENT,
                        (id, _) => id,
                    };
                }
                if place.canopy == GlyphId::STACKED || (is_dim && place.canopy == GlyphId::TRANSLUCENT) {
                    // Two translucent planes round otherwise than in Tiled once they are flat, so those are flattened
                    // only when they must be dimmed.
                    let at = IVec2::new(x, y);
                    let is_blended = |&cell: &Cell| planes.coverage(cell) == Coverage::Blended;
                    let can_be_flat = is_dim || planes.cells(place.over, at).filter(is_blended).count() < 2;
                    place.canopy =
                        if can_be_flat { flat(flats, place.over, at).0 } else { GlyphId::TRANSLUCENT };
                }
                if is_dim {
                    flats.dim(place.alone, *dimming);
                    flats.dim(place.canopy, *dimming);
                }
            }
        }
    }

    /// Swaps in repainted glyphs. Only `cells` are right afterwards, so it must be loaded again before they move.
    pub(super) fn repaint(&mut self, pages: Pages, cells: Rect) {
        self.planes.set_pages(pages);
        self.forget_flats();
        for at in cells.intersect(Self::BOUNDS).points() {
            let (under, over) = self.planes.visible(at);
            let (alone, canopy) = (self.alone(under, at), VisibleStack::loose_canopy(over));
            *self.showing_mut(at) = VisibleStack { under, over, alone, canopy };
        }
        self.flatten(cells, |_| Heat::Dims);
    }

    fn forget_flats(&mut self) {
        self.flats.clear();
        (self.flattened, self.edition) = (None, Edition::default());
        for place in self.showing.iter_mut().flatten() {
            place.canopy = VisibleStack::loose_canopy(place.over);
            if place.alone.0 as usize >= Flats::FIRST {
                place.alone = GlyphId::STACKED;
            }
        }
    }

    pub(super) fn edition(&self) -> Edition {
        self.edition.clone()
    }

    pub(super) fn revision(&self) -> u64 {
        self.revision
    }

    /// Whether no cell of the status rows has ever been set.
    pub(super) fn has_blank_status_rows(&self) -> bool {
        self.showing.iter().take(STATUS_ROWS as usize).all(Vec::is_empty)
    }

    /// The planes that show at a place.
    pub(super) fn planes_showing(&self, at: IVec2) -> PlaneSet {
        let VisibleStack { under, over, .. } = self.showing_at(at);
        under | over
    }

    pub(super) fn collages(&self) -> &[(usize, Arc<Collage>)] {
        &self.collages
    }

    pub(super) fn supply(&self) -> Supply<'_> {
        Supply { pages: self.pages(), cutouts: &self.cutouts }
    }

    /// What [`Self::flatten`] was last told of a cell's heat, on a board with collages.
    pub(super) fn heat_at(&self, at: IVec2) -> Heat {
        let found = self.glowing.binary_search_by_key(&(at.y, at.x), |cell| (cell.y, cell.x));
        if found.is_ok() { Heat::Glows } else { Heat::Dims }
    }

    /// The columns and rows of the board, from its corner, beyond which nothing shows.
    pub(super) fn extent(&self) -> IVec2 {
        let columns = self.showing.iter().map(Vec::len).max().unwrap_or(0);
        let planes = IVec2::new(columns as i32, (self.showing.len() as i32 - STATUS_ROWS).max(0));
        self.collages.iter().map(|(_, collage)| collage.map.max / GLYPH).fold(planes, IVec2::max)
    }

    /// What shows in up to `length` places from `start` to the right. Nothing shows in those that it leaves out.
    #[inline(always)]
    pub(super) fn showing_from(&self, start: IVec2, length: usize) -> &[VisibleStack] {
        let row = self.showing.get(start.y.wrapping_add(STATUS_ROWS) as usize);
        let rest = row.and_then(|row| row.get(start.x as usize..)).unwrap_or_default();
        &rest[..length.min(rest.len())]
    }

    pub(super) fn planes(&self) -> &Planes {
        &self.planes
    }

    pub(super) fn flats(&self) -> &Flats {
        &self.flats
    }

    pub(super) fn dimming(&self) -> Dimming {
        self.dimming
    }

    fn showing_at(&self, at: IVec2) -> VisibleStack {
        self.showing_from(at, 1).first().copied().unwrap_or(VisibleStack::NOTHING)
    }

    fn showing_mut(&mut self, at: IVec2) -> &mut VisibleStack {
        let (x, y) = (at.x as usize, (at.y + STATUS_ROWS) as usize);
        if y >= self.showing.len() {
            self.showing.resize(y + 1, Vec::new());
        }
        let row = &mut self.showing[y];
        if x >= row.len() {
            row.resize(x + 1, VisibleStack::NOTHING);
        }
        &mut row[x]
    }

    /// The glyph that can be copied straight from its page in place of `under`, if there is one.
    fn alone(&self, under: PlaneSet, at: IVec2) -> GlyphId {
        let cell = self.planes.cells(under, at).next().unwrap_or(Cell::EMPTY);
        let is_simple =
            under.count_ones() <= 1 && cell.is_plain() && self.planes.coverage(cell) != Coverage::Blended;
        if is_simple { cell.glyph() } else { GlyphId::STACKED }
    }
}
