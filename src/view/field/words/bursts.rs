//! The picture of each then's stroke. Every one is hollow or lies on the ground, so that it hides nobody, and
//! reaches as far as the stroke did.

use std::f32::consts::TAU;

use glam::{FloatExt, Vec2};

use super::lettering::Lettering;
use super::style::Style;
use crate::assets::looks::{Art, Glow, palette};
use crate::console::Rgb;
use crate::field::Capsule;
use crate::rules::words::Then;
use crate::view::brush::{Brush, CircleArc};
use crate::view::canvas::Canvas;
use crate::view::effects::flourish::lightning;
use crate::view::motion::{ease_out, hump, noise, turn, wave};

/// The ticks for which a stroke's shape is seen.
const SHAPE_TICKS: u32 = 24;
/// The ticks for which its noise is seen, which is longer, so that it can be read.
const NOISE_TICKS: u32 = 36;
/// The noises of two strokes that are nearer than this on both axes run into one another.
const NOISE_ROOM: Vec2 = Vec2::new(56.0, 28.0);
/// The share of its time that a shape takes to reach its edge.
const SWELL: f32 = 0.45;

#[derive(Clone, Copy, Debug)]
pub struct NoiseBurst {
    style: Style,
    shape: Capsule,
    /// Whether its noise is spelt out over it.
    is_spelt: bool,
    seed: u32,
    age: u32,
}

impl NoiseBurst {
    pub fn new(style: Style, shape: Capsule, is_spelt: bool, seed: u32) -> Self {
        Self { style, shape, is_spelt, seed, age: 0 }
    }

    /// Moves it on a tick, and says whether it is still seen.
    pub fn advance(&mut self) -> bool {
        self.age += 1;
        self.age < NOISE_TICKS
    }

    /// Whether it has only just spelt out this then's noise.
    pub fn drowns_out(&self, then: Then) -> bool {
        self.is_spelt && self.style.clause.then == then && self.age < NOISE_TICKS / 2
    }

    /// Stops spelling its noise if that of a newer stroke would be written across it.
    pub fn give_way_to(&mut self, newer: &Self) {
        let apart = (self.shape.from - newer.shape.from).abs();
        self.is_spelt &= !(newer.is_spelt && apart.cmplt(NOISE_ROOM).all());
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        if self.age < SHAPE_TICKS {
            self.draw_shape(canvas);
        }
        if self.is_spelt {
            self.draw_noise(canvas);
        }
    }

    fn draw_shape(&self, canvas: &mut Canvas) {
        match self.style.clause.then {
            Then::Flame => self.wall_of_fire(canvas),
            Then::Frost => self.snowflake(canvas),
            Then::Bolt => self.cage_of_lightning(canvas),
            Then::Splash => self.wave(canvas),
            Then::Push => self.brackets(canvas),
            Then::Pull => self.whirlpool(canvas),
            Then::Shout => self.balloon(canvas),
            Then::Detonate => self.asterisks(canvas),
            Then::Erase => self.rubbing(canvas),
            Then::Sip => self.esses(canvas),
            Then::Double => self.cut(canvas),
            Then::Stop => self.blot(canvas),
            Then::Underline => self.rule(canvas),
            // These are seen for as long as they last, and make no stroke of their own.
            Then::Blades | Then::Slow | Then::Letters => {}
        }
    }

    /// How much of the shape's time has passed, from 0 to 1.
    fn progress(&self) -> f32 {
        (self.age as f32 + 0.5) / SHAPE_TICKS as f32
    }

    /// How far the shape has spread, in pixels.
    fn reach(&self) -> f32 {
        self.shape.radius * (0.25 + 0.75 * ease_out(self.progress() / SWELL))
    }

    fn air(&self, colour: Rgb) -> Brush {
        Brush::air(colour).dissolved(self.progress())
    }

    fn ground(&self, colour: Rgb) -> Brush {
        Brush::ground(colour).dissolved(self.progress())
    }

