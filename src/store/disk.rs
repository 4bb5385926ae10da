//! Replacing a file so that a kill or a full disk leaves the old one whole.

use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::problem::Problem;

pub fn problem(path: &Path, cause: impl Display) -> Problem {
    Problem::error(&path.display().to_string(), cause)
}

pub fn unwritable(path: &Path, cause: impl Display) -> Problem {
    problem(path, format!("could not be written: {cause}"))
}

/// A file's new text, safely on disk beside it.
pub struct Draft {
    path: PathBuf,
}

impl Draft {
    /// The name is fixed, so that what a kill leaves behind is used again rather than piling up.
    pub fn beside(file: &Path, text: &str) -> io::Result<Self> {
        file.parent().map_or(Ok(()), fs::create_dir_all)?;
        let draft = Self { path: file.with_added_extension("new") };
        let mut file = File::create(&draft.path)?;
        file.write_all(text.as_bytes())?;
        file.sync_all()?;
        Ok(draft)
    }

    pub fn rename_to(self, file: &Path) -> io::Result<()> {
        fs::rename(&self.path, file)?;
        // This makes the new name outlast a power cut. Not every system can sync a folder.
        if let Some(folder) = file.parent().and_then(|folder| File::open(folder).ok()) {
            folder.sync_all().ok();
        }
        Ok(())
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        fs::remove_file(&self.path).ok();
    }
}
