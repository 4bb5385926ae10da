//! Every tune and effect of one folder, by name.

use std::collections::BTreeMap;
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
        let (mut library, mut faults) = (Self::default(), Vec::new());
        let mut instruments = Patches::new();
        let mut tunes = Vec::new();
        for (path, text) in files {
            let (path, text) = (path.as_ref(), text.as_ref());
            library.files.push((path.into(), text.into()));
            let file_name =
                Name::spelling(&Path::new(path).file_name().unwrap_or_default().to_string_lossy());
            match file_name.rsplit_once('.') {
                Some(("instruments", "txt")) => instruments.extend(patch::parse(path, text, &mut faults)),
                Some(("effects", "txt")) => library.effects.extend(patch::parse(path, text, &mut faults)),
                Some((name, "tune")) => tunes.push((name.to_owned(), path, text)),
                _ => {}
            }
        }
        for (name, path, text) in tunes {
            match Tune::parse(path, text, &instruments) {
                Ok(tune) => drop(library.tunes.insert(name, Arc::new(tune))),
                Err(fault) => faults.push(fault),
            }
        }
        if faults.is_empty() { Ok(library) } else { Err(faults) }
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
