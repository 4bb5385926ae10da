//! Something wrong with a file, and where.

use std::fmt;
use std::path::Path;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    /// The file is used, though not quite as it was meant.
    Warning,
    /// The file cannot be used.
    Error,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub severity: Severity,
    pub file: String,
    pub line: Option<usize>,
    pub message: String,
}

impl Problem {
    /// The file cannot be used.
    pub(crate) fn error(file: &str, message: impl fmt::Display) -> Self {
        Self { severity: Severity::Error, file: file.into(), line: None, message: message.to_string() }
    }

    /// The file can be used, though not quite as it was meant.
    pub(crate) fn warning(file: &str, message: impl fmt::Display) -> Self {
        Self { severity: Severity::Warning, ..Self::error(file, message) }
    }

    /// An error with the file at `path`.
    pub(crate) fn in_file(path: &Path, message: impl fmt::Display) -> Self {
        Self::error(&path.display().to_string(), message)
    }

    pub(crate) fn unwritable(path: &Path, cause: impl fmt::Display) -> Self {
        Self::in_file(path, format!("could not be written: {cause}"))
    }

    /// The same as a warning, which goes on to say what is done about it.
    pub(crate) fn survived(self, outcome: &str) -> Self {
        Self { severity: Severity::Warning, message: format!("{}; {outcome}", self.message), ..self }
    }

    pub(crate) fn at_line(self, line: usize) -> Self {
        Self { line: Some(line), ..self }
    }

    /// Whether it is in the file at `path`, or blames that file for a fault in another.
    pub(crate) fn names(&self, path: &Path) -> bool {
        let name = path.display().to_string();
        self.file == name || self.message.contains(&name)
    }

    pub(crate) fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (file, message) = (harmless(&self.file), harmless(&self.message));
        match self.line {
            Some(line) => write!(f, "{file}:{line}: {message}"),
            None => write!(f, "{file}: {message}"),
        }
    }
}

/// A message quotes files that may be a stranger's, and a terminal would obey their control characters.
fn harmless(text: &str) -> String {
    let shown = |letter: char| {
        let is_command = letter.is_control() && !matches!(letter, '\n' | '\t');
        if is_command { letter.escape_default().to_string() } else { letter.to_string() }
    };
    text.chars().map(shown).collect()
}

impl std::error::Error for Problem {}

/// The number of the line that holds that byte of a text, counted from 1.
pub(crate) fn line_at(text: &str, byte: usize) -> usize {
    1 + text.bytes().take(byte).filter(|&byte| byte == b'\n').count()
}

/// As much of some wrong text as a message quotes.
pub(crate) fn excerpt(text: &str) -> String {
    text.chars().take(40).collect()
}

/// The name among `known` that `name` is most like, whatever their letter case. There is none only if none is known.
pub fn nearest<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    // No typing slip is longer than this, and the time taken grows with the length.
    let name: String = name.chars().take(64).flat_map(char::to_lowercase).collect();
    let likeness = |other: &str| strsim::normalized_damerau_levenshtein(&name, &other.to_lowercase());
    let scored = known.into_iter().map(|other| (likeness(other), other));
    scored.reduce(|best, next| if next.0 > best.0 { next } else { best }).map(|(_, other)| other)
}
