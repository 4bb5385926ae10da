//! The psi sabre: a blade at any angle, and the crescent that it leaves.

use std::f32::consts::{PI, TAU};

use glam::{FloatExt, Vec2};

use crate::assets::looks::{Art, Glow, palette};
use crate::field::Area;
use crate::field::hero::Swing;
use crate::rules::weapons::SABRE;
use crate::view::brush::{Brush, CircleArc};
use crate::view::canvas::Canvas;
use crate::view::motion::{cycle, ease_out};

/// How many pixels from the hero's centre the blade begins, if his picture does not say where his hand is.
const GRIP: f32 = 8.0;
/// How many pixels from the middle of his fist the blade begins.
const HILT: f32 = 2.5;
/// The blade of a tap is drawn back this many radians before the cut.
const DRAWN_BACK: f32 = 1.45;
/// The crescent's thin tail starts this many radians before the cut does.
const RUN_UP: f32 = 0.75;
/// The blade stops this many radians past the cut, about where it still grazes a body.
const FOLLOW_THROUGH: f32 = 0.25;
/// The share of a swing after which the tail catches up with the blade.
const TAIL_LAG: f32 = 0.55;
/// How many ticks the blade takes to sink into its hilt, once it has stopped cutting.
const SHEATHING: f32 = 6.0;

/// One swing of the sabre, at one moment.
#[derive(Clone, Copy, Debug)]
pub struct Sweep {
    pub area: Area,
    pub clockwise: bool,
    /// The ticks since it began.
    age: f32,
}

impl Sweep {
    /// How many ticks of a tap show the blade drawn back.
    pub const WIND_UP: u32 = 2;

    pub fn of(swing: &Swing) -> Self {
        Self { area: swing.area, clockwise: swing.clockwise, age: (SABRE.swing - swing.left).0 }
    }

    /// A swing that has yet to begin.
    pub fn coming(area: Area, clockwise: bool) -> Self {
        Self { area, clockwise, age: 0.0 }
    }

    pub fn aged(self) -> Self {
        Self { age: self.age + 1.0, ..self }
    }

    /// Whether it is so wide that his whole body turns with it.
    pub fn is_spin(&self) -> bool {
        self.arc() > PI
    }

    /// The direction from the hero to the tip of the blade.
    pub fn blade(self) -> Vec2 {
        Vec2::from_angle(self.blade_angle())
    }

    /// How many more ticks the blade is drawn back for.
    pub fn ticks_until_strike(self) -> u32 {
        (self.wind_up() - self.age).max(0.0) as u32
    }

    fn blade_angle(self) -> f32 {
        if self.age < self.wind_up() {
            self.angle_from_aim(-self.arc() / 2.0 - DRAWN_BACK.lerp(RUN_UP / 2.0, self.age / self.wind_up()))
        } else {
            self.angle_at(ease_out(0.24 + self.progress() * 0.77))
        }
    }

    /// The ticks spent drawing the blade back. A charged swing has done that already.
    fn wind_up(self) -> f32 {
        if self.arc() > SABRE.arc.radians() { 0.0 } else { Self::WIND_UP as f32 }
    }

    /// How far the cut has gone, from 0 at the end of the wind-up to 1.
    fn progress(self) -> f32 {
        ((self.age - self.wind_up()) / (SABRE.swing.0 - self.wind_up())).clamp(0.0, 1.0)
    }

    /// The width of the cut, in radians.
    fn arc(self) -> f32 {
        self.area.arc.radians()
    }

    /// The blade's angle from 0 (the start of its run-up) to 1 (the end of its follow-through).
    fn angle_at(self, along: f32) -> f32 {
        self.angle_from_aim(-self.arc() / 2.0 - RUN_UP + along * (RUN_UP + self.arc() + FOLLOW_THROUGH))
    }

