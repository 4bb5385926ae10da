//! The Oni Trial's numbers: lives, Riichi, how the hero moves, and who is fought. Times are whole ticks.

use serde::Serialize;
use strum::{EnumIter, EnumString, IntoEnumIterator};

use super::SECOND;
use super::oni::OniKind;
use super::yaku::{Charge, Points};

pub(crate) const LIVES: u32 = 3;
pub(crate) const EXTRA_LIVES_AT: [Points; 3] = [Points(50_000), Points(150_000), Points(300_000)];
/// The points for each life that is left at the end of a full trial.
pub(crate) const LIFE_BONUS: Points = Points(50_000);
pub(crate) const SCORES_KEPT: usize = 10;

pub(crate) const RIICHI_COST: Points = Points(5_000);
pub(crate) const RIICHI_TICKS: u32 = 8 * SECOND;
pub(crate) const RIICHI_RETURNS_AFTER: Points = Points(42_000);
pub(crate) const SHIELD_RETURNS_AFTER: Points = Points(20_000);

pub(crate) const HERO_WIDTH: f32 = 12.0;
pub(crate) const HERO_HEIGHT: f32 = 32.0;
pub const WALK_SPEED: f32 = 2.3;
/// How fast the hero walks while he charges, in pixels a tick.
pub(crate) const CREEP_SPEED: f32 = 0.8;
pub(crate) const JUMP_SPEED: f32 = 8.4;
pub(crate) const GRAVITY: f32 = 0.35;
pub(crate) const FAST_FALL_SPEED: f32 = 11.0;
/// How fast the hero sinks while he charges in the air, in pixels a tick.
pub(crate) const DRIFT_SPEED: f32 = 0.45;

pub const DASH_SPEED: f32 = 5.6;
pub const DASH_TICKS: u32 = 14;
pub(crate) const DASH_RECOVERY: u32 = 12;
/// The longest wait between the two presses of a dash or a fast fall.
pub const DOUBLE_TAP_TICKS: u32 = 14;

/// A charge held this long goes off by itself.
pub const OVERHELD_TICKS: u32 = 56;
pub(crate) const OVERHELD_LEVEL: Charge = Charge::Two;
/// The pixels from the hero's middle to the tip of his blade.
pub const BLADE_REACH: f32 = 60.0;
/// How far the blade sweeps above his feet, and below them.
pub(crate) const BLADE_ABOVE: f32 = 44.0;
pub(crate) const BLADE_BELOW: f32 = 8.0;
pub const STRIKE_TICKS: u32 = 4;
pub(crate) const STRIKE_RECOVERY: u32 = 20;

/// How long a wound leaves him unable to act, and how long it leaves him safe from another.
pub(crate) const REEL_TICKS: u32 = 26;
pub(crate) const MERCY_TICKS: u32 = 110;

impl Charge {
    /// How many ticks of holding reach it.
    pub const fn ticks(self) -> u32 {
        match self {
            Self::Zero => 0,
            Self::One => 6,
            Self::Two => 24,
            Self::Three => 44,
        }
    }

    pub(crate) fn after(ticks: u32) -> Self {
        [Self::Three, Self::Two, Self::One]
            .into_iter()
            .find(|level| ticks >= level.ticks())
            .unwrap_or(Self::Zero)
    }
}

/// What a full trial's final score is called.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter)]
pub enum Grade {
    Novice,
    Swordsman,
    OniHunter,
    Master,
    MoonCutter,
}

impl Grade {
    /// The least score that earns it.
    pub const fn score(self) -> Points {
        Points(match self {
            Self::Novice => 0,
            Self::Swordsman => 100_000,
            Self::OniHunter => 400_000,
            Self::Master => 800_000,
            Self::MoonCutter => 1_200_000,
        })
    }

    pub fn of(score: Points) -> Self {
        Self::iter().rfind(|grade| grade.score() <= score).unwrap_or(Self::Novice)
    }

    pub fn next(self) -> Option<Self> {
        Self::iter().nth(self as usize + 1)
    }
}

/// The whole trial, or one of the short ones that a map can name for a shrine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, Serialize)]
#[strum(ascii_case_insensitive)]
pub enum Course {
    #[strum(disabled)]
    Full,
    Club,
    Spear,
    Storm,
}

impl Course {
    /// Its oni, who are fought in turn.
    pub const fn oni(self) -> &'static [OniKind] {
        use OniKind::*;
        match self {
            Self::Full => &[Aka, Ao, Kaze, Rai, Onimaru],
            Self::Club => &[Aka],
            Self::Spear => &[Ao],
            Self::Storm => &[Kaze, Rai],
        }
    }

    /// The score that a win takes, besides felling them all.
    pub(crate) const fn target(self) -> Points {
        match self {
            Self::Full | Self::Club => Points::ZERO,
            Self::Spear => Points(10_000),
            Self::Storm => Points(50_000),
        }
    }
}
