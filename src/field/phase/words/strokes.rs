//! What the effects of the heroes and of blanks do to enemies and the place.

use glam::Vec2;

use super::Audience;
use crate::field::hit::{Attack, Credit};
use crate::field::outbox::Outbox;
use crate::field::phase::reach;
use crate::field::{
    Area, Capsule, Effect, EnemyId, Event, Gain, HitKind, Shot, ShotSide, Speaker, Target, WordEvent, Zone,
};
use crate::level::{CELL, Ground};
use crate::rules::attack::{Affliction, Look, Missile, Payload, Push};
use crate::rules::words::{DETONATION, Guise, Knack, MORSEL, SIP, SLOWING};
use crate::rules::{Element, Health, Ticks};

/// How many enemies one stroke can spread from, detonate or sip, which bounds what it sets off.
const MOST_OFFSHOOTS: usize = 3;
const MOST_DETONATIONS: usize = 6;
const MOST_SIPS: usize = 3;
/// How long after a stroke its offshoots burst.
const SPREADING_TIME: Ticks = Ticks(10.0);
/// How far short of its middle `pull` sets an enemy's edge down.
const PULL_GAP: f32 = 18.0;
const LETTER_SPEED: f32 = 3.5;
const LETTER_LIFE: Ticks = Ticks::secs(1.5);

/// Lets an effect act for a tick, in which a stroke `is_due` or not, and says whether that has used it up.
pub fn strike(
    effect: &mut Effect,
    is_due: bool,
    audience: &mut Audience,
    offshoots: &mut Vec<Effect>,
    out: &mut Outbox,
) -> bool {
    // Only a first stroke is heavy, or what lasts would hold the world still over and over.
    effect.row.payload.heavy &= !is_due || effect.strokes == 0 || effect.guise() == Guise::Mine;
    let is_met = |reach: f32| enemies_in(Area::circle(effect.pos, reach), audience).next().is_some();
    match effect.guise() {
        Guise::Blades => cut(effect, is_due, audience, out),
        Guise::Mine if effect.age >= effect.life || is_met(effect.tread()) => {
            burst(effect, audience, offshoots, out);
            return true;
        }
        Guise::Mine => {}
        _ if !is_due => {}
        Guise::Double if !is_met(effect.radius) => {}
        Guise::Burst | Guise::Double => burst(effect, audience, offshoots, out),
        Guise::Bubble => slow(effect, audience, out),
        Guise::Letters => write(effect, out),
        Guise::Lines => effect.shapes().for_each(|line| underline(effect, line, audience, out)),
    }
    false
}

/// The enemies in an area that can be hurt.
fn enemies_in<'a>(area: Area, audience: &'a Audience) -> impl Iterator<Item = EnemyId> + 'a {
    reach::enemies_in(area, audience.stage, audience.crowd).filter_map(|(target, _)| match target {
        Target::Enemy(id) if audience.crowd[id].is_vulnerable() => Some(id),
        _ => None,
    })
}

fn attack(effect: &Effect) -> Attack {
    Attack::new(effect.row.payload, HitKind::Burst, effect.credit)
}

fn show(effect: &Effect, shape: Capsule, out: &mut Outbox) {
    out.emit(Event::Word(WordEvent::Struck { speaker: effect.speaker, clause: effect.clause, shape }));
}

fn burst(effect: &mut Effect, audience: &mut Audience, offshoots: &mut Vec<Effect>, out: &mut Outbox) {
    let area = Area { direction: effect.direction, ..Area::circle(effect.pos, effect.radius) };
    let struck: Vec<EnemyId> = enemies_in(area, audience).collect();
    show(effect, Capsule::circle(effect.pos, effect.radius), out);
    match effect.row.knack {
        Some(Knack::Erase) => return erase(area, audience, out),
        Some(Knack::Detonate) => detonate(effect.credit, &struck, audience, out),
        Some(Knack::Sip) => {
            struck.iter().take(MOST_SIPS).for_each(|&id| draw(effect, Gain::S, id, audience, out))
        }
        Some(Knack::Pull) => pull(effect, area, &struck, audience, out),
        None => {}
    }
    if effect.row.knack != Some(Knack::Pull) {
        out.strike_all(attack(effect), reach::enemies_in(area, audience.stage, audience.crowd));
    }
    out.strike_all(attack(effect), reach::things_in(area, audience.stage));
    touch_ground(effect, area, audience, out);
    struck.iter().for_each(|&id| feed(effect, id, audience, out));
    if std::mem::take(&mut effect.row.spreads) {
        let row = effect.row.offshoot();
        offshoots.extend(struck.iter().take(MOST_OFFSHOOTS).map(|&id| Effect {
            pos: audience.short_of_walls(effect.pos, audience.crowd[id].pos),
            radius: row.radius,
            wait: SPREADING_TIME,
            warning: Ticks::ZERO,
            life: row.life,
            row,
            ..effect.clone()
        }));
    }
}

