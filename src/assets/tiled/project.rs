//! The defaults that a Tiled project gives the properties of its classes. Tiled shows them, but saves none in a map.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde::Deserialize;
use serde_json::Value;

use super::xml::Properties;
use crate::assets::files::{Files, has_extension};
use crate::assets::reader::FileReader;
use crate::problem::Problem;
use crate::storage::MEGABYTE;

const LARGEST_FILE: u64 = MEGABYTE;
/// How many folders are searched for a project: the map's own, and those above it.
const FOLDERS_SEARCHED: usize = 4;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct ProjectFile {
    #[serde(default)]
    property_types: Vec<PropertyType>,
}

#[derive(Deserialize)]
struct PropertyType {
    name: String,
    #[serde(default)]
    members: Vec<ClassMember>,
}

#[derive(Deserialize)]
struct ClassMember {
    name: String,
    #[serde(default)]
    value: Value,
}

/// The defaults of each class, by its name in lower case.
#[derive(Default)]
pub struct ClassDefaults(BTreeMap<String, Properties>);

impl ClassDefaults {
    /// Reads the project that is nearest to a map.
    pub fn for_map(map: &Path, reader: &mut FileReader) -> Self {
        let Some(path) = nearest_project(map, &reader.files) else { return Self::default() };
        Self::read(&path, reader).unwrap_or_else(|problem| {
            reader.problems.push(problem.survived("the defaults of its classes are not used"));
            Self::default()
        })
    }

    /// Gives `properties` each default of `class` that they lack.
    pub fn complete(&self, class: &str, properties: &mut Properties) {
        for (name, value) in self.0.get(&class.trim().to_lowercase()).into_iter().flatten() {
            properties.entry(name.clone()).or_insert_with(|| value.clone());
        }
    }

    /// The default of one property of `class`.
    pub fn get(&self, class: &str, property: &str) -> Option<&String> {
        self.0.get(&class.trim().to_lowercase())?.get(property)
    }

    fn read(path: &Path, reader: &mut FileReader) -> Result<Self, Problem> {
        let file = reader.files.name(path);
        if reader.files.size(path) > LARGEST_FILE {
            return Err(Problem::error(&file, "the file is over the limit of 1 MB"));
        }
        let text = reader.text(path)?;
        // The built-in project's defaults are the game's own.
        if matches!(reader.files.read(path, LARGEST_FILE), Ok(Cow::Borrowed(_))) {
            return Ok(Self::default());
        }
        let project: ProjectFile = serde_json::from_str(&text)
            .map_err(|error| Problem::error(&file, format!("this is not a Tiled project: {error}")))?;
        let class = |PropertyType { name, members }| {
            let default = |ClassMember { name, value }| (name.trim().to_lowercase(), as_text(&value));
            // What a member has when nobody has given it a default.
            let is_unset = |value: &str| matches!(value, "" | "0" | "0.0" | "false");
            (
                name.trim().to_lowercase(),
                members.into_iter().map(default).filter(|(_, value)| !is_unset(value)).collect(),
            )
        };
        Ok(Self(project.property_types.into_iter().map(class).collect()))
    }
}

fn nearest_project(map: &Path, files: &Files) -> Option<PathBuf> {
    let own = map.parent().filter(|folder| !files.is_loose() || !folder.as_os_str().is_empty());
    // A map that is played from anywhere may be named from inside its project.
    let above = |folder: &PathBuf| match files.is_loose() {
        true => Some(folder.join("..")),
        false => folder.parent().map(Path::to_owned),
    };
    let folders = std::iter::successors(Some(own.unwrap_or(Path::new(".")).to_owned()), above);
    let listed =
        folders.take(FOLDERS_SEARCHED).flat_map(|folder| files.list_stored(&folder).unwrap_or_default());
    let mut projects = listed.filter(|path| has_extension(path, "tiled-project"));
    let first = projects.next()?;
    // Beside the shipped project, which `export` writes, a project of one's own is the one that is meant.
    let is_shipped = |path: &PathBuf| matches!(files.read(path, LARGEST_FILE), Ok(Cow::Borrowed(_)));
    Some(if is_shipped(&first) { projects.next().unwrap_or(first) } else { first })
}

fn as_text(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Bool(_) | Value::Number(_) => value.to_string(),
        Value::Array(items) => {
            Vec::from_iter(items.iter().map(|item| as_text(item.get("value").unwrap_or(item)))).join(", ")
        }
        Value::Null | Value::Object(_) => String::new(),
    }
}
