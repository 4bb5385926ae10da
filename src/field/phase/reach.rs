//! Who and what an attack that covers an area can reach.

use glam::Vec2;

use crate::field::hit::Attack;
use crate::field::outbox::Outbox;
use crate::field::shape::heading;
use crate::field::{Area, Crowd, Stage, Target};
use crate::level::Rect;

/// The enemies in an area that can be seen from its centre, each with the way it would be thrown.
pub fn enemies_in<'a>(
    area: Area,
    stage: &'a Stage,
    crowd: &'a Crowd,
) -> impl Iterator<Item = (Target, Vec2)> + 'a {
    crowd
        .near(area.bounds())
        .filter(move |(_, enemy)| enemy.is_tangible() && area.touches(enemy.pos, enemy.radius()))
        .filter(move |(_, enemy)| enemy.is_in_sight_from(area.centre, &stage.terrain))
        .map(move |(id, enemy)| (Target::Enemy(id), (enemy.pos - area.centre).normalize_or(area.direction)))
}

/// The breakables and mechanisms in an area.
pub fn things_in(area: Area, stage: &Stage) -> impl Iterator<Item = (Target, Vec2)> + '_ {
    let reached = move |rect: Rect| {
        let nearest = rect.nearest(area.centre);
        let straight_ahead = rect.nearest(area.centre + area.direction * nearest.distance(area.centre));
        [nearest, straight_ahead, rect.centre()]
            .into_iter()
            .any(|point| area.touches(point, 2.0) && stage.terrain.sees_thing(area.centre, point, rect))
    };
    stage
        .strikable()
        .filter(move |(_, thing)| reached(thing.rect))
        .map(move |(id, thing)| (Target::Thing(id), heading(area.centre, thing.pos())))
}

/// Strikes the enemies, the things and the ground in an area.
pub fn sweep(attack: Attack, area: Area, stage: &Stage, crowd: &Crowd, out: &mut Outbox) {
    out.strike_all(attack, enemies_in(area, stage, crowd).chain(things_in(area, stage)));
    out.strike(attack, Target::Ground(area), area.direction);
}
