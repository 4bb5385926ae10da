//! Lays a language's Fluent files over the English wording, line by line.

use std::path::PathBuf;
use std::sync::Arc;

use super::gathering::Gathering;
use super::phrasebook::Wording;
use crate::assets::files::{Files, has_extension};
use crate::assets::job::pause;
use crate::assets::language_code::LanguageCode;
use crate::assets::looks::Font;
use crate::assets::reader::FileReader;
use crate::problem::Problem;

/// The wording in that language. `edited` are a folder's own files.
///
/// A built-in translation is used only while the English is still what it was made from.
pub async fn translate(
    english: &Arc<Wording>,
    code: &LanguageCode,
    edited: &[PathBuf],
    font: &Font,
    reader: &mut FileReader,
) -> Wording {
    let is_in_folder = !matches!(reader.files.unpainted(), Files::BuiltIn);
    let built_in = Files::BuiltIn.list(&code.built_in_folder().to_string_lossy(), "ftl").unwrap_or_default();
    let (mut draft, mut unheeded) = (Gathering::new(code), FileReader::new(&Files::BuiltIn));
    draft.add_files(&built_in, if is_in_folder { &mut unheeded } else { reader }).await;
    let ours = draft.format();
    let mut lines = ours.clone();
    pause().await;
    let mut edited: Vec<_> = edited.iter().filter(|path| has_extension(path, "ftl")).cloned().collect();
    if !edited.is_empty() {
        // Files of the writer's own naming outrank the rest.
        edited.sort_by_key(|path| !built_in.contains(path));
        draft.add_files(&edited, reader).await;
        lines.extend(draft.format());
    }
    lines.retain(|name, line| {
        let is_ours = is_in_folder && ours.get(name) == Some(line);
        let Some(original) = english.lines.get(name) else {
            let unknown =
                |file: &str| Problem::warning(file, format!("`{name}` is not a line that the game shows"));
            reader.problems.extend(draft.problem(name, unknown).filter(|_| !is_ours));
            return false;
        };
        if is_ours {
            return !english.reworded.contains(name);
        }
        let stranger = line.wants.iter().find(|want| !original.wants.contains(want));
        let faults = [
            stranger.and_then(|want| {
                draft.problem(name, |file| Problem::error(file, format!("`{name}`: {want}")))
            }),
            font.complaint(&line.text).and_then(|complaint| {
                draft.problem(name, |file| Problem::warning(file, format!("`{name}`: {complaint}")))
            }),
        ];
        reader.problems.extend(faults.into_iter().flatten());
        stranger.is_none()
    });
    Wording::translating(Arc::clone(english), draft.bundle, lines)
}
