//! A picture of the viewport that is kept from frame to frame, and brought up to date by repainting what may differ.
//!
//! The camera is at rest in most frames. Then the scenery needs painting again only where a tile has moved, and
//! under the sprites of this frame and of the one that the picture held. The sprites themselves are all drawn afresh,
//! but for those of the status rows, which seldom change.

use std::sync::Arc;

use glam::IVec2;

use super::cell_mask::{self, CellMask};
use super::framebuffer::{Edition, VisibleStack};
use super::screen::{Camera, Repainting, STATUS};
use super::{Charset, Console, Framebuffer, Layer, Rgb, Sprite, VIEWPORT};

/// With more cells than this to repaint, it is quicker to paint them all, a whole line at a time.
const MOST_CELLS: i32 = cell_mask::SIZE.x * cell_mask::SIZE.y * 2 / 3;

pub struct RetainedFrame {
    rgba: Vec<u8>,
    /// What the pixels are a picture of, if that is known.
    shown: Option<Shown>,
    scenery: SceneryRecord,
    status_sprites: Vec<Sprite>,
}

struct Shown {
    setting: Setting,
    charset: Arc<Charset>,
    /// The cells on which sprites were drawn.
    soiled: CellMask,
}

/// All that decides what a cell with no sprite on it looks like, but for the cell itself.
#[derive(PartialEq)]
struct Setting {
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
        Self { rgba, shown: None, scenery: SceneryRecord::default(), status_sprites: Vec::new() }
    }
}

impl RetainedFrame {
    /// Makes the pixels just what [`Console::render`] would draw.
    pub fn update(&mut self, console: &Console) {
        let (setting, board) = (Setting::of(console), console.framebuffer());
        let (soiled, charset) = (console.cells_under_sprites(), console.shared_charset());
        let before = self.shown.take();

        let is_same_status = self.note_status_sprites(console);
        let keeps_status = before.as_ref().is_some_and(|before| {
            is_same_status
                && Arc::ptr_eq(&before.charset, charset)
                && before.setting.edition == setting.edition
                && !(before.setting.hide_status_rows || setting.hide_status_rows)
                && board.has_blank_status_rows()
        });

        let mut stale = soiled.clone();
        let is_at_rest = before.as_ref().is_some_and(|before| before.setting == setting);
        if !is_at_rest || self.scenery.revision != board.revision() {
            self.scenery.update(board, console.cells_in_view().min, &mut stale);
        }
        before.iter().for_each(|before| stale.add(&before.soiled));
        // Collages, and the reflection that stands in for hidden status rows, are not made cell by cell.
        let is_cellular = board.collages().is_empty() && !setting.hide_status_rows;
        let is_worth_it = is_at_rest && is_cellular && stale.count() <= MOST_CELLS;

        console.repaint(Repainting { cells: is_worth_it.then_some(&stale), keeps_status }, &mut self.rgba);
        self.shown = Some(Shown { setting, charset: Arc::clone(charset), soiled });
    }

    pub fn pixels(&self) -> &[u8] {
        &self.rgba
    }

    /// The pixels, to be changed. The next update then paints them all.
    pub fn pixels_mut(&mut self) -> &mut [u8] {
        self.shown = None;
        &mut self.rgba
    }

    /// Keeps the sprites that reach into the status rows, and says whether they are sure to look as the last did.
    fn note_status_sprites(&mut self, console: &Console) -> bool {
        let overlays = console.sprites(Layer::Viewport).iter();
        let sprites = overlays.filter(|sprite| !sprite.shown().intersect(STATUS).is_empty());
        if sprites.clone().eq(&self.status_sprites) {
            return self.status_sprites.iter().all(Sprite::outlasts_frame);
        }
        self.status_sprites.clear();
        self.status_sprites.extend(sprites);
        false
    }
}

impl Setting {
    fn of(console: &Console) -> Self {
        let Console { camera, fade, hide_status_rows, hide_planes, backdrop, .. } = *console;
        let edition = console.framebuffer().edition();
        Self { edition, camera, fade, hide_status_rows, hide_planes, backdrop }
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
