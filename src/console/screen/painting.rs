//! The order in which the console's planes and sprites are turned into pixels.

use glam::IVec2;
use image::RgbaImage;

use super::{BOARD_CORNER, Console, Layer, STATUS};
use crate::console::cell_mask::CellMask;
use crate::console::ink::{self, Pixel};
use crate::console::scene::Layering;
use crate::console::silhouette::{self, Stencil};
use crate::console::surface::Surface;
use crate::console::vectors::widest;
use crate::console::{FRAMEBUFFER, Ink, Priority, Rect, Rgb, Sprite, VIEWPORT, raster, reflection};

/// What shows where nothing is drawn, and what fades and shadows go toward.
const DARK: Rgb = Rgb(18, 14, 34);
/// How much of the board's light is lost outside the lock box, of 255.
const OUTSIDE_SHADE: u8 = 200;
/// The most silhouettes in a frame, those with a rim first. It bounds the time that a vast crowd takes.
const MAX_SILHOUETTES: usize = 256;

/// How much of a picture of the viewport is painted.
#[derive(Clone, Copy)]
pub(in crate::console) struct Repainting<'a> {
    /// The only cells of the window to paint. They must include all that are under sprites.
    pub cells: Option<&'a CellMask>,
    /// The only part of the status rows to paint.
    pub status: Rect,
}

impl Console {
    /// Draws the viewport into 640x360 RGBA pixels, all opaque.
    pub fn render(&self, rgba: &mut [u8]) {
        self.repaint(Repainting { cells: None, status: STATUS }, rgba);
    }

    /// Draws some of the viewport, on pixels that are right elsewhere.
    pub(in crate::console) fn repaint(&self, repainting: Repainting, rgba: &mut [u8]) {
        let mut surface = Surface::new(rgba, VIEWPORT);
        if !self.hide_status_rows && !repainting.status.is_empty() {
            let (overlays, open) = self.overlays_in(repainting.status);
            if !open.is_empty() {
                raster::draw_under(
                    &self.framebuffer,
                    DARK.with_alpha(u8::MAX),
                    BOARD_CORNER,
                    open,
                    &mut surface,
                );
            }
            self.draw_sprites(&mut overlays.into_iter().rev(), IVec2::ZERO, &mut surface);
        }
        let ((overlays, window), origin) = (self.overlays_in(self.window()), self.board_origin());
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

    /// The viewport's sprites in `area` from the front to the back, each with the part of it that they may show in,
    /// and the part that is left behind them all. Opaque bars and pictures leave less and less that needs drawing.
    fn overlays_in(&self, mut area: Rect) -> (Vec<(&Sprite, Rect)>, Rect) {
        let mut overlays = Vec::with_capacity(self.sprites[Layer::Viewport].len());
        for sprite in self.sprites[Layer::Viewport].iter().rev() {
            if !sprite.shown().intersect(area).is_empty() {
                overlays.push((sprite, area));
                area = sprite.leaves(area, || self.pages_of(sprite));
            }
        }
        (overlays, area)
    }

    /// The cells of the window in which any sprite, or its rim, may paint.
    pub(in crate::console) fn cells_under_sprites(&self) -> CellMask {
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
        self.draw_board(Layering { eye: None, ..self.scene() }, 0, BOARD_CORNER, all, None, &mut surface);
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

    /// Draws the scenery and the sprites among it in `area`. With `patches`, the scenery is drawn only in those.
    fn draw_board(
        &self,
        scene: Layering,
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
    fn draw_silhouettes(&self, scene: Layering, origin: IVec2, area: Rect, surface: &mut Surface) {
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
