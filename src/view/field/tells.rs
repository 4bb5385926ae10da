//! Danger marked on the ground: what an enemy is about to hit, and where a slug will land.
//! All of it is hex pink, and a warning fills up as its time runs out.

use glam::Vec2;

use crate::assets::looks::Art;
use crate::assets::looks::palette::{HEX_PINK, INK};
use crate::field::{Area, Capsule, Zone};
use crate::view::brush::{Brush, CircleArc};
use crate::view::canvas::Canvas;

pub const WASH: Brush = Brush::ground(HEX_PINK).opacity(0.18);
/// The outlines of a warning, each with its width in pixels.
/// The dark one sets the pink off from floors that are red or violet themselves.
const EDGES: [(Brush, f32); 2] = [(Brush::ground(INK).opacity(0.55), 3.5), (Brush::ground(HEX_PINK), 1.5)];
/// The share of a slug's warning during which it is seen to fall.
const FALLING: f32 = 0.4;
/// How many pixels a slug falls.
const FALL_HEIGHT: f32 = 190.0;

/// The ground that an attack will cover when `progress` reaches 1.
pub fn threat(canvas: &mut Canvas, Capsule { from, to, radius }: Capsule, progress: f32) {
    let Some(along) = (to - from).try_normalize() else {
        WASH.disc(canvas, from, radius);
        WASH.disc(canvas, from, radius * progress);
        for (edge, width) in EDGES {
            edge.ring(canvas, from, radius + width / 2.0, width);
        }
        return;
    };
    let (side, tip) = (along.perp() * radius, to + along * radius);
    let outline = [from + side, to + side, tip, to - side, from - side];
    WASH.polygon(canvas, &outline);
    WASH.line(canvas, from, from.lerp(to, progress), radius * 2.0);
    for (edge, width) in EDGES {
        for &[start, end] in outline.array_windows() {
            edge.line(canvas, start, end, width);
        }
    }
}

/// The wedge that an attack will cover when `progress` reaches 1.
pub fn wedge(canvas: &mut Canvas, Area { centre, reach, direction, arc }: Area, progress: f32) {
    let rim = CircleArc::facing(centre, direction, arc.radians());
    WASH.sweep(canvas, rim, |_| (0.0, reach));
    WASH.sweep(canvas, rim, |_| (0.0, reach * progress));
    for (edge, width) in EDGES {
        edge.sweep(canvas, rim, |_| (reach - width / 2.0, reach + width / 2.0));
        for side in [rim.start, rim.start + rim.turn] {
            edge.line(canvas, centre, centre + Vec2::from_angle(side) * reach, width);
        }
    }
}

/// The mark under a type slug or a rock, and one of the variants of `art` as it drops.
pub fn falling(canvas: &mut Canvas, zone: &Zone, art: Art) {
    let (centre, warned) = (zone.shape.from, (zone.age / zone.kind.warning()).min(1.0));
    if !zone.live {
        threat(canvas, zone.shape, warned);
    }
    let fallen = (warned - (1.0 - FALLING)) / FALLING;
    if fallen > 0.0 {
        let (letter, feet) = (centre.x.abs() as u32, centre + Vec2::Y * 6.0);
        canvas.ground(Art::ShadowMedium, feet - Vec2::Y * 2.0).opacity(fallen);
        let height = FALL_HEIGHT * (1.0 - fallen * fallen);
        canvas.sprite(canvas.looks[art].frame(letter), feet).nudge(0, -height as i32).opacity(fallen * 4.0);
    }
}
