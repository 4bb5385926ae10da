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
    /// Looks like a tutorial, but time runs.
    Tip,
    Note,
    /// One short line in a fight.
    Bark,
    Plot,
    Credits,
}

impl TextKind {
    /// Whether such a text teaches, in one box that is shown whole.
    pub(crate) fn is_lesson(self) -> bool {
        matches!(self, Self::Tutorial | Self::Tip)
    }

    /// Whether such a text is shown over play, and only while there is no fight.
    pub(crate) fn waits_for_rest(self) -> bool {
        self.is_lesson() || matches!(self, Self::Dialogue | Self::Note)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub enum Beat {
    Say(Speech),
    Direct(Direction),
}

/// What one press of confirm ends, however many boxes its words fill. A lesson is one speech, and so are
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
