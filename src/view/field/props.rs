//! Draws the things that stand in a map: villagers, waystones, shrines, mechanisms and breakables.

use glam::{IVec2, Vec2};

use super::gates;
use super::style::Style;
use crate::console;
use crate::field::{Field, Prop};
use crate::level::{Breakable, Mechanism, Rect, Thing, ThingId, ThingKind, Villager};
use crate::view::art::Strip;
use crate::view::art::particles::{SHADOW_HUGE, SHADOW_LARGE, SHADOW_MEDIUM};
use crate::view::art::props::*;
use crate::view::art::villagers::*;
use crate::view::canvas::{Canvas, Point};
use crate::view::motion::{scramble, wave};

/// The side of one piece of a door, a wall or a thicket.
pub const BLOCK: f32 = 16.0;
/// How far a thing's picture can reach beyond its rectangle.
const OVERHANG: f32 = 32.0;
/// Beside a thing, between the corners of the reticle.
const TIMER_PLACE: Vec2 = Vec2::new(16.0, 0.0);

pub fn draw(field: &Field, canvas: &mut Canvas, tick: u32) {
    for (id, thing) in things_in_view(field, canvas) {
        let (prop, feet) = (&field.stage.props[id], feet(thing));
        let tick = tick + id.0 as u32 * 7;
        match thing.kind {
            ThingKind::Villager { who, .. } => villager(canvas, who, feet, tick),
            ThingKind::Sign { .. } => stand(canvas, SIGN, SHADOW_MEDIUM, feet),
            ThingKind::Waystone { .. } if prop.on => {
                light(canvas, COOL_LIGHT, feet, tick);
                stand(canvas, WAYSTONE_LIT.looped(tick, 10), SHADOW_LARGE, feet);
            }
            ThingKind::Waystone { .. } => stand(canvas, WAYSTONE_DARK, SHADOW_LARGE, feet),
            ThingKind::Shrine { .. } if prop.on => stand(canvas, SHRINE_SPENT, SHADOW_HUGE, feet),
            ThingKind::Shrine { .. } => stand(canvas, SHRINE_OPEN.looped(tick, 8), SHADOW_HUGE, feet),
            ThingKind::Plate { .. } => {
                _ = canvas.ground(if prop.on { PLATE_DOWN } else { PLATE_UP }, thing.pos())
            }
            ThingKind::Mechanism { kind, .. } => mechanism(canvas, kind, prop, feet, tick),
            ThingKind::Breakable { kind, .. } if !prop.on => breakable(canvas, kind, thing.rect, tick),
            ThingKind::Door => gates::door(canvas, Style::of(field.level()), thing.rect, prop),
            ThingKind::Bridge => gates::bridge(canvas, field.level(), thing.rect, prop, tick),
            _ => {}
        }
        if let Some(hold) = thing.kind.hold().filter(|_| prop.hold.is_running()) {
            canvas.mark(TIMER.played(prop.hold / hold), thing.pos() + TIMER_PLACE);
        }
    }
    gates::barrier(field, canvas, tick);
}

