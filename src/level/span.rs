//! The stretch of the story in which a tile layer or an object is there: its `after` and `before`.

use std::collections::{BTreeMap, BTreeSet};

use super::{Property, PropertyKind};

const AFTER: Property = Property::new("after", PropertyKind::Text("the id of a text"));
const BEFORE: Property = Property::new("before", PropertyKind::Text("the id of a text"));

/// The ids of texts that have played.
pub type Played = BTreeSet<String>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Span {
    /// The text that must have played.
    pub after: Option<String>,
    /// The text that must not have played yet.
    pub before: Option<String>,
}

impl Span {
    pub(crate) const ALWAYS: Self = Self { after: None, before: None };
    /// Every class of object has these, but for lock boxes.
    pub(super) const PROPERTIES: [Property; 2] = [AFTER, BEFORE];

    pub(crate) const NAMES: [&str; 2] = [AFTER.name, BEFORE.name];

    /// Reads the properties of a layer or an object. An end that they leave open is that of `outer`.
    pub(crate) fn read(properties: &BTreeMap<String, String>, outer: &Self) -> Result<Self, String> {
        let end = |property: Property, outer: &Option<String>| {
            let own = properties.get(property.name).map(|id| id.trim()).filter(|id| !id.is_empty());
            own.map(String::from).or_else(|| outer.clone())
        };
        match (end(AFTER, &outer.after), end(BEFORE, &outer.before)) {
            (Some(after), Some(before)) if after == before => {
                Err(format!("is both `after` and `before` \"{after}\", so it is never there"))
            }
            (after, before) => Ok(Self { after, before }),
        }
    }

    pub(crate) fn is_always(&self) -> bool {
        *self == Self::ALWAYS
    }

    pub(crate) fn holds(&self, played: &Played) -> bool {
        self.after.as_ref().is_none_or(|id| played.contains(id))
            && self.before.as_ref().is_none_or(|id| !played.contains(id))
    }

    /// The name of each of its properties that is set, with the text that it names.
    pub(crate) fn ends(&self) -> impl Iterator<Item = (&'static str, &str)> {
        let ends = [(AFTER.name, &self.after), (BEFORE.name, &self.before)];
        ends.into_iter().filter_map(|(name, id)| Some((name, id.as_deref()?)))
    }
}
