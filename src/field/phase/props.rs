//! Things in the map answer the heroes and each other.

use crate::field::outbox::Outbox;
use crate::field::props::LONG_AGO;
use crate::field::{Event, Hero, HeroEvent, Party, Stage};
use crate::level::{Thing, ThingId, ThingKind};
use crate::rules::{Build, Ticks};

/// How far from a waystone's edge it feels a hero.
const WAYSTONE_REACH: f32 = 20.0;

pub fn run(stage: &mut Stage, party: &mut Party, elapsed: Ticks, out: &mut Outbox) {
    stage.terrain.run(elapsed, party.heroes.iter().map(Hero::rect), &mut out.events);
    let level = stage.level().clone();
    for (id, thing) in level.things().filter(|(_, thing)| !matches!(thing.kind, ThingKind::Enemy(_))) {
        // A prop is written to only when it changes, so that snapshots go on sharing the idle ones.
        if stage.props[id].since < LONG_AGO {
            stage.props[id].since += Ticks::ONE;
        }
        if stage.props[id].hold.is_running() && stage.props[id].hold.run(elapsed) {
            stage.switch(id, thing.kind.starts_on(), out);
        }
        match thing.kind {
            ThingKind::Door | ThingKind::Bridge if !stage.props[id].on && stage.props.holds(&thing.when) => {
                stage.switch(id, true, out)
            }
            // Only one with a name can be waited on, so the others are not remembered.
            ThingKind::Villager { .. } if !thing.name.is_empty() && was_used(id, &out.events) => {
                stage.switch(id, true, out)
            }
            _ => {
                for hero in party.heroes.iter_mut().filter(|hero| hero.is_on_foot()) {
                    attend(stage, id, thing, hero, &party.build, out);
                }
            }
        }
    }
}

fn was_used(thing: ThingId, events: &[Event]) -> bool {
    events.iter().any(|event| matches!(*event, Event::Hero(_, HeroEvent::Used(used)) if used == thing))
}

/// Lets a thing answer a hero's standing at it.
fn attend(stage: &mut Stage, id: ThingId, thing: &Thing, hero: &mut Hero, build: &Build, out: &mut Outbox) {
    let reach = match thing.kind {
        ThingKind::Waystone { .. } if stage.fight.is_none() => WAYSTONE_REACH,
        ThingKind::Passage { .. }
        | ThingKind::Story { .. }
        | ThingKind::Trigger
        | ThingKind::Plate { .. } => 0.0,
        ThingKind::Hero
        | ThingKind::Entry
        | ThingKind::Mark(_)
        | ThingKind::Waystone { .. }
        | ThingKind::Villager { .. }
        | ThingKind::Sign { .. }
        | ThingKind::Goal { .. }
        | ThingKind::Shrine { .. }
        | ThingKind::Fight
        | ThingKind::Door
        | ThingKind::Bridge
        | ThingKind::Mechanism { .. }
        | ThingKind::Written { .. }
        | ThingKind::Blank { .. }
        | ThingKind::Ring
        | ThingKind::Dot
        | ThingKind::Stem
        | ThingKind::Breakable { .. }
        | ThingKind::Pickup(_)
        | ThingKind::Laser(_)
        | ThingKind::Pylons(_)
        | ThingKind::FireFloor(_)
        | ThingKind::Enemy(_) => return,
    };
    let here = thing.rect.grown(reach).overlaps(hero.rect()) && stage.props.holds(&thing.when);
    let was_here = stage.props[id].attended[hero.id.index()];
    if here != was_here {
        stage.props[id].attended[hero.id.index()] = here;
    }
    let arrived = here && !was_here;
    match thing.kind {
        ThingKind::Passage { .. } if arrived => out.report(hero.id, HeroEvent::PassageEntered(id)),
        ThingKind::Waystone { .. } if arrived => {
            stage.switch(id, true, out);
            if stage.difficulty.waystones_heal() {
                hero.character.rest(&build.loadout());
            }
            out.report(hero.id, HeroEvent::WaystoneTouched(id));
        }
        ThingKind::Story { .. } if here && !stage.props[id].on => {
            stage.switch(id, true, out);
            out.report(hero.id, HeroEvent::StoryReached(id));
        }
        ThingKind::Trigger | ThingKind::Plate { .. } if here => stage.switch(id, true, out),
        _ => {}
    }
}
