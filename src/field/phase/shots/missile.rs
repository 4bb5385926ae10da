//! A hero's missile: it homes, pierces, glances and bursts as its row says.

use glam::Vec2;

use super::Obstacles;
use super::obstacles::Fate;
use crate::field::hit::{Attack, Credit};
use crate::field::outbox::Outbox;
use crate::field::phase::reach;
use crate::field::shape::heading;
use crate::field::terrain::Impact;
use crate::field::{Area, Capsule, Enemy, EnemyId, Event, HitKind, Party, Shot, Stage, Target, turned};
use crate::rules::attack::{Contact, Missile, Payload, Ricochet, Split};
use crate::rules::{Degrees, Element, Health, Ticks};

/// How far a homing or glancing missile looks for an enemy.
const SEEKING_RANGE: f32 = 220.0;
/// How far a homing missile can turn in a tick.
const STEERING: Degrees = Degrees(7.0);
/// How far outside the viewport a missile is given up.
const FAR_OFF_SCREEN: f32 = 96.0;
/// How much ground a fireball lights where it lands.
const SPLATTER: f32 = 12.0;

pub fn fly(shot: &mut Shot, credit: Credit, obstacles: &mut Obstacles, out: &mut Outbox) -> Fate {
    shot.age += Ticks::ONE;
    if shot.age > shot.missile.life {
        burst(shot, credit, obstacles, out);
        return Fate::Ends;
    }
    if shot.missile.homes
        && let Some(toward) = seek(shot, obstacles)
    {
        shot.velocity = shot.velocity.rotate_towards(toward, STEERING.radians());
    }
    let wall = barrier(shot, obstacles.stage);
    let path = Capsule {
        from: shot.pos,
        to: wall.map_or(shot.pos + shot.velocity, |wall| wall.point),
        radius: shot.missile.radius,
    };
    let attack = Attack::new(shot.missile.payload, HitKind::Bullet, credit);
    if attack.payload.element == Some(Element::Fire) {
        out.strike(attack, Target::Ground(Area::circle(shot.pos, shot.missile.radius)), Vec2::ZERO);
    }

    while let Some(id) = first_enemy(shot, &path, obstacles) {
        strike(shot, id, attack, obstacles, out);
        shot.pos = path.nearest(obstacles.crowd[id].pos);
        match shot.missile.contact {
            Contact::Pierce => shot.struck.push(id),
            Contact::Glance(ricochet) if shot.bounces < ricochet.bounces => {
                shot.struck = vec![id];
                return glance(shot, ricochet, -shot.direction(), obstacles, out);
            }
            Contact::Stop | Contact::Glance(_) => return end(shot, attack, obstacles, out),
        }
    }
    shot.pos = path.to;
    match (wall, shot.missile.contact) {
        (None, _) if obstacles.stage.camera.view().grown(FAR_OFF_SCREEN).contains(shot.pos) => Fate::FliesOn,
        (None, _) => Fate::Ends,
        (Some(wall), Contact::Glance(ricochet)) if shot.bounces < ricochet.bounces => {
            // From a wall it may go back to a boss, against whom its gain is capped.
            shot.struck.retain(|&id| obstacles.crowd.get(id).is_some_and(|enemy| !enemy.kind.is_boss()));
            glance(shot, ricochet, shot.direction().reflect(wall.normal), obstacles, out)
        }
        (Some(_), Contact::Glance(_)) => end(shot, attack, obstacles, out),
        (Some(_), _) => {
            let reach = shot.missile.radius + 2.0;
            out.strike_all(attack, reach::things_in(Area::circle(shot.pos, reach), obstacles.stage));
            end(shot, attack, obstacles, out)
        }
    }
}

/// The wall, solid thing or edge of the lock box that this tick's flight would meet.
fn barrier(shot: &Shot, stage: &Stage) -> Option<Impact> {
    let to = shot.pos + shot.velocity;
    let inside = stage.room().grown(-1.0).nearest(to);
    let edge = (inside != to).then(|| Impact { point: inside, normal: heading(to, inside) });
    stage.terrain.trace(shot.pos, inside).or(edge)
}

