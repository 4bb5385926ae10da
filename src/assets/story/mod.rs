//! Reads `levels/text/` into two halves: the script that the game follows, and the words that it never sees.

mod gapped;
mod grammar;
mod load;
mod parse;
mod speaker;
mod text_words;
mod translate;
mod words;

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

pub use gapped::GappedLine;
pub use text_words::{SpeechWords, TextWords};
pub use words::{Mark, PROMPT_COLUMNS, Prompt, Prose, TextBox};

pub(crate) use speaker::portrait_names;
pub(crate) use words::is_gap;

pub(super) use load::read;
pub(super) use translate::{English, translate};

use super::looks::Font;
use crate::game::script::Text;
use crate::game::{Reading, Script};
use crate::problem::Problem;

/// The words of every text, by the text's id.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Story {
    texts: BTreeMap<String, TextWords>,
}

impl Story {
    /// Adds the texts of one file, here and to `script`, and reports all that is wrong with it. Faulty lines are
    /// left out.
    pub fn add(&mut self, script: &mut Script, file: &str, source: &str, font: &Font) -> Vec<Problem> {
        self.add_unless(script, (file, source), font, |_, _| false)
    }

    /// The same, but it passes over the texts that `is_copy` accepts.
    fn add_unless(
        &mut self,
        script: &mut Script,
        (file, source): (&str, &str),
        font: &Font,
        is_copy: impl Fn(&Text, &TextWords) -> bool,
    ) -> Vec<Problem> {
        let (sections, mut problems) = parse::file(file, source, font);
        for (text, words) in sections.into_iter().filter(|(text, words)| !is_copy(text, words)) {
            if let Some(first) = self.texts.get(&text.id) {
                let message = format!("`{}` is already defined at {}:{}", text.id, first.file, first.line);
                problems.push(words.error(message));
            } else {
                self.texts.insert(text.id.clone(), words);
                script.insert(text);
            }
        }
        problems.sort_by_key(|problem| problem.line);
        problems
    }

    /// Adds those of the built-in texts that no file has defined.
    fn fill_in(&mut self, script: &mut Script, built_in: impl Iterator<Item = (Text, TextWords)>) {
        for (text, words) in built_in {
            if let Entry::Vacant(place) = self.texts.entry(text.id.clone()) {
                place.insert(words);
                script.insert(text);
            }
        }
    }

    /// The words of the text with that id, in any letter case.
    pub fn get(&self, id: &str) -> Option<&TextWords> {
        self.texts.get(&id.to_ascii_lowercase())
    }

    /// The words of the speech that is open at that place.
    pub fn speech(&self, reading: &Reading) -> Option<&SpeechWords> {
        self.texts.get(&reading.text.id)?.speeches.get(reading.speech()?.number)
    }
}
