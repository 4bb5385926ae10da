//! An object as a map maker wrote it, and what can be wrong with one.

use std::collections::BTreeMap;
use std::fmt;

use glam::Vec2;

use super::{ObjectId, Rect};
use crate::problem::Severity;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Object {
    pub id: ObjectId,
    pub name: String,
    pub class: String,
    /// Its area, in pixels from the map's corner. A point has no size.
    pub rect: Rect,
    /// Each property's value as text, under its name in lower case.
    pub properties: BTreeMap<String, String>,
}

/// Something wrong with one object. Whoever read the map knows its file and line.
#[derive(Clone, Debug, PartialEq)]
pub struct ObjectFault {
    pub severity: Severity,
    pub object: ObjectId,
    /// Where the object is, in pixels from the map's corner.
    pub place: Vec2,
    pub message: String,
}

impl ObjectFault {
    /// No fault of one object keeps the rest of its map from being played.
    pub(crate) fn warning(object: &Object, message: String) -> Self {
        Self { severity: Severity::Warning, object: object.id, place: object.rect.min, message }
    }
}

impl fmt::Display for ObjectFault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "object {} at ({}, {}): {}", self.object, self.place.x, self.place.y, self.message)
    }
}
