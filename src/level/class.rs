//! One class of map object: its name, its properties, and what an object of it becomes.

use super::{Object, Property, Span, ThingKind};

pub struct Class {
    pub name: String,
    pub marker: Marker,
    /// The properties that are its own.
    pub properties: &'static [Property],
    pub(super) meaning: Meaning,
}

/// How Tiled draws the objects of a class.
#[derive(Clone, Copy)]
pub struct Marker {
    /// Red, green and blue, as `0xrrggbb`.
    pub colour: u32,
    /// A class that covers much of a map is only outlined.
    pub is_filled: bool,
}

/// Reads an object's properties, or says what is wrong with them.
type ReadKind = Box<dyn Fn(&Object) -> Result<ThingKind, String> + Send + Sync>;

pub(super) enum Meaning {
    Lock,
    /// A thing that stands at the object's centre.
    Point(ReadKind),
    /// A thing that covers the object's rectangle, if it has one.
    Area(ReadKind),
}

impl Class {
    /// The properties that Tiled offers for it: its own, and those that all things have.
    pub fn offered(&self) -> impl Iterator<Item = &Property> {
        let shared: &[_] = if matches!(self.meaning, Meaning::Lock) { &[] } else { &Span::PROPERTIES };
        self.properties.iter().chain(shared)
    }

    pub(super) fn point(
        name: impl ToString,
        marker: Marker,
        properties: &'static [Property],
        read: impl Fn(&Object) -> Result<ThingKind, String> + Send + Sync + 'static,
    ) -> Self {
        Self { name: name.to_string(), marker, properties, meaning: Meaning::Point(Box::new(read)) }
    }

    pub(super) fn area(
        name: impl ToString,
        marker: Marker,
        properties: &'static [Property],
        read: impl Fn(&Object) -> Result<ThingKind, String> + Send + Sync + 'static,
    ) -> Self {
        Self { name: name.to_string(), marker, properties, meaning: Meaning::Area(Box::new(read)) }
    }
}
