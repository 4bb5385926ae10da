//! TOML text in which a line with a mistake is passed over when it is read, and kept when it is written.

use toml_edit::{Document, DocumentMut, Item, Table, TableLike, TomlError, Value};

use crate::problem::{excerpt, line_at};

/// Put before a line with a mistake, this makes it a comment for as long as the text is in memory.
const MASK: &str = "#\u{fffc}";
/// A file with more is not taken for settings at all.
const MOST_MISTAKES: usize = 50;
/// The most lines that one value is looked for in, when it turns out to have a mistake.
const LONGEST_VALUE: usize = 30;

/// The names of the tables that a value is in, then its own.
pub type KeyPath = Vec<String>;

pub struct Mistake {
    pub line: usize,
    pub cause: String,
}

pub struct SettingsText {
    document: Document<String>,
    pub mistakes: Vec<Mistake>,
}

impl SettingsText {
    pub fn parse(text: &str) -> Result<Self, Mistake> {
        let mut lines: Vec<String> = text.split_inclusive('\n').map(str::to_owned).collect();
        let mut mistakes = Vec::new();
        loop {
            let error = match Document::parse(lines.concat()) {
                Ok(document) => return Ok(Self { document, mistakes }),
                Err(error) => error,
            };
            let bad = first_bad_line(&lines, &error);
            let is_heading = |line: &String| line.trim_start().starts_with('[');
            let quoted = excerpt(lines[bad].trim()).replace(char::is_control, " ");
            // With the later lines, the parser may tell of another mistake first.
            let error = Document::parse(lines[..=bad].concat()).err().unwrap_or(error);
            let extent = if is_heading(&lines[bad]) { ", nor the lines under it" } else { "" };
            let cause = format!("`{quoted}` cannot be read{extent}: {}", error.message());
            let mistake = Mistake { line: bad + 1, cause };
            if mistakes.len() == MOST_MISTAKES {
                return Err(mistakes.swap_remove(0));
            }
            mistakes.push(mistake);
            // The lines under a bad heading would otherwise be taken for part of the table before.
            let under = lines[bad + 1..].iter().take_while(|line| !is_heading(line)).count();
            let masked = if is_heading(&lines[bad]) { 1 + under } else { 1 };
            lines[bad..][..masked].iter_mut().for_each(|line| line.insert_str(0, MASK));
        }
    }

    /// Each value, with its line.
    pub fn values(&self) -> impl Iterator<Item = (KeyPath, &Value, usize)> {
        let line = |value: &Value| line_at(self.document.raw(), value.span().unwrap_or_default().start);
        values_of(self.document.as_table()).into_iter().map(move |(path, value)| (path, value, line(value)))
    }

    /// The text with these values set or, where there is none, removed. All else stays as it is.
    pub fn edited(self, changes: impl IntoIterator<Item = (KeyPath, Option<Value>)>) -> String {
        let mut document: DocumentMut = self.document.into_mut();
        changes.into_iter().for_each(|(path, value)| set(document.as_table_mut(), &path, value));
        document.to_string().replace(MASK, "")
    }
}

/// An unclosed bracket is noticed only on a later line, so this is the last one before which all is well.
fn first_bad_line(lines: &[String], error: &TomlError) -> usize {
    let noticed = line_at(&lines.concat(), error.span().unwrap_or_default().start).min(lines.len()) - 1;
    let mut candidates = (0..=noticed).rev().take(LONGEST_VALUE);
    candidates.find(|&line| Document::parse(lines[..line].concat()).is_ok()).unwrap_or(noticed)
}

pub fn values_of(table: &dyn TableLike) -> Vec<(KeyPath, &Value)> {
    let mut values = Vec::new();
    for (name, item) in table.iter() {
        let within = match item.as_table_like() {
            Some(table) => values_of(table),
            None => item.as_value().map(|value| (Vec::new(), value)).into_iter().collect(),
        };
        values
            .extend(within.into_iter().map(|(path, value)| ([vec![name.to_owned()], path].concat(), value)));
    }
    values
}

pub fn set(table: &mut dyn TableLike, path: &[String], value: Option<Value>) {
    let Some((name, within)) = path.split_first() else { return };
    let mut names = table.iter().map(|(written, _)| written);
    // An action's name may be written in any letter case.
    let written = names.find(|written| within.is_empty() && written.eq_ignore_ascii_case(name));
    let name = written.unwrap_or(name).to_owned();
    drop(names);
    if !within.is_empty() {
        if !table.get(&name).is_some_and(Item::is_table_like) {
            let mut new = Table::new();
            new.set_implicit(true);
            table.insert(&name, new.into());
        }
        if let Some(table) = table.get_mut(&name).and_then(Item::as_table_like_mut) {
            set(table, within, value);
        }
        return;
    }
    match (value, table.get_mut(&name).and_then(Item::as_value_mut)) {
        (Some(mut value), Some(old)) => {
            *value.decor_mut() = old.decor().clone();
            *old = value;
        }
        (Some(value), None) => drop(table.insert(&name, value.into())),
        (None, _) => drop(table.remove(&name)),
    }
}
