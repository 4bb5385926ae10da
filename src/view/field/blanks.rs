//! Draws blanks with their rings, and the dots that those move.

use std::f32::consts::TAU;

use glam::Vec2;

use crate::assets::looks::{Art, palette};
use crate::assets::story::Story;
use crate::console::{Layer, Rgb};
use crate::field::Field;
use crate::level::{DOT_RADIUS, Ring, Thing, ThingId, ThingKind};
use crate::rules::words::Then;
use crate::view::brush::Brush;
use crate::view::canvas::{Canvas, Point};
use crate::view::motion::{cycle, hump, turn};
use crate::view::strip::Strip;

/// The inks that tell the blanks of one lock box apart.
const INKS: [Rgb; 4] = [palette::GOLD, palette::PSI, palette::BLUSH, palette::WHITE];
/// The pixels from one dash of a ring, or one dot of its thread, to the next.
const STITCH: f32 = 8.0;
/// A hero this near to a gap has its rings picked out.
const READING_RANGE: f32 = 40.0;
/// How solid the rings of the other blanks are.
const FAINT: f32 = 0.8;
/// How long a mote of push or pull takes to cross a ring, in ticks.
const CURRENT: u32 = 70;

/// The ink of a blank, by its place among those of its lock box.
pub fn ink(field: &Field, blank: ThingId) -> Rgb {
    let level = field.level();
    let room = level.room(level.lock_at(level.thing(blank).pos()));
    let earlier = level.things().take_while(|&(id, _)| id < blank);
    let others = earlier
        .filter(|(_, thing)| matches!(thing.kind, ThingKind::Blank { .. }) && room.contains(thing.pos()));
    INKS[others.count() % INKS.len()]
}

/// Call it before the props are drawn, which stand on all of this.
pub fn draw(field: &Field, things: &[(ThingId, &Thing)], story: &Story, canvas: &mut Canvas, tick: u32) {
    let (level, blanks) = (field.level(), &field.stage.blanks);
    if !field.stage.camera.is_sliding() {
        let is_here = |ring: &Ring| field.stage.room().contains(level.thing(ring.blank).pos());
        level.rings().filter(is_here).for_each(|ring| draw_ring(field, ring, canvas, tick));
    }
    for (id, thing) in level.things() {
        if let ThingKind::Blank { says } = &thing.kind
            && canvas.in_view().grown(Strip::LONGEST_ARM).contains(thing.pos().pixel())
            && let Some(Ok(line)) = story.get(says).map(|text| text.gapped())
        {
            let strip = Strip { line: &line, word: blanks.word_in(id), ink: ink(field, id) };
            strip.draw(canvas, Layer::Ground, thing.pos().pixel(), tick);
        }
    }
    for (_, thing) in things {
        if matches!(thing.kind, ThingKind::Written { .. }) {
            canvas.ground(Art::WrittenSlip, thing.pos() + Vec2::Y * 6.0);
        }
    }
    for dot in blanks.dots() {
        let (feet, rolled) = (dot.pos + Vec2::Y * DOT_RADIUS, dot.pos.element_sum() / DOT_RADIUS);
        canvas.ground(Art::ShadowMedium, feet - Vec2::Y);
        canvas.sprite(canvas.looks[Art::Dot].played(rolled.rem_euclid(4.0) / 4.0), feet + Vec2::Y);
    }
}

fn draw_ring(field: &Field, ring: Ring, canvas: &mut Canvas, tick: u32) {
    let (gap, word) = (field.level().thing(ring.blank).pos(), field.stage.blanks.word_in(ring.blank));
    let is_read = field.party.heroes.iter().any(|hero| hero.pos.distance(gap) <= READING_RANGE);
    let (ink, opacity) = (ink(field, ring.blank), if is_read || word.is_some() { 1.0 } else { FAINT });
    if let Some(word) = word {
        let glow = canvas.looks.then(word).glow;
        Brush::ground(glow.bright).opacity(0.13).disc(canvas, ring.centre, ring.radius);
        Brush::ground(glow.bright).dithered().opacity(0.5).ring(canvas, ring.centre, ring.radius, 4.0);
        draw_motes(ring, word, canvas, tick);
    }
    // The stitches march while the blank is being read.
    let march = if is_read { cycle(tick, 32) } else { 0.0 };
    let count = (ring.radius * TAU / STITCH).round().max(1.0);
    let on_rim = |stitch: f32| ring.centre + turn((stitch + march) / count) * ring.radius;
    let end = ring.centre.move_towards(gap, ring.radius);
    let beads = (end.distance(gap) / STITCH * 1.5) as u32;
    for (colour, drop) in [(palette::INK, Vec2::Y), (ink, Vec2::ZERO)] {
        let brush = Brush::ground(colour).opacity(opacity);
        for stitch in (0..count as u32).map(|stitch| stitch as f32) {
            brush.line(canvas, on_rim(stitch) + drop, on_rim(stitch + 0.6) + drop, 1.6);
        }
        for bead in (0..beads).map(|bead| gap.lerp(end, (bead as f32 + march) / beads as f32)) {
            brush.disc(canvas, bead + drop, 1.0);
        }
    }
    canvas.ground(Art::Caret, ring.centre).tint(ink).opacity(opacity);
}

/// Motes stream out of a ring that pushes and into one that pulls. In any other they rise where they are.
fn draw_motes(ring: Ring, word: Then, canvas: &mut Canvas, tick: u32) {
    const GOLDEN_TURN: f32 = 0.382;
    let (glow, count) = (canvas.looks.then(word).glow, (ring.radius / 3.0).min(48.0) as u32);
    for mote in 0..count {
        let (way, age) = (turn(mote as f32 * GOLDEN_TURN), cycle(tick + mote * 29, CURRENT));
        let (at, tail) = match word {
            Then::Push => (way * ring.radius * age, -way),
            Then::Pull => (way * ring.radius * (1.0 - age), way),
            _ => {
                (way * ring.radius * (mote as f32 / count as f32).sqrt() - Vec2::Y * 8.0 * age, Vec2::Y * 0.4)
            }
        };
        let (head, brush) = (ring.centre + at, Brush::ground(glow.core).opacity(0.9 * hump(age)));
        brush.taper(canvas, (head, 2.2), (head + tail * 8.0, 0.6));
    }
}
