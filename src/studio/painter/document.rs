//! One open picture and its file, which another editor may save at any time.

use std::path::PathBuf;

use image::RgbaImage;

use super::history::{History, look_alike};
use crate::assets::{PictureFile, StoredPicture};
use crate::problem::Problem;

pub struct Document {
    /// All that the console may call the file.
    pub names: Vec<String>,
    pub history: History,
    file: PictureFile,
    /// The file as it was last read or written.
    stored: StoredPicture,
    /// The file as it was when the painter first opened it.
    first: StoredPicture,
}

/// What became of a picture on saving it, or on finding that its file has changed.
pub enum FileOutcome {
    Saved(PathBuf),
    /// Another editor's save has been taken in, under the unsaved strokes.
    Merged,
    /// The file is left as another editor saved it, and the unsaved strokes are in this copy.
    KeptAside(PathBuf),
}

impl Document {
    pub fn open(file: PictureFile) -> Result<Self, Problem> {
        let stored = file.read()?;
        let history = History::of(stored.decode()?);
        Ok(Self { names: file.names(), history, file, first: stored.clone(), stored })
    }

    /// The file's name, with no folder.
    pub fn title(&self) -> String {
        self.file.title()
    }

    /// The file, if something else has written it.
    pub fn newer_save(&self) -> Option<StoredPicture> {
        self.file.read().ok().filter(|now| *now != self.stored)
    }

    /// Takes in a newer save. One that cannot be decoded may be only half written, and is passed over.
    pub fn take_in(&mut self, newer: StoredPicture) -> Result<Option<FileOutcome>, Problem> {
        let Ok(theirs) = newer.decode() else { return Ok(None) };
        let outcome = if self.history.clashes_with(&theirs) {
            let copy = self.keep_aside()?;
            self.history.discard();
            Some(FileOutcome::KeptAside(copy))
        } else {
            self.history.is_unsaved().then_some(FileOutcome::Merged)
        };
        self.history.take_in(theirs);
        self.stored = newer;
        Ok(outcome)
    }

    /// Writes the picture over the file that it was painted on, and over no other.
    pub fn save(&mut self) -> Result<FileOutcome, Problem> {
        if let Some(newer) = self.newer_save()
            && let Some(FileOutcome::KeptAside(copy)) = self.take_in(newer)?
        {
            return Ok(FileOutcome::KeptAside(copy));
        }
        let picture = self.history.picture();
        let original =
            self.file.original().filter(|original| original.decode().is_ok_and(|old| old == *picture));
        let painted = original.map_or_else(|| self.stored.repainted(picture), Ok)?;
        // Encoding takes time, so the file is looked at once more.
        if self.newer_save().is_some() {
            let copy = self.keep_aside()?;
            self.history.discard();
            return Ok(FileOutcome::KeptAside(copy));
        }
        let path = self.file.write(&painted)?;
        self.stored = painted;
        self.history.note_saved();
        Ok(FileOutcome::Saved(path))
    }

    /// Writes the picture beside its file, under a new name.
    pub fn keep_aside(&self) -> Result<PathBuf, Problem> {
        self.file.write_beside(&self.stored.repainted(self.history.picture())?)
    }

    /// Goes back to the picture that came with the game, or else to the one that was first opened.
    /// Says whether that looks any different.
    pub fn restore(&mut self) -> bool {
        let picture = self.history.picture();
        let fits = |original: &RgbaImage| original.dimensions() == picture.dimensions();
        let mut originals = self.file.original().into_iter().chain([self.first.clone()]);
        let Some(original) = originals.find_map(|stored| stored.decode().ok().filter(fits)) else {
            return false;
        };
        let differs = original.pixels().zip(picture.pixels()).any(|(old, new)| !look_alike(old.0, new.0));
        if differs {
            self.history.become_like(&original);
        }
        differs
    }
}
