//! The words of one text.

use super::words::Prose;
use crate::problem::Problem;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct TextWords {
    /// The heading of a tutorial, a tip or a note.
    pub title: Option<String>,
    pub speeches: Vec<SpeechWords>,
    /// The words of each `card` of a plot, in order.
    pub cards: Vec<String>,
    /// The file that holds the text, and the line of its heading.
    pub(super) file: String,
    pub(super) line: usize,
}

impl TextWords {
    /// Whether the two have the same words, wherever they are written.
    pub(super) fn reads_as(&self, other: &Self) -> bool {
        (&self.title, &self.speeches, &self.cards) == (&other.title, &other.speeches, &other.cards)
    }

    /// An error at the text's heading.
    pub(crate) fn error(&self, message: String) -> Problem {
        Problem::error(&self.file, message).at_line(self.line)
    }

    pub(super) fn warning(&self, message: String) -> Problem {
        Problem::warning(&self.file, message).at_line(self.line)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct SpeechWords {
    /// The speaker's name, as it is shown.
    pub speaker: Option<String>,
    /// The words, cut into as many boxes as they fill. Each line of the credits is a box.
    pub boxes: Vec<Prose>,
}

impl SpeechWords {
    /// The ticks that it takes to read every box.
    pub(crate) fn reading_ticks(&self) -> u32 {
        self.boxes.iter().map(Prose::reading_ticks).sum()
    }
}
