//! The psi sabre: a blade at any angle, and the crescent that it leaves.

use std::f32::consts::TAU;

use glam::Vec2;

use crate::assets::looks::{Art, Glow, palette};
use crate::view::brush::{Brush, CircleArc};
use crate::view::canvas::Canvas;
use crate::view::motion::{cycle, ease_out};

/// How many pixels from the hero's centre the blade begins.
const GRIP: f32 = 8.0;
/// The crescent's thin tail starts this many radians before the cut does.
const RUN_UP: f32 = 0.75;
/// The blade stops this many radians past the cut, about where it still grazes a body.
const FOLLOW_THROUGH: f32 = 0.25;
/// The share of a swing after which the tail catches up with the blade.
const TAIL_LAG: f32 = 0.55;

#[derive(Clone, Copy, Debug)]
pub struct SabreView {
    pub centre: Vec2,
    pub aim: Vec2,
    pub reach: f32,
    /// The width of the cut, in radians.
    pub arc: f32,
    pub clockwise: bool,
    pub glow: Glow,
}

impl SabreView {
    /// The swing at `progress` from 0 to 1.
    pub fn draw_swing(self, canvas: &mut Canvas, progress: f32) {
        let blade = self.angle_at(ease_out(0.16 + progress * 0.85));
        let fade = ((progress - TAIL_LAG) / (1.0 - TAIL_LAG)).max(0.0);
        let tail = self.angle_at(fade * fade * 0.7);
        let turn = (blade - tail).clamp(-TAU, TAU);
        let widest = self.reach * (0.3 + 0.05 * self.arc / TAU) * (1.0 - 0.4 * fade);
        let bands = [
            (Brush::air(self.glow.deep).dithered(), 0.3, 1.7),
            (Brush::air(self.glow.deep), 0.0, 1.0),
            (Brush::air(self.glow.bright), 0.18, 0.8),
            (Brush::air(self.glow.core), 0.4, 0.42),
        ];
        for (brush, from, width) in bands {
            let arc = CircleArc {
                centre: self.centre,
                start: blade - turn * (1.0 - from),
                turn: turn * (1.0 - from),
            };
            brush.sweep(canvas, arc, |along| {
                (self.reach - 0.7 - widest * width * along * along.sqrt(), self.reach)
            });
        }
        self.draw_blade(canvas, Vec2::from_angle(blade), self.reach + 2.0);
    }

    /// The blade drawn back, and the arc that letting go would cut.
    pub fn draw_wind_up(self, canvas: &mut Canvas, full: bool, tick: u32) {
        let arc = CircleArc::facing(self.centre, self.aim, self.arc);
        let edge = if full && cycle(tick, 12) < 0.5 { self.glow.core } else { self.glow.bright };
        Brush::ground(self.glow.deep).sparse().sweep(canvas, arc, |_| (self.reach - 9.0, self.reach));
        Brush::ground(self.glow.deep).dithered().sweep(canvas, arc, |_| (self.reach - 4.0, self.reach));
        Brush::ground(edge).sweep(canvas, arc, |_| (self.reach - 1.1, self.reach));
        let back = Vec2::from_angle(self.aim.to_angle() - self.spin() * (self.arc / 2.0 + 0.3).min(2.6));
        self.draw_blade(canvas, back, self.reach - 2.0);
        if full {
            canvas.air(canvas.looks[Art::SabreGlint].looped(tick), self.centre + back * self.reach);
        }
    }

    fn spin(self) -> f32 {
        if self.clockwise { 1.0 } else { -1.0 }
    }

    /// The blade's angle from 0 (the start of its run-up) to 1 (the end of its follow-through).
    fn angle_at(self, along: f32) -> f32 {
        let from_aim = -self.arc / 2.0 - RUN_UP + along * (RUN_UP + self.arc + FOLLOW_THROUGH);
        self.aim.to_angle() + self.spin() * from_aim
    }

    fn draw_blade(self, canvas: &mut Canvas, direction: Vec2, length: f32) {
        let at = |distance: f32| self.centre + direction * distance;
        for (colour, width, short) in
            [(self.glow.deep, 5.0, 0.0), (self.glow.bright, 3.4, 0.7), (self.glow.core, 1.7, 1.5)]
        {
            Brush::air(colour).taper(canvas, (at(GRIP), width), (at(length - short), width * 0.8));
        }
        let across = direction.perp();
        Brush::air(palette::INK).line(canvas, at(GRIP) - across * 3.8, at(GRIP) + across * 3.8, 3.4);
        Brush::air(palette::GOLD).line(canvas, at(GRIP) - across * 2.8, at(GRIP) + across * 2.8, 1.5);
    }
}
