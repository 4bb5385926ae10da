//! A property that a map maker can give an object: how Tiled should ask for it, and how its text is read.

use std::collections::BTreeMap;
use std::str::FromStr;

use super::Object;
use crate::problem::nearest;
use crate::rules::Ticks;

#[derive(Clone, Copy)]
pub struct Property {
    pub name: &'static str,
    pub kind: PropertyKind,
}

#[derive(Clone, Copy)]
pub enum PropertyKind {
    /// Any text. It holds what a good value is, for messages.
    Text(&'static str),
    Flag,
    /// A number of zero or more. Zero counts as not set, because it is what Tiled shows for that.
    Number {
        default: f32,
    },
    /// A whole number from 0 to 255.
    Count,
    /// One of a list of names, which Tiled knows by `list_name`. The default may be empty.
    Choice {
        list_name: &'static str,
        names: fn() -> Vec<String>,
        default: &'static str,
    },
}

impl Property {
    pub(super) const fn new(name: &'static str, kind: PropertyKind) -> Self {
        Self { name, kind }
    }

    /// The object's text for it. An empty text counts as not set, as it does in Tiled's class defaults.
    pub(super) fn text(self, object: &Object) -> Option<&str> {
        object.properties.get(self.name).map(|value| value.trim()).filter(|value| !value.is_empty())
    }

    /// Its text, or its default, as `read` understands it. There is none if it has neither.
    pub(super) fn read<T>(
        self,
        object: &Object,
        read: impl Fn(&str) -> Option<T>,
    ) -> Result<Option<T>, String> {
        let default = if let PropertyKind::Choice { default, .. } = self.kind { default } else { "" };
        let text = self.text(object).unwrap_or(default);
        let refusal = || format!("`{}` is \"{text}\", but must be {}", self.name, self.wanted());
        (!text.is_empty()).then(|| read(text).ok_or_else(refusal)).transpose()
    }

    pub(super) fn optional<T: FromStr>(self, object: &Object) -> Result<Option<T>, String> {
        self.read(object, |text| text.parse().ok())
    }

    pub(super) fn required<T: FromStr>(self, object: &Object) -> Result<T, String> {
        self.optional(object)?.ok_or_else(|| self.missing())
    }

    /// What the name that the object chooses stands for in `table`, in any letter case.
    pub(super) fn chosen<T: Copy>(self, object: &Object, table: &[(&str, T)]) -> Result<Option<T>, String> {
        self.read(object, |text| {
            table.iter().find(|(name, _)| name.eq_ignore_ascii_case(text)).map(|row| row.1)
        })
    }

    pub(super) fn flag(self, object: &Object) -> Result<bool, String> {
        Ok(self.chosen(object, &[("true", true), ("false", false)])?.unwrap_or(false))
    }

    /// Its number or else its default, unless both are zero.
    pub(super) fn number(self, object: &Object) -> Result<Option<f32>, String> {
        let default = if let PropertyKind::Number { default } = self.kind { default } else { 0.0 };
        let given = self.read(object, |text| {
            text.parse().ok().filter(|&value: &f32| value >= 0.0 && value.is_finite())
        })?;
        Ok(given.into_iter().chain([default]).find(|&value| value > 0.0))
    }

    pub(super) fn seconds(self, object: &Object) -> Result<Option<Ticks>, String> {
        Ok(self.number(object)?.map(Ticks::secs))
    }

    pub(super) fn missing(self) -> String {
        format!("it needs the property `{}`: {}", self.name, self.wanted())
    }

    /// Describes a good value.
    fn wanted(self) -> String {
        match self.kind {
            PropertyKind::Text(wanted) => wanted.into(),
            PropertyKind::Flag => "true or false".into(),
            PropertyKind::Number { .. } => "a number of zero or more".into(),
            PropertyKind::Count => "a whole number from 0 to 255".into(),
            PropertyKind::Choice { names, .. } => {
                let mut names = names();
                let last = names.pop().unwrap_or_default();
                format!("{} or {last}", names.join(", "))
            }
        }
    }
}

/// For each of `properties` that is not `known`, the end of a sentence about what has it.
pub fn unknown_properties(
    properties: &BTreeMap<String, String>,
    known: &[&str],
) -> impl Iterator<Item = String> {
    properties.keys().filter(|name| !known.contains(&name.as_str())).map(|name| {
        let hint =
            nearest(name, known.iter().copied()).map(|near| format!("; the nearest known one is `{near}`"));
        format!("has the unknown property `{name:.60}`{}", hint.unwrap_or_default())
    })
}