    /// Directions spread evenly round the circle, about `gap` pixels apart at its edge.
    fn spokes(&self, gap: f32) -> impl Iterator<Item = (u32, Vec2)> + use<> {
        let (count, start) = ((TAU * self.shape.radius / gap).clamp(4.0, 48.0) as u32, noise(self.seed, 0));
        (0..count).map(move |spoke| (spoke, turn((spoke as f32 + start) / count as f32)))
    }

    fn whole_circle(&self) -> CircleArc {
        CircleArc { centre: self.shape.from, start: 0.0, turn: TAU }
    }

    fn wall_of_fire(&self, canvas: &mut Canvas) {
        let (Glow { core, bright, deep }, centre, reach) = (self.style.glow, self.shape.from, self.reach());
        Brush::ground(deep).dithered().dissolved(self.progress()).ring(canvas, centre, reach, reach * 0.25);
        self.ground(bright).ring(canvas, centre, reach, 4.0);
        self.ground(core).ring(canvas, centre, reach - 1.0, 1.5);
        for (spoke, way) in self.spokes(15.0) {
            let art = match self.progress() + 0.3 * noise(self.seed, spoke) {
                0.25..0.75 if spoke % 2 == 0 => Art::FireLarge,
                ..0.9 => Art::Fire,
                ..1.1 => Art::FireSmall,
                _ => continue,
            };
            let tongue = canvas.looks[art].looped(self.age * 2 + 5 * spoke);
            self.style.dye(canvas.sprite(tongue, centre + way * (reach - 3.0) + Vec2::Y * 3.0));
        }
    }

    fn snowflake(&self, canvas: &mut Canvas) {
        let (Glow { core, bright, deep }, centre, reach) = (self.style.glow, self.shape.from, self.reach());
        Brush::ground(deep).sparse().ring(canvas, centre, reach, reach * (1.0 - self.progress()));
        self.ground(deep).ring(canvas, centre, reach, 1.5);
        for (colour, width) in [(deep, 5.0), (bright, 3.0), (core, 1.2)] {
            for way in (0..6).map(|arm| turn(0.25 + arm as f32 / 6.0)) {
                let brush = self.ground(colour);
                brush.taper(canvas, (centre + way * 12.0, width), (centre + way * reach, width * 0.4));
                for (along, length, side) in
                    [(0.45, 0.3, 1.0), (0.45, 0.3, -1.0), (0.72, 0.2, 1.0), (0.72, 0.2, -1.0)]
                {
                    let fork = centre + way * reach * along;
                    let tip = fork + way.rotate(turn(side / 7.0)) * reach * length;
                    brush.taper(canvas, (fork, width * 0.8), (tip, width * 0.3));
                }
            }
        }
    }

    fn cage_of_lightning(&self, canvas: &mut Canvas) {
        let (glow, centre, left) = (self.style.glow, self.shape.from, 1.0 - self.progress());
        let posts: Vec<_> = self.spokes(48.0).map(|(_, way)| centre + way * self.shape.radius).collect();
        Brush::ground(glow.deep).sparse().ring(canvas, centre, self.shape.radius, 14.0 * left);
        for (index, (&post, &next)) in (0..).zip(posts.iter().zip(posts.iter().cycle().skip(1))) {
            let seed = self.seed.wrapping_add(index * 31 + self.age / 3);
            if left > 0.5 {
                lightning(canvas, [centre.move_towards(post, 12.0), post], 2.6 * left, glow, seed);
            }
            if self.age >= 3 && noise(seed, 1) < 2.0 * left {
                lightning(canvas, [post, next], 1.4 * left, glow, seed);
                self.style.dye(canvas.air(canvas.looks[Art::LightningKnot].looped(self.age + index), post));
            }
        }
    }

