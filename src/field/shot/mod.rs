//! Things in flight: the heroes' missiles and the enemies' bullets.

mod bullet;
mod missile;

use glam::Vec2;
use serde::Serialize;

use super::hit::Credit;
use super::outbox::Outbox;
use super::{Crowd, Decoy, EnemyId, Hero, Party, Stage};
use crate::rules::Ticks;
use crate::rules::attack::Missile;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub enum Side {
    Hero(Credit),
    /// An enemy's, with who fired it.
    Foe(EnemyId),
}

#[derive(Clone, Debug, Serialize)]
pub struct Shot {
    pub missile: Missile,
    pub side: Side,
    pub pos: Vec2,
    pub velocity: Vec2,
    pub age: Ticks,
    /// How many times it has glanced off something.
    pub bounces: u8,
    /// A bullet that Quick has made miss.
    pub evaded: bool,
    /// The enemies that it has hit and may not hit again.
    struck: Vec<EnemyId>,
}

impl Shot {
    pub fn new(missile: Missile, pos: Vec2, direction: Vec2, side: Side) -> Self {
        let velocity = direction * missile.speed;
        Self { missile, side, pos, velocity, age: Ticks::ZERO, bounces: 0, evaded: false, struck: Vec::new() }
    }

    pub fn is_hostile(&self) -> bool {
        matches!(self.side, Side::Foe(_))
    }

    pub fn direction(&self) -> Vec2 {
        self.velocity.normalize_or(Vec2::Y)
    }
}

#[derive(PartialEq, Eq)]
enum Fate {
    FliesOn,
    Ends,
}

/// All that a shot can meet.
pub struct Range<'a> {
    pub stage: &'a Stage,
    pub crowd: &'a Crowd,
    pub party: &'a mut Party,
    pub decoys: &'a [Decoy],
}

/// Moves every shot. Bullets keep the world's time; the heroes' missiles keep theirs.
pub fn run(shots: &mut Vec<Shot>, mut range: Range, elapsed: Ticks, out: &mut Outbox) {
    shots.append(&mut out.shots);
    let defences: Vec<f32> = range.party.heroes.iter().map(Hero::defended_radius).collect();
    shots.retain_mut(|shot| {
        Fate::FliesOn
            == match shot.side {
                Side::Hero(credit) => missile::fly(shot, credit, &mut range, out),
                Side::Foe(firer) => bullet::fly(shot, firer, &mut range, &defences, elapsed, out),
            }
    });
}
