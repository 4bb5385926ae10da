//! The fields of force that stand round the hero: dome, shields, and the marks of powers and ultimates.

use std::f32::consts::{PI, TAU};

use glam::{IVec2, Vec2};

use crate::assets::looks::{Art, Glow, palette};
use crate::console::{Layer, Rect, Rgb};
use crate::rules::Rank;
use crate::rules::powers::REFLECT_RADIUS;
use crate::rules::skills::ENERGY_SHIELD;
use crate::view::brush::{Brush, CircleArc};
use crate::view::canvas::{Canvas, Point};
use crate::view::effects::flourish::{GROUND_SQUASH, lightning};
use crate::view::motion::{cycle, ease_out, noise, turn};

/// The EMP: a dome of lightning whose rim is its reach.
pub fn dome(canvas: &mut Canvas, centre: Vec2, radius: f32, tick: u32) {
    const STROKES: u32 = 7;
    Brush::air(palette::TEAL).opacity(0.2).disc(canvas, centre, radius);
    Brush::air(palette::PSI).sparse().ring(canvas, centre, radius, radius * 0.22);
    Brush::air(palette::PSI).dithered().ring(canvas, centre, radius, radius * 0.1);
    for squash in [Vec2::new(1.0, 0.45), Vec2::new(0.45, 1.0)] {
        Brush::air(palette::PSI).opacity(0.5).oval(canvas, centre, squash * radius, 1.0);
    }
    Brush::air(palette::PSI).ring(canvas, centre, radius, 3.0);
    Brush::air(palette::WHITE).ring(canvas, centre, radius, 1.2);
    let gleam = CircleArc { centre, start: PI * 1.1, turn: 0.7 };
    Brush::air(palette::WHITE)
        .sweep(canvas, gleam, |along| (radius * (0.82 - 0.2 * along * (1.0 - along)), radius * 0.82));
    for stroke in 0..STROKES {
        let way = turn((stroke as f32 + noise(tick / 4, stroke)) / STROKES as f32);
        lightning(canvas, [centre + way * 9.0, centre + way * radius], 0.9, Glow::PSI, tick / 2 + stroke);
    }
}

/// Onimaru's curved wall of hexagons. Each charge left lights one column, from the middle out.
pub fn hex_shield(canvas: &mut Canvas, centre: Vec2, heading: Vec2, growth: f32, charges: u8, tick: u32) {
    let (width, radius) = (ENERGY_SHIELD.arc.radians() * ease_out(growth), ENERGY_SHIELD.radius);
    let columns = i32::from(ENERGY_SHIELD.charges);
    let at =
        |column: f32, radius: f32| centre + heading.rotate_angle(width * column / columns as f32) * radius;
    let gleaming = (tick / 3 % 16) as i32 - columns / 2;
    for column in -columns / 2..=columns / 2 {
        let order = column.abs() * 2 - i32::from(column < 0);
        let frame = if order >= i32::from(charges) { 0 } else { 1 + u32::from(column == gleaming) };
        canvas.air(canvas.looks[Art::ShieldCell].frame(frame), at(column as f32, radius + 1.0));
        if column != 0 && column.abs() < columns / 2 + 1 && order < i32::from(charges) {
            let between = column as f32 - 0.5 * column.signum() as f32;
            canvas.air(canvas.looks[Art::ShieldCell].frame(0), at(between * 1.1, radius - 4.5)).opacity(0.7);
        }
    }
    Brush::air(palette::GOLD).sweep(canvas, CircleArc::facing(centre, heading, width), |along| {
        (radius + 6.2 - 5.0 * along * (1.0 - along), radius + 6.4)
    });
}

/// The Shield spell. Studs show that it rebuffs, a mirror rim that it returns bullets, gold that it refills.
pub fn bubble(canvas: &mut Canvas, centre: Vec2, rank: Rank, tick: u32) {
    canvas.air(canvas.looks[Art::Bubble].looped(tick), centre);
    let colour = if rank == Rank::TOP { palette::GOLD } else { palette::WHITE };
    if rank >= Rank(1) {
        for stud in 0..6 {
            let way = turn(cycle(tick, 240) + stud as f32 / 6.0);
            Brush::air(colour).taper(canvas, (centre + way * 14.0, 3.5), (centre + way * 19.0, 0.5));
        }
    }
    if rank >= Rank(2) {
        Brush::air(colour).dithered().ring(canvas, centre, 16.5, 2.0);
    }
}

/// The marks of a decoy's upgrades: a needle shows which way it fires, eight points that it turns, and gold
/// that its Slash is bigger.
pub fn compass(canvas: &mut Canvas, centre: Vec2, heading: Vec2, rank: Rank) {
    let brush = Brush::ground(if rank == Rank::TOP { palette::GOLD } else { palette::PSI });
    let at = |way: Vec2, distance: f32| centre + way * Vec2::new(1.0, 0.75) * distance;
    if rank >= Rank(1) {
        brush.taper(canvas, (at(heading, 13.0), 7.0), (at(heading, 22.0), 0.5));
    }
    if rank >= Rank(2) {
        (0..8).for_each(|point| brush.disc(canvas, at(turn(point as f32 / 8.0), 15.0), 1.2));
    }
}

