//! Translations: what is shown in each language, and that every screen has room for it.
//!
//! With `LANGUAGE_PICTURES` set to a folder, the tours of the screens save their frames there.

#![expect(clippy::disallowed_methods, reason = "the tests write folders of their own")]

mod choosing;
mod font;
mod long;
mod painter;
mod photo;
mod rewind;
mod screens;
mod tour;
mod translating;

use std::fs;
use std::sync::{Arc, LazyLock};

use glyphbound::assets::{Content, LanguageCode, Loader, Source};
use glyphbound::platform::native::Disk;
use glyphbound::problem::Problem;
use tempfile::TempDir;

static ENGLISH: LazyLock<Content> = LazyLock::new(Content::built_in);

fn spanish() -> Content {
    ENGLISH.in_language(&LanguageCode::new("es"))
}

/// A folder of assets with only these files, whose paths start at `levels/text/`.
struct Folder(TempDir);

impl Folder {
    fn with(files: impl IntoIterator<Item = (impl AsRef<str>, impl AsRef<[u8]>)>) -> Self {
        let folder = Self(TempDir::new().unwrap());
        files
            .into_iter()
            .for_each(|(name, bytes)| folder.write(&format!("levels/text/{}", name.as_ref()), bytes));
        folder
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }

    /// The content in English, and its warnings.
    fn load(&self) -> (Content, Vec<Problem>) {
        let source = Source { folder: Some(self.0.path().into()), ..Source::default() };
        Loader::new(Arc::new(Disk), source).load().unwrap()
    }

    fn in_language(&self, code: &str) -> Content {
        self.load().0.in_language(&LanguageCode::new(code))
    }
}
