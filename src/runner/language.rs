//! The language in which a runner's game is shown. The game itself never learns of it.

use super::run::Runner;
use crate::assets::LanguageCode;
use crate::game::Nudge;
use crate::view::SpeechReader;

/// The steps of reading a language that are done in one tick. Each is a file.
const STEPS_A_TICK: usize = 3;

impl Runner {
    /// Shows the game in that language from now on, without writing that to the settings. If the content has no such
    /// language, that is English.
    pub fn speak(&mut self, language: &LanguageCode) {
        self.content = self.content.in_language(language);
        self.wanted_language = self.content.language.clone();
        let problems = self.content.language_problems().iter().cloned();
        self.store.problems.extend(problems.map(|problem| match problem.is_error() {
            true => problem.survived("English is shown in its place"),
            false => problem,
        }));
    }

    /// Chooses the language before or after the present one, and keeps that for the next run.
    pub(super) fn turn_language(&mut self, nudge: Nudge) {
        let language = self.content.languages.beside(&self.wanted_language, nudge);
        self.configure(|settings| settings.language = Some(language.to_string()));
        self.wanted_language = language;
    }

    /// Reads a little more of a language that has been chosen, and changes to it once it is all there.
    pub(super) fn learn_language(&mut self) {
        let wanted = &self.wanted_language;
        if *wanted != self.content.language && (0..STEPS_A_TICK).any(|_| self.content.read_more_of(wanted)) {
            self.speak(&wanted.clone());
            // A speech breaks into other boxes in another language, so it begins again.
            self.reader = SpeechReader::default();
        }
    }
}