/// A thin bar of the health left to a bubble or a decoy.
pub fn gauge(canvas: &mut Canvas, centre: Vec2, share: f32) {
    const WIDTH: i32 = 16;
    let bar = |width| Rect::at(centre.pixel() - IVec2::X * WIDTH / 2, (width, 2).into());
    canvas.fill(Layer::Marks, bar(WIDTH).grown(1), palette::INK);
    canvas.fill(Layer::Marks, bar((WIDTH as f32 * share).ceil() as i32), palette::PSI);
}

/// Reflect: panes that circle the hero, fewer as its count runs down.
pub fn mirrors(canvas: &mut Canvas, centre: Vec2, count: u8, tick: u32) {
    let panes = u32::from(count.div_ceil(2).min(8));
    Brush::ground(palette::MIST).dithered().ring(canvas, centre, REFLECT_RADIUS + 1.0, 1.5);
    for pane in 0..panes {
        let at = centre + turn(cycle(tick, 80) + pane as f32 / panes as f32) * REFLECT_RADIUS;
        canvas.sprite(canvas.looks[Art::Mirror].looped(tick + pane * 5), at + Vec2::Y * 8.0);
    }
}

/// Time Distortion: a clock face underfoot whose hand shows the time `left`, and a cold light on the world.
pub fn clock(canvas: &mut Canvas, centre: Vec2, left: f32, rank: Rank) {
    const RADIUS: f32 = 34.0;
    let depth = (left * 12.0).min(1.0) * (0.14 + 0.05 * f32::from(rank.0));
    canvas.fill(Layer::Marks, canvas.in_view(), palette::DEEP_WATER).opacity(depth);
    let brush = Brush::ground(palette::MIST).opacity(0.8);
    brush.ring(canvas, centre, RADIUS, 1.0);
    for hour in 0..12 {
        let (way, length) = (turn(hour as f32 / 12.0), if hour % 3 == 0 { 6.0 } else { 3.0 });
        brush.line(canvas, centre + way * (RADIUS - 2.0 - length), centre + way * (RADIUS - 2.0), 1.4);
    }
    let to_come = CircleArc { centre, start: -TAU / 4.0, turn: -TAU * left };
    Brush::ground(palette::GOLD).sweep(canvas, to_come, |_| (RADIUS, RADIUS + 2.0));
    Brush::ground(palette::GOLD).taper(
        canvas,
        (centre, 3.5),
        (centre + turn(-0.25 - left) * (RADIUS - 5.0), 0.8),
    );
}

/// A turning ring of letters on the ground, under a hero who is working something large.
pub fn circle(canvas: &mut Canvas, feet: Vec2, radius: f32, glow: Glow, tick: u32) {
    const MARKS: u32 = 10;
    Brush::ground(glow.deep).dithered().oval(canvas, feet, GROUND_SQUASH * radius, radius * 0.3);
    Brush::ground(glow.bright).oval(canvas, feet, GROUND_SQUASH * radius, 1.2);
    for mark in 0..MARKS {
        let way = turn(cycle(tick, 120) + mark as f32 / MARKS as f32) * GROUND_SQUASH;
        canvas.ground(canvas.looks[Art::Letters].frame(mark), feet + way * (radius + 7.0)).tint(glow.bright);
    }
}

/// The edge of Fang's ultimate, inside which no bullet lives.
pub fn storm_edge(canvas: &mut Canvas, centre: Vec2, radius: f32, tick: u32) {
    const GUSTS: u32 = 6;
    Brush::air(palette::TEAL).dithered().ring(canvas, centre, radius, 3.0);
    for gust in 0..GUSTS {
        let arc =
            CircleArc { centre, start: TAU * (cycle(tick, 90) + gust as f32 / GUSTS as f32), turn: 0.6 };
        Brush::air(palette::PSI).sweep(canvas, arc, |along| (radius - 4.0 * along, radius));
    }
}

/// Light drawn in to a charging weapon. Once `full` it sparkles instead.
pub fn gathering(canvas: &mut Canvas, at: Vec2, colour: Rgb, full: bool, tick: u32) {
    const THREADS: u32 = 4;
    const PERIOD: u32 = 16;
    for thread in 0..THREADS {
        let tick = tick + thread * PERIOD / THREADS;
        let (way, near) = (turn(noise(tick / PERIOD, thread)), cycle(tick, PERIOD));
        if full {
            canvas.air(canvas.looks[Art::Twinkle].played(near), at + way * 12.0);
        } else {
            let distance = 22.0 - 16.0 * near * near;
            Brush::air(colour).line(
                canvas,
                at + way * distance,
                at + way * (distance + 2.0 + 4.0 * near),
                1.0,
            );
        }
    }
}

/// Four corners round the auto-target, which close in when it is new.
pub fn reticle(canvas: &mut Canvas, centre: Vec2, radius: f32, held_for: u32) {
    let reach = radius + 1.0 + 8.0 * (1.0 - ease_out(held_for as f32 / 8.0)) + (held_for / 20 % 2) as f32;
    for corner in [Vec2::NEG_ONE, Vec2::new(1.0, -1.0), Vec2::ONE, Vec2::new(-1.0, 1.0)] {
        canvas.mark(canvas.looks[Art::Reticle].toward(-corner), centre + corner * reach.round());
    }
}
