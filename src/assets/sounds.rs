//! Reads `levels/tunes/` into the synthesiser's library.

use std::path::PathBuf;

use super::files::Files;
use super::job::{Job, pause};
use super::reader::FileReader;
use crate::problem::Problem;
use crate::sound::{Library, LibraryParser};

pub const FOLDER: &str = "levels/tunes";

pub fn list(files: &Files) -> Result<Vec<PathBuf>, Problem> {
    Ok([files.list(FOLDER, "txt")?, files.list(FOLDER, "tune")?].concat())
}

/// The library is empty if any of the files has a fault. An effect or an instrument that a folder does not define is
/// the built-in one.
pub async fn read(paths: &[PathBuf], reader: &mut FileReader) -> Library {
    let mut texts = Vec::new();
    if !matches!(reader.files.unpainted(), Files::BuiltIn) {
        for path in Files::BuiltIn.list(FOLDER, "txt").unwrap_or_default() {
            let text = FileReader::new(&Files::BuiltIn).text(&path);
            texts.extend(reader.or_report(text).map(|text| (Files::BuiltIn.name(&path), text)));
        }
    }
    for path in paths {
        let text = reader.text(path);
        texts.extend(reader.or_report(text).map(|text| (reader.files.name(path), text)));
    }
    let mut parser = LibraryParser::new(&texts);
    while parser.parse_one() {
        pause().await;
    }
    let library = parser.finish().map_err(|faults| reader.problems.extend(faults));
    library.ok().filter(|_| !reader.has_error()).unwrap_or_default()
}

pub fn built_in() -> Library {
    Job::new(read(&list(&Files::BuiltIn).unwrap_or_default(), &mut FileReader::new(&Files::BuiltIn))).finish()
}
