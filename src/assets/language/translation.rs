//! Reads one language: its texts, its wording, its titles and its pictures.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::titles;
use crate::assets::files::{Files, has_extension, stem};
use crate::assets::job::pause;
use crate::assets::language_code::LanguageCode;
use crate::assets::looks::Looks;
use crate::assets::reader::FileReader;
use crate::assets::story::{self, Story};
use crate::assets::wording::{self, Wording};
use crate::console::PageKey;
use crate::game::World;
use crate::problem::Problem;
use crate::storage::LARGEST_TEXT;

/// The English content that every translation is laid over.
pub struct EnglishOriginal {
    pub files: Files,
    pub world: Arc<World>,
    pub story: Arc<Story>,
    pub wording: Arc<Wording>,
    pub looks: Arc<Looks>,
    /// The pictures that are an artist's own work.
    pub repainted: FxHashSet<PageKey>,
}

/// It holds the English of whatever the language lacks.
pub struct Translation {
    pub story: Arc<Story>,
    pub wording: Arc<Wording>,
    /// What is wrong with its files. English shows in place of whatever an error has spoilt.
    pub problems: Vec<Problem>,
    /// The ids of the texts and the names of the lines that it lacks.
    pub missing: Vec<String>,
    /// Whether a folder has written any of it.
    pub is_edited: bool,
}

pub async fn read(original: Arc<EnglishOriginal>, code: LanguageCode, folder: PathBuf) -> Translation {
    let EnglishOriginal { files, world, story, wording, looks, .. } = original.as_ref();
    let (mut reader, font) = (FileReader::new(files), &looks.font);
    let edited = edited_files(files, &folder);
    let english = story::English { script: &world.script, story };
    let (story, mut missing) = story::translate(english, &code, &edited, font, &mut reader).await;
    pause().await;
    let mut wording = wording::translate(wording, &code, &edited, font, &mut reader).await;
    missing.extend(wording.untranslated());
    pause().await;
    wording.titles = titles::read(&code.built_in_folder(), font, &mut FileReader::new(&Files::BuiltIn));
    if !edited.is_empty() || matches!(files.unpainted(), Files::BuiltIn) {
        wording.titles.extend(titles::read(&folder, font, &mut reader));
    }
    pause().await;
    wording.pictures = pictures(&original, &code);
    let (story, wording) = (Arc::new(story), Arc::new(wording));
    Translation { story, wording, problems: reader.problems, missing, is_edited: !edited.is_empty() }
}

/// The files in a language's folder that are not just copies of the built-in ones, in order of name.
fn edited_files(files: &Files, folder: &Path) -> Vec<PathBuf> {
    let mut paths = files.list_stored(folder).unwrap_or_default();
    // Nothing else is so much as opened, since `pack` takes whatever has been read.
    paths.retain(|path| ["txt", "ftl", "toml"].into_iter().any(|kind| has_extension(path, kind)));
    paths.retain(|path| !matches!(files.read(path, LARGEST_TEXT), Ok(Cow::Borrowed(_))));
    paths.sort();
    paths
}

/// The language's own versions of pictures. A picture that an artist has repainted outranks the built-in version.
fn pictures(
    EnglishOriginal { files, repainted, .. }: &EnglishOriginal,
    code: &LanguageCode,
) -> BTreeMap<String, PageKey> {
    let version = |path: PathBuf| {
        let (language, picture) = LanguageCode::of_picture(&path)?;
        let key = PageKey::picture(&stem(&path));
        let is_stale = repainted.contains(&PageKey::picture(&picture)) && !repainted.contains(&key);
        (language == *code && !is_stale).then_some((picture, key))
    };
    files.list("charset/pictures", "png").unwrap_or_default().into_iter().filter_map(version).collect()
}