/// Lets an element act on the ground. Lightning goes to the nearest water.
fn touch_ground(effect: &Effect, area: Area, audience: &Audience, out: &mut Outbox) {
    let terrain = &audience.stage.terrain;
    let touched = match effect.row.payload.element {
        Some(Element::Shock) => {
            let (ground, distance) = (terrain.ground(), |point: &Vec2| point.distance(area.centre));
            let water = ground.cells_under(area.bounds()).filter(|&cell| ground.get(cell) == Ground::Water);
            (water.map(|cell| ground.centre_of(cell)))
                .filter(|&point| area.touches(point, 0.0) && terrain.sees(area.centre, point))
                .min_by(|a, b| distance(a).total_cmp(&distance(b)))
                .map(|point| Area::circle(point, CELL))
        }
        element => element.map(|_| area),
    };
    out.strike_all(attack(effect), touched.into_iter().map(|area| (Target::Ground(area), area.direction)));
}

fn pull(effect: &Effect, area: Area, struck: &[EnemyId], audience: &mut Audience, out: &mut Outbox) {
    for &id in struck {
        let (offset, radius) = (area.centre - audience.crowd[id].pos, audience.crowd[id].radius());
        let push = Push::Distance((offset.length() - radius - PULL_GAP).max(0.0));
        let payload = Payload { push, ..effect.row.payload };
        out.strike(Attack { payload, ..attack(effect) }, Target::Enemy(id), offset.normalize_or_zero());
    }
    // What the map placed stays where its maker put it.
    for drop in audience.pickups.lying.iter_mut().filter(|pickup| pickup.thing.is_none()) {
        if area.touches(drop.pos, 0.0) && audience.stage.terrain.sees(area.centre, drop.pos) {
            drop.drawn_to = Some(area.centre);
        }
    }
}

fn detonate(credit: Credit, struck: &[EnemyId], audience: &Audience, out: &mut Outbox) {
    let Audience { stage, crowd, .. } = audience;
    let ailing = struck.iter().filter_map(|&id| Some((id, crowd[id].ailments.statuses().next()?)));
    for (id, status) in ailing.take(MOST_DETONATIONS) {
        let (pos, purge) = (crowd[id].pos, Payload::HARMLESS.causing(Affliction::Purge));
        out.strike(Attack::new(purge, HitKind::Burst, credit), Target::Enemy(id), Vec2::ZERO);
        let blast = Attack::new(DETONATION.payload, HitKind::Burst, credit);
        reach::sweep(blast, Area::circle(pos, DETONATION.radius), stage, crowd, out);
        out.emit(Event::Word(WordEvent::Detonated { status, pos }));
    }
}

fn erase(area: Area, audience: &mut Audience, out: &mut Outbox) {
    let is_reached = |shot: &mut Shot| shot.is_hostile() && area.touches(shot.pos, shot.missile.radius);
    for Shot { pos, .. } in audience.shots.extract_if(.., is_reached) {
        out.emit(Event::Word(WordEvent::Erased { pos }));
    }
    let is_reached = |zone: &mut Zone| !zone.kind.is_lasting() && zone.shape.touches(area.centre, area.reach);
    for Zone { kind, shape, .. } in audience.zones.extract_if(.., is_reached) {
        out.emit(Event::ZoneCleared { kind, shape });
    }
}

