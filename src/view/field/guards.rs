//! The signs of what keeps harm from a boss, and of the moment when nothing does. Each has a shape of its own.

use glam::Vec2;

use super::appearance::Appearance;
use super::labels;
use crate::assets::looks::Art;
use crate::assets::looks::palette::*;
use crate::field::{Enemy, Guard, Pose, ShellState};
use crate::rules::enemies::Shell;
use crate::view::brush::{Brush, CircleArc};
use crate::view::canvas::Canvas;
use crate::view::motion::{cycle, turn, wave};

const SHELL_PIECES: u32 = 8;
const DAZE_STARS: u32 = 5;
const WARD_STRANDS: u32 = 3;
/// How many pixels below a boss's feet its pips are.
const UNDERFOOT: f32 = 9.0;
/// Where the face of the hero whom it resists floats, in radii from its centre.
const SHOULDER: Vec2 = Vec2::new(-1.9, -2.5);

pub fn draw(canvas: &mut Canvas, boss: &Enemy, body: &Appearance, tick: u32) {
    let underfoot = (body.feet(boss) + Vec2::Y * UNDERFOOT).round();
    if let Some(casing) = boss.casing {
        pips(canvas, casing, underfoot);
        if body.look.shell_orbits {
            orbit(canvas, boss, body, casing.shell, tick);
        }
    } else if let Some(form) = boss.resisted_form() {
        let shoulder = boss.pos + SHOULDER * boss.radius() + Vec2::Y * 2.0 * wave(tick, 80);
        canvas.air(Art::ResistedBadge, shoulder);
        canvas.air(labels::struck_out(form), shoulder);
    }
    if boss.stance.guard == Guard::Braced {
        canvas.mark(Art::BracedBadge, body.crown(boss) - Vec2::Y * (6.0 + wave(tick, 60)));
    }
    if boss.stance.pose == Pose::Dazed {
        daze_stars(canvas, body.crown(boss), boss.radius(), tick);
    }
}

pub fn daze_stars(canvas: &mut Canvas, crown: Vec2, radius: f32, tick: u32) {
    for star in 0..DAZE_STARS {
        let way = turn(cycle(tick, 60) + star as f32 / DAZE_STARS as f32);
        let at = crown + way * radius * Vec2::new(1.0, 0.25);
        canvas.air(canvas.looks[Art::StunStar].frame(u32::from(way.y < 0.0)), at);
    }
}

/// Draws the strands that wind round a warded boss. They leave it in plain sight.
pub fn ward(canvas: &mut Canvas, boss: &Enemy, tick: u32) {
    let radius = boss.radius() * 2.0;
    Brush::air(AMBER).dithered().ring(canvas, boss.pos, radius + 3.0, 3.0);
    for strand in 0..WARD_STRANDS {
        let way = turn(cycle(tick, 90) + strand as f32 / WARD_STRANDS as f32);
        for (colour, width) in [(INK, 2.5), (GOLD, 1.5)] {
            Brush::air(colour).sweep(canvas, CircleArc::facing(boss.pos, way, 1.7), |along| {
                (radius - width * along, radius + width * along)
            });
        }
    }
}

/// A pip for each hit that the shell can still take.
fn pips(canvas: &mut Canvas, casing: ShellState, middle: Vec2) {
    let pips = casing.thickness.ceil();
    for pip in 0..pips as u32 {
        let at = middle + Vec2::X * (pip as f32 - (pips - 1.0) / 2.0) * 8.0;
        Brush::ground(INK).disc(canvas, at, 4.0);
        Brush::ground(if casing.shell == Shell::Hot { AMBER } else { MIST }).disc(canvas, at, 3.0);
    }
}

/// Pieces of the shell pass before and behind the body, and so never in front of a hero who is in front of it.
fn orbit(canvas: &mut Canvas, boss: &Enemy, body: &Appearance, shell: Shell, tick: u32) {
    let piece = if shell == Shell::Hot { Art::HotShellPiece } else { Art::IceShellPiece };
    for index in 0..SHELL_PIECES {
        let way = turn(index as f32 / SHELL_PIECES as f32 + cycle(tick, 200));
        let at = (boss.pos + (way * Vec2::new(2.0, 0.6) + Vec2::Y) * boss.radius()).round();
        let depth = body.depth(boss) + way.y.signum();
        canvas.sprite(canvas.looks[piece].looped(tick), at).forward((depth - at.y) as i32);
    }
}
