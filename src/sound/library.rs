//! Every tune and effect of one folder, by name.

use std::collections::{BTreeMap, VecDeque};
use std::path::Path;
use std::sync::Arc;

use super::patch::{self, Patches};
use super::tune::Tune;
use crate::name::Name;
use crate::problem::Problem;

#[derive(Debug, Clone, Default)]
pub struct Library {
    pub(super) tunes: BTreeMap<String, Arc<Tune>>,
    pub(super) effects: Patches,
    /// The path and the text of each file, from which a synthesiser that shares no memory can make the same library.
    pub files: Vec<(String, String)>,
}

impl Library {
    /// Reads `instruments.txt`, `effects.txt` and every `NAME.tune` among a folder's files, each
    /// given as its path and its text. Other files are passed over. Where two files define one sound, the
    /// later is kept. It fails with the faults of every file.
    pub fn parse(files: &[(impl AsRef<str>, impl AsRef<str>)]) -> Result<Self, Vec<Problem>> {
        let mut parser = LibraryParser::new(files);
        while parser.parse_one() {}
        parser.finish()
    }

    pub fn tune_names(&self) -> impl Iterator<Item = &str> {
        self.tunes.keys().map(String::as_str)
    }

    pub fn effect_names(&self) -> impl Iterator<Item = &str> {
        self.effects.keys().map(String::as_str)
    }

    /// The library of `levels/tunes/`.
    #[cfg(test)]
    pub(crate) fn shipped() -> Self {
        static FOLDER: include_dir::Dir = include_dir::include_dir!("$CARGO_MANIFEST_DIR/levels/tunes");
        let files: Vec<_> =
            FOLDER.files().filter_map(|file| file.path().to_str().zip(file.contents_utf8())).collect();
        Self::parse(&files).unwrap()
    }
}

/// [`Library::parse`], one file at a time.
pub struct LibraryParser {
    library: Library,
    instruments: Patches,
    /// The name and the place among the library's files of each that is still to be parsed. The tunes come last.
    waiting: VecDeque<(String, usize)>,
    faults: Vec<Problem>,
}

impl LibraryParser {
    pub fn new(files: &[(impl AsRef<str>, impl AsRef<str>)]) -> Self {
        let files =
            Vec::from_iter(files.iter().map(|(path, text)| (path.as_ref().into(), text.as_ref().into())));
        let library = Library { files, ..Library::default() };
        let name = |path| Name::spelling(&Path::new(path).file_name().unwrap_or_default().to_string_lossy());
        let mut waiting: Vec<_> = library.files.iter().map(|(path, _)| name(path)).zip(0..).collect();
        waiting.sort_by_key(|(name, _)| name.ends_with(".tune"));
        Self { library, instruments: Patches::new(), waiting: waiting.into(), faults: Vec::new() }
    }

    /// Says whether there was a file left to parse.
    pub fn parse_one(&mut self) -> bool {
        let Some((file_name, place)) = self.waiting.pop_front() else { return false };
        let (path, text) = &self.library.files[place];
        match file_name.rsplit_once('.') {
            Some(("instruments", "txt")) => {
                self.instruments.extend(patch::parse(path, text, &mut self.faults))
            }
            Some(("effects", "txt")) => {
                self.library.effects.extend(patch::parse(path, text, &mut self.faults))
            }
            Some((name, "tune")) => match Tune::parse(path, text, &self.instruments) {
                Ok(tune) => drop(self.library.tunes.insert(name.into(), Arc::new(tune))),
                Err(fault) => self.faults.push(fault),
            },
            _ => {}
        }
        true
    }

    pub fn finish(self) -> Result<Library, Vec<Problem>> {
        if self.faults.is_empty() { Ok(self.library) } else { Err(self.faults) }
    }
}
