//! The still that an airborne level 3 in Riichi earns: two silhouettes on a red sky, and one cut through
//! the oni and the moon.

use glam::{FloatExt, IVec2, Vec2};

use super::fang::{FangView, chest};
use super::moon::moon;
use super::strokes::stand;
use super::{oni, wording};
use crate::assets::looks::palette;
use crate::assets::wording::Line;
use crate::console::{Anchor, Layer, Rect};
use crate::duel::{Duel, FLOOR, MIDDLE, PERFECT_STOP, Side};
use crate::rules::yaku::Points;
use crate::view::brush::Brush;
use crate::view::canvas::{Canvas, SCREEN};
use crate::view::motion::{ease_out, noise, turn};
use crate::view::widgets::{LARGE, PLAIN, Ui};

/// The picture of the word for a flash of the blade, brushed in white.
const ISSEN: &str = "trial-issen";
/// The picture of Fang's battle cry, and the point between his eyes.
const CRY: &str = "fang-angry";
const CRY_EYES: IVec2 = IVec2::new(152, 120);
/// How many pixels the still reaches past the screen, so that a shake shows no edge.
const OVERHANG: i32 = 16;
const RAYS: u32 = 18;
const SHARDS: u32 = 46;
/// The tick of the still at which what was cut begins to slide apart.
const PARTING: f32 = 16.0;
/// The band that Fang's eyes look out of, once it has opened.
const CUT_IN: Rect = Rect::new(0, 30, SCREEN.max.x, 66);
const SPEED_LINES: u32 = 16;

pub struct PerfectStill {
    age: f32,
}

impl PerfectStill {
    pub fn of(duel: &Duel) -> Option<Self> {
        let age = duel.tick - duel.tally.last_hit.as_ref().filter(|hit| hit.is_perfect())?.tick;
        (age < PERFECT_STOP).then_some(Self { age: age as f32 })
    }

    /// Without `flashes` the sky stays as dark as it was.
    pub fn draw(&self, duel: &Duel, fang: &FangView, flashes: bool, canvas: &mut Canvas) {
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
        moon(canvas, cut - Vec2::X * sign * 26.0, 2, parted * 34.0, (light, if flashes { 0.0 } else { 0.7 }));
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
            let sprite = stand(canvas, oni::frame(oni, canvas.looks), oni.body.feet + slide * parted);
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

    /// His eyes in a band above, the stroke's name in brushwork, and its points rolling up below.
    pub fn draw_over(&self, ui: &mut Ui, duel: &Duel) {
        // The list of yaku takes the far side from the hero, so his eyes take the near one.
        let near = Side::toward(MIDDLE, duel.hero.body.feet.x).sign();
        self.cut_in(ui, (MIDDLE + near * 90.0) as i32, duel.hero.body.facing);
        let away = Side::toward(duel.oni.body.feet.x, MIDDLE).sign();
        let word = Vec2::new(MIDDLE + away * 206.0, 196.0);
        let size = ui.canvas.picture_size(ISSEN).unwrap_or_default();
        let written = Rect::new(0, 0, (size.x as f32 * ease_out((self.age - 4.0) / 12.0)) as i32, size.y);
        for (shift, colour) in [(3.0, palette::INK), (0.0, palette::WHITE)] {
            let stroke = ui.canvas.picture(Layer::Viewport, ISSEN, word + shift);
            stroke.anchor(Anchor::Centre).tint(colour).crop(written);
        }
        let points = duel.tally.last_hit.as_ref().map_or(0, |hit| hit.points.0);
        let rolled = Points((points as f32 * ease_out(self.age / (2.0 * PARTING))) as u32);
        let foot = IVec2::new(SCREEN.centre().x, FLOOR as i32);
        ui.text(Line::PerfectCut, foot + IVec2::Y * 7, PLAIN.advance(16).centred());
        ui.text(&wording::points(ui.wording(), rolled), foot + IVec2::Y * 22, LARGE.zoom(4));
    }

    fn cut_in(&self, ui: &mut Ui, middle: i32, facing: Side) {
        let shut = IVec2::Y * (CUT_IN.size().y as f32 / 2.0 * (1.0 - ease_out(self.age / 7.0))) as i32;
        let (band, sign) = (Rect { min: CUT_IN.min + shut, max: CUT_IN.max - shut }, facing.sign());
        ui.wash(band.grown(3), palette::INK, 1.0);
        ui.wash(band.grown(1), palette::GOLD, 1.0);
        ui.wash(band, palette::NIGHT, 1.0);
        ui.canvas.clipped(band, |canvas| {
            for line in 0..SPEED_LINES {
                let run =
                    (noise(line, 2) - sign * self.age * 0.03.lerp(0.07, noise(line, 3))).rem_euclid(1.0);
                let (x, y) = (run * 800.0 - 160.0, CUT_IN.size().y as u32 * line / SPEED_LINES);
                let streak = Rect::new(x as i32, CUT_IN.min.y + y as i32, 160, 1 + line as i32 % 2);
                canvas.fill(
                    Layer::Viewport,
                    streak,
                    [palette::TEAL, palette::PLUM, palette::PSI][line as usize % 3],
                );
            }
            let width = canvas.picture_size(CRY).unwrap_or_default().x;
            let eyes = CRY_EYES.with_x(if facing == Side::Left { width - CRY_EYES.x } else { CRY_EYES.x });
            let slide = sign * (self.age * 0.4 - 120.0 * (1.0 - ease_out(self.age / 10.0)));
            let corner = IVec2::new(middle + slide as i32, CUT_IN.centre().y) - 2 * eyes;
            canvas.picture(Layer::Viewport, CRY, corner).zoom(2).mirror(facing == Side::Left);
        });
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