    fn wave(&self, canvas: &mut Canvas) {
        let (Glow { core, bright, deep }, reach) = (self.style.glow, self.reach());
        let (crests, roll) = ((self.shape.radius / 6.0).round(), self.progress());
        let crest = |along: f32| reach - 5.0 + 5.0 * turn((along * crests + roll) / 2.0).y.abs();
        let body = Brush::ground(deep).dithered().dissolved(roll);
        for (brush, depth) in
            [(body, 22.0), (self.ground(deep), 11.0), (self.ground(bright), 6.5), (self.ground(core), 2.2)]
        {
            brush.sweep(canvas, self.whole_circle(), |along| {
                (crest(along) - depth * (1.1 - 0.6 * roll), crest(along))
            });
        }
        self.ground(bright).ring(canvas, self.shape.from, reach * 0.55 * (0.4 + roll), 1.0);
    }

    /// Closing brackets, three deep, fly off every way.
    fn brackets(&self, canvas: &mut Canvas) {
        let Glow { core, bright, deep } = self.style.glow;
        for (_, way) in self.spokes(46.0) {
            for (behind, colour, depth) in [(17.0, deep, 2.5), (9.0, bright, 3.5), (0.0, core, 5.0)] {
                let bend = 14.0 - behind / 3.0;
                let arc = CircleArc::facing(self.shape.from + way * (self.reach() - behind - bend), way, 2.2);
                if self.reach() - behind > 14.0 {
                    self.air(colour).sweep(canvas, arc, |along| (bend - 0.5 - depth * hump(along), bend));
                }
            }
        }
    }

    fn whirlpool(&self, canvas: &mut Canvas) {
        let (Glow { core, bright, deep }, centre, progress) =
            (self.style.glow, self.shape.from, self.progress());
        let outer = self.shape.radius.lerp(20.0, progress * progress);
        self.ground(deep).ring(canvas, centre, outer, 1.5);
        for arm in 0..6 {
            let arc = CircleArc { centre, start: TAU * (arm as f32 / 6.0 + 0.3 * progress), turn: 1.5 };
            for (brush, width) in
                [(Brush::ground(deep).dithered(), 10.0), (self.ground(bright), 4.5), (self.ground(core), 1.8)]
            {
                brush.sweep(canvas, arc, |along| {
                    let (radius, half) = (outer.lerp(outer * 0.35, along), width * hump(along * along) / 2.0);
                    (radius - half, radius + half + 0.3)
                });
            }
        }
    }

    /// The jagged outline that a comic draws round a shout.
    fn balloon(&self, canvas: &mut Canvas) {
        let (glow, centre, reach) = (self.style.glow, self.shape.from, self.reach());
        let points = 2 * (self.shape.radius / 5.5) as u32;
        let corner = |point: u32| {
            let (point, shake) = (point % points, self.seed.wrapping_add(self.age / 4));
            let share = if point % 2 == 0 { 0.92 } else { 0.66 } + 0.1 * noise(shake, point);
            centre + turn(point as f32 / points as f32) * reach * share
        };
        let outline: Vec<_> = (0..points).map(corner).collect();
        if self.progress() < 0.5 {
            Brush::ground(glow.deep).sparse().polygon(canvas, &outline);
        }
        for (colour, width) in [(glow.bright, 3.5), (glow.core, 1.5)] {
            (0..points)
                .for_each(|point| self.ground(colour).line(canvas, corner(point), corner(point + 1), width));
        }
    }

    /// A fuse runs out to each of a ring of asterisks.
    fn asterisks(&self, canvas: &mut Canvas) {
        let (glow, centre, reach) = (self.style.glow, self.shape.from, self.reach());
        self.ground(glow.deep).dithered().ring(canvas, centre, reach, 2.0);
        for (spoke, way) in self.spokes(44.0) {
            let (tip, burnt) = (centre + way * reach, (14.0_f32).lerp(reach, self.progress()));
            self.ground(glow.deep).taper(canvas, (centre + way * burnt, 0.8), (tip, 2.0));
            for (colour, width) in [(glow.bright, 3.0), (glow.core, 1.2)] {
                for bar in 0..3 {
                    let arm = turn(bar as f32 / 6.0 + self.progress() / 3.0)
                        * (5.0 + 2.0 * wave(self.age + 3 * spoke, 8));
                    self.air(colour).line(canvas, tip - arm, tip + arm, width);
                }
            }
        }
    }

