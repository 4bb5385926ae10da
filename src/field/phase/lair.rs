//! A boss's lair is laid out as he enters, changed at each phase, and cleared away when he is dead or left behind.

use crate::field::lair::{LairPiece, LairWork};
use crate::field::outbox::Outbox;
use crate::field::{
    Capsule, Crowd, Enemy, Event, Heroes, Lair, Life, Pillar, PillarKind, Stage, Terrain, VIEW_SIZE, Zone,
    ZoneKind, confine,
};
use crate::level::{CELL, Rect};
use crate::rules::Ticks;
use crate::rules::skills::HERO_RADIUS;

/// The open ground that a pillar needs all round it. With a way round each, none can shut anyone in.
const AISLE: f32 = 24.0;
/// How long a sheet of ice takes to spread.
const SPREAD_TIME: Ticks = Ticks::secs(1.5);

pub fn run(
    stage: &mut Stage,
    crowd: &Crowd,
    heroes: &Heroes,
    zones: &mut Vec<Zone>,
    elapsed: Ticks,
    out: &mut Outbox,
) {
    let works = std::mem::take(&mut out.works);
    let is_master = |enemy: &&Enemy| {
        enemy.kind.is_boss() && enemy.lock == stage.lock && enemy.life != Life::Dormant && !enemy.is_dying()
    };
    let master = crowd.active().map(|(_, enemy)| enemy).find(is_master);
    if let Some(old) = stage.lair.take_if(|lair| master.is_none_or(|boss| boss.phase() != lair.phase)) {
        clear(old, &mut stage.terrain, zones, out);
    }
    let Some(boss) = master else { return };
    let mut lair = stage.lair.take().unwrap_or_else(|| {
        // In a box of more than one screen, the lair is the screenful round him.
        let view = Rect::new(confine(boss.pos - VIEW_SIZE / 2.0, stage.room()), VIEW_SIZE);
        let start = heroes.nearest(boss.pos).pos;
        let mut lair = Lair::survey(&stage.terrain, view.intersection(stage.room()), start, boss.phase());
        furnish(&mut lair, boss, &stage.terrain, zones, out);
        lair
    });
    for work in works {
        match work {
            LairWork::Refurnish => furnish(&mut lair, boss, &stage.terrain, zones, out),
            LairWork::Topple(pos) => {
                let struck = lair.pillars.extract_if(.., |pillar| pillar.rect.contains(pos));
                struck.for_each(|pillar| topple(pillar, &mut stage.terrain, out));
            }
        }
    }
    // A pillar's coming is a warning, and keeps time with the zone under it.
    let warning_time = elapsed * stage.difficulty.warning_pace();
    raise_pillars(&mut lair, &mut stage.terrain, crowd, heroes, warning_time, out);
    lair.sheets.retain_mut(|(sheet, age)| {
        *age += elapsed;
        stage.terrain.glaze(sheet.from, sheet.radius * (*age / SPREAD_TIME).min(1.0));
        *age < SPREAD_TIME
    });
    stage.lair = Some(lair);
}

/// Brings those of the boss's pieces for this phase that are not there already.
fn furnish(lair: &mut Lair, boss: &Enemy, terrain: &Terrain, zones: &[Zone], out: &mut Outbox) {
    let (size, mut laid) = (lair.floor.size(), Vec::new());
    for &piece in boss.mind.lair(lair.phase) {
        match piece {
            LairPiece::Pillar(kind, place) => {
                let ground = terrain.ground();
                let rect = Rect::around(ground.centre_of(ground.cell_at(lair.point(place))), Pillar::RADIUS);
                let needed = rect.grown(AISLE);
                let is_open = |cell| terrain.is_safe(cell) && !terrain.is_blocked(cell);
                if lair.floor.encloses(needed)
                    && ground.cells_under(needed).all(is_open)
                    && !lair.pillars.iter().any(|other| other.rect.overlaps(needed))
                {
                    lair.pillars.push(Pillar { kind, rect, age: Ticks::ZERO });
                    let fall = (ZoneKind::Rock, Capsule::circle(rect.centre(), Pillar::RADIUS + CELL / 2.0));
                    laid.extend((kind == PillarKind::Block).then_some(fall));
                }
            }
            LairPiece::Patch(kind, place, share) => {
                laid.push((kind, Capsule::circle(lair.point(place), share * size.min_element())));
            }
            LairPiece::Ice(place, share) => {
                lair.sheets
                    .push((Capsule::circle(lair.point(place), share * size.min_element()), Ticks::ZERO));
            }
            LairPiece::Margin(side, share) => {
                let [from, to] = [side.perp(), -side.perp()].map(|end| lair.point(side + end));
                laid.push((ZoneKind::Margin, Capsule { from, to, radius: share * side.abs().dot(size) }));
            }
        }
    }
    laid.retain(|&(kind, shape)| !zones.iter().any(|zone| zone.kind == kind && zone.shape == shape));
    out.zones.extend(laid.into_iter().map(|(kind, shape)| Zone {
        culprit: Some(boss.culprit()),
        ..Zone::new(kind, shape, boss.species().touch)
    }));
}

/// A pillar that would come up under a body, or down on one, breaks instead, so no one is ever left in a wall.
fn raise_pillars(
    lair: &mut Lair,
    terrain: &mut Terrain,
    crowd: &Crowd,
    heroes: &Heroes,
    elapsed: Ticks,
    out: &mut Outbox,
) {
    lair.pillars.retain_mut(|pillar| {
        if pillar.stands() {
            return true;
        }
        pillar.age += elapsed;
        if !pillar.stands() {
            return true;
        }
        let places = heroes.iter().flat_map(|hero| [hero.pos, hero.foothold]);
        let walkers = crowd.near(pillar.rect).map(|(_, enemy)| enemy).filter(|enemy| !enemy.flies());
        let is_free = !places
            .map(|pos| Rect::around(pos, HERO_RADIUS))
            .chain(walkers.map(|enemy| Rect::around(enemy.pos, enemy.radius())))
            .any(|body| body.overlaps(pillar.rect));
        let (kind, pos) = (pillar.kind, pillar.rect.centre());
        if is_free {
            terrain.set_solid(pillar.rect, true);
        }
        out.emit(if is_free { Event::PillarSet { kind, pos } } else { Event::PillarBroke { kind, pos } });
        is_free
    });
}

fn topple(pillar: Pillar, terrain: &mut Terrain, out: &mut Outbox) {
    if pillar.stands() {
        terrain.set_solid(pillar.rect, false);
    }
    out.emit(Event::PillarBroke { kind: pillar.kind, pos: pillar.rect.centre() });
}

fn clear(lair: Lair, terrain: &mut Terrain, zones: &mut Vec<Zone>, out: &mut Outbox) {
    lair.pillars.into_iter().for_each(|pillar| topple(pillar, terrain, out));
    terrain.thaw_glaze();
    for Zone { kind, shape, .. } in zones.extract_if(.., |zone| zone.kind.is_lasting()) {
        out.emit(Event::ZoneCleared { kind, shape });
    }
}
