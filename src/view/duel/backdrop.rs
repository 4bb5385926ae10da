//! The shrine's stage under the moon. Riichi reddens the night, and a perfect strike cuts the moon in two.

use glam::{IVec2, Vec2};

use super::moon::moon;
use super::perfect::PerfectStill;
use crate::assets::looks::{Art, palette};
use crate::console::{Anchor, Layer};
use crate::duel::{Duel, MIDDLE};
use crate::view::brush::Brush;
use crate::view::canvas::{Canvas, Point, SCREEN};
use crate::view::motion::{noise, wave};

// The pictures of the backdrop, in `charset/pictures/`, from the back.
const SKY: &str = "trial-sky";
const CLOUDS: &str = "trial-clouds";
const HILLS: &str = "trial-hills";
/// The word Riichi, brushed in white.
const RIICHI: &str = "trial-riichi";
const STAGE: &str = "trial-stage";
/// How many pixels the sky, the hills and the stage overhang the screen by, on every side.
const OVERHANG: i32 = 16;
/// The middles of the stage's lanterns, on screen.
const LANTERNS: [Vec2; 4] =
    [Vec2::new(58.0, 240.0), Vec2::new(582.0, 240.0), Vec2::new(150.0, 112.0), Vec2::new(490.0, 112.0)];
const MOON: Vec2 = Vec2::new(320.0, 158.0);
const CLOUDS_TOP: i32 = 96;
/// How far the hills slide for each pixel that the hero moves.
const PARALLAX: f32 = 0.025;
const LEAVES: u32 = 26;
const FIREFLIES: u32 = 12;
/// How far apart a perfect strike leaves the moon's halves, and how fast they close, in pixels.
const CLEFT: f32 = 14.0;
const MENDING: f32 = 0.03;

#[derive(Clone, Debug, Default)]
pub struct Backdrop {
    /// How far Riichi has taken over the night, from 0 to 1.
    fever: f32,
    cleft: f32,
}

impl Backdrop {
    pub fn follow(&mut self, duel: &Duel) {
        self.fever = (self.fever + if duel.tally.in_riichi() { 0.12 } else { -0.03 }).clamp(0.0, 1.0);
        self.cleft = if PerfectStill::of(duel).is_some() { CLEFT } else { (self.cleft - MENDING).max(0.0) };
    }

    pub fn draw(&self, duel: &Duel, clock: u32, canvas: &mut Canvas) {
        let corner = IVec2::splat(-OVERHANG);
        canvas.picture(Layer::Ground, SKY, corner).flash(palette::WINE, 0.75 * self.fever);
        moon(canvas, MOON, 1, self.cleft, (palette::EMBER, 0.6 * self.fever));
        let width = canvas.picture_size(CLOUDS).map_or(1, |size| size.x);
        for copy in [0, width] {
            let left = corner.x + copy - (clock / 9 % width as u32) as i32;
            canvas.picture(Layer::Ground, CLOUDS, (left, CLOUDS_TOP)).flash(palette::INK, 0.7 * self.fever);
        }
        let slide = (Vec2::X * (MIDDLE - duel.hero.body.feet.x) * PARALLAX).pixel();
        canvas.picture(Layer::Ground, HILLS, corner + slide).flash(palette::INK, 0.7 * self.fever);
        if self.fever > 0.0 {
            let word = canvas.picture(Layer::Ground, RIICHI, MOON);
            word.anchor(Anchor::Centre).tint(palette::INK).opacity(self.fever);
        }
        canvas.picture(Layer::Ground, STAGE, corner).flash(palette::INK, 0.45 * self.fever);
        for (lantern, at) in (0..).zip(LANTERNS) {
            let flicker = noise(clock / 7, lantern) * 3.0;
            for radius in [13.0, 23.0] {
                Brush::ground(palette::AMBER).opacity(0.09).disc(canvas, at, radius + flicker);
            }
        }
        drift(canvas, clock);
    }
}

/// Maple leaves on the wind, and fireflies over the fence.
fn drift(canvas: &mut Canvas, clock: u32) {
    let screen = SCREEN.size().as_vec2();
    for leaf in 0..LEAVES {
        let pace = Vec2::new(-0.3 - 0.5 * noise(leaf, 1), 0.25 + 0.3 * noise(leaf, 2));
        let start = Vec2::new(noise(leaf, 3), noise(leaf, 4)) * screen;
        let sway = Vec2::X * 7.0 * wave(clock.wrapping_add(leaf * 37), 130);
        let at = (start + pace * clock as f32).rem_euclid(screen) + sway;
        canvas.ground(canvas.looks[Art::TrialLeaf].looped(clock.wrapping_add(leaf * 5)), at);
    }
    for fly in 0..FIREFLIES {
        let time = clock.wrapping_add(fly * 91);
        let home = Vec2::new(noise(fly, 5) * screen.x, 215.0 + 45.0 * noise(fly, 6));
        let at = home + Vec2::new(16.0 * wave(time, 420), 7.0 * wave(time, 190));
        canvas.ground(canvas.looks[Art::Firefly].played(0.5 + 0.5 * wave(time, 150)), at);
    }
}