    /// An eraser scrubs to and fro down the circle, and leaves clean paper behind it.
    fn rubbing(&self, canvas: &mut Canvas) {
        const PASSES: u32 = 7;
        let (glow, Capsule { from: centre, radius, .. }) = (self.style.glow, self.shape);
        let end = |pass: u32| {
            let y = 0.84 * (2.0 * pass as f32 / PASSES as f32 - 1.0);
            let side = if pass.is_multiple_of(2) { -1.0 } else { 1.0 };
            centre + Vec2::new(side * (1.0 - y * y).sqrt() * 0.9, y) * radius
        };
        let done = (self.progress() / 0.6).min(1.0) * PASSES as f32;
        self.ground(glow.bright).ring(canvas, centre, radius, 1.0);
        for pass in (0..PASSES).filter(|&pass| (pass as f32) < done) {
            let tip = end(pass).lerp(end(pass + 1), (done - pass as f32).min(1.0));
            let smear = Brush::ground(glow.bright).opacity(0.45 * (1.0 - self.progress()).min(0.5) * 2.0);
            smear.line(canvas, end(pass), tip, radius / 5.0);
            self.ground(glow.core).dithered().line(canvas, end(pass), tip, 2.0);
            if done < PASSES as f32 && pass == done as u32 {
                canvas.air(&canvas.looks.word(Then::Erase.into()).emblem, tip + Vec2::new(8.0, -9.0)).zoom(2);
            }
        }
    }

    /// A ring of esses closes in, like the last of a drink going up a straw.
    fn esses(&self, canvas: &mut Canvas) {
        let (glow, centre, progress) = (self.style.glow, self.shape.from, self.progress());
        let radius = self.shape.radius.lerp(18.0, progress * progress);
        self.ground(glow.deep).dithered().ring(canvas, centre, radius + 4.0, 9.0);
        self.ground(glow.bright).ring(canvas, centre, radius + 5.0, 1.0);
        let lettering = Lettering { opacity: (4.0 - 4.0 * progress).min(1.0), ..Lettering::new(glow.core) };
        for (spoke, way) in self.spokes(36.0) {
            let letter = if spoke % 2 == 0 { 'S' } else { 's' };
            lettering.letter(canvas, letter, centre + way.rotate_angle(progress * progress) * radius);
        }
    }

    /// The double's sabre goes once round.
    fn cut(&self, canvas: &mut Canvas) {
        let (glow, radius, swung) = (self.style.glow, self.shape.radius, self.progress() * 2.0);
        let start = TAU * (noise(self.seed, 0) + 0.7 * ease_out(swung));
        let arc = CircleArc { centre: self.shape.from, start, turn: 3.4 };
        for (colour, depth) in [(palette::INK, 9.0), (glow.bright, 4.0), (glow.core, 1.5)] {
            if swung < 1.0 {
                let depth = |along: f32| depth * hump(along * along * along);
                Brush::air(colour)
                    .dissolved(swung)
                    .sweep(canvas, arc, |along| (radius - depth(along), radius));
            }
        }
    }

    /// The full stop bursts into a blot of ink.
    fn blot(&self, canvas: &mut Canvas) {
        let (glow, centre, reach) = (self.style.glow, self.shape.from, self.reach());
        for (colour, rim) in [(glow.bright, 1.5), (palette::INK, 0.0)] {
            let brush = self.ground(colour);
            brush.disc(canvas, centre, reach * 0.5 + rim);
            for (spoke, way) in self.spokes(26.0) {
                let (length, drop) =
                    (0.65 + 0.3 * noise(self.seed, spoke), 2.0 + 3.0 * noise(spoke, self.seed));
                let tip = centre + way * reach * length;
                brush.taper(canvas, (centre + way * reach * 0.4, 9.0 + 2.0 * rim), (tip, 1.5 + 2.0 * rim));
                brush.disc(canvas, tip, drop + rim);
            }
        }
        self.air(glow.core).ring(canvas, centre, reach, 2.5 * (1.0 - self.progress()));
    }

