//! A lock box of an area, by which fights and deaths are told apart and named.

use serde::Serialize;

use crate::field::Field;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Whereabouts {
    pub area: String,
    /// The lock box's object id. There is none on the open map.
    pub lock: Option<u32>,
    /// The lock box's title, or else something to know it by.
    pub title: String,
}

impl Whereabouts {
    /// Where the party is.
    pub fn of(field: &Field) -> Self {
        let level = field.level();
        let lock = field.stage.lock.map(|lock| &level.locks[lock.0]);
        let title = match lock {
            Some(lock) if lock.title.is_empty() => format!("lock box {}", lock.object.0),
            Some(lock) => lock.title.clone(),
            None => "open map".into(),
        };
        Self { area: level.name.clone(), lock: lock.map(|lock| lock.object.0), title }
    }
}
