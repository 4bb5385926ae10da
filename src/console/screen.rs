//! The console as a whole: what is on it this frame, and the order in which that is drawn.

use std::sync::Arc;

use enum_map::{Enum, EnumMap};
use glam::IVec2;
use image::RgbaImage;

use super::cell_mask::CellMask;
use super::ink::{self, Pixel};
use super::miniature::Miniature;
use super::runs::{Run, RunList, Runs};
use super::scene::Scene;
use super::silhouette::{self, Stencil};
use super::sprite::{Priority, SpriteSource};
use super::surface::Surface;
use super::vectors::widest;
use super::{
    Anchor, Block, Charset, Draft, FRAMEBUFFER, Framebuffer, GLYPH, Ink, Located, MAX_SPRITES, Pages, Rect,
    Rgb, STATUS_HEIGHT, Sighting, Sprite, VIEWPORT,
};
use super::{raster, reflection};

/// What shows where nothing is drawn, and what fades and shadows go toward.
const DARK: Rgb = Rgb(18, 14, 34);
/// How much of the board's light is lost outside the lock box, of 255.
const OUTSIDE_SHADE: u8 = 200;
/// The most silhouettes in a frame, those with a rim first. It bounds the time that a vast crowd takes.
const MAX_SILHOUETTES: usize = 256;
/// Where the board's corner lies in the whole framebuffer.
const BOARD_CORNER: IVec2 = IVec2::new(0, STATUS_HEIGHT);
/// The status rows of the viewport.
pub(super) const STATUS: Rect = Rect::new(0, 0, VIEWPORT.x, STATUS_HEIGHT);

