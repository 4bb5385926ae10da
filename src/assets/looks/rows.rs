//! A section of the looks to which an artist can add rows of any name.

use std::collections::BTreeMap;

use super::table::TableReader;
use crate::assets::mention::{Mention, NameKind};
use crate::name::Name;

/// The most rows that can be added to one section.
const MOST_ADDED: usize = 1024;

#[derive(Clone, Debug)]
pub struct OpenRows<T> {
    /// The built-in rows in their order, and then those that were added.
    rows: Vec<T>,
    places: BTreeMap<Name, usize>,
}

impl<T> OpenRows<T> {
    /// Reads a row for each of the `built_in` names, and then any other. Those are noted in `added`, as of this `kind`.
    pub fn read(
        section: &mut TableReader,
        built_in: impl Iterator<Item = String>,
        (kind, added): (NameKind, &mut Vec<Mention>),
        read: impl Fn(&mut TableReader) -> T,
    ) -> Self {
        let row = |name: String| {
            (name.parse().expect("a built-in row has a short name"), section.row(&name, &read))
        };
        let built_in: Vec<(Name, T)> = built_in.map(row).collect();
        let others = section.other_rows(MOST_ADDED, |row, _| read(row));
        added.extend(others.keys().map(|&name| Mention {
            kind,
            name,
            place: section.place_of(name.as_str()),
        }));
        let (names, rows): (Vec<_>, _) = built_in.into_iter().chain(others).unzip();
        Self { rows, places: names.into_iter().zip(0..).collect() }
    }

    /// The built-in row at this place in their order.
    pub fn built_in(&self, index: usize) -> &T {
        &self.rows[index]
    }

    pub fn named(&self, name: &str) -> Option<&T> {
        self.places.get(name).map(|&place| &self.rows[place])
    }

    pub fn names(&self) -> Vec<&str> {
        self.places.keys().map(Name::as_str).collect()
    }
}
