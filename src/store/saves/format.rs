//! A save as text: JSON, with a checksum.

use serde_json::{Map, Value};
use xxhash_rust::xxh3::xxh3_64;

use crate::game::Save;
use crate::store::aside::FROM_NEWER_VERSION;

const CHECKSUM: &str = "checksum";

/// A save's fields, as they are written.
#[derive(Clone, PartialEq)]
pub struct Fields(Map<String, Value>);

impl Fields {
    pub fn of(save: &Save) -> Self {
        // By way of text, as when reading: a direct conversion would widen each `f32` to other digits.
        let fields = serde_json::to_string(save).and_then(|text| serde_json::from_str(&text));
        Self(fields.expect("a save is plain data"))
    }

    pub fn text(&self) -> String {
        let mut fields = self.0.clone();
        fields.insert(CHECKSUM.into(), checksum(&self.0));
        format!("{:#}\n", Value::from(fields))
    }

    /// Whether the two differ only in what comes of standing still: the time played, and what was heard and seen.
    pub fn is_as_far_as(&self, other: &Self) -> bool {
        let earned = |fields: &Self| {
            let mut fields = Value::from(fields.0.clone());
            let progress = &mut fields["progress"];
            for name in ["ticks", "seen", "untold"] {
                progress[name].take();
            }
            for visit in progress["visits"].as_object_mut().into_iter().flat_map(Map::values_mut) {
                visit["spotted"].take();
            }
            fields
        };
        earned(self) == earned(other)
    }
}

pub fn decode(text: &str) -> Result<Save, String> {
    let damaged = |error| format!("this save is damaged: {error}");
    let mut fields: Map<String, Value> = serde_json::from_str(text).map_err(damaged)?;
    if fields.get("version").and_then(Value::as_u64).is_some_and(|version| version > Save::VERSION.into()) {
        return Err(format!("this save {FROM_NEWER_VERSION}"));
    }
    if fields.remove(CHECKSUM).is_some_and(|stated| stated != checksum(&fields)) {
        return Err("this save is damaged: its checksum does not match".into());
    }
    serde_json::from_value(fields.into()).map_err(damaged)
}

/// The checksum is of the values, not the bytes, so that new line ends or indents do no harm.
fn checksum(fields: &Map<String, Value>) -> Value {
    let bytes = serde_json::to_vec(fields).expect("JSON can be written as JSON");
    format!("{:016x}", xxh3_64(&bytes)).into()
}
