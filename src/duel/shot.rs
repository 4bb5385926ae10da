//! What an oni sends across the floor.

use glam::Vec2;
use serde::Serialize;

use super::{Body, FLOOR, WALLS};
use crate::level::Rect;
use crate::rules::oni::OniMissile;
use crate::rules::trial::HERO_HEIGHT;

const WAVE_SPEED: f32 = 3.2;
const ORB_SPEED: f32 = 2.5;
/// The angle between one orb of a fan and the next, in radians.
const ORB_SPREAD: f32 = 0.42;
const CRESCENT_SPEED: f32 = 4.4;
/// Where a shot starts, from the feet of an oni who faces right.
const HAND: Vec2 = Vec2::new(26.0, -38.0);
/// How far past the walls a shot flies before it is forgotten.
const OUT_OF_PLAY: f32 = 60.0;

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Shot {
    pub missile: OniMissile,
    pub pos: Vec2,
    pub velocity: Vec2,
}

impl Shot {
    /// `mark` is the feet of the hero that it is aimed at.
    pub(super) fn volley(missile: OniMissile, oni: &Body, mark: Vec2) -> Vec<Self> {
        let hand = oni.feet + HAND * Vec2::new(oni.facing.sign(), 1.0);
        let (pos, velocities) = match missile {
            OniMissile::Wave => (
                Vec2::new(oni.feet.x, FLOOR - half_size(missile).y),
                vec![Vec2::X * WAVE_SPEED, Vec2::NEG_X * WAVE_SPEED],
            ),
            OniMissile::Orb => {
                let aim = (mark - Vec2::Y * HERO_HEIGHT / 2.0 - hand).normalize_or(Vec2::X) * ORB_SPEED;
                (hand, [-ORB_SPREAD, 0.0, ORB_SPREAD].map(|turn| aim.rotate_angle(turn)).into())
            }
            OniMissile::Crescent => (hand, vec![Vec2::X * oni.facing.sign() * CRESCENT_SPEED]),
        };
        velocities.into_iter().map(|velocity| Self { missile, pos, velocity }).collect()
    }

    /// Moves it on a tick, and says whether it is still in play.
    pub(super) fn fly(&mut self) -> bool {
        self.pos += self.velocity;
        (WALLS.start - OUT_OF_PLAY..WALLS.end + OUT_OF_PLAY).contains(&self.pos.x)
            && (0.0..FLOOR).contains(&self.pos.y)
    }

    pub fn rect(&self) -> Rect {
        Rect { min: self.pos - half_size(self.missile), max: self.pos + half_size(self.missile) }
    }
}

fn half_size(missile: OniMissile) -> Vec2 {
    match missile {
        OniMissile::Wave => Vec2::new(7.0, 9.0),
        OniMissile::Orb => Vec2::splat(4.0),
        OniMissile::Crescent => Vec2::new(6.0, 18.0),
    }
}
