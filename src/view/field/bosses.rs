//! The scenes of a boss's entrance, rage and death.

use glam::Vec2;

use super::appearance::{Appearance, tremble};
use super::poses::{BREAK, OUTBURST, ROAR};
use super::{entrances, guards};
use crate::assets::looks::palette::*;
use crate::assets::looks::{Art, Defeat};
use crate::console::Ink;
use crate::field::{Enemy, Life};
use crate::view::brush::Brush;
use crate::view::canvas::Canvas;
use crate::view::effects::flourish::GROUND_SQUASH;
use crate::view::motion::{ease_out, hump, noise, turn, wave};

/// How many pixels the rings of a roar spread.
const ROAR_REACH: f32 = 190.0;
const DEATH_RAYS: u32 = 9;
const LOOSED_LETTERS: u32 = 22;
/// How many times a boss who collapses sways to and fro, and the share of his reeling in which he rears up and drops.
const SWAYS: f32 = 3.0;
const TOPPLING: f32 = 0.16;
/// How many pixels the dust of his fall spreads.
const DUST_REACH: f32 = 110.0;

/// Draws what surrounds a boss at this point of its life, and changes its body to suit.
pub fn draw_scene(canvas: &mut Canvas, boss: &Enemy, body: &mut Appearance, flashes: bool) {
    match boss.life {
        Life::Dormant => {
            body.shown = !boss.flies();
            body.ink = Ink::PLAIN.flashed(NIGHT, 0.45);
        }
        Life::Arriving { left } => match 1.0 - left / Life::ENTRANCE {
            progress @ ..ROAR => entrances::draw(canvas, boss, body, progress / ROAR),
            progress => roar(canvas, boss, body, (progress - ROAR) / (1.0 - ROAR)),
        },
        Life::Raging { left } => {
            let progress = 1.0 - left / Life::RAGE;
            body.ink = Ink::PLAIN.flashed(CRIMSON, 0.3 * (1.0 - progress * 2.0).max(0.0));
            roar(canvas, boss, body, (progress - OUTBURST) / (1.0 - OUTBURST));
        }
        Life::Dying { left } => {
            let progress = 1.0 - left / Life::BOSS_DEATH;
            let (throes, ruin) = (progress / BREAK, (progress - BREAK) / (1.0 - BREAK));
            match (body.look.defeat, progress < BREAK) {
                (Defeat::Burst, true) => come_apart(canvas, boss, body, throes, flashes),
                (Defeat::Burst, false) => lie_broken(canvas, boss, body, ruin),
                (Defeat::Collapse, true) => reel(canvas, boss, body, throes),
                (Defeat::Collapse, false) => lie_spent(canvas, boss, body, ruin),
            }
        }
        Life::Alive | Life::Leaving { .. } => {}
    }
}

fn roar(canvas: &mut Canvas, boss: &Enemy, body: &mut Appearance, progress: f32) {
    body.tremble = tremble(boss.age.0 as u32);
    for lag in [0.0, 0.2, 0.4] {
        let spread = (progress - lag) / 0.6;
        if (0.0..1.0).contains(&spread) {
            let radius = boss.radius() + ROAR_REACH * ease_out(spread);
            // Two tones, so that it shows on pale floors and dark ones.
            for (colour, thickness) in [(SLATE, 5.0), (MIST, 3.0)] {
                Brush::ground(colour).dissolved(spread).ring(
                    canvas,
                    boss.pos,
                    radius,
                    thickness - 2.0 * spread,
                );
            }
        }
    }
}