fn first_enemy(shot: &Shot, path: &Capsule, obstacles: &Obstacles) -> Option<EnemyId> {
    let distance = |enemy: &Enemy| enemy.pos.distance_squared(path.from);
    (obstacles.crowd.near(path.bounds()))
        .filter(|(id, enemy)| {
            enemy.is_tangible() && !shot.struck.contains(id) && path.touches(enemy.pos, enemy.radius())
        })
        .filter(|(_, enemy)| enemy.is_in_sight_from(path.nearest(enemy.pos), &obstacles.stage.terrain))
        .min_by(|a, b| distance(a.1).total_cmp(&distance(b.1)))
        .map(|(id, _)| id)
}

/// The way to the nearest enemy in sight that the shot has not just struck.
fn seek(shot: &Shot, obstacles: &Obstacles) -> Option<Vec2> {
    let wanted = |id, enemy: &Enemy| {
        !shot.struck.contains(&id) && enemy.is_in_sight_from(shot.pos, &obstacles.stage.terrain)
    };
    obstacles.crowd.nearest(shot.pos, SEEKING_RANGE, wanted).map(|(_, enemy)| heading(shot.pos, enemy.pos))
}

fn strike(shot: &mut Shot, id: EnemyId, mut attack: Attack, obstacles: &mut Obstacles, out: &mut Outbox) {
    if let Contact::Glance(ricochet) = shot.missile.contact {
        let gain = (0..shot.bounces).fold(1.0, |gain, _| gain * ricochet.gain);
        let is_boss = obstacles.crowd[id].kind.is_boss();
        attack.payload = attack.payload.scaled(if is_boss { ricochet.boss_cap.min(gain) } else { gain });
    }
    out.strike(attack, Target::Enemy(id), shot.direction());
    if shot.missile.heals > Health::ZERO
        && obstacles.crowd[id].is_vulnerable()
        && let Some(caster) = attack.credit.hero
    {
        let Party { build, heroes, .. } = obstacles.party;
        heroes[caster].heal(std::mem::take(&mut shot.missile.heals), &build.loadout(), out);
    }
}

/// Sends a shot on toward the nearest other enemy, or else the way of `rebound`.
fn glance(
    shot: &mut Shot,
    ricochet: Ricochet,
    rebound: Vec2,
    obstacles: &Obstacles,
    out: &mut Outbox,
) -> Fate {
    shot.bounces += 1;
    shot.velocity = seek(shot, obstacles).unwrap_or(rebound) * (shot.velocity.length() * ricochet.gain);
    if let Some(Split { parts, look, radius, damage }) = ricochet.split {
        let (payload, contact) = (
            Payload { damage, ..shot.missile.payload },
            Contact::Glance(Ricochet { split: None, ..ricochet }),
        );
        shot.missile = Missile { look, radius, payload, contact, ..shot.missile };
        let spread = Degrees::FULL_TURN * (1.0 / f32::from(parts));
        for part in 1..parts {
            out.shots
                .push(Shot { velocity: turned(shot.velocity, spread * f32::from(part)), ..shot.clone() });
        }
    }
    out.emit(Event::Bounced { pos: shot.pos, bounces: shot.bounces });
    Fate::FliesOn
}

fn end(shot: &Shot, attack: Attack, obstacles: &Obstacles, out: &mut Outbox) -> Fate {
    out.strike(attack, Target::Ground(Area::circle(shot.pos, SPLATTER)), Vec2::ZERO);
    out.emit(Event::ShotEnded { look: shot.missile.look, pos: shot.pos });
    burst(shot, attack.credit, obstacles, out);
    Fate::Ends
}

fn burst(shot: &Shot, credit: Credit, obstacles: &Obstacles, out: &mut Outbox) {
    let Some(burst) = shot.missile.burst else { return };
    let attack = Attack::new(burst.payload, HitKind::Burst, credit);
    // Centred a little behind the shot, so that the enemy that it met is thrown onwards.
    let behind = shot.pos - shot.direction() * shot.missile.radius;
    let centre = if obstacles.stage.terrain.sees(shot.pos, behind) { behind } else { shot.pos };
    let area = Area { direction: shot.direction(), ..Area::circle(centre, burst.radius) };
    match shot.missile.contact {
        // What glances off breakables cannot break them by bursting either.
        Contact::Glance(_) => {
            out.strike_all(attack, reach::enemies_in(area, obstacles.stage, obstacles.crowd))
        }
        Contact::Stop | Contact::Pierce => reach::sweep(attack, area, obstacles.stage, obstacles.crowd, out),
    }
    out.emit(Event::Burst { look: Some(shot.missile.look), pos: centre, radius: burst.radius });
}
