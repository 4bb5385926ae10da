//! The console as a whole: what is on it this frame.

mod painting;
mod picking;

use std::sync::Arc;

use enum_map::{Enum, EnumMap};
use glam::IVec2;

pub(super) use self::painting::Repainting;
use super::miniature::Miniature;
use super::runs::{PixelRun, RunList, Runs};
use super::scene::Layering;
use super::sprite::{Priority, SpriteSource};
use super::{
    Anchor, Block, Charset, Framebuffer, GLYPH, MAX_SPRITES, Pages, Rect, Repainted, Rgb, STATUS_HEIGHT,
    Sprite, VIEWPORT, cell_mask,
};

/// Where the board's corner lies in the whole framebuffer.
const BOARD_CORNER: IVec2 = IVec2::new(0, STATUS_HEIGHT);
/// The status rows of the viewport.
pub(super) const STATUS: Rect = Rect::new(0, 0, VIEWPORT.x, STATUS_HEIGHT);

/// Where a sprite is drawn, from the back to the front. All but the last are in board coordinates.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum)]
pub enum Layer {
    /// Flat on the ground, under every actor.
    Ground,
    /// The actors, who are sorted by their feet.
    Actors,
    /// Above every actor, still under the canopy.
    Air,
    /// Above the canopy and the shade outside the lock box.
    Marks,
    /// Above everything, the fade included, in viewport coordinates.
    Viewport,
}

/// The viewport's place on the board, in board pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Camera {
    /// The pixel shown at the top left, under the status rows.
    pub scroll: IVec2,
    /// Everything outside this is darkened.
    pub lock: Option<Rect>,
}

#[derive(Default)]
pub struct Console {
    pub camera: Camera,
    /// How far the board and its sprites have faded to dark, from 0 to 1.
    pub fade: f32,
    /// Lets the board show where the status rows would be.
    pub hide_status_rows: bool,
    /// Leaves the planes out, for a screen that is all sprites.
    pub hide_planes: bool,
    /// What shows through where no plane covers the board, if not the usual dark.
    pub backdrop: Option<Rgb>,
    /// Whether a picture of the whole board is to be taken, so that tiles out of view must move too.
    pub(crate) is_seen_whole: bool,
    charset: Arc<Charset>,
    framebuffer: Framebuffer,
    miniatures: Vec<Arc<Miniature>>,
    /// The priority of the sprites and shapes that are added from now on.
    priority: Priority,
    /// Each priority has room of its own, so that no crowd's shapes can use up a hero's.
    runs: EnumMap<Priority, Runs>,
    sprites: EnumMap<Layer, Vec<Sprite>>,
    /// How many of each layer's sprites are decoration.
    decorations: EnumMap<Layer, usize>,
    /// The last sprite that found its layer full. It can be styled like any other, and is never drawn.
    dropped: Option<Sprite>,
}

impl Console {
    pub fn new() -> Self {
        Self::default()
    }

    /// Starts a frame: no sprites, no fade, nothing hidden. The framebuffer keeps its cells.
    pub fn begin(&mut self, charset: &Arc<Charset>) {
        self.charset = Arc::clone(charset);
        self.clear_sprites();
        (self.camera, self.fade, self.hide_status_rows, self.hide_planes) = Default::default();
    }

    pub(crate) fn charset(&self) -> &Charset {
        &self.charset
    }

    pub(super) fn shared_charset(&self) -> &Arc<Charset> {
        &self.charset
    }

    pub(super) fn sprites(&self) -> &EnumMap<Layer, Vec<Sprite>> {
        &self.sprites
    }

    pub(super) fn runs(&self) -> &EnumMap<Priority, Runs> {
        &self.runs
    }

    pub(super) fn miniatures(&self) -> &[Arc<Miniature>] {
        &self.miniatures
    }

    /// Replaces every plane, as on entering an area.
    pub fn load(&mut self, framebuffer: &Framebuffer) {
        self.framebuffer.load(framebuffer);
    }

    pub(crate) fn framebuffer(&self) -> &Framebuffer {
        &self.framebuffer
    }

    pub(crate) fn framebuffer_mut(&mut self) -> &mut Framebuffer {
        &mut self.framebuffer
    }

    /// Sets the priority of what is added from now on, and returns what it was.
    pub(crate) fn set_priority(&mut self, priority: Priority) -> Priority {
        std::mem::replace(&mut self.priority, priority)
    }

