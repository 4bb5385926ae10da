//! What a strike in the Oni Trial does, and what it scores.

use std::iter::Sum;
use std::ops::{Add, Mul, Sub};

use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoEnumIterator};

/// Sums stop at the ends of their range, so nothing is ever owed below zero.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Points(pub u32);

impl Points {
    pub const ZERO: Self = Self(0);
}

impl Add for Points {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl Sub for Points {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

impl Mul<u32> for Points {
    type Output = Self;

    fn mul(self, times: u32) -> Self {
        Self(self.0.saturating_mul(times))
    }
}

impl Sum for Points {
    fn sum<I: Iterator<Item = Self>>(points: I) -> Self {
        points.fold(Self::ZERO, Add::add)
    }
}

/// How far a strike has been charged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumIter, Serialize)]
#[serde(into = "u8")]
pub enum Charge {
    Zero,
    One,
    Two,
    Three,
}

impl From<Charge> for u8 {
    fn from(level: Charge) -> Self {
        level as Self
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blow {
    pub damage: u32,
    pub multiplier: u32,
    pub knocks_back: bool,
}

impl Charge {
    pub(crate) const fn blow(self, in_riichi: bool) -> Blow {
        match (self, in_riichi) {
            (Self::Zero, _) => Blow { damage: 0, multiplier: 0, knocks_back: false },
            (Self::One, false) => Blow { damage: 1, multiplier: 1, knocks_back: false },
            (Self::One, true) => Blow { damage: 2, multiplier: 1, knocks_back: false },
            (Self::Two, false) => Blow { damage: 2, multiplier: 32, knocks_back: false },
            (Self::Two, true) => Blow { damage: 2, multiplier: 32, knocks_back: true },
            (Self::Three, false) => Blow { damage: 2, multiplier: 128, knocks_back: true },
            (Self::Three, true) => Blow { damage: 3, multiplier: 256, knocks_back: true },
        }
    }
}

/// A thing that was well done about a hit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumIter, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Yaku {
    Base,
    Air,
    Clean,
    WrongWay,
    Moving,
    Attacking,
    Combo,
    Riichi,
}

/// How things stood as the blade connected.
#[derive(Clone, Copy, Debug, Default)]
pub struct Moment {
    pub hero_airborne: bool,
    /// How far along the blade it met the oni, from 0 at the hilt to 1 at the tip.
    pub along_blade: f32,
    pub oni_faces_away: bool,
    pub oni_moving: bool,
    pub oni_attacking: bool,
    /// Which hit in a row this is; 0 if it does not add to the row.
    pub row: u32,
    pub in_riichi: bool,
}

/// Where the outer third of the blade begins.
pub(crate) const CLEAN_FROM: f32 = 2.0 / 3.0;

impl Yaku {
    /// The points that it is worth. A combo is worth them for each hit of the row.
    pub(crate) const fn worth(self) -> Points {
        Points(match self {
            Self::Base => 20,
            Self::Air | Self::Clean => 50,
            Self::WrongWay | Self::Attacking => 70,
            Self::Moving => 30,
            Self::Combo => 10,
            Self::Riichi => 100,
        })
    }

    fn earned(self, moment: &Moment) -> Option<Points> {
        let (holds, times) = match self {
            Self::Base => (true, 1),
            Self::Air => (moment.hero_airborne, 1),
            Self::Clean => (moment.along_blade >= CLEAN_FROM, 1),
            Self::WrongWay => (moment.oni_faces_away, 1),
            Self::Moving => (moment.oni_moving, 1),
            Self::Attacking => (moment.oni_attacking, 1),
            Self::Combo => (moment.row > 1, moment.row),
            Self::Riichi => (moment.in_riichi, 1),
        };
        holds.then(|| self.worth() * times)
    }
}

/// Every yaku that a hit earns.
pub(crate) fn hand(moment: &Moment) -> impl Iterator<Item = (Yaku, Points)> {
    Yaku::iter().filter_map(|yaku| Some((yaku, yaku.earned(moment)?)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_plain_first_hit_earns_the_base_alone() {
        let plain = Moment { row: 1, along_blade: 0.66, ..Moment::default() };
        assert_eq!(hand(&plain).collect::<Vec<_>>(), [(Yaku::Base, Points(20))]);
    }

    #[test]
    fn every_yaku_can_be_earned_at_once() {
        let all = Moment {
            hero_airborne: true,
            along_blade: 0.67,
            oni_faces_away: true,
            oni_moving: true,
            oni_attacking: true,
            row: 4,
            in_riichi: true,
        };
        assert_eq!(
            hand(&all).map(|(_, points)| points.0).collect::<Vec<_>>(),
            [20, 50, 50, 70, 30, 70, 40, 100]
        );
    }
}
