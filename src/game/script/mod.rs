//! Everything the game says, read from the text files in `levels/text/`.

mod direction;
mod grammar;
mod parse;
mod words;

use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

use serde::Serialize;
use strum::EnumString;

pub use direction::{Direction, Emote, Facing, Figure, HERO_LABEL, Pose, Spot};
pub use words::{Mark, PROMPT_COLUMNS, Prompt, TextBox, Words};

use crate::problem::Severity;

/// All texts, by id.
#[derive(Clone, Debug, Default)]
pub struct Script {
    texts: BTreeMap<String, Arc<Text>>,
}

impl Script {
    /// Adds the texts of one file and reports all that is wrong with it. Faulty lines are left out.
    pub fn add(&mut self, file: &str, source: &str) -> Vec<Problem> {
        let (texts, mut problems) = parse::file(file, source);
        for text in texts {
            if let Some(first) = self.texts.get(&text.id) {
                let message = format!("`{}` is already defined at {}", text.id, first.place);
                problems.push(Problem::error(text.place, message));
            } else {
                self.texts.insert(text.id.clone(), Arc::new(text));
            }
        }
        problems.sort_by_key(|problem| problem.place.line);
        problems
    }

    /// The text of that id, in any letter case.
    pub fn get(&self, id: &str) -> Option<&Arc<Text>> {
        self.texts.get(&id.to_ascii_lowercase())
    }

    pub(crate) fn texts(&self) -> impl Iterator<Item = &Text> {
        self.texts.values().map(Arc::as_ref)
    }

    /// Every picture that a stage direction names, and the text that names it.
    pub(crate) fn pictures(&self) -> impl Iterator<Item = (String, &Text)> {
        self.directions().flat_map(|(direction, text)| direction.pictures().map(move |name| (name, text)))
    }

    /// Every tune that a stage direction names, and the text that names it.
    pub(crate) fn tunes(&self) -> impl Iterator<Item = (&str, &Text)> {
        self.directions().filter_map(|(direction, text)| match direction {
            Direction::Music(Some(tune)) => Some((tune.as_str(), text)),
            _ => None,
        })
    }

    /// Every sound effect that a stage direction names, and the text that names it.
    pub(crate) fn effects(&self) -> impl Iterator<Item = (&str, &Text)> {
        self.directions().filter_map(|(direction, text)| match direction {
            Direction::Sound(effect) => Some((effect.as_str(), text)),
            _ => None,
        })
    }

    fn directions(&self) -> impl Iterator<Item = (&Direction, &Text)> {
        self.texts().flat_map(|text| {
            text.beats.iter().filter_map(move |beat| match beat {
                Beat::Direct(direction) => Some((direction, text)),
                Beat::Say(_) => None,
            })
        })
    }
}

/// One `[kind id]` section.
#[derive(Clone, Debug, Serialize)]
pub struct Text {
    pub id: String,
    pub kind: Kind,
    /// The heading of a tutorial or a note.
    pub title: Option<String>,
    pub beats: Vec<Beat>,
    /// Left out of the game's hash, which a moved paragraph should not change.
    #[serde(skip)]
    pub place: Place,
}

impl Text {
    pub fn page(&self, beat: usize) -> Option<&Page> {
        match self.beats.get(beat)? {
            Beat::Say(page) => Some(page),
            Beat::Direct(_) => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, Serialize)]
#[strum(ascii_case_insensitive)]
pub enum Kind {
    Dialogue,
    Tutorial,
    Note,
    Plot,
    Credits,
}

impl Kind {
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
    Say(Page),
    Direct(Direction),
}

/// As much of a speech as fits its box.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Page {
    pub speaker: Option<String>,
    pub words: Words,
}

impl Page {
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
    fn error(place: Place, message: String) -> Self {
        Self { place, message, severity: Severity::Error }
    }

    fn warning(place: Place, message: String) -> Self {
        Self { place, message, severity: Severity::Warning }
    }
}
