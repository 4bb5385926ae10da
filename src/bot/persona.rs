//! The bots, and the one table that says how each falls short of perfect play.
//!
//! The game is tuned against these numbers, so they are never tuned against the game: a change to any of them
//! makes every earlier figure from `playtest` incomparable.

use serde::Serialize;
use strum::{Display, EnumString, VariantNames};

use crate::rules::SECOND;

/// For how many ticks a bot keeps to its decision to dodge or not, and to its error in judging distances.
pub const DODGE_SPAN: u32 = SECOND;
/// For how many ticks it keeps to its decision to use the obvious answers or not.
pub const ANSWER_SPAN: u32 = 3 * SECOND;
/// How many deaths in one lock box it can learn from.
pub const MOST_LESSONS: u8 = 5;

/// The kind of player that a bot is a model of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantNames, Serialize)]
#[strum(serialize_all = "snake_case")]
#[serde(rename_all = "snake_case")]
pub enum Persona {
    #[default]
    Expert,
    Casual,
    Novice,
    Masher,
    /// A masher that never takes a step.
    Statue,
}

/// What holds a person back.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// The ticks between something happening on the screen and the bot seeing it.
    pub reaction_ticks: u32,
    /// The largest share by which it takes a distance to be longer or shorter than it is.
    pub distance_error: f32,
    /// The fewest ticks from one tap of attack, or of the spell bar, to the next.
    pub tap_ticks: u32,
    /// The share of a fight in which it steps out of harm's way.
    pub dodge_rate: f32,
    /// The share of the time in which it uses the obvious answers: see `Attention::answers`.
    pub answer_rate: f32,
    /// What each death in a lock box adds to both rates there.
    pub lesson: f32,
}

const CASUAL: Limits = Limits {
    reaction_ticks: ticks_in(250),
    distance_error: 0.1,
    tap_ticks: SECOND / 5,
    dodge_rate: 0.7,
    answer_rate: 0.5,
    lesson: 0.0,
};

const NOVICE: Limits = Limits {
    reaction_ticks: ticks_in(400),
    distance_error: 0.2,
    tap_ticks: SECOND / 4,
    dodge_rate: 0.2,
    answer_rate: 0.15,
    lesson: 0.1,
};

const MASHER: Limits = Limits {
    reaction_ticks: ticks_in(250),
    distance_error: 0.1,
    tap_ticks: SECOND / 6,
    dodge_rate: 0.0,
    answer_rate: 0.0,
    lesson: 0.0,
};

impl Persona {
    /// The expert has no limits.
    pub(super) fn limits(self) -> Option<Limits> {
        match self {
            Self::Expert => None,
            Self::Casual => Some(CASUAL),
            Self::Novice => Some(NOVICE),
            Self::Masher | Self::Statue => Some(MASHER),
        }
    }
}

const fn ticks_in(milliseconds: u32) -> u32 {
    milliseconds * SECOND / 1000
}