/// Light breaks out of it, ray by ray.
fn come_apart(canvas: &mut Canvas, boss: &Enemy, body: &mut Appearance, progress: f32, flashes: bool) {
    let tick = (progress * BREAK * Life::BOSS_DEATH.0) as u32;
    let (pulse, glare) = if flashes { (0.15 * wave(tick, 24).max(0.0), 0.8) } else { (0.0, 0.3) };
    let glow = body.look.glow;
    body.ink = Ink::PLAIN.flashed(glow.core, pulse + glare * libm::powf(progress, 10.0));
    body.tremble = tremble(tick) * if progress > 0.5 { 2 } else { 1 };
    for ray in 0..DEATH_RAYS {
        let grown = ease_out((progress - ray as f32 / (DEATH_RAYS + 2) as f32) * 4.0);
        // Four ninths of a turn apart, so that each new ray opens far from the last.
        let way = turn((ray * 4) as f32 / DEATH_RAYS as f32 + progress * 0.06);
        let tip = boss.pos + way * grown * (boss.radius() * 2.0 + 70.0 + 90.0 * noise(ray, 1));
        let (belly, side) = (boss.pos.lerp(tip, 0.55), way.perp() * grown);
        for (brush, width) in [
            (Brush::ground(glow.deep).dithered(), 10.0),
            (Brush::ground(glow.deep), 6.0),
            (Brush::ground(glow.bright), 4.0),
            (Brush::ground(glow.core), 1.5),
        ] {
            brush.polygon(canvas, &[boss.pos, belly + side * width, tip, belly - side * width]);
        }
    }
}

/// One last blast, and the words that it held fly free.
fn lie_broken(canvas: &mut Canvas, boss: &Enemy, body: &mut Appearance, progress: f32) {
    let (spread, glow) = (ease_out(progress), body.look.glow);
    body.ink = Ink::PLAIN.flashed(glow.core, 0.6 - progress * 5.0).faded((1.0 - progress) * 8.0);
    body.tremble = 0;
    for (colour, thickness) in [(glow.deep, 12.0), (glow.bright, 8.0), (glow.core, 3.0)] {
        let radius = boss.radius() + ROAR_REACH * spread;
        Brush::air(colour).dissolved(progress).ring(
            canvas,
            boss.pos,
            radius,
            1.0 + thickness * (1.0 - spread),
        );
    }
    for letter in 0..LOOSED_LETTERS {
        let flight = turn(letter as f32 / LOOSED_LETTERS as f32)
            * (boss.radius() + 30.0 + 80.0 * noise(letter, 4))
            * spread;
        let at = boss.pos + flight - Vec2::Y * 24.0 * progress * progress;
        for (colour, offset) in [(INK, 1), (glow.bright, 0)] {
            canvas
                .air(canvas.looks[Art::Letters].frame(letter), at)
                .nudge(offset, offset)
                .tint(colour)
                .opacity((1.0 - progress) * 3.0);
        }
    }
}

/// He sways further and further with stars round his head, rears up, and drops.
fn reel(canvas: &mut Canvas, boss: &Enemy, body: &mut Appearance, progress: f32) {
    body.ink = Ink::PLAIN;
    body.tremble = (turn(progress * SWAYS).y * (2.0 + 5.0 * progress)).round() as i32;
    body.lift += 12.0 * hump((1.0 - (1.0 - progress) / TOPPLING).max(0.0));
    let crown = body.crown(boss) + Vec2::X * body.tremble as f32;
    guards::daze_stars(canvas, crown, boss.radius(), (progress * BREAK * Life::BOSS_DEATH.0) as u32);
}

/// He lies whole where he fell, and the dust rolls away along the floor.
fn lie_spent(canvas: &mut Canvas, boss: &Enemy, body: &mut Appearance, progress: f32) {
    (body.ink, body.tremble) = (Ink::PLAIN.faded((1.0 - progress) * 8.0), 0);
    let spread = ease_out(progress);
    let radii = GROUND_SQUASH * (boss.radius() + DUST_REACH * spread);
    for (brush, thickness) in [(Brush::ground(CLAY).dithered(), 14.0), (Brush::ground(SAND), 3.0)] {
        brush.dissolved(progress).oval(canvas, body.feet(boss), radii, 1.0 + thickness * (1.0 - spread));
    }
}
