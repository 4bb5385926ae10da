//! Takes the keys of a TOML table one at a time, and notes every fault with its line.
//!
//! A faulty key reads as absent, so one reading finds all the faults of a file.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::de::{DeserializeOwned, IntoDeserializer};
use strum::IntoEnumIterator;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::notes::Notes;
use crate::assets::mention::{Mention, NameKind};
use crate::name::Name;
use crate::problem::{Problem, Severity, nearest};

/// The longest list of keys that a message about an unknown one spells out.
const MOST_KEYS_LISTED: usize = 32;
/// The most unknown keys that are reported of one table.
const MOST_UNKNOWN_KEYS: usize = 100;

/// A file's name, where its lines are, and what it names in other files.
pub struct LineIndex<'a> {
    file: &'a str,
    /// The byte offset of each line feed.
    ends: Vec<usize>,
    unknown_keys: Severity,
    mentions: Notes<Vec<Mention>>,
}

impl<'a> LineIndex<'a> {
    pub fn new(file: &'a str, text: &str) -> Self {
        let ends = text.match_indices('\n').map(|(offset, _)| offset).collect();
        Self { file, ends, unknown_keys: Severity::Error, mentions: Notes::default() }
    }

    pub fn with_unknown_keys(self, unknown_keys: Severity) -> Self {
        Self { unknown_keys, ..self }
    }

    /// What the keys that have been read so far have named.
    pub fn take_mentions(&self) -> Vec<Mention> {
        self.mentions.take()
    }

    /// An error on the line that holds the byte `offset`.
    pub fn error(&self, offset: Option<usize>, message: impl Display) -> Problem {
        let line = offset.map(|offset| 1 + self.ends.partition_point(|&end| end < offset));
        Problem { line, ..Problem::error(self.file, message) }
    }
}

pub struct TableReader<'a> {
    lines: &'a LineIndex<'a>,
    /// Its dotted name, such as `enemies.rambler.idle`.
    name: String,
    entries: Option<&'a DeTable<'a>>,
    /// The built-in file's table of the same name, which supplies the rows that this one lacks.
    fallback: Option<&'a DeTable<'a>>,
    /// The byte at which it starts, unless it is not in the file at all.
    start: Option<usize>,
    asked_for: Vec<String>,
    problems: Vec<Problem>,
}

impl<'a> TableReader<'a> {
    pub fn root(lines: &'a LineIndex, entries: &'a DeTable<'a>, built_in: &'a DeTable<'a>) -> Self {
        let (entries, fallback) = (Some(entries), Some(built_in));
        Self { entries, fallback, start: Some(0), ..Self::blank(lines, String::new()) }
    }

    fn blank(lines: &'a LineIndex, name: String) -> Self {
        let (asked_for, problems) = Default::default();
        Self { lines, name, entries: None, fallback: None, start: None, asked_for, problems }
    }

    /// Every fault, after any key that nobody asked for, since a misspelt key is the likeliest cause of the rest.
    pub fn finish(self) -> Vec<Problem> {
        let hint = |key: &str| match (self.lines.unknown_keys, self.asked_for.len()) {
            (Severity::Warning, _) => {
                format!(
                    "the nearest is {}",
                    nearest(key, self.asked_for.iter().map(String::as_str)).unwrap_or("none")
                )
            }
            (_, ..=MOST_KEYS_LISTED) => format!("use one of {}", self.asked_for.join(", ")),
            _ => "the game draws nothing of that name".to_owned(),
        };
        let keys = self.entries.into_iter().flat_map(|entries| entries.keys());
        let unknown =
            keys.filter(|key| !self.was_asked_for(key.get_ref())).take(MOST_UNKNOWN_KEYS).map(|key| {
                let message =
                    format!("`{}` is an unknown key: {}", self.name_of(key.get_ref()), hint(key.get_ref()));
                let problem = self.lines.error(self.start.and(Some(key.span().start)), message);
                Problem { severity: self.lines.unknown_keys, ..problem }
            });
        unknown.chain(self.problems.iter().cloned()).collect()
    }

    /// Notes that the value of `key` is wrong. `fault` finishes a sentence that starts with the key's name.
    pub fn reject(&mut self, key: &str, fault: impl Display) {
        let problem = self.problem(key, fault);
        self.problems.push(problem);
    }

