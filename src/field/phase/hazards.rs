//! Hazards go through their cycles, and they and burning ground strike whoever is in the way.

use glam::Vec2;

use crate::field::hit::Attack;
use crate::field::outbox::Outbox;
use crate::field::shape::heading;
use crate::field::{Crowd, Event, Hazard, HazardPhase, Heroes, HitKind, Peril, Stage, Target};
use crate::level::{Thing, ThingId, ThingKind};
use crate::rules::Ticks;
use crate::rules::hazards::{BEAM, FIRE_FLOOR, GROUND_FIRE};

pub fn run(stage: &mut Stage, heroes: &Heroes, crowd: &Crowd, elapsed: Ticks, out: &mut Outbox) {
    for hero in heroes.iter().filter(|hero| stage.terrain.is_burning(hero.pos)) {
        let fire = Attack::of_world(GROUND_FIRE, HitKind::Ground).blaming(Peril::BurningGrass);
        out.strike(fire, Target::Hero(hero.id), Vec2::ZERO);
    }
    let cycles = |(id, thing): (ThingId, &Thing)| match thing.kind {
        ThingKind::Laser(cycle) | ThingKind::Pylons(cycle) | ThingKind::FireFloor(cycle) => Some((id, cycle)),
        _ => None,
    };
    let hazards: Vec<_> = stage.present().filter_map(cycles).collect();
    let level = stage.level().clone();
    for (id, cycle) in hazards {
        let thing = level.thing(id);
        let ended = stage.props.has_ended(thing);
        let triggered = stage.props.holds(&thing.when);
        let hazard = &mut stage.props[id].hazard;
        if ended || (hazard.phase == HazardPhase::Off && !triggered) {
            *hazard = Hazard::default();
            continue;
        }
        match hazard.advance(thing, cycle, elapsed, &mut out.dice) {
            Some(HazardPhase::Warning) => out.emit(Event::HazardWarned(id)),
            Some(HazardPhase::Live) => out.emit(Event::HazardFired(id)),
            _ => {}
        }
        if hazard.phase == HazardPhase::Live {
            harm(hazard, thing, heroes, crowd, out);
        }
    }
}

fn harm(hazard: &Hazard, thing: &Thing, heroes: &Heroes, crowd: &Crowd, out: &mut Outbox) {
    if let Some(beam) = hazard.beam(thing) {
        for hero in heroes.iter().filter(|hero| beam.touches(hero.pos, hero.radius())) {
            let away = heading(beam.nearest(hero.pos), hero.pos);
            out.strike(
                Attack::of_world(BEAM, HitKind::Beam).blaming(Peril::Laser),
                Target::Hero(hero.id),
                away,
            );
        }
        return;
    }
    for hero in heroes.iter().filter(|hero| thing.rect.contains(hero.pos)) {
        let fire = Attack::of_world(FIRE_FLOOR, HitKind::Ground).blaming(Peril::FireFloor);
        out.strike(fire, Target::Hero(hero.id), Vec2::ZERO);
    }
    for (id, enemy) in crowd.near(thing.rect).filter(|(_, enemy)| thing.rect.contains(enemy.pos)) {
        enemy.stand_in_fire(id, out);
    }
}
