//! A hit on the ground: elements change it, put out its fires, and run through its water.

use glam::Vec2;

use super::Victims;
use crate::field::hit::{Attack, Hit};
use crate::field::outbox::Outbox;
use crate::field::{Area, Event, HazardPhase, HitKind, Peril, Stage, Target, Zone, ZoneKind};
use crate::level::{CELL, Rect, ThingKind};
use crate::rules::Element;
use crate::rules::elements::SHOCK;
use crate::rules::hazards::{CONDUCTION_RANGE, KINDLE};

pub fn take(hit: &Hit, area: Area, victims: &mut Victims, out: &mut Outbox) {
    match hit.attack.payload.element {
        None | Some(Element::Psi) => {}
        Some(Element::Shock) => electrify(hit, area.centre, victims, out),
        Some(element) => {
            victims.stage.terrain.touch(&area, element, &mut out.events);
            clear_zones(hit, area, element, victims, out);
            if element == Element::Water {
                douse(area, victims.stage, out);
            }
        }
    }
}

/// Puts out or burns away the zones that an element reaches. Fire then runs from snarl to snarl, and
/// sets alight whatever they grow from.
fn clear_zones(hit: &Hit, area: Area, element: Element, victims: &mut Victims, out: &mut Outbox) {
    let Victims { zones, crowd, .. } = victims;
    let is_reached = |zone: &mut Zone| {
        let in_flight = zone.kind == ZoneKind::Molten && !zone.live;
        zone.kind.yields_to(element) && !in_flight && area.touches(zone.shape.from, zone.shape.radius)
    };
    let mut cleared: Vec<Zone> = zones.extract_if(.., is_reached).collect();
    while let Some(Zone { kind, shape, origin, .. }) = cleared.pop() {
        out.emit(Event::ZoneCleared { kind, shape });
        if kind == ZoneKind::Snarl {
            let is_joined =
                |other: &mut Zone| other.kind == kind && other.shape.touches(shape.from, shape.radius);
            cleared.extend(zones.extract_if(.., is_joined));
            let roots = crowd.near(Rect::around(origin, 1.0)).filter(|(_, enemy)| enemy.pos == origin);
            let fuse = Attack::new(KINDLE, HitKind::Ground, hit.attack.credit);
            out.strike_all(fuse, roots.map(|(id, _)| (Target::Enemy(id), Vec2::ZERO)));
        }
    }
}

fn douse(area: Area, stage: &mut Stage, out: &mut Outbox) {
    let ground = stage.terrain.ground();
    let reached = |rect: Rect| {
        let mut centres =
            ground.cells_under(rect.intersection(area.bounds())).map(|cell| ground.centre_of(cell));
        rect.overlaps(area.bounds())
            && centres
                .any(|centre| area.touches(centre, CELL / 2.0) && stage.terrain.sees(area.centre, centre))
    };
    let floors = stage
        .present()
        .filter(|(_, thing)| matches!(thing.kind, ThingKind::FireFloor(_)) && reached(thing.rect));
    for id in floors.map(|(id, _)| id).collect::<Vec<_>>() {
        let hazard = &mut stage.props[id].hazard;
        if hazard.phase != HazardPhase::Off {
            hazard.douse();
            out.emit(Event::HazardDoused(id));
        }
    }
}

/// Shocks all who stand in the water that is joined to `point`, and charges the coils in it.
fn electrify(hit: &Hit, point: Vec2, victims: &Victims, out: &mut Outbox) {
    let Victims { stage, crowd, party, .. } = victims;
    let pool = stage.terrain.pool(point);
    if pool.is_empty() {
        return;
    }
    let ground = stage.terrain.ground();
    let wades = |pos: Vec2| pool.contains(&ground.cell_at(pos));
    let waders = crowd
        .near(Rect::around(point, CONDUCTION_RANGE))
        .filter(|(_, enemy)| enemy.is_grounded() && wades(enemy.pos));
    let heroes = party.heroes.iter().filter(|hero| wades(hero.pos)).map(|hero| Target::Hero(hero.id));
    let bodies = waders.map(|(id, _)| Target::Enemy(id)).chain(heroes);
    out.strike_all(
        Attack::new(SHOCK, HitKind::Ground, hit.attack.credit).blaming(Peril::Shock),
        bodies.map(|body| (body, Vec2::ZERO)),
    );

    let is_wet = |rect: Rect| ground.cells_under(rect.grown(CELL / 2.0)).any(|cell| pool.contains(&cell));
    let mechanisms = stage
        .strikable()
        .filter(|(_, thing)| matches!(thing.kind, ThingKind::Mechanism { .. }) && is_wet(thing.rect));
    out.strike_all(hit.attack, mechanisms.map(|(id, _)| (Target::Thing(id), Vec2::ZERO)));
    out.emit(Event::WaterShocked { cells: pool.into_iter().collect() });
}
