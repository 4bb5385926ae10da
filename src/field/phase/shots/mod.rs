//! Shots fly, and strike what they meet.

mod bullet;
mod course;
mod missile;
mod obstacles;

use crate::field::outbox::Outbox;
use crate::field::{Hero, Shot, ShotSide};
use crate::rules::Ticks;
use obstacles::Fate;

pub use obstacles::Obstacles;

/// Moves every shot. Bullets keep the world's time; the heroes' missiles keep theirs.
pub fn run(shots: &mut Vec<Shot>, mut obstacles: Obstacles, elapsed: Ticks, out: &mut Outbox) {
    shots.append(&mut out.shots);
    let defences: Vec<f32> = obstacles.party.heroes.iter().map(Hero::defended_radius).collect();
    shots.retain_mut(|shot| {
        Fate::FliesOn
            == match shot.side {
                ShotSide::Hero(credit) => missile::fly(shot, credit, &mut obstacles, out),
                ShotSide::Foe(firer) => bullet::fly(shot, firer, &mut obstacles, &defences, elapsed, out),
            }
    });
}
