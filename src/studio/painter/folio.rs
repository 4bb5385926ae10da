//! The pictures that have been opened, and what there is to tell of their files.

use super::document::{Document, FileOutcome};
use crate::assets::Content;
use crate::assets::wording::Line;
use crate::console::{Console, Repainted};
use crate::problem::Problem;

/// What only the window can say or do for the painter.
#[derive(Clone, Debug, PartialEq)]
pub enum PainterReport {
    Notice(String),
    Problem(Problem),
    /// A file has been written, so the content should be loaded again.
    Saved,
    /// All is saved, and the artist wants it as a cartridge.
    Cartridge,
    /// The painter has closed, and the game is to close too.
    Quit,
}

/// A picture stays in it when the painter closes, so that its strokes can still be undone.
#[derive(Default)]
pub struct Folio {
    pub documents: Vec<Document>,
    pub reports: Vec<PainterReport>,
}

impl Folio {
    /// The place in `documents` of the picture that the console knows by this name.
    pub fn open(&mut self, name: &str, content: &Content) -> Option<usize> {
        if let Some(index) =
            self.documents.iter().position(|document| document.names.iter().any(|known| known == name))
        {
            return Some(index);
        }
        match Document::open(content.picture_file(name)) {
            Ok(document) => self.documents.push(document),
            Err(problem) => {
                self.reports.push(PainterReport::Problem(problem));
                return None;
            }
        }
        Some(self.documents.len() - 1)
    }

    pub fn unsaved(&self) -> impl Iterator<Item = &Document> {
        self.documents.iter().filter(|document| document.history.is_unsaved())
    }

    /// Saves every picture that needs it, and says whether each went to its own file.
    pub fn save(&mut self, content: &Content) -> bool {
        let mut is_all_saved = true;
        for index in 0..self.documents.len() {
            if self.documents[index].history.is_unsaved() {
                let outcome = self.documents[index].save();
                is_all_saved &= matches!(outcome, Ok(FileOutcome::Saved(_)));
                self.tell(index, outcome, content);
            }
        }
        is_all_saved
    }

    pub fn discard(&mut self) {
        let histories = self.documents.iter_mut().map(|document| &mut document.history);
        histories.filter(|history| history.is_unsaved()).for_each(|history| history.discard());
    }

    /// Writes each unsaved picture beside its file, for when there is nobody to ask.
    pub fn keep_aside(&mut self, content: &Content) {
        let report = |document: &Document| match document.keep_aside() {
            Ok(copy) => {
                let message = content.wording.say(Line::PainterKeptUnsaved, &[("copy", &copy.display())]);
                PainterReport::Problem(Problem::warning(&document.title(), message))
            }
            Err(problem) => PainterReport::Problem(problem),
        };
        let reports: Vec<_> = self.unsaved().map(report).collect();
        self.reports.extend(reports);
        self.discard();
    }

    /// Puts what has been painted in the place of the glyphs that a finished frame would be drawn with.
    pub fn touch_up(&mut self, console: &mut Console) {
        for Document { names, history, .. } in &mut self.documents {
            history.has_changed = false;
            let Some(area) = history.touched else { continue };
            let mut has_caught_up = false;
            for file in names {
                has_caught_up |= console.touch_up(Repainted { file, picture: history.picture(), area });
            }
            if has_caught_up && !history.is_unsaved() {
                history.touched = None;
            }
        }
    }

    pub fn notice(&mut self, line: Line, content: &Content) {
        self.reports.push(PainterReport::Notice(content.wording.line(line).into()));
    }

    pub fn tell(&mut self, index: usize, outcome: Result<FileOutcome, Problem>, content: &Content) {
        let (document, wording) = (&self.documents[index], &content.wording);
        let report = match outcome {
            Ok(FileOutcome::Saved(path)) => {
                self.reports.push(PainterReport::Saved);
                PainterReport::Notice(wording.say(Line::PainterSaved, &[("file", &path.display())]))
            }
            Ok(FileOutcome::Merged) => {
                PainterReport::Notice(wording.say(Line::PainterMerged, &[("file", &document.title())]))
            }
            Ok(FileOutcome::KeptAside(copy)) => {
                let message = wording.say(Line::PainterClash, &[("copy", &copy.display())]);
                PainterReport::Problem(Problem::error(&document.title(), message))
            }
            Err(problem) => PainterReport::Problem(problem),
        };
        self.reports.push(report);
    }
}
