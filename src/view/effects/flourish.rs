//! Short-lived shapes drawn with the brush: shock rings, blasts, lightning, streaks and waves.

use glam::{FloatExt, Vec2};

use crate::assets::looks::Glow;
use crate::view::brush::{Brush, CircleArc};
use crate::view::canvas::Canvas;
use crate::view::motion::{ease_out, noise, turn};

/// The length of one zig of lightning, in pixels.
const ZIG: f32 = 9.0;
/// How much flatter than a circle a ring on the ground is.
pub const GROUND_SQUASH: Vec2 = Vec2::new(1.0, 0.55);

#[derive(Clone, Copy, Debug)]
pub enum Motif {
    /// A ring that grows or closes between two radii.
    Ring {
        from: f32,
        to: f32,
        thickness: f32,
    },
    /// A ring that spreads along the ground.
    Tremor {
        radius: f32,
    },
    /// A ball of light that hollows out.
    Blast {
        radius: f32,
    },
    /// Spikes of light that fly outward.
    Rays {
        radius: f32,
        count: u32,
    },
    Lightning {
        to: Vec2,
        width: f32,
    },
    /// A straight trail, widest at `to`, whose tail catches up.
    Streak {
        to: Vec2,
        width: f32,
    },
    /// Crescents that roll down a cone. `arc` is in radians.
    Waves {
        heading: Vec2,
        reach: f32,
        arc: f32,
        count: u32,
    },
    /// The cone itself, lit for a moment.
    Wedge {
        heading: Vec2,
        reach: f32,
        arc: f32,
    },
    /// A column of light from the sky.
    Pillar {
        width: f32,
    },
}

#[derive(Clone, Copy, Debug)]
pub struct Flourish {
    pub motif: Motif,
    pub at: Vec2,
    pub glow: Glow,
    pub seed: u32,
    pub age: u32,
    pub life: u32,
}

impl Flourish {
    pub fn draw(&self, canvas: &mut Canvas, flashes: bool) {
        let (at, glow) = (self.at, self.glow);
        let progress = (self.age as f32 + 0.5) / self.life as f32;
        let (spread, left) = (ease_out(progress), 1.0 - progress);
        let brush = |colour| Brush::air(colour).dissolved(progress);
        match self.motif {
            Motif::Ring { from, to, thickness } => {
                let (radius, thickness) = (from.lerp(to, spread), 1.0 + thickness * left);
                Brush::air(glow.deep).dithered().dissolved(progress).ring(
                    canvas,
                    at,
                    radius,
                    thickness * 2.0,
                );
                brush(glow.bright).ring(canvas, at, radius, thickness);
                brush(glow.core).ring(canvas, at, radius, thickness * 0.45);
            }
            Motif::Tremor { radius } => {
                let radii = GROUND_SQUASH * radius * spread;
                Brush::ground(glow.bright).dissolved(progress).oval(canvas, at, radii, 1.0 + 1.5 * left);
            }
            Motif::Blast { radius } => {
                let outer = radius * (0.55 + 0.45 * spread);
                let filled = if flashes { radius * libm::powf(left, 4.0) } else { 3.0 * left };
                Brush::air(glow.deep).dithered().dissolved(progress).ring(
                    canvas,
                    at,
                    outer,
                    4.0 + filled * 1.6,
                );
                brush(glow.bright).ring(canvas, at, outer, 1.5 + filled * 0.9);
                brush(glow.core).ring(canvas, at, outer - 1.0, filled * 0.7);
            }
            Motif::Rays { radius, count } => {
                for ray in 0..count {
                    let way = turn((ray as f32 + noise(self.seed, ray) * 0.7) / count as f32)
                        * radius
                        * (0.7 + 0.3 * noise(ray, self.seed));
                    let colour = if ray % 2 == 0 { glow.core } else { glow.bright };
                    let inner = (at + way * (0.15 + 0.85 * progress), 0.6);
                    Brush::air(colour).taper(canvas, inner, (at + way * spread, 0.8 + 2.4 * left));
                }
            }
            Motif::Lightning { to, width } => {
                let seed = self.seed.wrapping_add(self.age / 3);
                lightning(canvas, [at, to], width * (0.4 + 0.6 * left), glow, seed);
            }
            Motif::Streak { to, width } => {
                let tail = at.lerp(to, progress * progress);
                let bands = [
                    (Brush::air(glow.deep).dithered(), 1.0),
                    (brush(glow.bright), 0.55),
                    (brush(glow.core), 0.25),
                ];
                for (brush, share) in bands {
                    brush.taper(canvas, (tail, share), (to, width * share * left.sqrt()));
                }
            }
            Motif::Waves { heading, reach, arc, count } => {
                for wave in 0..count {
                    let radius = reach * ease_out(progress * 0.9 + 0.1 - wave as f32 * 0.16);
                    let bands = [
                        (Brush::air(glow.deep).dithered(), 9.0),
                        (Brush::air(glow.bright), 4.5),
                        (Brush::air(glow.core), 2.0),
                    ];
                    for (brush, depth) in bands {
                        brush.dissolved(progress).sweep(
                            canvas,
                            CircleArc::facing(at, heading, arc),
                            |along| (radius - depth * (0.3 + 2.8 * along * (1.0 - along)), radius),
                        );
                    }
                }
            }
            Motif::Wedge { heading, reach, arc } => {
                let brush = Brush::ground(glow.deep).dithered().dissolved(progress + 0.3);
                let near = (reach * progress * progress).max(8.0);
                brush.sweep(canvas, CircleArc::facing(at, heading, arc), |_| (near, reach * spread));
            }
            Motif::Pillar { width } => {
                let top = at - Vec2::Y * 360.0;
                let bands = [
                    (Brush::ground(glow.deep).dithered(), 1.5),
                    (Brush::ground(glow.bright), 1.0),
                    (Brush::ground(glow.core), 0.6),
                ];
                for (brush, share) in bands {
                    let width = width * share * left * left;
                    brush.line(canvas, top, at, width);
                    brush.oval(canvas, at, GROUND_SQUASH * width / 2.0, width);
                }
            }
        }
    }
}

/// A jagged stroke between two points. The same seed gives the same zigzag.
pub fn lightning(canvas: &mut Canvas, [from, to]: [Vec2; 2], width: f32, glow: Glow, seed: u32) {
    let zigs = (from.distance(to) / ZIG).clamp(2.0, 40.0) as u32;
    let side = (to - from).normalize_or_zero().perp();
    let bend = |zig: u32| {
        let lean = if zig.is_multiple_of(2) { 0.2 } else { 0.8 };
        let swing = if zig.is_multiple_of(zigs) { 0.0 } else { (noise(seed, zig) - lean) * ZIG * 0.8 };
        from.lerp(to, zig as f32 / zigs as f32) + side * swing
    };
    for (colour, width) in [(glow.bright, width + 1.0), (glow.core, width * 0.5)] {
        for zig in 0..zigs {
            Brush::air(colour).line(canvas, bend(zig), bend(zig + 1), width);
        }
    }
}