/// How much of a picture of the viewport is painted. The default is all of it.
#[derive(Clone, Copy, Default)]
pub(super) struct Repainting<'a> {
    /// The only cells of the window to paint. They must include all that are under sprites.
    pub cells: Option<&'a CellMask>,
    pub keeps_status: bool,
}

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

    pub(super) fn sprites(&self, layer: Layer) -> &[Sprite] {
        &self.sprites[layer]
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
    pub(crate) fn shape(&mut self, runs: impl Iterator<Item = Run>) -> RunList {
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

    /// Draws the viewport into 640x360 RGBA pixels, all opaque.
    pub fn render(&self, rgba: &mut [u8]) {
        self.repaint(Repainting::default(), rgba);
    }

    /// Draws some of the viewport, on pixels that are right elsewhere.
    pub(super) fn repaint(&self, repainting: Repainting, rgba: &mut [u8]) {
        let mut surface = Surface::new(rgba, VIEWPORT);
        // From the front to the back, opaque bars and pictures leave less and less that needs drawing.
        let mut open = if repainting.keeps_status { self.window() } else { surface.bounds() };
        let mut overlays = Vec::with_capacity(self.sprites[Layer::Viewport].len());
        for sprite in self.sprites[Layer::Viewport].iter().rev() {
            if !sprite.shown().intersect(open).is_empty() {
                overlays.push((sprite, open));
                open = sprite.leaves(open, || self.pages_of(sprite));
            }
        }

        let (window, origin) = (self.window().intersect(open), self.board_origin());
        let status = Rect::new(0, 0, VIEWPORT.x, self.window().min.y).intersect(open);
        if !status.is_empty() {
            raster::draw_under(
                &self.framebuffer,
                DARK.with_alpha(u8::MAX),
                BOARD_CORNER,
                status,
                &mut surface,
            );
        }
        if !window.is_empty() {
            let backdrop = self.backdrop.unwrap_or(DARK).with_alpha(u8::MAX);
            let patches = repainting.cells.map(|cells| cells.runs(window));
            let parts = patches.as_deref().unwrap_or(std::slice::from_ref(&window));
            let wash = |area: Rect, amount: u8, surface: &mut Surface| {
                if amount > 0 && !area.is_empty() {
                    parts.iter().for_each(|part| surface.wash(part.intersect(area), DARK.with_alpha(amount)));
                }
            };
            self.draw_board(self.scene(), backdrop, origin, window, patches.as_deref(), &mut surface);
            for outside in self.camera.lock.iter().flat_map(|lock| window.around(lock.moved(origin))) {
                wash(outside, OUTSIDE_SHADE, &mut surface);
            }
            self.draw_layer(Layer::Marks, origin, window, &mut surface);
            wash(window, ink::byte(self.fade), &mut surface);
        }
        self.draw_sprites(&mut overlays.into_iter().rev(), IVec2::ZERO, &mut surface);
    }

    /// The cells of the window in which any sprite, or its rim, may paint.
    pub(super) fn cells_under_sprites(&self) -> CellMask {
        let (window, mut cells) = (self.window(), CellMask::empty(self.board_origin()));
        for (layer, sprites) in &self.sprites {
            let origin = if layer == Layer::Viewport { IVec2::ZERO } else { self.board_origin() };
            for sprite in sprites {
                let margin = if sprite.rim.is_some() { silhouette::SHADE_REACH } else { 0 };
                sprite.each_painted_area(&self.runs[sprite.priority], |area| {
                    cells.cover(area.grown(margin).moved(origin).intersect(window));
                });
            }
        }
        cells
    }

    /// Draws the whole framebuffer into 4000x2016 RGBA pixels, with premultiplied alpha. Of the viewport's own
    /// sprites it shows those in the status rows.
    pub fn render_board(&self, rgba: &mut [u8]) {
        let mut surface = Surface::new(rgba, FRAMEBUFFER);
        let all = surface.bounds();
        self.draw_board(Scene { eye: None, ..self.scene() }, 0, BOARD_CORNER, all, None, &mut surface);
        self.draw_layer(Layer::Marks, BOARD_CORNER, all, &mut surface);
        self.draw_layer(Layer::Viewport, IVec2::ZERO, STATUS, &mut surface);
    }

    /// The viewport as a picture.
    pub fn picture(&self) -> RgbaImage {
        let mut picture = RgbaImage::new(VIEWPORT.x as u32, VIEWPORT.y as u32);
        self.render(&mut picture);
        picture
    }

    /// The whole framebuffer as a picture, clear where nothing is drawn.
    pub(crate) fn board_picture(&self) -> RgbaImage {
        let mut picture = RgbaImage::new(FRAMEBUFFER.x as u32, FRAMEBUFFER.y as u32);
        self.render_board(&mut picture);
        for [colour @ .., alpha] in picture.as_chunks_mut::<4>().0 {
            if let alpha @ 1..255 = u32::from(*alpha) {
                *colour = colour.map(|level| ((u32::from(level) * 255 + alpha / 2) / alpha).min(255) as u8);
            }
        }
        picture
    }

    /// Takes every sprite away, leaving the planes bare.
    pub(crate) fn clear_sprites(&mut self) {
        self.miniatures.clear();
        self.runs.values_mut().for_each(Runs::clear);
        self.decorations = EnumMap::default();
        self.sprites.values_mut().for_each(Vec::clear);
    }

    /// The glyphs under a point of the viewport, from the front to the back.
    pub(crate) fn glyphs_at(&self, point: IVec2) -> Vec<Located<'_>> {
        let on_board = point - self.board_origin();
        let sprites = |layer: Layer, point: IVec2| {
            self.sprites[layer].iter().rev().filter_map(move |sprite| {
                let pages = self.pages_of(sprite)?;
                pages.locate(sprite.glyph_at(pages, point)?)
            })
        };
        let mut found: Vec<_> = sprites(Layer::Viewport, point).collect();
        if self.window().contains(point) {
            for layer in [Layer::Marks, Layer::Air, Layer::Actors, Layer::Ground] {
                found.extend(sprites(layer, on_board));
            }
            let shown = self.scene().glyphs_at(on_board).into_iter().filter(|_| !self.hide_planes);
            found.extend(shown.filter_map(|glyph| self.framebuffer.pages().locate(glyph)));
        }
        found
    }

    /// The sprites and tiles under a point of the viewport, with the one that a click there means first.
    pub(crate) fn sightings(&self, point: IVec2) -> Vec<Sighting> {
        let on_layer = |layer: Layer, origin: IVec2| {
            let mut sprites: Vec<_> =
                self.sprites[layer].iter().filter(|sprite| sprite.shown().contains(point - origin)).collect();
            if layer == Layer::Actors {
                sprites.sort_by_key(|sprite| sprite.feet);
            }
            let sight = move |sprite: &Sprite| {
                Some(sprite.sighting(self.pages_of(sprite)?, point - origin)?.moved(origin))
            };
            sprites.into_iter().rev().filter_map(sight)
        };
        let (mut figures, mut ground) = (Vec::from_iter(on_layer(Layer::Viewport, IVec2::ZERO)), Vec::new());
        if self.window().contains(point) {
            let origin = self.board_origin();
            figures.extend(
                [Layer::Marks, Layer::Air, Layer::Actors]
                    .into_iter()
                    .flat_map(|layer| on_layer(layer, origin)),
            );
            ground.extend(on_layer(Layer::Ground, origin));
            let scenery = self.scene().sightings(point - origin).into_iter().filter(|_| !self.hide_planes);
            ground.extend(scenery.map(|sighting| sighting.moved(origin)));
        }
        Sighting::ranked(figures, ground)
    }

    /// Shows a draft in this frame, wherever its file is drawn. Says whether the file's glyphs are here, and were
    /// the same already.
    pub(crate) fn touch_up(&mut self, draft: Draft) -> bool {
        let is_here = self.charset.pages().any(|page| page.file == draft.file)
            || self.framebuffer.pages().holds(draft.file);
        let (charset, board) = (self.charset.touched_up(draft), self.framebuffer.pages().touched_up(draft));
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
        Rect::at(corner, VIEWPORT / GLYPH + 1)
    }

    /// The scenery as the camera sees it.
    fn scene(&self) -> Scene<'_> {
        Scene { board: &self.framebuffer, eye: Some(self.camera.scroll + (VIEWPORT - BOARD_CORNER) / 2) }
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

    /// Draws the scenery and the sprites among it in `area`. With `patches`, the scenery is drawn only in those.
    fn draw_board(
        &self,
        scene: Scene,
        backdrop: Pixel,
        origin: IVec2,
        area: Rect,
        patches: Option<&[Rect]>,
        surface: &mut Surface,
    ) {
        let parts = patches.unwrap_or(std::slice::from_ref(&area));
        match patches {
            _ if self.hide_planes => {
                parts.iter().for_each(|&part| surface.fill(part, DARK.with_alpha(u8::MAX)))
            }
            Some(patches) => raster::patch_under(scene.board, backdrop, origin, patches, surface),
            None => {
                scene.draw_under(backdrop, origin, area, surface);
                if self.hide_status_rows {
                    reflection::fill_above(scene, backdrop, origin, area, surface);
                }
            }
        }
        for layer in [Layer::Ground, Layer::Actors, Layer::Air] {
            self.draw_layer(layer, origin, area, surface);
        }
        if !self.hide_planes {
            parts.iter().for_each(|&part| scene.draw_over(origin, part, surface));
            self.draw_silhouettes(scene, origin, area, surface);
        }
    }

    /// Shows the actors that have a silhouette through whatever hides them, and draws their rims.
    fn draw_silhouettes(&self, scene: Scene, origin: IVec2, area: Rect, surface: &mut Surface) {
        let actors = &self.sprites[Layer::Actors];
        let shown = |sprite: &Sprite| sprite.shown().moved(origin).intersect(area);
        let tall: Vec<_> = actors.iter().filter(|sprite| sprite.is_tall()).collect();
        let in_sight = actors.iter().filter(|sprite| !shown(sprite).is_empty());
        let mut figures: Vec<_> = in_sight.filter_map(|sprite| Some((sprite, sprite.silhouette?))).collect();
        figures.sort_by_key(|(sprite, _)| sprite.rim.is_some());
        let (mut shape, mut cover) = (Stencil::default(), Stencil::default());
        for &(figure, colour) in &figures[figures.len().saturating_sub(MAX_SILHOUETTES)..] {
            let bounds = shown(figure).grown(if figure.rim.is_some() { silhouette::SHADE_REACH } else { 1 });
            let in_front: Vec<_> = tall.iter().copied().filter(|other| other.can_hide(figure)).collect();
            if figure.rim.is_some() {
                let effects =
                    self.sprites[Layer::Air].iter().filter(|air| air.priority == Priority::Decoration);
                self.trace([figure], origin, bounds, &mut shape);
                self.trace(effects, origin, bounds, &mut cover);
                if cover.hides_anything() {
                    shape.show_through(&cover, Ink::PLAIN, area, surface);
                }
            }
            if !in_front.is_empty() || scene.has_canopy_in(origin, bounds) {
                let mut sheet = self.trace(in_front, origin, bounds, &mut cover);
                scene.draw_over(origin - bounds.min, sheet.bounds(), &mut sheet);
                if cover.hides_anything() {
                    self.trace([figure], origin, bounds, &mut shape);
                    shape.show_through(&cover, silhouette::ink(colour), area, surface);
                }
            }
            if let Some(rim) = figure.rim.filter(|&rim| ink::alpha(rim) > 0) {
                let is_near =
                    |other: &&Sprite| other.rim.is_none() && !shown(other).intersect(bounds).is_empty();
                self.trace(tall.iter().copied().filter(is_near), origin, bounds, &mut cover);
                if cover.hides_anything() {
                    shape.shade(&cover, DARK.with_alpha(ink::alpha(rim)), area, surface);
                }
                shape.outline(rim, area, surface);
            }
        }
    }

    /// Lays a stencil over `area` of the surface, and draws these sprites on it.
    fn trace<'a, 's>(
        &self,
        sprites: impl IntoIterator<Item = &'a Sprite>,
        origin: IVec2,
        area: Rect,
        stencil: &'s mut Stencil,
    ) -> Surface<'s> {
        let mut sheet = stencil.lay(area);
        let all = sheet.bounds();
        self.draw_sprites(
            &mut sprites.into_iter().map(|sprite| (sprite, all)),
            origin - area.min,
            &mut sheet,
        );
        sheet
    }

    fn draw_layer(&self, layer: Layer, origin: IVec2, area: Rect, surface: &mut Surface) {
        let sprites = self.sprites[layer].iter();
        if layer != Layer::Actors {
            return self.draw_sprites(&mut sprites.map(|sprite| (sprite, area)), origin, surface);
        }
        let mut actors: Vec<_> = sprites.collect();
        actors.sort_by_key(|sprite| sprite.feet);
        self.draw_sprites(&mut actors.into_iter().map(|sprite| (sprite, area)), origin, surface);
    }

    /// Draws each sprite inside its area. One that is out of sight is not even decoded.
    fn draw_sprites(
        &self,
        sprites: &mut dyn Iterator<Item = (&Sprite, Rect)>,
        origin: IVec2,
        surface: &mut Surface,
    ) {
        widest(
            #[inline(always)]
            || {
                for (sprite, area) in sprites {
                    if !sprite.shown().moved(origin).intersect(area).is_empty()
                        && let Some(pages) = self.pages_of(sprite)
                    {
                        sprite.draw(pages, &self.runs[sprite.priority], origin, area, surface);
                    }
                }
            },
        );
    }
}
