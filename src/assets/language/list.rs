//! Finds the languages, and knows each by its code and its own name.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::translation::{self, EnglishOriginal, Translation};
use crate::assets::built_in;
use crate::assets::files::Files;
use crate::assets::job::Deferred;
use crate::assets::language_code::{LanguageCode, TEXT_FOLDER};
use crate::assets::reader::FileReader;
use crate::assets::wording::Line;
use crate::game::Nudge;
use crate::problem::Problem;
use crate::storage::Entry;

/// The file of a language that holds its name. It is the only one that is read to list the language.
const NAME_FILE: &str = "language.ftl";
const MOST_LANGUAGES: usize = 64;

struct Language {
    name: String,
    folder: PathBuf,
    translation: Deferred<Translation>,
}

pub struct Languages {
    pub(in crate::assets) original: Arc<EnglishOriginal>,
    others: BTreeMap<LanguageCode, Language>,
    /// The size and age of each stored file, by which a later load can tell that none has changed.
    stamps: Vec<(PathBuf, Option<Entry>)>,
}

/// The folder of each language but English.
pub fn folders(files: &Files) -> BTreeMap<LanguageCode, PathBuf> {
    let top = Path::new(TEXT_FOLDER);
    let built_in = built_in().filter_map(|(file, _)| file.parent()).filter(|dir| dir.parent() == Some(top));
    // A folder that cannot be listed has been reported with the English.
    let stored = files.list_stored(top).unwrap_or_default();
    let stored = stored.into_iter().filter(|path| files.entry(path) == Some(Entry::Folder));
    let coded = |folder: PathBuf| Some((LanguageCode::new(folder.file_name()?.to_str()?), folder));
    built_in.map(Path::to_owned).chain(stored).filter_map(coded).collect()
}

impl Languages {
    pub(in crate::assets) fn find(original: EnglishOriginal, problems: &mut Vec<Problem>) -> Self {
        let (original, mut others, mut stamps) = (Arc::new(original), BTreeMap::new(), Vec::new());
        let files = &original.files;
        for (code, folder) in folders(files) {
            let mut pass_over = |why: &str| problems.push(Problem::warning(&files.name(&folder), why));
            if code.is_english() {
                pass_over("it is not read: English goes in levels/text itself");
            } else if code.tongue().len() != 2 && own_name(files, &folder).is_none() {
                pass_over(&format!("it is not read: a language has a code of two letters, or a {NAME_FILE}"));
            } else if others.len() == MOST_LANGUAGES {
                pass_over(&format!("it is not read, and nor is any after it: the most is {MOST_LANGUAGES}"));
                break;
            } else {
                let stored = files.list_stored(&folder).unwrap_or_default();
                stamps.extend(stored.into_iter().map(|file| (file.clone(), files.entry(&file))));
                let name = own_name(files, &folder).unwrap_or_else(|| code.to_string());
                let reading = translation::read(Arc::clone(&original), code.clone(), folder.clone());
                others.insert(code, Language { name, folder, translation: Deferred::new(reading) });
            }
        }
        Self { original, others, stamps }
    }

    /// English, and then the others in order.
    pub fn codes(&self) -> impl Iterator<Item = LanguageCode> {
        [LanguageCode::default()].into_iter().chain(self.others.keys().cloned())
    }

    /// What the language calls itself.
    pub fn name(&self, code: &LanguageCode) -> &str {
        self.others.get(code).map_or(self.original.wording.line(Line::LanguageName), |other| &other.name)
    }

    /// That language, or else the same one as it is written anywhere.
    pub fn nearest(&self, wanted: &LanguageCode) -> Option<LanguageCode> {
        self.codes()
            .find(|code| code == wanted)
            .or(self.codes().find(|code| code.tongue() == wanted.tongue()))
    }

    /// The language before or after this one, round and round.
    pub(crate) fn beside(&self, code: &LanguageCode, nudge: Nudge) -> LanguageCode {
        let codes: Vec<_> = self.codes().collect();
        let place = codes.iter().position(|other| other == code).unwrap_or(0);
        let steps = if nudge == Nudge::Less { codes.len() - 1 } else { 1 };
        codes[(place + steps) % codes.len()].clone()
    }

    pub(in crate::assets) fn translation(&self, code: &LanguageCode) -> Option<&Deferred<Translation>> {
        self.others.get(code).map(|language| &language.translation)
    }

    /// Each translation, read now, with its folder.
    pub(in crate::assets) fn translations(&self) -> impl Iterator<Item = (&Path, &Translation)> {
        self.others.values().map(|language| (language.folder.as_path(), language.translation.get()))
    }

    /// Whether no words had changed, in any language, between the two loads that gave these.
    pub(in crate::assets) fn is_same_as(&self, other: &Self) -> bool {
        self.stamps == other.stamps
            && self.codes().eq(other.codes())
            && self.original.story == other.original.story
            && Arc::ptr_eq(&self.original.wording, &other.original.wording)
    }
}

fn own_name(files: &Files, folder: &Path) -> Option<String> {
    let text = FileReader::new(files).text(&folder.join(NAME_FILE)).ok()?;
    let mut messages = text.lines().filter_map(|line| line.split_once('='));
    let (_, name) = messages.find(|(id, _)| id.trim_end() == "language-name")?;
    Some(name.trim().to_owned()).filter(|name| !name.is_empty())
}
