//! The trial's five oni and their moves. Times are whole ticks.

use std::ops::Range;

use serde::Serialize;
use strum::{Display, EnumIter};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumIter, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum OniKind {
    Aka,
    Ao,
    Kaze,
    Rai,
    Onimaru,
}

pub struct OniRule {
    pub health: u32,
    pub width: f32,
    pub height: f32,
    pub walk_speed: f32,
    /// How long he takes to face the other way.
    pub turn: u32,
    /// How long he stands after an attack.
    pub rest: u32,
    /// The chances in a hundred that he attacks when he could, and that he jumps when he would walk.
    pub temper: u32,
    pub spring: u32,
    pub moves: &'static [OniMove],
}

impl OniKind {
    #[rustfmt::skip]
    pub const fn rule(self) -> &'static OniRule {
        use OniMove::*;
        match self {
            Self::Aka => &OniRule {
                health: 8, width: 36.0, height: 66.0, walk_speed: 0.8,
                turn: 34, rest: 30, temper: 55, spring: 15, moves: &[Smash, Stomp],
            },
            Self::Ao => &OniRule {
                health: 8, width: 28.0, height: 72.0, walk_speed: 1.1,
                turn: 26, rest: 22, temper: 65, spring: 20, moves: &[Lunge, Skewer],
            },
            Self::Kaze => &OniRule {
                health: 10, width: 28.0, height: 50.0, walk_speed: 1.7,
                turn: 16, rest: 20, temper: 60, spring: 45, moves: &[Pounce, Whirl],
            },
            Self::Rai => &OniRule {
                health: 10, width: 40.0, height: 64.0, walk_speed: 0.7,
                turn: 24, rest: 18, temper: 70, spring: 40, moves: &[Thunder, Drumroll],
            },
            Self::Onimaru => &OniRule {
                health: 16, width: 32.0, height: 74.0, walk_speed: 1.3,
                turn: 16, rest: 12, temper: 75, spring: 25, moves: &[Draw, Crescent, Plunge],
            },
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum OniMove {
    Smash,
    Stomp,
    Lunge,
    Skewer,
    Pounce,
    Whirl,
    Thunder,
    Drumroll,
    Draw,
    Crescent,
    Plunge,
}

/// How a move reaches the hero. The mark is where he stood as it was announced.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Approach {
    Standing,
    /// The oni runs forwards, at this many pixels a tick.
    Rush(f32),
    /// The oni leaps through the air to the mark.
    Leap,
    /// The oni stands, and the harm falls on the mark.
    Summons,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum OniMissile {
    /// A wave runs each way along the floor.
    Wave,
    /// Three orbs fan out toward the hero.
    Orb,
    /// One crescent flies straight ahead.
    Crescent,
}

pub struct MoveRule {
    /// How long it is announced, how long it harms, and how long he is open afterwards.
    pub tell: u32,
    pub active: u32,
    pub recovery: u32,
    /// The distances from the hero at which he picks it.
    pub range: Range<f32>,
    pub approach: Approach,
    /// What it harms: this far ahead of his middle, from his feet up to `height`.
    pub ahead: Range<f32>,
    pub height: f32,
    pub missile: Option<OniMissile>,
}

impl OniMove {
    #[rustfmt::skip]
    pub const fn rule(self) -> &'static MoveRule {
        use Approach::*;
        match self {
            Self::Smash => &MoveRule {
                tell: 48, active: 8, recovery: 52, range: 0.0..100.0,
                approach: Standing, ahead: -4.0..76.0, height: 96.0, missile: None,
            },
            Self::Stomp => &MoveRule {
                tell: 48, active: 6, recovery: 44, range: 110.0..330.0,
                approach: Standing, ahead: -34.0..34.0, height: 22.0, missile: Some(OniMissile::Wave),
            },
            Self::Lunge => &MoveRule {
                tell: 42, active: 22, recovery: 48, range: 75.0..230.0,
                approach: Rush(7.0), ahead: 0.0..68.0, height: 44.0, missile: None,
            },
            Self::Skewer => &MoveRule {
                tell: 38, active: 12, recovery: 44, range: 0.0..75.0,
                approach: Standing, ahead: -10.0..62.0, height: 128.0, missile: None,
            },
            Self::Pounce => &MoveRule {
                tell: 32, active: 40, recovery: 46, range: 85.0..300.0,
                approach: Leap, ahead: -22.0..22.0, height: 44.0, missile: None,
            },
            Self::Whirl => &MoveRule {
                tell: 34, active: 42, recovery: 50, range: 0.0..110.0,
                approach: Rush(2.0), ahead: -40.0..40.0, height: 50.0, missile: None,
            },
            Self::Thunder => &MoveRule {
                tell: 56, active: 12, recovery: 40, range: 0.0..260.0,
                approach: Summons, ahead: -16.0..16.0, height: 300.0, missile: None,
            },
            Self::Drumroll => &MoveRule {
                tell: 40, active: 10, recovery: 50, range: 100.0..640.0,
                approach: Standing, ahead: 0.0..36.0, height: 60.0, missile: Some(OniMissile::Orb),
            },
            Self::Draw => &MoveRule {
                tell: 38, active: 15, recovery: 46, range: 70.0..240.0,
                approach: Rush(13.0), ahead: -8.0..52.0, height: 54.0, missile: None,
            },
            Self::Crescent => &MoveRule {
                tell: 36, active: 8, recovery: 40, range: 0.0..130.0,
                approach: Standing, ahead: -6.0..64.0, height: 104.0, missile: Some(OniMissile::Crescent),
            },
            Self::Plunge => &MoveRule {
                tell: 32, active: 44, recovery: 44, range: 130.0..420.0,
                approach: Leap, ahead: -22.0..26.0, height: 56.0, missile: Some(OniMissile::Wave),
            },
        }
    }
}
