//! A picture of the viewport that is kept from frame to frame, and brought up to date by repainting what may differ.
//!
//! The camera is at rest in most frames. Then the scenery needs painting again only where a tile has moved, and
//! under the sprites of this frame and of the last. The sprites themselves are all drawn afresh,
//! but for those of the status rows, which seldom change.

use std::sync::Arc;

use enum_map::EnumMap;
use glam::IVec2;

use super::cell_mask::{self, CellMask};
use super::framebuffer::{Edition, VisibleStack};
use super::runs::Runs;
use super::screen::{Camera, Repainting, STATUS};
use super::{Charset, Console, Framebuffer, Layer, Miniature, Priority, Rect, Rgb, Sprite, VIEWPORT};

/// With more cells than this to repaint, it is quicker to paint them all, a whole line at a time.
const MOST_CELLS: i32 = cell_mask::SIZE.x * cell_mask::SIZE.y * 2 / 3;

pub struct RetainedFrame {
    rgba: Vec<u8>,
    /// What the pixels are a picture of, if that is known.
    shown: Option<Shown>,
    scenery: SceneryRecord,
    sprites: SpriteRecord,
}

struct Shown {
    conditions: Conditions,
    charset: Arc<Charset>,
    /// The cells on which sprites were drawn.
    soiled: CellMask,
}

/// All that decides what a cell with no sprite on it looks like, but for the cell itself.
#[derive(PartialEq)]
struct Conditions {
    edition: Edition,
    camera: Camera,
    fade: f32,
    hide_status_rows: bool,
    hide_planes: bool,
    backdrop: Option<Rgb>,
}

impl Default for RetainedFrame {
    fn default() -> Self {
        let rgba = vec![0; VIEWPORT.element_product() as usize * 4];
        Self { rgba, shown: None, scenery: SceneryRecord::default(), sprites: SpriteRecord::default() }
    }
}

impl RetainedFrame {
    /// Makes the pixels just what [`Console::render`] would draw, and says whether any of them may have changed.
    pub fn update(&mut self, console: &Console) -> bool {
        let (conditions, board, charset) =
            (Conditions::of(console), console.framebuffer(), console.shared_charset());
        let before = self.shown.as_ref().filter(|before| Arc::ptr_eq(&before.charset, charset));
        let is_at_rest = before.is_some_and(|before| before.conditions == conditions);
        let has_same_tiles = is_at_rest && self.scenery.revision == board.revision();
        // A collage's pictures move without the board's knowing.
        let has_collages = !board.collages().is_empty();
        if has_same_tiles && !has_collages && self.sprites.is_all_of(console) {
            return false;
        }

        let keeps_status = before.is_some_and(|before| {
            before.conditions.edition == conditions.edition
                && !(before.conditions.hide_status_rows || conditions.hide_status_rows)
                && board.has_blank_status_rows()
        });
        let status = if keeps_status { self.sprites.changed_status(console) } else { STATUS };
        let soiled = console.cells_under_sprites();
        let mut stale = soiled.clone();
        if !has_same_tiles {
            self.scenery.update(board, console.cells_in_view().min, &mut stale);
        }
        before.iter().for_each(|before| stale.add(&before.soiled));
        // Collages, and the reflection that stands in for hidden status rows, are not made cell by cell.
        let is_cellular = !has_collages && !conditions.hide_status_rows;
        let is_worth_it = is_at_rest && is_cellular && stale.count() <= MOST_CELLS;

        console.repaint(Repainting { cells: is_worth_it.then_some(&stale), status }, &mut self.rgba);
        self.sprites.update(console);
        self.shown = Some(Shown { conditions, charset: Arc::clone(charset), soiled });
        true
    }

    pub fn pixels(&self) -> &[u8] {
        &self.rgba
    }

    /// The pixels, to be changed. The next update then paints them all.
    pub fn pixels_mut(&mut self) -> &mut [u8] {
        self.shown = None;
        &mut self.rgba
    }
}

impl Conditions {
    fn of(console: &Console) -> Self {
        let Console { camera, fade, hide_status_rows, hide_planes, backdrop, .. } = *console;
        let edition = console.framebuffer().edition();
        Self { edition, camera, fade, hide_status_rows, hide_planes, backdrop }
    }
}

/// The sprites of one frame, with the shapes and miniatures that they name by number.
#[derive(Default)]
struct SpriteRecord {
    layers: EnumMap<Layer, Vec<Sprite>>,
    runs: EnumMap<Priority, Runs>,
    miniatures: Vec<Arc<Miniature>>,
}

impl SpriteRecord {
    fn update(&mut self, console: &Console) {
        self.layers.iter_mut().for_each(|(layer, sprites)| sprites.clone_from(&console.sprites()[layer]));
        self.runs.iter_mut().for_each(|(priority, runs)| runs.copy(&console.runs()[priority]));
        console.miniatures().clone_into(&mut self.miniatures);
    }

    /// Whether the console has just these sprites.
    fn is_all_of(&self, console: &Console) -> bool {
        self.layers == *console.sprites()
            && self.runs == *console.runs()
            && self.miniatures.iter().map(Arc::as_ptr).eq(console.miniatures().iter().map(Arc::as_ptr))
    }

    /// The part of the status rows in which the console's sprites may not look as these did.
    fn changed_status(&self, console: &Console) -> Rect {
        let in_status = |sprite: &&Sprite| !sprite.shown().intersect(STATUS).is_empty();
        let [mut old, mut new] =
            [&self.layers, console.sprites()].map(|layers| layers[Layer::Viewport].iter().filter(in_status));
        let (mut left, mut right) = (STATUS.max.x, 0);
        while let pair @ ([Some(_), _] | [_, Some(_)]) = [old.next(), new.next()] {
            if pair[0] != pair[1] || !pair[0].is_some_and(Sprite::outlasts_frame) {
                for area in pair.into_iter().flatten().map(Sprite::shown) {
                    (left, right) = (left.min(area.min.x), right.max(area.max.x));
                }
            }
        }
        Rect::new(left, 0, right - left, STATUS.max.y).intersect(STATUS)
    }
}

/// What the board showed in each cell of the view, at one of its revisions.
#[derive(Default)]
struct SceneryRecord {
    revision: u64,
    rows: Vec<[VisibleStack; cell_mask::SIZE.x as usize]>,
}

impl SceneryRecord {
    /// Records the view that begins at the board's cell `first`, and adds to `changed` the cells that may differ.
    fn update(&mut self, board: &Framebuffer, first: IVec2, changed: &mut CellMask) {
        self.revision = board.revision();
        self.rows.resize(cell_mask::SIZE.y as usize, [VisibleStack::NOTHING; _]);
        // Nothing shows to the left of the board.
        let skipped = (-first.x).clamp(0, cell_mask::SIZE.x) as usize;
        for (y, row) in self.rows.iter_mut().enumerate() {
            let showing =
                board.showing_from(first + IVec2::new(skipped as i32, y as i32), row.len() - skipped);
            for (x, (old, &new)) in (skipped..).zip(row[skipped..].iter_mut().zip(showing)) {
                if *old != new || !new.is_flat() {
                    *old = new;
                    changed.insert(x, y);
                }
            }
            row[skipped + showing.len()..].fill(VisibleStack::NOTHING);
        }
    }
}
