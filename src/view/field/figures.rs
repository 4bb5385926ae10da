//! The attacks whose shape an enemy traces: a bellows's breath, a ditto's cut, and a bobbin's loop of thread.

use std::f32::consts::TAU;

use glam::Vec2;

use super::tells;
use crate::assets::looks::Art;
use crate::assets::looks::palette::{AMBER, BLUSH, CRIMSON, GOLD, HEX_PINK, INK, MIST, WHITE};
use crate::field::{Area, AttackFigure, Enemy, Pose};
use crate::view::brush::{Brush, CircleArc};
use crate::view::canvas::Canvas;
use crate::view::motion::{cycle, ease_out, hump, noise};

/// How far in front of its centre an enemy's breath begins, in pixels.
const MUZZLE: f32 = 12.0;

pub fn draw(canvas: &mut Canvas, figure: AttackFigure, enemy: &Enemy, tick: u32) {
    let (pose, progress) = (enemy.stance.pose, enemy.stance.progress);
    match figure {
        AttackFigure::Breath(area) if pose == Pose::WindUp => {
            tells::wedge(canvas, area, progress);
            draught(canvas, area, tick);
        }
        AttackFigure::Breath(area) => blast(canvas, area, progress, tick),
        AttackFigure::Cut(area) if pose == Pose::WindUp => tells::wedge(canvas, area, progress),
        AttackFigure::Cut(area) => cut(canvas, area, progress),
        AttackFigure::Loop { centre, radius, start, paid } => {
            let radius =
                if pose == Pose::Firing { radius * (1.0 - ease_out(progress)) + 3.0 } else { radius };
            tells::WASH.opacity(0.16 * paid).disc(canvas, centre, radius);
            if pose == Pose::WindUp {
                tells::WASH.ring(canvas, centre, radius, radius * progress);
            }
            thread(
                canvas,
                CircleArc { centre, start: start.to_angle(), turn: TAU * paid },
                radius,
                enemy.pos,
                tick,
            );
        }
    }
}

/// The direction that lies `across` a wedge, from 0 at one side to 1 at the other.
fn ray(area: Area, across: f32) -> Vec2 {
    area.direction.rotate_angle((across - 0.5) * area.arc.radians())
}

/// Streaks of air that race in to the muzzle.
fn draught(canvas: &mut Canvas, area: Area, tick: u32) {
    const STREAKS: u32 = 12;
    const PERIOD: u32 = 26;
    for streak in 0..STREAKS {
        let tick = tick + streak * 11;
        let (way, drawn) = (ray(area, noise(streak, tick / PERIOD)), cycle(tick, PERIOD));
        let far = MUZZLE + (area.reach * AttackFigure::DRAUGHT_REACH - MUZZLE) * (1.0 - drawn * drawn);
        let (head, tail) = (area.centre + way * far, area.centre + way * (far + 4.0 + 14.0 * drawn));
        Brush::air(MIST).opacity(0.3 + 0.6 * drawn).taper(canvas, (tail, 0.6), (head, 1.6));
    }
}

/// The wedge alight: bands of heat, with puffs of fire rolling down them. It is all under whoever stands in it.
fn blast(canvas: &mut Canvas, area: Area, progress: f32, tick: u32) {
    const PUFFS: u32 = 26;
    const PERIOD: u32 = 16;
    const TONGUES: f32 = 11.0;
    let (reach, dying) = (area.reach * ease_out(0.25 + progress * 5.0), (progress * 5.0 - 4.0).max(0.0));
    for (band, (colour, length, width)) in
        (0..).zip([(CRIMSON, 1.0, 1.0), (AMBER, 0.8, 0.8), (GOLD, 0.52, 0.5)])
    {
        let rim = CircleArc::facing(area.centre, area.direction, area.arc.radians() * width);
        Brush::ground(colour).dissolved(dying).sweep(canvas, rim, |along| {
            let tongue = along * TONGUES * width;
            let lick = hump(tongue.fract()) * (0.5 + 0.5 * noise(tongue as u32 + band * 16, tick / 3));
            (MUZZLE + reach * dying * 0.6, reach * length * (0.84 + 0.2 * lick))
        });
    }
    for puff in 0..(PUFFS as f32 * (1.0 - dying)) as u32 {
        let tick = tick + puff * 5;
        let (way, rolled) = (ray(area, noise(puff, tick / PERIOD)), cycle(tick, PERIOD));
        let at = area.centre + way * (MUZZLE + (reach - MUZZLE - 6.0) * rolled.sqrt());
        canvas.ground(canvas.looks[Art::FirePuff].played(rolled * 0.7), at);
    }
}

/// A crescent of ink that sweeps across the wedge.
fn cut(canvas: &mut Canvas, area: Area, progress: f32) {
    let whole = CircleArc::facing(area.centre, area.direction, area.arc.radians());
    let swept = CircleArc { turn: whole.turn * ease_out(0.2 + progress * 1.5), ..whole };
    for (colour, depth) in [(INK, 22.0), (HEX_PINK, 12.0), (WHITE, 4.0)] {
        let brush = Brush::air(colour).dissolved(progress);
        brush.sweep(canvas, swept, |along| (area.reach - 1.0 - depth * along * along, area.reach));
    }
}

/// A thread that lies along `arc`, and runs on from there to the `spool`.
fn thread(canvas: &mut Canvas, arc: CircleArc, radius: f32, spool: Vec2, tick: u32) {
    const STITCHES: f32 = 24.0;
    let at = |angle: f32| arc.centre + Vec2::from_angle(arc.start + angle) * radius;
    // A spool that a wall has stopped is left behind by the end of its thread.
    let beside_spool = ((spool - arc.centre).to_angle() - arc.start).rem_euclid(TAU).min(arc.turn);
    for (colour, width) in [(INK, 4.0), (HEX_PINK, 2.0)] {
        Brush::ground(colour).sweep(canvas, arc, |_| (radius - width / 2.0, radius + width / 2.0));
        Brush::ground(colour).line(canvas, at(beside_spool), spool, width);
    }
    let (gap, crawl) = (TAU / STITCHES, cycle(tick, 10));
    for stitch in 0..(arc.turn / gap) as u32 {
        let angle = (stitch as f32 + crawl) * gap;
        Brush::ground(BLUSH).line(canvas, at(angle), at(angle + gap * 0.35), 1.5);
    }
}
