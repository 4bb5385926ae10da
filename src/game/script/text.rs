//! One text, and what can be wrong with it.

use std::fmt;

use serde::Serialize;
use strum::EnumString;

use super::{Direction, TextBox, Words};
use crate::problem::Severity;

/// One `[kind id]` section.
#[derive(Clone, Debug, Serialize)]
pub struct Text {
    pub id: String,
    pub kind: TextKind,
    /// The heading of a tutorial or a note.
    pub title: Option<String>,
    pub beats: Vec<Beat>,
    /// Left out of the game's hash, which a moved paragraph should not change.
    #[serde(skip)]
    pub place: Place,
}

impl Text {
    pub fn page(&self, beat: usize) -> Option<&Speech> {
        match self.beats.get(beat)? {
            Beat::Say(page) => Some(page),
            Beat::Direct(_) => None,
        }
    }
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

impl TextKind {
    /// The room that words of this kind have on screen.
    pub(crate) const fn text_box(self) -> TextBox {
        match self {
            Self::Dialogue | Self::Plot => TextBox { columns: 50, rows: 3 },
            Self::Note => TextBox { columns: 46, rows: 3 },
            Self::Tutorial => TextBox { columns: 54, rows: 9 },
            Self::Credits => TextBox { columns: 60, rows: 1 },
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub enum Beat {
    Say(Speech),
    Direct(Direction),
}

/// As much of a speech as fits its box.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Speech {
    pub speaker: Option<String>,
    pub words: Words,
}

impl Speech {
    /// The name of the speaker's picture. A speaker need not have one.
    pub(crate) fn portrait(&self) -> Option<String> {
        let speaker = self.speaker.as_ref()?;
        Some(format!("portrait-{}", speaker.to_ascii_lowercase().replace(' ', "-")))
    }
}

/// A line of a file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Place {
    pub file: String,
    pub line: usize,
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.file, self.line)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{place}: {message}")]
pub struct Problem {
    pub place: Place,
    pub message: String,
    /// An error loses a line; a warning only shows it less well than it was meant.
    pub severity: Severity,
}

impl Problem {
    pub(super) fn error(place: Place, message: String) -> Self {
        Self { place, message, severity: Severity::Error }
    }

    pub(super) fn warning(place: Place, message: String) -> Self {
        Self { place, message, severity: Severity::Warning }
    }
}
