//! The settings as separate named values, so that each is read, and written, by itself.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::str::FromStr;

use serde::Serialize;
use serde::de::DeserializeOwned;
use strum::{IntoEnumIterator, VariantArray};
use toml_edit::{Array, DocumentMut, Value};

use super::document::{KeyPath, Mistake, set, values_of};
use super::values::{PadBindings, Settings};
use crate::console::crt::{Preset, Tubes};
use crate::field::{HeroId, PerSeat};
use crate::game::{GifStyle, Options};
use crate::input::Action;
use crate::store::bindings::Bindings;
use crate::store::halves::Halves;
use crate::store::{Key, PadChord};

/// The names of each player's tables: his half of the keyboard, his pad and his small pad.
const TABLES: PerSeat<[&str; 3]> =
    [["left_keys", "pad", "small_pad"], ["right_keys", "second_pad", "second_small_pad"]];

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
    entries.extend(
        settings.language.as_ref().map(|code| (within("options", vec!["language".into()]), code.into())),
    );
    for &preset in Preset::VARIANTS {
        // The monitor's knobs are in `[crt]` itself, and each other tube's in a table within it.
        let table = (preset != Preset::Monitor).then(|| preset.to_string());
        for (name, knob) in { settings.tubes[preset] }.knobs() {
            let path = table.iter().cloned().chain([name.into()]).collect();
            entries.insert(within("crt", path), ((f64::from(*knob) * 100.0).round() / 100.0).into());
        }
    }
    entries.extend(rows("keys", &settings.keys));
    for (seat, PadBindings { full, small }) in HeroId::ALL.into_iter().zip(&settings.pads) {
        let [half, full_pad, small_pad] = TABLES[seat.index()];
        entries.extend(rows(half, settings.halves.of(seat)).chain(rows(full_pad, full)));
        entries.extend(small.iter().flat_map(|small| rows(small_pad, small)));
    }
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
    let StatedSettings { options, language, tubes, keys, halves, pads } = stated;
    let pads = pads.map(|[full, small]| {
        let full = Bindings::default().with(full);
        PadBindings { small: (!small.is_empty()).then(|| full.for_small_pads().with(small)), full }
    });
    Settings {
        options,
        language,
        tubes,
        keys: Bindings::default().with(keys),
        halves: Halves::with(halves),
        pads,
    }
}

/// What the file has said so far.
#[derive(Default)]
struct StatedSettings {
    options: Options,
    language: Option<String>,
    tubes: Tubes,
    keys: BindingRows<Key>,
    halves: PerSeat<BindingRows<Key>>,
    /// Each player's full pad and small one.
    pads: PerSeat<[BindingRows<PadChord>; 2]>,
}

type BindingRows<T> = Vec<(Action, Vec<T>)>;

impl StatedSettings {
    fn take(&mut self, path: &[String], value: &Value) -> Result<(), String> {
        match (path[0].as_str(), &path[1..]) {
            ("options", [name]) if name == "language" => {
                let code = value.as_str().ok_or("`language` must be a code in quotes, such as \"es\"")?;
                self.language = Some(code.into());
            }
            ("options", within @ [_, ..]) => {
                let options = with_value(&self.options, within, value)?;
                if let Some((setting, scale)) = options.out_of_range() {
                    return Err(format!("`{setting}` must be from {} to {}", scale.least, scale.most));
                }
                if !(1..=GifStyle::LARGEST_SCALE).contains(&options.gif.scale) {
                    return Err(format!("`scale` must be from 1 to {}", GifStyle::LARGEST_SCALE));
                }
                self.options = options;
            }
            ("crt", [knob]) => self.tubes[Preset::Monitor].turn(knob, number(value))?,
            ("crt", [tube, knob]) => {
                let tubes = Preset::VARIANTS.iter().map(Preset::to_string).collect::<Vec<_>>().join(", ");
                let preset =
                    tube.parse().map_err(|_| format!("`{tube}` is not a tube; the tubes are {tubes}"))?;
                self.tubes[preset].turn(knob, number(value))?;
            }
            ("keys", [action]) => take_row(action, value, &mut self.keys)?,
            ("left_keys", [action]) => take_row(action, value, &mut self.halves[0])?,
            ("right_keys", [action]) => take_row(action, value, &mut self.halves[1])?,
            ("pad", [action]) => take_row(action, value, &mut self.pads[0][0])?,
            ("small_pad", [action]) => take_row(action, value, &mut self.pads[0][1])?,
            ("second_pad", [action]) => take_row(action, value, &mut self.pads[1][0])?,
            ("second_small_pad", [action]) => take_row(action, value, &mut self.pads[1][1])?,
            _ => {
                let (name, tables) = (path.join("."), TABLES.concat().join(", "));
                return Err(format!("`{name}` is not a setting of options, crt, keys, {tables}"));
            }
        }
        Ok(())
    }
}

fn number(value: &Value) -> Option<f32> {
    value.as_float().or(value.as_integer().map(|whole| whole as f64)).map(|number| number as f32)
}

/// Takes those of a row's controls that are rightly named, even if it then fails for another.
fn take_row<T: FromStr<Err = String>>(
    name: &str,
    value: &Value,
    rows: &mut BindingRows<T>,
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
