//! The short name of a language, which is also that of its folder.

use std::fmt;
use std::path::{Path, PathBuf};

use super::files::stem;

/// The folder of the English texts, which holds a folder for each other language.
pub const TEXT_FOLDER: &str = "levels/text";

/// `es` or `pt-br`, in lower case and with hyphens. The default is English.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct LanguageCode(String);

impl LanguageCode {
    /// Takes a folder's name or a system's locale, such as `pt_BR.UTF-8`.
    pub fn new(written: &str) -> Self {
        Self(written.split(['.', '@']).next().unwrap_or_default().trim().to_lowercase().replace('_', "-"))
    }

    /// The language that a picture is for, if it is named as `cloth.es.png` is, and the picture that it stands in for.
    pub(super) fn of_picture(file: &Path) -> Option<(Self, String)> {
        stem(file).rsplit_once('.').map(|(picture, code)| (Self::new(code), picture.into()))
    }

    pub fn is_english(&self) -> bool {
        *self == Self::default()
    }

    /// The language without its region: `pt` for `pt-br`.
    pub(super) fn tongue(&self) -> &str {
        self.0.split('-').next().unwrap_or_default()
    }

    /// Where the built-in files keep the language, if they have it.
    pub(super) fn built_in_folder(&self) -> PathBuf {
        Path::new(TEXT_FOLDER).join(&self.0)
    }
}

impl Default for LanguageCode {
    fn default() -> Self {
        Self("en".into())
    }
}

impl fmt::Display for LanguageCode {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}
