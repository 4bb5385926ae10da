//! One text as the game knows it: its speeches and stage directions in order, without a word of them.

use serde::Serialize;
use strum::EnumString;

use super::Direction;

/// One `[kind id]` section of a text file.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Text {
    pub id: String,
    pub kind: TextKind,
    pub beats: Vec<Beat>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, Serialize)]
#[strum(ascii_case_insensitive)]
pub enum TextKind {
    Dialogue,
    Tutorial,
    Note,
    Plot,
    Credits,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub enum Beat {
    Say(Speech),
    Direct(Direction),
}

/// What one press of confirm ends, however many boxes its words fill. A tutorial is one speech, and so are
/// the credits.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Speech {
    /// Which of its text's speeches it is, counted from 0.
    pub number: usize,
    /// The speaker's id, such as `moth-queen`. It changes nothing in play, so the hash leaves it out.
    #[serde(skip)]
    pub speaker: Option<String>,
    /// The ticks after which the speech ends by itself, if its text states them.
    pub ticks: Option<u32>,
}
