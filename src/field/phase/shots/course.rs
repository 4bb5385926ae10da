//! A boss's projectile speeds up, slows, turns and splits as its row says.

use crate::field::outbox::Outbox;
use crate::field::shape::heading;
use crate::field::shot::Spin;
use crate::field::{Event, Heroes, Shot, turned};
use crate::rules::projectiles::Steering;
use crate::rules::{Degrees, Ticks};

/// Sets a shot's velocity for a tick in which `elapsed` passes.
pub fn steer(shot: &mut Shot, heroes: &Heroes, elapsed: Ticks) {
    let Some((projectile, spin)) = shot.course else { return };
    let (flight, ahead, age) = (projectile.flight(), shot.direction(), shot.age + elapsed);
    let to_hero = || heading(shot.pos, heroes.nearest(shot.pos).pos);
    let direction = match flight.steering {
        Steering::Curls(turn, until) if age < until => {
            turned(ahead, turn * if spin == Spin::Clockwise { elapsed.0 } else { -elapsed.0 })
        }
        Steering::Follows(turn, until) if age < until => {
            ahead.rotate_towards(to_hero(), (turn * elapsed.0).radians())
        }
        Steering::Darts(time, _) if shot.age < time && age >= time => to_hero(),
        _ => ahead,
    };
    shot.velocity = direction * flight.speed_at(age) * shot.haste;
}

/// Breaks a shot that has ended into its parts, and says whether it had any.
pub fn split(shot: &Shot, out: &mut Outbox) -> bool {
    let Some((projectile, spin)) = shot.course else { return false };
    let Some((part, count)) = projectile.flight().splits else { return false };
    let gap = Degrees::FULL_TURN * (1.0 / f32::from(count));
    out.shots
        .extend((0..count).map(|n| shot.launch(part, spin, turned(shot.direction(), gap * f32::from(n)))));
    out.emit(Event::ShotSplit { projectile, pos: shot.pos });
    true
}