    /// A nib rules the line, and rules it again more lightly.
    fn rule(&self, canvas: &mut Canvas) {
        let (Glow { core, bright, deep }, Capsule { from, to, radius }) = (self.style.glow, self.shape);
        let (start, left) = (from.move_towards(to, 10.0), 1.0 - self.progress());
        let tip = start.lerp(to, ease_out(self.progress() / 0.3));
        for (brush, width) in [
            (self.ground(deep).dithered(), 2.0 * radius),
            (self.ground(bright), radius),
            (self.ground(core), 2.0),
        ] {
            brush.taper(canvas, (start, width * 0.4), (tip, width * left.sqrt()));
        }
        let below = (to - from).normalize_or(Vec2::X).perp() * (radius + 2.0).copysign(to.x - from.x);
        let second = start.lerp(to, 0.85 * ease_out(self.progress() / 0.3 - 0.6));
        self.ground(bright).line(canvas, start + below, second + below, 1.5);
        if left > 0.4 {
            self.style.dye(canvas.air(Art::WordNib, tip + Vec2::new(7.0, -7.0)));
        }
    }

    /// Spells the then's noise out, with letters that behave as it does.
    fn draw_noise(&self, canvas: &mut Canvas) {
        let (then, Capsule { from: centre, radius, .. }) = (self.style.clause.then, self.shape);
        let (age, seed, progress) = (self.age, self.seed, self.age as f32 / NOISE_TICKS as f32);
        let colour = if progress > 0.15 { self.style.ink() } else { self.style.glow.core };
        let plain = Lettering { opacity: (5.0 - 5.0 * progress).min(1.0), ..Lettering::new(colour) };
        let (large, popped) = (Lettering { zoom: 2, ..plain }, ease_out(progress * 4.0));
        let height = (radius * 0.7).clamp(36.0, 48.0) * (0.6 + 0.4 * popped);
        let arched = |across: f32, pitch: f32| {
            centre
                + turn(0.75).rotate_angle(across * pitch / (2.0 * height)) * 2.0 * height
                + Vec2::Y * height
        };
        let jitter =
            |index: u32| Vec2::new(noise(seed ^ index, age / 2), noise(age / 2, seed ^ index)) * 2.0 - 1.0;
        match then {
            Then::Flame => plain.spell(canvas, then, |index, across| {
                arched(across, 10.0) - Vec2::Y * (progress * progress * 22.0 * (0.5 + noise(seed, index)))
            }),
            Then::Frost => plain.spell(canvas, then, |index, across| arched(across, 9.0) + jitter(index)),
            Then::Bolt | Then::Detonate => plain.spell(canvas, then, |index, across| {
                arched(across, 10.0) + Vec2::Y * if (index + age / 4).is_multiple_of(2) { 2.0 } else { -2.0 }
            }),
            Then::Splash => plain.spell(canvas, then, |index, across| {
                arched(across, 9.0) + Vec2::Y * 3.0 * wave(age + 4 * index, 22)
            }),
            Then::Push => {
                plain.spell(canvas, then, |_, across| arched(across, 8.0 + 12.0 * ease_out(progress)))
            }
            Then::Pull | Then::Sip => {
                plain.spell(canvas, then, |_, across| arched(across, 24.0 - 16.0 * ease_out(progress * 1.5)))
            }
            Then::Shout => large
                .spell(canvas, then, |_, across| arched(across, 16.0) + jitter(0) * (1.0 - progress) * 2.0),
            Then::Stop => large.spell(canvas, then, |_, across| centre + Vec2::new(across * 15.0, -height)),
            Then::Erase => {
                plain.spell(canvas, then, |_, across| arched(across, 9.0) + Vec2::X * 4.0 * wave(age, 8))
            }
            Then::Underline => {
                let middle = self.shape.from.move_towards(self.shape.to, 72.0) - Vec2::Y * 18.0;
                plain.spell(canvas, then, |_, across| middle + Vec2::X * across * 8.0 * popped)
            }
            // These say theirs as they appear.
            Then::Double | Then::Blades | Then::Slow | Then::Letters => {}
        }
    }
}
