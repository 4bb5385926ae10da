//! The five powers, which players know as glyphs: what each costs, and its values at each rank.

use enum_map::Enum;
use serde::Serialize;
use strum::{Display, EnumIter};

use super::attack::{Burst, Look, Missile, Payload};
use super::{Energy, Percent, Rank, Ticks};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum, Display, EnumIter, Serialize)]
#[strum(serialize_all = "snake_case")]
#[serde(rename_all = "snake_case")]
pub enum Power {
    Quick,
    Reflect,
    Flay,
    /// Time Distortion.
    Time,
    Comet,
}

impl Power {
    /// The L that firing it takes before any discount.
    pub(super) fn full_cost(self) -> Energy {
        Energy(match self {
            Self::Quick | Self::Reflect => 30.0,
            Self::Flay | Self::Time => 50.0,
            Self::Comet => 40.0,
        })
    }

    /// How long it stays active. It cannot be fired again meanwhile.
    pub fn time(self, rank: Rank) -> Ticks {
        match self {
            Self::Quick => QUICK_TIME,
            Self::Reflect => reflect(rank).time,
            Self::Flay => flay(rank).time,
            Self::Time => distortion(rank).time,
            Self::Comet => Ticks::secs(0.5),
        }
    }
}

fn by_rank<T: Copy>(rank: Rank, values: [T; 3]) -> T {
    values[usize::from(rank.0.clamp(1, 3)) - 1]
}

const QUICK_TIME: Ticks = Ticks::secs(8.0);
/// The pace of enemies and bullets during Quick.
pub const QUICK_PACE: Percent = Percent(85);
/// How long the hero must keep moving to reach full momentum.
pub(crate) const MOMENTUM_TIME: Ticks = Ticks(40.0);
/// The share of full momentum below which running into an enemy does nothing.
pub(crate) const LEAST_MOMENTUM: f32 = 0.2;
/// What full momentum does to an enemy.
pub(crate) const RAM: Payload = Payload::damage(50.0).force(6.0).heavy();

pub struct Quick {
    pub speed: Percent,
    /// Each bullet's chance to miss.
    pub evasion: Percent,
}

pub fn quick(rank: Rank) -> Quick {
    Quick { speed: Percent(by_rank(rank, [130, 150, 170])), evasion: Percent(by_rank(rank, [25, 40, 55])) }
}

pub(crate) const REFLECT_RADIUS: f32 = 16.0;

pub struct Reflect {
    pub time: Ticks,
    pub count: u8,
}

pub fn reflect(rank: Rank) -> Reflect {
    Reflect { time: Ticks::secs(by_rank(rank, [6.0, 9.0, 12.0])), count: by_rank(rank, [6, 12, 20]) }
}

pub struct Flay {
    pub time: Ticks,
    pub shots_a_tick: u8,
    pub shot: Missile,
}

pub fn flay(rank: Rank) -> Flay {
    let payload = Payload::damage(by_rank(rank, [5.0, 6.0, 7.0]));
    Flay {
        time: Ticks::secs(by_rank(rank, [1.5, 1.75, 2.0])),
        shots_a_tick: by_rank(rank, [2, 3, 4]),
        shot: Missile {
            life: Ticks(36.0),
            ..Missile::new(Look::Flay(rank), by_rank(rank, [6.5, 7.5, 8.5]), payload)
        },
    }
}

pub struct Distortion {
    pub time: Ticks,
    /// The pace of everything but the hero.
    pub pace: Percent,
}

pub fn distortion(rank: Rank) -> Distortion {
    Distortion {
        time: Ticks::secs(by_rank(rank, [4.0, 6.0, 8.0])),
        pace: Percent(by_rank(rank, [50, 35, 20])),
    }
}

pub fn comet(rank: Rank) -> Missile {
    let area = Payload::damage(by_rank(rank, [60.0, 90.0, 120.0])).force(9.0).heavy();
    let direct = Payload::damage(by_rank(rank, [100.0, 160.0, 220.0]));
    Missile {
        radius: 7.0,
        life: Ticks::secs(1.6),
        burst: Some(Burst { radius: 56.0, payload: area }),
        ..Missile::new(Look::Comet(rank), by_rank(rank, [4.0, 5.0, 6.0]), direct)
    }
}
