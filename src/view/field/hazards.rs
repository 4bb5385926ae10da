//! Draws laser turrets, pylons and fire floors in each phase of their cycle.

use glam::Vec2;

use super::blocks::{BLOCK, blocks, pixels};
use crate::assets::looks::palette::{BLUSH, HEX_PINK, WHITE};
use crate::assets::looks::{Art, Frame, Looks};
use crate::console::Layer;
use crate::field::{Field, Hazard, HazardPhase};
use crate::level::{Rect, Thing, ThingId, ThingKind};
use crate::rules::Ticks;
use crate::rules::hazards::WARNING;
use crate::view::brush::Brush;
use crate::view::canvas::Canvas;
use crate::view::motion::{cycle, noise, scramble, wave};

/// The length of a dash in the line that warns of a beam, in pixels.
const STITCH: f32 = 5.0;
/// How long a laser takes to unfold or fold, and a grate to cool.
const FOLDING: Ticks = Ticks(20.0);
/// How long a beam takes to reach its full width, and flames their full height.
const KINDLING: Ticks = Ticks(5.0);
/// The offset from a post's place, where its beam runs, down to its feet.
const POST_FOOT: Vec2 = Vec2::new(0.0, 13.0);
/// How far a flame's feet keep from the sides and the top of its grate.
const FLAME_MARGIN: Vec2 = Vec2::new(4.0, 5.0);

pub fn draw(field: &Field, things: &[(ThingId, &Thing)], canvas: &mut Canvas, tick: u32) {
    let looks = canvas.looks;
    for &(id, thing) in things {
        let hazard = &field.stage.props[id].hazard;
        match thing.kind {
            ThingKind::Laser(_) => posts(canvas, thing, hazard, tick, |_| laser(hazard, looks)),
            ThingKind::Pylons(_) => {
                posts(canvas, thing, hazard, tick, |chosen| looks[pylon(hazard, chosen)].looped(tick))
            }
            ThingKind::FireFloor(_) => fire_floor(canvas, thing.rect, hazard, tick),
            _ => {}
        }
    }
}

fn laser(hazard: &Hazard, looks: &Looks) -> Frame {
    match hazard.phase {
        HazardPhase::Live => looks[Art::LaserFiring].frame(0),
        HazardPhase::Warning => looks[Art::LaserUnfold].played(hazard.spent / FOLDING),
        HazardPhase::Resting if hazard.has_fired => {
            looks[Art::LaserUnfold].played(1.0 - hazard.spent / FOLDING)
        }
        _ => looks[Art::LaserUnfold].frame(0),
    }
}

fn pylon(hazard: &Hazard, chosen: bool) -> Art {
    match hazard.phase {
        HazardPhase::Live if chosen => Art::PylonFiring,
        HazardPhase::Warning if chosen => Art::PylonWarning,
        _ => Art::PylonIdle,
    }
}

/// Draws a hazard's posts and its beam. `picture` is told whether the post is at an end of the beam.
fn posts(canvas: &mut Canvas, thing: &Thing, hazard: &Hazard, tick: u32, picture: impl Fn(bool) -> Frame) {
    let beam = hazard.beam(thing);
    for post in Hazard::posts(thing) {
        let chosen = beam.is_some_and(|beam| beam.from == post || beam.to == post);
        canvas.sprite(picture(chosen), post + POST_FOOT).forward(-POST_FOOT.y as i32);
    }
    let Some(beam) = beam else { return };
    let ends = [beam.from, beam.to];
    if hazard.phase == HazardPhase::Live {
        live_beam(canvas, ends, beam.radius * 2.0 * (0.5 + hazard.spent / KINDLING).min(1.0), tick);
        ends.into_iter().for_each(|end| _ = canvas.air(canvas.looks[Art::BeamFlare].looped(tick), end));
    } else {
        Brush::air(HEX_PINK).opacity(0.35).line(canvas, beam.from, beam.to, beam.radius * 2.0);
        stitches(canvas, Brush::air(BLUSH).opacity(0.5 + hazard.spent / WARNING), ends, tick);
    }
}

/// A dashed line that crawls toward `to`: where a beam will be.
fn stitches(canvas: &mut Canvas, brush: Brush, [from, to]: [Vec2; 2], tick: u32) {
    let (along, length) = (to - from).normalize_and_length();
    let crawl = (tick as f32 / 2.0) % (2.0 * STITCH);
    for stitch in 0..(length / (2.0 * STITCH)) as u32 {
        let start = stitch as f32 * 2.0 * STITCH + crawl;
        brush.line(canvas, from + along * start, from + along * (start + STITCH).min(length), 1.0);
    }
}

/// A live beam with a white core, `width` across without its glow.
fn live_beam(canvas: &mut Canvas, [from, to]: [Vec2; 2], width: f32, tick: u32) {
    let throb = wave(tick, 8);
    Brush::air(HEX_PINK).opacity(0.25).line(canvas, from, to, width + 4.0 + 2.0 * throb);
    Brush::air(HEX_PINK).line(canvas, from, to, width);
    Brush::air(WHITE.mix(BLUSH, throb.max(0.0))).line(canvas, from, to, (width - 2.0).max(1.0));
}

fn fire_floor(canvas: &mut Canvas, rect: Rect, hazard: &Hazard, tick: u32) {
    let (grate, progress) = match hazard.phase {
        HazardPhase::Warning => (Art::GrateGlowing, hazard.spent / WARNING),
        HazardPhase::Live => (Art::GrateBurning, 0.0),
        HazardPhase::Resting if hazard.has_fired && hazard.spent < FOLDING => (Art::GrateGlowing, 0.0),
        HazardPhase::Doused => (Art::GrateDoused, 0.0),
        HazardPhase::Off | HazardPhase::Resting => (Art::GrateCold, 0.0),
    };
    canvas.tile(Layer::Ground, canvas.looks[grate].played(progress), pixels(rect));
    for (index, feet) in (0..).zip(blocks(rect)) {
        let own_tick = tick + scramble(index, 0) % 64;
        match hazard.phase {
            HazardPhase::Live => {
                let opacity = 0.4 + hazard.spent.min(hazard.left) / KINDLING;
                // A large flame and two small ones stand anywhere in each block, so that they make no rows.
                for (salt, art) in (0..).step_by(2).zip([Art::FloorFlame, Art::Fire, Art::FireSmall]) {
                    let stray = Vec2::new(noise(index, salt) - 0.5, -noise(index, salt + 1)) * BLOCK;
                    let at =
                        (feet + stray).max(rect.min + FLAME_MARGIN).min(rect.max - FLAME_MARGIN.with_y(0.0));
                    let flame = canvas.sprite(canvas.looks[art].looped(own_tick + 3 * salt), at);
                    flame.mirror(noise(salt, index) < 0.5).opacity(opacity);
                }
            }
            HazardPhase::Doused => {
                let risen = cycle(own_tick, 64);
                canvas.air(canvas.looks[Art::Wisp].played(risen), feet - Vec2::Y * (6.0 + 12.0 * risen));
            }
            _ => {}
        }
    }
}
