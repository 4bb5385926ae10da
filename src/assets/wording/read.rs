//! Reads the built-in Fluent files, and then a folder's over them, message by message.

use std::path::PathBuf;

use super::gathering::Gathering;
use super::phrasebook::{Formatted, Wording};
use crate::assets::files::Files;
use crate::assets::job::pause;
use crate::assets::language_code::{LanguageCode, TEXT_FOLDER};
use crate::assets::reader::FileReader;
use crate::problem::Problem;

pub fn list(files: &Files) -> Result<Vec<PathBuf>, Problem> {
    files.list(TEXT_FOLDER, "ftl")
}

pub async fn read(paths: &[PathBuf], reader: &mut FileReader) -> Wording {
    let mut draft = Gathering::new(&LanguageCode::default());
    let mut built_in = FileReader::new(&Files::BuiltIn);
    draft.add_files(&list(&Files::BuiltIn).unwrap_or_default(), &mut built_in).await;
    let usual = draft.format();
    pause().await;
    draft.add_files(&edited(paths, reader, &mut built_in), reader).await;
    let formatted = draft.format();
    for (name, Formatted { wants, .. }) in &formatted {
        let problem = match usual.get(name) {
            None => draft.problem(name, |file| {
                Problem::warning(file, format!("`{name}` is not a line that the game shows"))
            }),
            Some(usual) => wants.iter().find(|want| !usual.wants.contains(want)).and_then(|want| {
                draft.problem(name, |file| Problem::error(file, format!("`{name}`: {want}")))
            }),
        };
        reader.problems.extend(problem);
    }
    let mut wording = Wording::new(draft.bundle, usual);
    // A message that is replaced with no attributes keeps the built-in ones.
    wording.reword(formatted);
    let file = reader.files.name(&PathBuf::from(TEXT_FOLDER).join("rules.ftl"));
    reader
        .problems
        .extend(wording.missing().map(|name| Problem::error(&file, format!("`{name}` is missing"))));
    wording
}

/// The files that are not just the built-in ones. Those of the writer's own naming come last, to outrank the rest.
fn edited(paths: &[PathBuf], reader: &mut FileReader, built_in: &mut FileReader) -> Vec<PathBuf> {
    let is_edited = |path: &&PathBuf| !reader.text(path).is_ok_and(|text| built_in.text(path) == Ok(text));
    let mut edited: Vec<_> = paths.iter().filter(is_edited).cloned().collect();
    edited.sort_by_key(|path| Files::BuiltIn.size(path) == 0);
    edited
}
