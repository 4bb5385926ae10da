//! Finds the file behind a page, for the painter to read and write.

use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::built_in;
use super::cartridge::{self, GameFiles};
use super::files::{Files, stem};
use super::letter_case::folded;
use super::looks::palette;
use super::paint_folder::PaintedCopies;
use super::png::LARGEST_FILE;
use super::stored_picture::StoredPicture;
use crate::console::Rgb;
use crate::problem::Problem;
use crate::storage::{self, LARGEST_TEXT, Storage};

/// Where one content's pictures were read from.
pub struct PictureFiles {
    pub files: Files,
    /// The files of a map that is played from anywhere.
    pub loose: Vec<PictureFile>,
    /// As the reading began. Nothing else tells of a sheet that only rooms use, since they are read later.
    pub painted: PaintedCopies,
}

#[derive(Clone)]
pub struct PictureFile {
    pub(super) files: Files,
    pub(super) path: PathBuf,
}

impl PictureFiles {
    /// The file that [`Files::name`] gave this name.
    pub fn find(&self, name: &str) -> PictureFile {
        if let Some(file) = self.loose.iter().find(|file| file.name() == name) {
            return file.clone();
        }
        let paint = self.files.paint().map(|paint| paint.path.display().to_string());
        let mut tops = paint.into_iter().chain([self.files.unpainted().name(Path::new(""))]);
        let path = tops.find_map(|top| Path::new(name).strip_prefix(top).ok()).unwrap_or(Path::new(name));
        PictureFile { files: self.files.clone(), path: path.into() }
    }

    /// The folder or cartridge of the game. The built-in game has none.
    pub fn game(&self) -> Option<&Path> {
        if let Files::Folder(_, game) = self.files.unpainted() { Some(game) } else { None }
    }

    /// What a cartridge of the game must hold, with all that has been painted on it.
    pub fn game_files(&self) -> Result<GameFiles, Problem> {
        let first_error = |problems: Vec<Problem>| {
            problems.into_iter().find(Problem::is_error).expect("a game is refused only for an error")
        };
        let (mut files, paint) = (GameFiles::new(), self.files.paint());
        if let Files::Folder(holder, game) = self.files.unpainted() {
            // A painted game is a cartridge, whose own file is where the paint is.
            let storage = paint.map_or(holder, |paint| &paint.storage);
            files = cartridge::gather(Arc::clone(storage), game).map_err(first_error)?.files;
        }
        let all = built_in().map(|(path, _)| path.to_owned()).chain(files.keys().cloned());
        let all: BTreeMap<_, _> = all.map(|path| (folded(&path), path)).collect();
        for path in all.into_values().filter(|path| paint.is_some_and(|paint| paint.copy_of(path).is_some()))
        {
            let read = self.files.read(&path, LARGEST_FILE);
            let bytes = read.map_err(|error| Problem::error(&self.files.name(&path), error))?.into_owned();
            files.insert(path, bytes);
        }
        Ok(files)
    }

    /// The colours of the palette's file, or of the built-in one if that has none.
    pub fn palette(&self) -> Vec<Rgb> {
        let colour = |line: &str| {
            let mut levels = line.split_whitespace().map(|level| level.parse().ok());
            Some(Rgb(levels.next()??, levels.next()??, levels.next()??))
        };
        let read = |files: &Files| {
            let text = storage::decode_text(
                palette::FILE,
                &files.read(Path::new(palette::FILE), LARGEST_TEXT).ok()?,
            )
            .ok()?;
            Some(Vec::from_iter(text.lines().filter_map(colour))).filter(|colours| !colours.is_empty())
        };
        read(&self.files).or_else(|| read(&Files::BuiltIn)).unwrap_or_default()
    }
}

impl PictureFile {
    /// Its name with no folder.
    pub fn title(&self) -> String {
        self.path.file_name().unwrap_or_default().display().to_string()
    }

    /// What its pages are called, before it has been painted and after.
    pub fn names(&self) -> Vec<String> {
        let painted = self.files.paint().and_then(|paint| paint.place_of(&self.path));
        let painted = painted.map(|place| place.display().to_string());
        [self.files.unpainted().name(&self.path)].into_iter().chain(painted).collect()
    }

    pub fn read(&self) -> Result<StoredPicture, Problem> {
        let bytes =
            self.files.read(&self.path, LARGEST_FILE).map_err(|error| Problem::error(&self.name(), error))?;
        let stored = StoredPicture { name: self.name(), bytes };
        if stored.is_animated() {
            return Err(Problem::error(
                &self.name(),
                "it is an animated PNG, and painting it would lose frames",
            ));
        }
        Ok(stored)
    }

    /// The picture that came with the game: the cartridge's, or else the built-in one.
    pub fn original(&self) -> Option<StoredPicture> {
        let files = match &self.files {
            Files::Loose(_) => return None,
            Files::Painted(files, _) => files.as_ref().clone(),
            Files::BuiltIn | Files::Folder(..) => Files::BuiltIn,
        };
        Self { files, path: self.path.clone() }.read().ok()
    }

    /// Writes the file, and gives its path. A painted copy that would only repeat the original is retired
    /// instead, so that it hides no later version's picture.
    pub fn write(&self, picture: &StoredPicture) -> Result<PathBuf, Problem> {
        let (storage, path) = self.place()?;
        let has_copy = self.files.paint().is_some_and(|paint| paint.copy_of(&self.path).is_some());
        let written = if has_copy && self.original().as_ref() == Some(picture) {
            storage.rename(&path, &path.with_added_extension("old"))
        } else {
            // A copy that could not be read may still be somebody's work.
            let is_broken = self.files.paint().is_some_and(|paint| paint.is_broken(&path));
            let backup = is_broken.then(|| path.with_added_extension("broken"));
            storage.replace(&path, &picture.bytes, backup.as_deref())
        };
        written.map_err(|error| Problem::unwritable(&path, error))?;
        Ok(path)
    }

    /// Writes `fang.painted-1.png` beside `fang.png`, with the first number that is free.
    pub fn write_beside(&self, picture: &StoredPicture) -> Result<PathBuf, Problem> {
        let (storage, path) = self.place()?;
        let mut number = 0;
        loop {
            number += 1;
            let copy = path.with_file_name(format!("{}.painted-{number}.png", stem(&path)));
            match storage.create(&copy, &picture.bytes) {
                Ok(()) => return Ok(copy),
                Err(error)
                    if error.kind() == ErrorKind::AlreadyExists
                        && matches!(storage.entry(&copy), Ok(Some(_))) => {}
                Err(error) => return Err(Problem::unwritable(&copy, error)),
            }
        }
    }

    fn name(&self) -> String {
        self.files.name(&self.path)
    }

    /// Where it is written.
    fn place(&self) -> Result<(&dyn Storage, PathBuf), Problem> {
        let place = match self.files.paint() {
            Some(paint) => paint.place_of(&self.path).map(|place| (paint.storage.as_ref(), place)),
            None => self.files.stored(&self.path),
        };
        place.ok_or_else(|| {
            Problem::unwritable(&self.path, io::Error::other("there is no folder to keep it in"))
        })
    }
}
