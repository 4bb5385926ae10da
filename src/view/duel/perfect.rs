//! The still that an airborne level 3 in Riichi earns: two silhouettes on a red sky, and one cut through
//! the oni and the moon.

use glam::{FloatExt, IVec2, Vec2};

use super::fang::{Fang, chest};
use super::{backdrop, oni};
use crate::console::{Layer, Rect};
use crate::duel::{Duel, FLOOR, PERFECT_STOP, Side};
use crate::view::art::duel::{OVERHANG, oni_reel};
use crate::view::art::palette;
use crate::view::canvas::{Canvas, SCREEN};
use crate::view::field::brush::Brush;
use crate::view::field::motion::{ease_out, noise, turn};

const RAYS: u32 = 18;
const SHARDS: u32 = 46;
/// The tick of the still at which what was cut begins to slide apart.
const PARTING: f32 = 16.0;

pub struct Perfect {
    age: f32,
}

impl Perfect {
    pub fn of(duel: &Duel) -> Option<Self> {
        let age = duel.tick - duel.tally.last_hit.as_ref().filter(|hit| hit.is_perfect())?.tick;
        (age < PERFECT_STOP).then_some(Self { age: age as f32 })
    }

    /// Without `flashes` the sky stays as dark as it was.
    pub fn draw(&self, duel: &Duel, fang: &Fang, flashes: bool, canvas: &mut Canvas) {
        let (sky, light) =
            if flashes { (palette::CRIMSON, palette::EMBER) } else { (palette::WINE, palette::ROSE) };
        let (oni, sign) = (&duel.oni, duel.hero.body.facing.sign());
        let cut = Vec2::new(oni.body.feet.x, chest(&duel.hero).y.max(oni.rect().min.y + 12.0)).round();
        let parted = ease_out((self.age - PARTING) / (PERFECT_STOP as f32 - PARTING));
        let all = SCREEN.grown(OVERHANG);
        canvas.fill(Layer::Ground, all, sky);
        for ray in 0..RAYS {
            let edge = |side: f32| cut + turn((ray as f32 + side) / RAYS as f32 + self.age * 0.0006) * 800.0;
            Brush::ground(light).dithered().polygon(canvas, &[cut, edge(0.0), edge(0.4)]);
        }
        backdrop::moon(
            canvas,
            cut - Vec2::X * sign * 26.0,
            2,
            parted * 34.0,
            (light, if flashes { 0.0 } else { 0.7 }),
        );
        canvas.fill(Layer::Ground, Rect { min: IVec2::new(all.min.x, FLOOR as i32), ..all }, palette::INK);
        let line = cut.y as i32;
        let halves = [
            (
                Rect { max: IVec2::new(all.max.x, line), ..all }.moved(IVec2::NEG_Y * 2),
                Vec2::new(sign * 12.0, -2.0),
            ),
            (Rect { min: IVec2::new(all.min.x, line), ..all }, Vec2::ZERO),
        ];
        for (half, slide) in halves {
            let sprite = oni_reel(oni.kind).stand(canvas, oni::frame(oni), oni.body.feet + slide * parted);
            sprite.mirror(oni.body.facing == Side::Left).flash(palette::INK, 1.0).clip(half);
        }
        self.blade(cut, sign, parted, canvas);
        fang.silhouette(duel, palette::INK, canvas);
        for shard in (0..SHARDS).filter(|_| parted > 0.0) {
            let heading = turn((noise(shard, 0) - 0.5) * 0.3) * Vec2::new(sign, 1.0);
            let tip = cut + heading * parted * 30.0.lerp(330.0, noise(shard, 1));
            let brush = Brush::air([palette::GOLD, palette::INK, palette::WHITE][shard as usize % 3]);
            brush.taper(canvas, (tip - heading * 40.0.lerp(7.0, parted), 0.0), (tip, 3.0));
        }
    }

    /// The cut runs the width of the screen, then thins to a hair.
    fn blade(&self, cut: Vec2, sign: f32, parted: f32, canvas: &mut Canvas) {
        let reach = Vec2::X * sign * SCREEN.max.x as f32 * ease_out((self.age + 1.0) / 8.0);
        for (colour, width) in [(palette::INK, 13.0), (palette::GOLD, 9.0), (palette::WHITE, 4.0)] {
            for end in [cut + reach, cut - reach] {
                Brush::ground(colour).taper(canvas, (cut, width * (1.0 - 0.8 * parted)), (end, 0.0));
            }
        }
    }
}
