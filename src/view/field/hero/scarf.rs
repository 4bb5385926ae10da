//! Fang's scarf: a short chain that trails behind him and ripples in the wind.

use glam::Vec2;

use crate::assets::looks::palette;
use crate::view::brush::Brush;
use crate::view::canvas::Canvas;
use crate::view::motion::wave;

const KNOTS: usize = 8;
/// The pixels from one knot to the next.
const LINK: f32 = 2.7;
/// What blows it out to one side while he stands still, in pixels a tick.
const BREEZE: Vec2 = Vec2::new(0.42, 0.1);
/// How hard a lunge flings it, in pixels a tick.
const WHIP: f32 = 1.9;
const RIPPLE_PERIOD: u32 = 26;
/// A jump of more pixels than this is a change of place, not a movement.
const TELEPORT: f32 = 48.0;

#[derive(Clone, Debug, Default)]
pub struct Scarf {
    knots: [Vec2; KNOTS],
    /// Whether it blows to the right of him.
    rightward: bool,
}

impl Scarf {
    /// Flings it up and away from a lunge toward `heading`, clear of his back leg. Call it before [`Self::follow`].
    pub fn whip(&mut self, heading: Vec2) {
        let gust = (Vec2::NEG_Y - heading * 0.6) * WHIP;
        self.knots.iter_mut().for_each(|knot| *knot += gust);
    }

    pub fn follow(&mut self, neck: Vec2, facing: Vec2) {
        if facing.x.abs() > 0.3 {
            self.rightward = facing.x < 0.0;
        }
        let breeze = BREEZE * Vec2::new(if self.rightward { 1.0 } else { -1.0 }, 1.0);
        if self.knots[0].distance(neck) > TELEPORT {
            self.knots = std::array::from_fn(|knot| neck + breeze.normalize() * LINK * knot as f32);
        }
        self.knots[0] = neck;
        for knot in 1..KNOTS {
            let ahead = self.knots[knot - 1];
            self.knots[knot] = ahead + (self.knots[knot] + breeze - ahead).clamp_length_max(LINK);
        }
    }

    /// Draws it among the actors, as if it stood on the row `feet`.
    pub fn draw(&self, canvas: &mut Canvas, feet: f32, tick: u32) {
        let Some([cloth, light]) = canvas.scarf_colours() else { return };
        let points: [(Vec2, Vec2); KNOTS] = std::array::from_fn(|knot| {
            let along = self.knots[knot.max(1)] - self.knots[knot.max(1) - 1];
            let (side, lag) = (along.normalize_or(Vec2::X).perp(), (KNOTS - knot) as u32 * 5);
            let ripple = wave(tick.wrapping_add(lag), RIPPLE_PERIOD) * (knot as f32 * 0.4).min(1.6);
            (self.knots[knot] + side * ripple, side)
        });
        let tip = (points[KNOTS - 1].0 - points[KNOTS - 2].0).normalize_or_zero();
        for (colour, half_width, lift, overshoot) in
            [(palette::INK, 2.6, 0.0, 1.2), (cloth, 1.5, 0.0, 0.0), (light, 0.95, 0.6, 0.0)]
        {
            let edge = |sign: f32| {
                points.iter().enumerate().map(move |(knot, &(point, side))| {
                    let end = if knot == KNOTS - 1 { tip * overshoot } else { Vec2::ZERO };
                    point + end + side * sign * half_width - Vec2::Y * lift
                })
            };
            let outline: Vec<Vec2> = edge(1.0).chain(edge(-1.0).rev()).collect();
            Brush::standing(colour, feet).polygon(canvas, &outline);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_scarf_trails_behind_a_run_without_stretching() {
        let mut scarf = Scarf::default();
        for step in 0..60 {
            scarf.follow(Vec2::new(100.0, 100.0 + 1.6 * step as f32), Vec2::Y);
        }
        let trail = scarf.knots[KNOTS - 1] - scarf.knots[0];
        assert!(trail.y < -10.0 && trail.length() <= LINK * KNOTS as f32, "{trail}");
    }
}
