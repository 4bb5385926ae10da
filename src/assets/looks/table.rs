//! Takes the keys of a TOML table one at a time, and notes every fault with its line.
//!
//! A faulty key reads as absent, so one reading finds all the faults of a file.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::de::{DeserializeOwned, IntoDeserializer};
use strum::IntoEnumIterator;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::problem::Problem;

/// The longest list of keys that a message about an unknown one spells out.
const MOST_KEYS_LISTED: usize = 32;

/// A file's name, and where its lines are.
pub struct LineIndex<'a> {
    file: &'a str,
    /// The byte offset of each line feed.
    ends: Vec<usize>,
}

impl<'a> LineIndex<'a> {
    pub fn new(file: &'a str, text: &str) -> Self {
        Self { file, ends: text.match_indices('\n').map(|(offset, _)| offset).collect() }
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
        let hint = match self.asked_for.len() {
            ..=MOST_KEYS_LISTED => format!("use one of {}", self.asked_for.join(", ")),
            _ => "the game draws nothing of that name".to_owned(),
        };
        let keys = self.entries.into_iter().flat_map(|entries| entries.keys());
        let unknown =
            keys.filter(|key| !self.asked_for.iter().any(|known| known == key.get_ref())).map(|key| {
                let message = format!("`{}` is an unknown key: {hint}", self.name_of(key.get_ref()));
                self.lines.error(self.start.and(Some(key.span().start)), message)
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
        self.entries?.get(key)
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
        let offset = self.start.map(|start| self.peek(key).map_or(start, |value| value.span().start));
        self.lines.error(offset, format!("`{}` {fault}", self.name_of(key)))
    }

    fn name_of(&self, key: &str) -> String {
        if self.name.is_empty() { key.to_owned() } else { format!("{}.{key}", self.name) }
    }
}
