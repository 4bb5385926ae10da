//! Draws what opens and shuts a way: doors, woven bridges, and the barrier round a fight.

use glam::{IVec2, Vec2};

use super::blocks::{BLOCK, blocks, pixels};
use crate::assets::looks::palette::WHITE;
use crate::assets::looks::{Art, BridgeLook, DoorLook};
use crate::console::{GLYPH, Layer};
use crate::field::{Field, Prop};
use crate::level::{AreaStyle, CELL, Level, Rect, ThingKind};
use crate::rules::Ticks;
use crate::view::canvas::Canvas;
use crate::view::motion::{ease_out, wave};

/// How long a block of a door takes to sink.
const SINKING: Ticks = Ticks(24.0);
/// How much later than its neighbour nearer the middle each piece of a door sinks.
const RIPPLE: Ticks = Ticks(4.0);
/// How long a bridge takes to appear.
const WEAVING: Ticks = Ticks(30.0);
/// The width of a bridge's edge, in pixels.
const HEM: f32 = 4.0;
/// How long the barrier takes to rise, and to fall.
const SEALING: Ticks = Ticks(18.0);

pub fn door(canvas: &mut Canvas, look: &DoorLook, style: AreaStyle, rect: Rect, prop: &Prop) {
    let door = match style {
        AreaStyle::Forest => &look.forest,
        AreaStyle::Foundry => &look.foundry,
        AreaStyle::Loom => &look.loom,
        AreaStyle::Dungeon | AreaStyle::Yard | AreaStyle::Plain => &look.dungeon,
    };
    let sinking = if rect.size().x >= rect.size().y { &door.across } else { &door.along };
    for feet in blocks(rect) {
        let lag = RIPPLE * ((feet - Vec2::Y * BLOCK / 2.0).distance(rect.centre()) / BLOCK).min(3.0);
        let sunk = if prop.on { (prop.since - lag) / SINKING } else { 0.0 };
        let piece = sinking.played(sunk);
        if piece == sinking.played(1.0) {
            // Faint, so that the sill is not taken for a gap.
            canvas.ground(piece, feet - Vec2::Y * piece.pixels().y as f32 / 2.0).opacity(0.4);
        } else {
            canvas.sprite(piece, feet);
        }
    }
}

/// Draws a bridge, which is a faint promise until it is woven, from both banks toward the middle.
pub fn bridge(canvas: &mut Canvas, look: &BridgeLook, level: &Level, rect: Rect, prop: &Prop, tick: u32) {
    if !prop.on || prop.since < WEAVING {
        canvas
            .tile(Layer::Ground, look.ghost.looped(tick), pixels(rect))
            .opacity(0.55 + 0.2 * wave(tick, 120));
    }
    if !prop.on {
        return;
    }
    let span = crossing(level, rect);
    let woven = (prop.since / WEAVING).min(1.0);
    let unwoven = span * (rect.size() * (1.0 - (woven / 2.0)) / CELL).floor() * CELL;
    let hem = if span == Vec2::X { &look.hem_across } else { &look.hem_along };
    let breadth = Vec2::ONE - span;
    for half in [Rect { max: rect.max - unwoven, ..rect }, Rect { min: rect.min + unwoven, ..rect }] {
        canvas.tile(Layer::Ground, &look.woven, pixels(half)).flash(WHITE, 0.6 * (1.0 - woven));
        let inset = breadth * (half.size() - HEM);
        for edge in [Rect { max: half.max - inset, ..half }, Rect { min: half.min + inset, ..half }] {
            canvas.tile(Layer::Ground, hem, pixels(edge));
        }
    }
}

/// The axis along which a bridge is crossed: the one with more banks at its ends, or else the longer.
fn crossing(level: &Level, rect: Rect) -> Vec2 {
    let merit = |axis: Vec2| {
        let reach = axis * (rect.size() + CELL) / 2.0;
        let ends = [rect.centre() - reach, rect.centre() + reach];
        (ends.into_iter().filter(|&end| level.ground.at(end).is_firm()).count(), reach.length())
    };
    if merit(Vec2::X) >= merit(Vec2::Y) { Vec2::X } else { Vec2::Y }
}

/// Draws threads across every way out of the lock box, while a fight seals it.
pub fn barrier(field: &Field, canvas: &mut Canvas, tick: u32) {
    let raised = barrier_height(field);
    if raised <= 0.0 {
        return;
    }
    let (room, terrain) = (field.stage.room(), &field.stage.terrain);
    let is_open = |point| {
        let cell = terrain.ground().cell_at(point);
        !terrain.is_solid(cell) && terrain.ground().get(cell).is_firm()
    };
    let [across, along] = [Art::BarrierAcross, Art::BarrierAlong].map(|art| canvas.looks[art].looped(tick));
    let corners = room.grown(-CELL / 2.0).corners();
    for (side, outward) in [Vec2::NEG_Y, Vec2::X, Vec2::Y, Vec2::NEG_X].into_iter().enumerate() {
        let (from, to) = (corners[side], corners[(side + 1) % corners.len()]);
        let cells =
            (0..=(from.distance(to) / CELL) as u32).map(|cell| from + outward.perp() * cell as f32 * CELL);
        for at in cells.filter(|&at| is_open(at) && is_open(at + outward * CELL)) {
            let half = (at.as_ivec2() / GLYPH).rem_euclid(IVec2::splat(2));
            if outward.x == 0.0 {
                // At the top of the screen it stands a little inside, or its height would be lost.
                let feet = at + Vec2::Y * if outward.y < 0.0 { CELL * 1.25 } else { CELL / 2.0 };
                let piece = across.part(half.x, 0, 1, 3);
                let height = piece.pixels().y as f32 * raised;
                canvas.sprite(piece, feet).span(GLYPH, height as i32).forward(-GLYPH);
            } else {
                canvas.ground(along.part(0, half.y, 1, 1), at).opacity(raised);
            }
        }
    }
}

/// How much of the barrier stands, from 0 to 1. It rises as a fight begins, and falls once it is won.
fn barrier_height(field: &Field) -> f32 {
    if let Some(fight) = &field.stage.fight {
        return ease_out(Ticks(fight.age as f32) / SEALING);
    }
    let fights = field.stage.present().filter(|(_, thing)| thing.kind == ThingKind::Fight);
    fights.map(|(id, _)| 1.0 - field.stage.props[id].since / SEALING).fold(0.0, f32::max)
}