    /// Adds a sprite, unless it is decoration on a layer of the board that has all the decoration it can hold.
    pub fn push(&mut self, layer: Layer, mut sprite: Sprite) -> &mut Sprite {
        sprite.priority = self.priority;
        if self.priority == Priority::Decoration && layer != Layer::Viewport {
            if self.decorations[layer] == MAX_SPRITES {
                return self.dropped.insert(sprite);
            }
            self.decorations[layer] += 1;
        }
        self.sprites[layer].push_mut(sprite)
    }

    /// Notes how many sprites each layer has, for [`Self::end_inset`].
    pub(crate) fn begin_inset(&self) -> EnumMap<Layer, usize> {
        EnumMap::from_fn(|layer| self.sprites[layer].len())
    }

    /// Lifts the sprites that the board has gained since then into `area` of the viewport, in the order that the
    /// board would draw them. As on the board, those with a rim show through what is in the air.
    pub(crate) fn end_inset(&mut self, before: EnumMap<Layer, usize>, area: Rect) {
        let [ground, mut actors, air, marks] = [Layer::Ground, Layer::Actors, Layer::Air, Layer::Marks]
            .map(|layer| self.sprites[layer].split_off(before[layer]));
        actors.sort_by_key(|sprite| sprite.feet);
        let rimmed = actors.iter().copied().filter(|sprite| sprite.rim.is_some()).collect();
        for sprite in [ground, actors, air, rimmed, marks].concat() {
            self.sprites[Layer::Viewport].push_mut(sprite).clip(area);
        }
    }

    /// A shape for sprites to take, good for this frame.
    pub(crate) fn shape(&mut self, runs: impl Iterator<Item = PixelRun>) -> RunList {
        self.runs[self.priority].add(runs)
    }

    /// A sprite of a whole board at one pixel a cell, good for this frame.
    pub(crate) fn miniature(&mut self, miniature: &Arc<Miniature>, corner: IVec2) -> Sprite {
        let mut sprite = Sprite::new(miniature.block, corner, Anchor::TopLeft);
        sprite.source = SpriteSource::Miniature(self.miniatures.len());
        self.miniatures.push(Arc::clone(miniature));
        sprite
    }

    /// A sprite of a block of the pages that the planes read.
    pub fn scenery(&self, block: Block, corner: IVec2) -> Sprite {
        let mut sprite = Sprite::new(block, corner, Anchor::TopLeft);
        sprite.source = SpriteSource::Board;
        sprite
    }

    /// Takes every sprite away, leaving the planes bare.
    pub(crate) fn clear_sprites(&mut self) {
        self.miniatures.clear();
        self.runs.values_mut().for_each(Runs::clear);
        self.decorations = EnumMap::default();
        self.sprites.values_mut().for_each(Vec::clear);
    }

    /// Shows a repainted picture in this frame, wherever its file is drawn. Says whether the file's glyphs are here, and were
    /// the same already.
    pub(crate) fn touch_up(&mut self, repainted: Repainted) -> bool {
        let is_here = self.charset.pages().any(|page| page.file == repainted.file)
            || self.framebuffer.pages().holds(repainted.file);
        let (charset, board) =
            (self.charset.touched_up(repainted), self.framebuffer.pages().touched_up(repainted));
        let was_same = charset.is_none() && board.is_none();
        if let Some(charset) = charset {
            self.charset = Arc::new(charset);
        }
        if let Some(pages) = board {
            self.framebuffer.repaint(pages, self.cells_in_view());
        }
        is_here && was_same
    }

    /// The board's cells that the viewport can show.
    pub(crate) fn cells_in_view(&self) -> Rect {
        let corner = (-self.board_origin()).div_euclid(IVec2::splat(GLYPH));
        Rect::at(corner, cell_mask::SIZE)
    }

    /// The scenery as the camera sees it.
    fn scene(&self) -> Layering<'_> {
        Layering { board: &self.framebuffer, eye: Some(self.camera.scroll + (VIEWPORT - BOARD_CORNER) / 2) }
    }

    /// The part of the viewport that shows the board.
    fn window(&self) -> Rect {
        Rect { min: if self.hide_status_rows { IVec2::ZERO } else { BOARD_CORNER }, max: VIEWPORT }
    }

    /// Where the board's corner lies in the viewport.
    fn board_origin(&self) -> IVec2 {
        BOARD_CORNER - self.camera.scroll
    }

    fn pages_of(&self, sprite: &Sprite) -> Option<&Pages> {
        match sprite.source {
            SpriteSource::Board => Some(self.framebuffer.pages()),
            SpriteSource::Charset => self.charset.glyphs(sprite.block),
            SpriteSource::Miniature(index) => Some(&self.miniatures[index].pages),
        }
    }
}