    /// Notes that the value of `key` can be used, though not as it was meant.
    pub fn warn(&mut self, key: &str, fault: impl Display) {
        let Problem { file, line, message, .. } = self.problem(key, fault);
        self.problems.push(Problem { line, ..Problem::warning(&file, message) });
    }

    pub fn has(&self, key: &str) -> bool {
        self.peek(key).is_some()
    }

    pub fn is_table(&self, key: &str) -> bool {
        self.peek(key).is_some_and(|value| value.get_ref().is_table())
    }

    pub fn is_list(&self, key: &str) -> bool {
        self.peek(key).is_some_and(|value| value.get_ref().is_array())
    }

    pub fn is_text(&self, key: &str) -> bool {
        self.peek(key).is_some_and(|value| value.get_ref().is_str())
    }

    /// An error on the line of `key`, whose message so far is the key's name.
    pub fn place_of(&self, key: &str) -> Problem {
        let offset = self.start.map(|start| self.peek(key).map_or(start, |value| value.span().start));
        self.lines.error(offset, format!("`{}`", self.name_of(key)))
    }

    /// Notes an error unless the table has `key`.
    pub fn require(&mut self, key: &str) -> &mut Self {
        if self.peek(key).is_none() {
            self.reject(key, "is missing");
        }
        self
    }

    pub fn value<T: DeserializeOwned>(&mut self, key: &str) -> Option<T> {
        let value = T::deserialize(self.take(key)?.clone().into_deserializer());
        value.map_err(|error| self.reject(key, format!("is wrong: {}", error.message()))).ok()
    }

    pub fn number<T>(&mut self, key: &str, range: RangeInclusive<T>) -> Option<T>
    where
        T: DeserializeOwned + PartialOrd + Display,
    {
        let number = self.value(key)?;
        if !range.contains(&number) {
            self.reject(key, format!("is {number}, but must be from {} to {}", range.start(), range.end()));
            return None;
        }
        Some(number)
    }

    /// Two whole numbers, across and then down.
    pub fn pair(&mut self, key: &str) -> Option<[u16; 2]> {
        let numbers: Vec<u16> = self.value(key)?;
        numbers.try_into().map_err(|_| self.reject(key, "must be two numbers, as in [2, 3]")).ok()
    }

    /// A string that is the name of a `T`. Messages call a `T` a `kind`.
    pub fn named<T: FromStr>(&mut self, key: &str, kind: &str) -> Option<T> {
        let name: String = self.value(key)?;
        name.parse().map_err(|_| self.reject(key, format!("is \"{name}\", but there is no such {kind}"))).ok()
    }

    /// The name of something that another file, or another section, must define.
    pub fn mention(&mut self, key: &str, kind: NameKind) -> Option<Name> {
        let name: String = self.value(key)?;
        let name = name.parse().map_err(|fault| self.reject(key, format!("is wrong: {fault}"))).ok()?;
        self.lines.mentions.open().push(Mention {
            kind,
            name,
            place: self.problem(key, format!("is \"{name}\"")),
        });
        Some(name)
    }

    /// A list of such names.
    pub fn all_named<T: FromStr>(&mut self, key: &str, kind: &str) -> Option<Vec<T>> {
        let names: Vec<String> = self.value(key)?;
        let parsed: Result<_, _> = names.iter().map(|name| name.parse().map_err(|_| name)).collect();
        parsed.map_err(|name| self.reject(key, format!("has \"{name}\", but there is no such {kind}"))).ok()
    }

    /// Reads the table under `key`, if there is one.
    pub fn table<T>(&mut self, key: &str, read: impl FnOnce(&mut Self) -> T) -> Option<T> {
        let child = self.take(key).and_then(|value| self.child(key, value))?;
        Some(self.read(child, read))
    }

    /// Reads a table that must be there, or else in the built-in file.
    pub fn row<T>(&mut self, key: &str, read: impl FnOnce(&mut Self) -> T) -> T {
        let child = match (self.take(key), self.inherited(key)) {
            (Some(value), _) => self.child(key, value),
            (None, entries @ Some(_)) => Some(Self { entries, ..Self::blank(self.lines, self.name_of(key)) }),
            (None, None) => {
                self.require(key);
                None
            }
        };
        match child {
            Some(child) => self.read(child, read),
            // All that is missing from it goes unsaid.
            None => read(&mut Self::blank(self.lines, String::new())),
        }
    }

