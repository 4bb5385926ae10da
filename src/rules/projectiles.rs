//! What the bosses fire, and how each kind flies.

use serde::Serialize;
use strum::{Display, EnumIter};

use super::{Degrees, Ticks};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display, EnumIter, Serialize)]
#[strum(serialize_all = "snake_case")]
pub enum Projectile {
    // The Big Charger's.
    Shard,
    Boulder,
    // The Kiln's.
    Ember,
    Flake,
    Clinker,
    Hail,
    // The Moth Queen's.
    Scale,
    Eyespot,
    // The Redactor's.
    Dash,
    FullStop,
    Asterisk,
    Comma,
}

/// How a projectile's heading changes in flight.
#[derive(Clone, Copy, Debug)]
pub enum Steering {
    Straight,
    /// It turns this far in each tick, until it is this old.
    Curls(Degrees, Ticks),
    /// It turns up to this far toward the nearest hero in each tick, until it is this old.
    Follows(Degrees, Ticks),
    /// At this age it sets off afresh toward the nearest hero, at this speed.
    Darts(Ticks, f32),
}

/// One projectile's row.
#[derive(Clone, Copy, Debug)]
pub struct Flight {
    /// The radius of its hit box, in pixels.
    pub radius: f32,
    /// Its first speed and its last, in pixels a tick.
    pub speed: [f32; 2],
    /// How long it takes to go from the one speed to the other.
    pub ramp: Ticks,
    pub steering: Steering,
    pub life: Ticks,
    /// What it breaks into, and how many, when its life ends or it meets a wall.
    pub splits: Option<(Projectile, u8)>,
}

impl Flight {
    /// The highest speed that it has.
    pub(crate) fn top_speed(&self) -> f32 {
        self.speed[0].max(self.speed[1])
    }

    pub(crate) fn speed_at(&self, age: Ticks) -> f32 {
        match self.steering {
            Steering::Darts(time, speed) if age >= time => speed,
            _ => self.speed[0] + (self.speed[1] - self.speed[0]) * (age / self.ramp).min(1.0),
        }
    }
}

/// What a row has where it says nothing else.
const SMALL: Flight = Flight {
    radius: 3.0,
    speed: [1.5, 1.5],
    ramp: Ticks::secs(1.0),
    steering: Steering::Straight,
    life: Ticks::secs(7.0),
    splits: None,
};
/// A large shot that loses its way, and then bursts.
const SHELL: Flight = Flight { radius: 7.0, speed: [3.2, 0.4], life: Ticks::secs(1.3), ..SMALL };

impl Projectile {
    pub fn flight(self) -> Flight {
        let curls = |turn, seconds| Steering::Curls(Degrees(turn), Ticks::secs(seconds));
        match self {
            Self::Shard => Flight { speed: [3.0, 1.3], ramp: Ticks::secs(0.5), ..SMALL },
            Self::Boulder => {
                Flight { speed: [2.2, 2.2], life: Ticks::secs(2.0), splits: Some((Self::Shard, 7)), ..SHELL }
            }
            Self::Ember => Flight { speed: [0.9, 3.0], ramp: Ticks::secs(1.2), ..SMALL },
            Self::Flake => Flight { speed: [1.3, 1.3], steering: curls(0.6, 2.0), ..SMALL },
            Self::Clinker => Flight { splits: Some((Self::Ember, 9)), ..SHELL },
            Self::Hail => Flight { splits: Some((Self::Flake, 9)), ..SHELL },
            Self::Scale => Flight { speed: [1.9, 1.4], steering: curls(0.9, 1.4), ..SMALL },
            Self::Eyespot => Flight {
                radius: 6.0,
                speed: [0.7, 1.4],
                steering: Steering::Follows(Degrees(1.5), Ticks::secs(3.5)),
                life: Ticks::secs(6.0),
                ..SMALL
            },
            Self::Dash => Flight { speed: [0.3, 1.7], ramp: Ticks::secs(0.8), ..SMALL },
            Self::FullStop => Flight {
                radius: 4.0,
                speed: [3.0, 0.05],
                ramp: Ticks::secs(0.7),
                steering: Steering::Darts(Ticks::secs(1.3), 2.6),
                ..SMALL
            },
            Self::Asterisk => Flight { splits: Some((Self::Comma, 8)), ..SHELL },
            Self::Comma => Flight { speed: [1.2, 1.9], steering: curls(1.6, 0.9), ..SMALL },
        }
    }
}
