//! Everything the game says, read from the text files in `levels/text/`.

mod direction;
mod grammar;
mod parse;
mod text;
mod words;

use std::collections::BTreeMap;
use std::sync::Arc;

pub use direction::{Direction, Emote, Facing, Figure, HERO_LABEL, Pose, Spot};
pub use text::{Beat, Place, Problem, Speech, Text, TextKind};
pub use words::{Mark, PROMPT_COLUMNS, Prompt, TextBox, Words};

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
