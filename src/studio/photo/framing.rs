//! What a picture holds: a moment, where the camera is, and the part of its frame that is enlarged.

use glam::{IVec2, Vec2};
use image::RgbaImage;
use image::imageops::crop_imm;

use crate::console::{Rect, STATUS_HEIGHT, VIEWPORT};
use crate::field::confine;
use crate::game::Game;

/// Whole numbers, so that every pixel of the game stays as large as every other.
const ZOOMS: [i32; 6] = [1, 2, 3, 4, 6, 8];
/// From a hero's feet to his middle, in the field and in a duel.
const WAIST: Vec2 = Vec2::new(0.0, -6.0);
const DUELLIST_WAIST: Vec2 = Vec2::new(0.0, -20.0);
const UNDER_BAR: Vec2 = Vec2::new(0.0, STATUS_HEIGHT as f32);

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Framing {
    /// How many ticks before the latest moment this one is.
    pub ticks_ago: usize,
    /// Whether the status bar is hidden, and the rest of the game's interface with it.
    pub is_bare: bool,
    /// The zoom's place in [`ZOOMS`].
    zoom_step: usize,
    /// The top left corner of the part of the frame that is enlarged.
    corner: Vec2,
    /// How far the camera has been moved from where the game has it, in pixels.
    pan: Vec2,
}

/// What framing needs to know of a moment.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct MomentBounds {
    /// The least and the most that the camera can be moved before it leaves the map.
    reach: [Vec2; 2],
    /// Where the first hero is in the frame, before the camera is moved.
    hero: Option<Vec2>,
}

impl MomentBounds {
    pub fn of(game: &Game) -> Self {
        match (game.trial(), game.play()) {
            (Some(trial), _) => {
                Self { hero: Some(trial.duel.hero.body.feet + DUELLIST_WAIST), ..Self::default() }
            }
            (None, Some(play)) => {
                let (home, map) = (play.field.stage.screen().min, play.field.level().bounds());
                let [least, most] = [map.min, map.max].map(|corner| confine(corner, map) - home);
                let hero = play.field.party.heroes.leader().pos - home + UNDER_BAR + WAIST;
                Self { reach: [least.min(Vec2::ZERO), most.max(Vec2::ZERO)], hero: Some(hero) }
            }
            (None, None) => Self::default(),
        }
    }
}

impl Framing {
    pub fn zoom(&self) -> i32 {
        ZOOMS[self.zoom_step]
    }

    /// The part of the frame that the picture holds. At some zooms its last column shows only in part.
    pub fn lens(&self) -> Rect {
        Rect::at(self.corner.round().as_ivec2(), self.lens_size())
    }

    /// How far the camera is moved in that moment of the game.
    pub fn pan_in(&self, game: &Game) -> Vec2 {
        self.confined(self.pan, MomentBounds::of(game)).round()
    }

    /// The frame's pixel that shows at a point of the viewport.
    pub fn pixel_at(&self, point: IVec2) -> IVec2 {
        self.lens().min + point / self.zoom()
    }

    /// The part of `frame` that the picture holds, not yet enlarged.
    pub fn cut(&self, frame: RgbaImage) -> RgbaImage {
        let (corner, size) = (self.lens().min.as_uvec2(), self.lens_size().as_uvec2());
        if self.zoom() == 1 { frame } else { crop_imm(&frame, corner.x, corner.y, size.x, size.y).to_image() }
    }

    /// Moves the view by pixels of the viewport. The lens goes as far as the frame's edge, and the camera does the rest.
    pub(super) fn move_by(&mut self, by: Vec2, bounds: MomentBounds) {
        let wanted = self.corner + by / self.zoom() as f32;
        self.put_corner(wanted);
        self.pan = self.confined(self.confined(self.pan, bounds) + wanted - self.corner, bounds);
    }

    /// Zooms in by some steps, or out, and keeps what is at `pivot` in the viewport where it is.
    pub(super) fn zoom_about(&mut self, steps: isize, pivot: Vec2) {
        let kept = self.corner + pivot / self.zoom() as f32;
        self.zoom_step = self.zoom_step.saturating_add_signed(steps).min(ZOOMS.len() - 1);
        self.put_corner(kept - pivot / self.zoom() as f32);
    }

    /// Brings the hero as near to `place` in the viewport as the lens can. Once zoomed in, the camera lifts him
    /// there from the foot of the frame, where the panel would hide him.
    pub(super) fn aim_at_hero(&mut self, place: Vec2, bounds: MomentBounds) {
        let Some(hero) = bounds.hero else { return };
        let wanted = hero - place / self.zoom() as f32;
        self.put_corner(wanted);
        self.pan.y = if self.zoom() > 1 { (wanted.y - self.corner.y).max(0.0) } else { 0.0 };
    }

    /// Whether it could zoom out, and whether it could zoom in.
    pub(super) fn can_zoom(&self) -> [bool; 2] {
        [self.zoom_step > 0, self.zoom_step + 1 < ZOOMS.len()]
    }

    fn lens_size(&self) -> IVec2 {
        (VIEWPORT + self.zoom() - 1) / self.zoom()
    }

    fn put_corner(&mut self, wanted: Vec2) {
        self.corner = wanted.clamp(Vec2::ZERO, (VIEWPORT - self.lens_size()).as_vec2());
    }

    /// With no bar, the view reaches higher, and must still not show what lies beyond the map.
    fn confined(&self, pan: Vec2, MomentBounds { reach: [least, most], .. }: MomentBounds) -> Vec2 {
        pan.max(if self.is_bare { least + UNDER_BAR } else { least }).min(most)
    }
}
