//! An object as a map maker wrote it, and what can be wrong with one.

use crate::problem::Severity;
use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::Rect;
use crate::rules::Ticks;

/// An object's id in Tiled. It outlasts edits to the map, so progress is kept by it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct ObjectId(pub u32);

impl fmt::Display for ObjectId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Object {
    pub id: ObjectId,
    pub name: String,
    pub class: String,
    /// In pixels from the map's corner. A point has no size.
    pub rect: Rect,
    /// Each property's value as text, under its name in lower case.
    pub properties: BTreeMap<String, String>,
}

impl Object {
    /// A property's text. An empty one counts as absent, as it is in Tiled's class defaults.
    pub(super) fn text(&self, name: &str) -> Option<&str> {
        self.properties.get(name).map(|value| value.trim()).filter(|value| !value.is_empty())
    }

    /// A property read as a `T`. `wanted` describes a good value, for the message about a bad one.
    pub(super) fn optional<T: FromStr>(&self, name: &str, wanted: &str) -> Result<Option<T>, String> {
        let parse =
            |text: &str| text.parse().map_err(|_| format!("`{name}` is \"{text}\", but must be {wanted}"));
        self.text(name).map(parse).transpose()
    }

    pub(super) fn required<T: FromStr>(&self, name: &str, wanted: &str) -> Result<T, String> {
        self.optional(name, wanted)?.ok_or_else(|| format!("it needs the property `{name}`: {wanted}"))
    }

    pub(super) fn flag(&self, name: &str) -> Result<bool, String> {
        match self.text(name).map(str::to_lowercase).as_deref() {
            None | Some("false") => Ok(false),
            Some("true") => Ok(true),
            Some(other) => Err(format!("`{name}` is \"{other}\", but must be true or false")),
        }
    }

    /// A number above zero. Zero counts as absent, as it is in Tiled's class defaults.
    pub(super) fn amount(&self, name: &str) -> Result<Option<f32>, String> {
        match self.optional::<f32>(name, "a number")? {
            Some(value) if value < 0.0 || !value.is_finite() => {
                Err(format!("`{name}` is {value}, but must be a number of zero or more"))
            }
            value => Ok(value.filter(|&value| value > 0.0)),
        }
    }

    pub(super) fn seconds(&self, name: &str) -> Result<Option<Ticks>, String> {
        Ok(self.amount(name)?.map(Ticks::secs))
    }
}

/// Something wrong with one object.
#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    pub severity: Severity,
    pub object: ObjectId,
    /// Where the object is, in pixels from the map's corner.
    pub place: glam::Vec2,
    pub message: String,
}

impl Problem {
    pub(super) fn new(severity: Severity, object: &Object, message: String) -> Self {
        Self { severity, object: object.id, place: object.rect.min, message }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "object {} at ({}, {}): {}", self.object, self.place.x, self.place.y, self.message)
    }
}