/// The things, in this lock box or another, of which something may show.
pub fn things_in_view<'f>(
    field: &'f Field,
    canvas: &Canvas,
) -> impl Iterator<Item = (ThingId, &'f Thing)> + use<'f> {
    let view = canvas.in_view();
    let view = Rect { min: view.min.as_vec2(), max: view.max.as_vec2() }.grown(OVERHANG);
    field.level().things().filter(move |(_, thing)| thing.rect.overlaps(view))
}

pub fn pixels(rect: Rect) -> console::Rect {
    console::Rect { min: rect.min.pixel(), max: rect.max.pixel() }
}

/// The feet of the blocks that cover `rect`, row by row. Where they do not divide it, the last steps back to fit.
pub fn blocks(rect: Rect) -> impl Iterator<Item = Vec2> {
    let counts = (rect.size() / BLOCK).ceil().as_ivec2();
    console::Rect::at(IVec2::ZERO, counts)
        .points()
        .map(move |place| (rect.min + (place + 1).as_vec2() * BLOCK).min(rect.max) - Vec2::X * BLOCK / 2.0)
}

fn feet(thing: &Thing) -> Vec2 {
    thing.pos().with_y(thing.rect.max.y)
}

fn stand(canvas: &mut Canvas, strip: Strip, shadow: Strip, feet: Vec2) {
    canvas.ground(shadow, feet - Vec2::Y * 2.0);
    canvas.sprite(strip, feet);
}

fn light(canvas: &mut Canvas, pool: Strip, feet: Vec2, tick: u32) {
    canvas.ground(pool, feet - Vec2::Y * 2.0).opacity(0.75 + 0.2 * wave(tick, 48));
}

fn villager(canvas: &mut Canvas, who: Villager, feet: Vec2, tick: u32) {
    let strip = match who {
        Villager::Elder => ELDER,
        Villager::Smith => SMITH,
        Villager::Child => CHILD,
        Villager::Weaver => WEAVER,
        Villager::Fisher => FISHER,
        Villager::Founder => FOUNDER,
        Villager::Tsumugi => TSUMUGI,
        Villager::Scribe => {
            // A ghost has no shadow, and does not touch the floor.
            light(canvas, COOL_LIGHT, feet, tick);
            canvas.sprite(SCRIBE, feet).nudge(0, (wave(tick, 120) * 1.5) as i32 - 3).opacity(0.85);
            return;
        }
    };
    stand(canvas, strip, SHADOW_MEDIUM, feet);
}

fn mechanism(canvas: &mut Canvas, kind: Mechanism, prop: &Prop, feet: Vec2, tick: u32) {
    let (off, on, pool) = match kind {
        Mechanism::Brazier => (BRAZIER_OUT, BRAZIER_LIT.looped(tick, 6), WARM_LIGHT),
        Mechanism::Coil => (COIL_IDLE, COIL_CHARGED.looped(tick, 5), COOL_LIGHT),
        Mechanism::Vane => (VANE_STILL, VANE_SPINNING.looped(tick, 3), COOL_LIGHT),
    };
    if prop.on {
        light(canvas, pool, feet, tick);
    }
    stand(canvas, if prop.on { on } else { off }, SHADOW_MEDIUM, feet);
}

fn breakable(canvas: &mut Canvas, kind: Breakable, rect: Rect, tick: u32) {
    for feet in blocks(rect) {
        let variant = scramble(feet.x as i32 as u32, feet.y as i32 as u32) % 64;
        let (strip, varies) = match kind {
            Breakable::Pot => (POT, false),
            Breakable::Crate => (CRATE, false),
            Breakable::IceBlock => (ICE_BLOCK, false),
            Breakable::CrackedWall => (CRACKED_WALL, true),
            Breakable::Bramble => (BRAMBLE.frame(variant / 2), true),
            Breakable::Blaze => (BLAZE.looped(tick + variant, 5), true),
        };
        canvas.ground(if kind == Breakable::Blaze { WARM_LIGHT } else { SHADOW_MEDIUM }, feet - Vec2::Y);
        canvas.sprite(strip, feet).mirror(varies && variant.is_multiple_of(2));
    }
}

/// A bubble over whatever each hero's confirm would use now.
pub fn invite(field: &Field, canvas: &mut Canvas) {
    for hero in field.party.heroes.iter() {
        let Some(thing) = field.usable(hero).map(|id| field.level().thing(id)) else { continue };
        let tall = matches!(thing.kind, ThingKind::Waystone { .. } | ThingKind::Shrine { .. });
        let over_thing = feet(thing) - Vec2::Y * if tall { 39.0 } else { 25.0 };
        // It rises clear of a hero who stands behind the thing.
        let over_hero = hero.pos.y - 20.0;
        canvas.mark(TALK.looped(field.tick, 20), over_thing.with_y(over_thing.y.min(over_hero)));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_last_block_of_an_odd_length_steps_back_inside() {
        let door = Rect::new(Vec2::new(8.0, 0.0), Vec2::new(40.0, 16.0));
        let feet: Vec<_> = blocks(door).map(|feet| feet.to_array()).collect();
        assert_eq!(feet, [[16.0, 16.0], [32.0, 16.0], [40.0, 16.0]]);
    }
}