fn feed(effect: &mut Effect, from: EnemyId, audience: &mut Audience, out: &mut Outbox) {
    if effect.row.appetite > 0 {
        effect.row.appetite -= 1;
        draw(effect, Gain::Health, from, audience, out);
    }
}

/// Gives the hero who spoke something of an enemy's.
fn draw(effect: &Effect, gain: Gain, from: EnemyId, audience: &mut Audience, out: &mut Outbox) {
    let (Speaker::Hero(id), party) = (effect.speaker, &mut *audience.party) else { return };
    let hero = &mut party.heroes[id];
    match gain {
        _ if !hero.is_alive() => return,
        Gain::S => hero.character.vitals.gain_s(SIP),
        Gain::Health => hero.character.vitals.heal(MORSEL, party.build.loadout().max_health()),
    }
    out.emit(Event::Word(WordEvent::Drew { from: audience.crowd[from].pos, hero: id, gain }));
}

/// Each blade strikes what it meets, which no blade then strikes again until the next stroke is due.
fn cut(effect: &mut Effect, is_due: bool, audience: &mut Audience, out: &mut Outbox) {
    if is_due {
        effect.struck.clear();
    }
    for blade in effect.shapes() {
        // A blade that is in a wall still cuts what it meets on its way there, such as a pot.
        let area = Area::circle(audience.short_of_walls(effect.pos, blade.from), blade.radius);
        let enemies = enemies_in(area, audience).map(Target::Enemy);
        let met: Vec<Target> =
            enemies.chain(reach::things_in(area, audience.stage).map(|hit| hit.0)).collect();
        for target in met {
            if !effect.struck.contains(&target) {
                effect.struck.push(target);
                out.strike(attack(effect), target, (blade.from - effect.pos).normalize_or_zero());
                if let Target::Enemy(id) = target {
                    feed(effect, id, audience, out);
                }
            }
        }
        touch_ground(effect, area, audience, out);
    }
}

fn slow(effect: &Effect, audience: &mut Audience, out: &mut Outbox) {
    let area = Area::circle(effect.pos, effect.radius);
    out.strike_all(attack(effect), reach::enemies_in(area, audience.stage, audience.crowd));
    for shot in audience.shots.iter_mut().filter(|shot| shot.is_hostile() && area.touches(shot.pos, 0.0)) {
        shot.slowed = SLOWING;
    }
}

fn write(effect: &mut Effect, out: &mut Outbox) {
    for way in effect.fan() {
        let heals = if effect.row.appetite > 0 { MORSEL } else { Health::ZERO };
        effect.row.appetite = effect.row.appetite.saturating_sub(1);
        let plain = Missile::new(Look::Word(effect.clause.then), LETTER_SPEED, effect.row.payload);
        let letter = Missile { life: LETTER_LIFE, homes: true, heals, ..plain };
        out.shots.push(Shot::new(letter, effect.pos, way, ShotSide::Hero(effect.credit)));
    }
}

fn underline(effect: &mut Effect, line: Capsule, audience: &mut Audience, out: &mut Outbox) {
    let line = Capsule { to: audience.short_of_walls(line.from, line.to), ..line };
    let way = (line.to - line.from).normalize_or(effect.direction);
    show(effect, line, out);
    let met = audience.crowd.near(line.bounds()).filter(|(_, enemy)| {
        enemy.is_vulnerable()
            && line.touches(enemy.pos, enemy.radius())
            && enemy.is_in_sight_from(line.nearest(enemy.pos), &audience.stage.terrain)
    });
    for id in met.map(|(id, _)| id).collect::<Vec<_>>() {
        // Lines that fan out from one point overlap near it, and an enemy there is struck by each.
        out.strike(attack(effect), Target::Enemy(id), way);
        feed(effect, id, audience, out);
    }
    out.strike_all(attack(effect), reach::things_in(Area::circle(line.to, line.radius), audience.stage));
    for step in 1..=(line.from.distance(line.to) / (CELL * 2.0)) as u16 {
        let point = line.from + way * (CELL * 2.0 * f32::from(step));
        touch_ground(effect, Area::circle(point, line.radius), audience, out);
    }
}