    fn angle_from_aim(self, onwards: f32) -> f32 {
        self.area.direction.to_angle() + if self.clockwise { onwards } else { -onwards }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct SabreView {
    pub sweep: Sweep,
    pub centre: Vec2,
    /// Where the fist that holds it is, if the hero's picture says.
    pub hand: Option<Vec2>,
    pub glow: Glow,
}

impl SabreView {
    pub fn draw_swing(self, canvas: &mut Canvas) {
        if self.sweep.age >= self.sweep.wind_up() {
            self.draw_crescent(canvas);
        }
        self.draw_blade(canvas, self.centre + self.sweep.blade() * (self.sweep.area.reach + 2.0), 1.0);
    }

    /// The blade drawn back, and the arc that letting go would cut.
    pub fn draw_wind_up(self, canvas: &mut Canvas, full: bool, tick: u32) {
        let (area, reach) = (self.sweep.area, self.sweep.area.reach);
        let arc = CircleArc::facing(self.centre, area.direction, self.sweep.arc());
        let edge = if full && cycle(tick, 12) < 0.5 { self.glow.core } else { self.glow.bright };
        Brush::ground(self.glow.deep).sparse().sweep(canvas, arc, |_| (reach - 9.0, reach));
        Brush::ground(self.glow.deep).dithered().sweep(canvas, arc, |_| (reach - 4.0, reach));
        Brush::ground(edge).sweep(canvas, arc, |_| (reach - 1.1, reach));
        let back = Vec2::from_angle(self.sweep.angle_from_aim(-(self.sweep.arc() / 2.0 + 1.0).min(2.4)));
        self.draw_blade(canvas, self.centre + back * (reach - 2.0), 1.0);
        if full {
            canvas.air(canvas.looks[Art::SabreGlint].looped(tick), self.centre + back * reach);
        }
    }

    /// The blade sinking into its hilt, after the swing.
    pub fn draw_sheathing(self, canvas: &mut Canvas) {
        let left = 1.0 - (self.sweep.age + 1.0 - SABRE.swing.0) / SHEATHING;
        self.draw_blade(canvas, self.centre + self.sweep.blade() * self.sweep.area.reach, left.max(0.0));
    }

    fn draw_crescent(self, canvas: &mut Canvas) {
        let (sweep, reach, blade) = (self.sweep, self.sweep.area.reach, self.sweep.blade_angle());
        let fade = ((sweep.progress() - TAIL_LAG) / (1.0 - TAIL_LAG)).max(0.0);
        let turn = (blade - sweep.angle_at(fade * fade * 0.7)).clamp(-TAU, TAU);
        let widest = reach * (0.3 + 0.05 * sweep.arc() / TAU) * (1.0 - 0.4 * fade);
        let bands = [
            (Brush::air(self.glow.deep).dithered(), 0.3, 1.7),
            (Brush::air(self.glow.deep), 0.0, 1.0),
            (Brush::air(self.glow.bright), 0.18, 0.8),
            (Brush::air(self.glow.core), 0.4, 0.42),
        ];
        for (brush, from, width) in bands {
            let turn = turn * (1.0 - from);
            let arc = CircleArc { centre: self.centre, start: blade - turn, turn };
            brush.sweep(canvas, arc, |along| (reach - 0.7 - widest * width * along * along.sqrt(), reach));
        }
    }

    /// Draws the hilt, and the share `out` of a blade that would reach `tip`.
    fn draw_blade(self, canvas: &mut Canvas, tip: Vec2, out: f32) {
        let guard = match self.hand {
            Some(hand) => hand.move_towards(tip, HILT),
            None => self.centre.move_towards(tip, GRIP),
        };
        let (direction, tip) = ((tip - guard).normalize_or_zero(), guard.lerp(tip, out));
        for (colour, width, short) in
            [(self.glow.deep, 4.6, 0.0), (self.glow.bright, 3.2, 0.7), (self.glow.core, 1.6, 1.5)]
        {
            Brush::air(colour).taper(canvas, (guard, width), (tip.move_towards(guard, short), width * 0.75));
        }
        let across = direction.perp();
        Brush::air(palette::INK).line(canvas, guard - across * 3.2, guard + across * 3.2, 2.8);
        Brush::air(palette::GOLD).line(canvas, guard - across * 2.3, guard + across * 2.3, 1.4);
    }
}
