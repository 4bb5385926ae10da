//! The settings as separate named values, so that each is read, and written, by itself.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::str::FromStr;

use serde::Serialize;
use serde::de::DeserializeOwned;
use strum::IntoEnumIterator;
use toml_edit::{Array, DocumentMut, Value};

use super::document::{KeyPath, Mistake, set, values_of};
use super::values::Settings;
use crate::console::crt::Crt;
use crate::game::Options;
use crate::input::Action;
use crate::store::bindings::Bindings;
use crate::store::{Key, PadChord};

/// The values that differ between the two. One that `after` lacks is there with none.
pub fn changes(before: &Settings, after: &Settings) -> Vec<(KeyPath, Option<Value>)> {
    let (mut before, mut changes) = (entries(before), Vec::new());
    for (path, value) in entries(after) {
        if before.remove(&path).is_none_or(|old| old.to_string() != value.to_string()) {
            changes.push((path, Some(value)));
        }
    }
    changes.extend(before.into_keys().map(|path| (path, None)));
    changes
}

fn entries(settings: &Settings) -> BTreeMap<KeyPath, Value> {
    let within = |table: &str, path: KeyPath| [vec![table.to_owned()], path].concat();
    let mut entries = BTreeMap::new();
    for (path, value) in values_of(document_of(&settings.options).as_table()) {
        entries.insert(within("options", path), value.clone());
    }
    for (name, knob) in { settings.crt }.knobs() {
        let hundredths = (f64::from(*knob) * 100.0).round();
        entries.insert(within("crt", vec![name.into()]), (hundredths / 100.0).into());
    }
    entries.extend(rows("keys", &settings.keys).chain(rows("pad", &settings.pad)));
    entries.extend(settings.small_pad.iter().flat_map(|small_pad| rows("small_pad", small_pad)));
    entries
}

fn rows<T: Copy + PartialEq + Display>(
    table: &str,
    bindings: &Bindings<T>,
) -> impl Iterator<Item = (KeyPath, Value)> {
    let actions = Action::iter().filter(|&action| action != Action::Click || !bindings.of(action).is_empty());
    actions.map(move |action| {
        let names: Array = bindings.of(action).iter().map(T::to_string).collect();
        (vec![table.to_owned(), action.to_string()], names.into())
    })
}

/// The settings that these values give. Each that is wrong is a mistake, and is left at its default.
pub fn gather<'a>(
    values: impl Iterator<Item = (KeyPath, &'a Value, usize)>,
    mistakes: &mut Vec<Mistake>,
) -> Settings {
    let mut stated = StatedSettings::default();
    for (path, value, line) in values {
        mistakes.extend(stated.take(&path, value).err().map(|cause| Mistake { line, cause }));
    }
    let StatedSettings { options, crt, keys, pad, small_pad } = stated;
    let pad = Bindings::default().with(pad);
    let small_pad = (!small_pad.is_empty()).then(|| pad.for_small_pads().with(small_pad));
    Settings { options, crt, keys: Bindings::default().with(keys), pad, small_pad }
}

/// What the file has said so far.
#[derive(Default)]
struct StatedSettings {
    options: Options,
    crt: Crt,
    keys: Vec<(Action, Vec<Key>)>,
    pad: Vec<(Action, Vec<PadChord>)>,
    small_pad: Vec<(Action, Vec<PadChord>)>,
}

impl StatedSettings {
    fn take(&mut self, path: &[String], value: &Value) -> Result<(), String> {
        match (path[0].as_str(), &path[1..]) {
            ("options", within @ [_, ..]) => {
                let options = with_value(&self.options, within, value)?;
                if let Some((setting, scale)) = options.out_of_range() {
                    return Err(format!("`{setting}` must be from {} to {}", scale.least, scale.most));
                }
                self.options = options;
            }
            ("crt", within @ [knob]) => {
                let mut crt = with_value(&self.crt, within, value)?;
                if crt.knobs().iter().any(|(_, value)| !(0.0..=1.0).contains(*value)) {
                    return Err(format!("`{knob}` must be from 0 to 1"));
                }
                self.crt = crt;
            }
            ("keys", [action]) => take_row(action, value, &mut self.keys)?,
            ("pad", [action]) => take_row(action, value, &mut self.pad)?,
            ("small_pad", [action]) => take_row(action, value, &mut self.small_pad)?,
            _ => {
                let name = path.join(".");
                return Err(format!("`{name}` is not a setting of options, crt, keys, pad or small_pad"));
            }
        }
        Ok(())
    }
}

/// Takes those of a row's controls that are rightly named, even if it then fails for another.
fn take_row<T: FromStr<Err = String>>(
    name: &str,
    value: &Value,
    rows: &mut Vec<(Action, Vec<T>)>,
) -> Result<(), String> {
    let action = name.parse().map_err(|_| format!("`{name}` is not an action"))?;
    let not_a_list = || format!("`{name}` must be a list of names in quotes, such as [\"A\"]");
    let (mut controls, mut outcome) = (Vec::new(), Ok(()));
    for control in value.as_array().ok_or_else(not_a_list)? {
        match control.as_str().ok_or_else(not_a_list).and_then(str::parse) {
            Ok(control) => controls.push(control),
            Err(cause) => outcome = Err(cause),
        }
    }
    if outcome.is_ok() || !controls.is_empty() {
        rows.push((action, controls));
    }
    outcome
}

fn with_value<T: Serialize + DeserializeOwned>(
    table: &T,
    path: &[String],
    value: &Value,
) -> Result<T, String> {
    let mut document = document_of(table);
    set(document.as_table_mut(), path, Some(value.clone()));
    toml_edit::de::from_document(document)
        .map_err(|error| format!("`{}`: {}", path.join("."), error.message()))
}

fn document_of(table: &impl Serialize) -> DocumentMut {
    toml_edit::ser::to_document(table).expect("settings are plain data")
}
