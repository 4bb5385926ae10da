//! The scenes of a boss's entrance, rage and death.

use glam::Vec2;

use super::appearance::{Appearance, tremble};
use super::entrances;
use super::poses::{BREAK, OUTBURST, ROAR};
use crate::assets::looks::Art;
use crate::assets::looks::palette::*;
use crate::console::Ink;
use crate::field::{Enemy, Life};
use crate::view::brush::Brush;
use crate::view::canvas::Canvas;
use crate::view::motion::{ease_out, noise, turn, wave};

/// How many pixels the rings of a roar spread.
const ROAR_REACH: f32 = 190.0;
const DEATH_RAYS: u32 = 9;
const LOOSED_LETTERS: u32 = 22;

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
        Life::Dying { left } => match 1.0 - left / Life::BOSS_DEATH {
            progress @ ..BREAK => come_apart(canvas, boss, body, progress / BREAK, flashes),
            progress => lie_broken(canvas, boss, body, (progress - BREAK) / (1.0 - BREAK)),
        },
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
    body.ink = Ink::PLAIN.flashed(WHITE, pulse + glare * libm::powf(progress, 10.0));
    body.tremble = tremble(tick) * if progress > 0.5 { 2 } else { 1 };
    for ray in 0..DEATH_RAYS {
        let grown = ease_out((progress - ray as f32 / (DEATH_RAYS + 2) as f32) * 4.0);
        // Four ninths of a turn apart, so that each new ray opens far from the last.
        let way = turn((ray * 4) as f32 / DEATH_RAYS as f32 + progress * 0.06);
        let tip = boss.pos + way * grown * (boss.radius() * 2.0 + 70.0 + 90.0 * noise(ray, 1));
        let (belly, side) = (boss.pos.lerp(tip, 0.55), way.perp() * grown);
        for (brush, width) in
            [(Brush::ground(GOLD).dithered(), 9.0), (Brush::ground(GOLD), 4.0), (Brush::ground(WHITE), 2.0)]
        {
            brush.polygon(canvas, &[boss.pos, belly + side * width, tip, belly - side * width]);
        }
    }
}

/// One last blast, and the words that it held fly free.
fn lie_broken(canvas: &mut Canvas, boss: &Enemy, body: &mut Appearance, progress: f32) {
    let spread = ease_out(progress);
    body.ink = Ink::PLAIN.flashed(WHITE, 0.6 - progress * 5.0).faded((1.0 - progress) * 8.0);
    body.tremble = 0;
    for (colour, thickness) in [(GOLD, 9.0), (WHITE, 4.0)] {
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
        for (colour, offset) in [(INK, 1), (GOLD, 0)] {
            canvas
                .air(canvas.looks[Art::Letters].frame(letter), at)
                .nudge(offset, offset)
                .tint(colour)
                .opacity((1.0 - progress) * 3.0);
        }
    }
}