    /// Reads a table of rows, each of which is the built-in one if this file lacks it.
    pub fn section<T>(&mut self, key: &str, read: impl FnOnce(&mut Self) -> T) -> T {
        let own = self.take(key).and_then(|value| self.child(key, value));
        let section = own.unwrap_or_else(|| Self::blank(self.lines, self.name_of(key)));
        self.read(Self { fallback: self.inherited(key), ..section }, read)
    }

    /// Reads the row that is named for each variant of `K`, in their order.
    pub fn rows<K, T>(&mut self, read: impl Fn(&mut Self, K) -> T) -> Vec<T>
    where
        K: IntoEnumIterator + Display,
    {
        K::iter().map(|kind| self.row(&kind.to_string().to_lowercase(), |row| read(row, kind))).collect()
    }

    /// Reads a section that has a row for each variant of `K`, and no other.
    pub fn section_of<K, T>(&mut self, key: &str, read: impl Fn(&mut Self, K) -> T) -> Vec<T>
    where
        K: IntoEnumIterator + Display,
    {
        self.section(key, |section| section.rows(read))
    }

    /// Reads each row that has not been asked for, of which there may be `most`, in order of name.
    pub fn other_rows<T>(&mut self, most: usize, read: impl Fn(&mut Self, Name) -> T) -> BTreeMap<Name, T> {
        let keys = self.entries.into_iter().flat_map(|entries| entries.keys()).map(|key| &**key.get_ref());
        let others: Vec<&str> = keys.filter(|key| !self.was_asked_for(key)).collect();
        let mut rows = BTreeMap::new();
        for (count, key) in others.into_iter().enumerate() {
            match key.parse() {
                _ if count == most => {
                    self.reject(key, format!("is over the limit of {most} rows"));
                    // The rest are no more unknown than this one.
                    self.entries = None;
                    break;
                }
                Ok(name) if !rows.contains_key(&name) => {
                    rows.extend(self.table(key, |row| read(row, name)).map(|row| (name, row)));
                    continue;
                }
                Ok(_) => self.reject(key, "has the name of another row, in other letter case"),
                Err(fault) => self.reject(key, format!("is wrong: {fault}")),
            }
            self.take(key);
        }
        rows
    }

    /// Reads each of a list of tables.
    pub fn list<T>(&mut self, key: &str, most: usize, mut read: impl FnMut(&mut Self) -> T) -> Vec<T> {
        let Some(value) = self.take(key) else { return Vec::new() };
        let Some(items) = value.get_ref().as_array().filter(|items| items.len() <= most) else {
            self.reject(
                key,
                format!("must be a list of at most {most} tables, as in [{{ ... }}, {{ ... }}]"),
            );
            return Vec::new();
        };
        let read_item = |item| self.child(key, item).map(|child| self.read(child, &mut read));
        items.iter().filter_map(read_item).collect()
    }

    fn peek(&self, key: &str) -> Option<&'a Spanned<DeValue<'a>>> {
        let entries = self.entries?;
        let in_any_case = || entries.iter().find(|(other, _)| other.get_ref().eq_ignore_ascii_case(key));
        entries.get(key).or_else(|| Some(in_any_case()?.1))
    }

    fn was_asked_for(&self, key: &str) -> bool {
        self.asked_for.iter().any(|known| known.eq_ignore_ascii_case(key))
    }

    fn take(&mut self, key: &str) -> Option<&'a Spanned<DeValue<'a>>> {
        self.asked_for.push(key.to_owned());
        self.peek(key)
    }

    fn inherited(&self, key: &str) -> Option<&'a DeTable<'a>> {
        self.fallback?.get(key)?.get_ref().as_table()
    }

    fn child(&mut self, key: &str, value: &'a Spanned<DeValue<'a>>) -> Option<Self> {
        let Some(entries) = value.get_ref().as_table() else {
            self.reject(key, "must be a table, as in { key = value }");
            return None;
        };
        let start = self.start.and(Some(value.span().start));
        Some(Self { entries: Some(entries), start, ..Self::blank(self.lines, self.name_of(key)) })
    }

    fn read<T>(&mut self, mut child: Self, read: impl FnOnce(&mut Self) -> T) -> T {
        let value = read(&mut child);
        self.problems.extend(child.finish());
        value
    }

    fn problem(&self, key: &str, fault: impl Display) -> Problem {
        let place = self.place_of(key);
        Problem { message: format!("{} {fault}", place.message), ..place }
    }

    fn name_of(&self, key: &str) -> String {
        if self.name.is_empty() { key.to_owned() } else { format!("{}.{key}", self.name) }
    }
}
