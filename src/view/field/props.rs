//! Draws the things that stand in a map: villagers, waystones, shrines, mechanisms and breakables.

use glam::Vec2;

use super::blocks::blocks;
use super::gates;
use crate::assets::looks::{Art, BreakableLook, FixtureLook, PropLook, VillagerLook, palette};
use crate::field::Field;
use crate::level::{Breakable, Rect, Thing, ThingId, ThingKind};
use crate::view::canvas::Canvas;
use crate::view::motion::{scramble, wave};

/// The fewest pixels from a thing's feet up to the bubble that invites its use.
const LOWEST_BUBBLE: f32 = 25.0;
/// How far the colours of a pot or a crate go toward the dark in a sealed fight.
const CLUTTER_SHADE: f32 = 0.4;
/// Where a held switch's timer is, from its middle: beside it, between the corners of the reticle.
const TIMER_PLACE: Vec2 = Vec2::new(16.0, 0.0);

/// Pots and crates step back with the scenery, by its `dimness`. Whatever bars or opens a way stays bright.
pub fn draw(field: &Field, things: &[(ThingId, &Thing)], canvas: &mut Canvas, tick: u32, dimness: f32) {
    for &(id, thing) in things {
        let (prop, tick) = (&field.stage.props[id], tick + id.0 as u32 * 7);
        if let ThingKind::Villager { who, .. } = thing.kind {
            villager(canvas, canvas.looks.villager(who), feet(thing), tick);
        }
        match canvas.looks.prop(&thing.kind) {
            Some(PropLook::Fixture(look)) => fixture(canvas, look, thing, prop.on, tick),
            Some(PropLook::Breakable(look)) if !prop.on => {
                let is_clutter = matches!(
                    thing.kind,
                    ThingKind::Breakable { kind: Breakable::Pot | Breakable::Crate, .. }
                );
                breakable(canvas, look, thing.rect, tick, if is_clutter { dimness } else { 0.0 })
            }
            Some(PropLook::Door(look)) => gates::door(canvas, look, field.level().style, thing.rect, prop),
            Some(PropLook::Bridge(look)) => {
                gates::bridge(canvas, look, field.level(), thing.rect, prop, tick)
            }
            Some(PropLook::Breakable(_)) | None => {}
        }
        if let Some(hold) = thing.kind.hold().filter(|_| prop.hold.is_running()) {
            canvas.mark(canvas.looks[Art::Timer].played(prop.hold / hold), thing.pos() + TIMER_PLACE);
        }
    }
}

fn feet(thing: &Thing) -> Vec2 {
    thing.pos().with_y(thing.rect.max.y)
}

fn light(canvas: &mut Canvas, pool: Art, feet: Vec2, tick: u32) {
    canvas.ground(pool, feet - Vec2::Y * 2.0).opacity(0.75 + 0.2 * wave(tick, 48));
}

fn villager(canvas: &mut Canvas, look: &VillagerLook, feet: Vec2, tick: u32) {
    let frame = look.animation.looped(tick);
    if look.is_ghost {
        light(canvas, Art::CoolLight, feet, tick);
        canvas.sprite(frame, feet).nudge(0, (wave(tick, 120) * 1.5) as i32 - 3).opacity(0.85);
    } else {
        canvas.ground(Art::ShadowMedium, feet - Vec2::Y * 2.0);
        canvas.sprite(frame, feet);
    }
}

fn fixture(canvas: &mut Canvas, look: &FixtureLook, thing: &Thing, is_on: bool, tick: u32) {
    let (on, feet) = (look.on.as_ref().filter(|_| is_on), feet(thing));
    if let Some(pool) = on.and_then(|on| on.light) {
        light(canvas, pool, feet, tick);
    }
    if let Some(shadow) = look.shadow {
        canvas.ground(shadow, feet - Vec2::Y * 2.0);
    }
    let frame = on.map_or(&look.off, |on| &on.animation).looped(tick);
    if look.is_flat {
        canvas.ground(frame, thing.pos());
    } else {
        canvas.sprite(frame, feet);
    }
}

fn breakable(canvas: &mut Canvas, look: &BreakableLook, rect: Rect, tick: u32, dimness: f32) {
    let block = &look.animation;
    for feet in blocks(rect) {
        let variant = scramble(feet.x as i32 as u32, feet.y as i32 as u32) % 64;
        if let Some(shadow) = look.shadow {
            canvas.ground(shadow, feet - Vec2::Y);
        }
        let frame = if block.loops() { block.looped(tick + variant) } else { block.frame(variant / 2) };
        canvas
            .sprite(frame, feet)
            .mirror(look.varies && variant.is_multiple_of(2))
            .flash(palette::NIGHT, CLUTTER_SHADE * dimness);
    }
}

/// A bubble over whatever each hero's confirm would use now.
pub fn invite(field: &Field, canvas: &mut Canvas) {
    for hero in field.party.heroes.iter() {
        let Some(thing) = field.usable(hero).map(|id| field.level().thing(id)) else { continue };
        let height = match canvas.looks.prop(&thing.kind) {
            Some(PropLook::Fixture(look)) => look.off.frame(0).pixels().y,
            _ => 0,
        };
        let over_thing = feet(thing) - Vec2::Y * (height as f32 + 7.0).max(LOWEST_BUBBLE);
        // It rises clear of a hero who stands behind the thing.
        let over_hero = hero.pos.y - 20.0;
        canvas
            .mark(canvas.looks[Art::Talk].looped(field.tick), over_thing.with_y(over_thing.y.min(over_hero)));
    }
}
