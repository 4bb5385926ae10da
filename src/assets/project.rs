//! Writes the Tiled project from the catalogue of classes, and adds a game's own classes to one.

use std::collections::BTreeMap;

use serde_json::{Value, json};
use strum::IntoEnumIterator;

use super::Content;
use super::mention::NameKind;
use crate::level::{CLASSES, Class, Ground, Marker, Property, PropertyKind, enemy_class};
use crate::rules::EnemyKind;

/// Where the file is among the assets.
pub const FILE: &str = "levels/glyphbound.tiled-project";
const GROUND: Marker = Marker { colour: 0x777f9b, is_filled: true };
/// What the project calls the list from which a villager's `who` is picked.
const VILLAGERS: &str = "Villager";

/// The text of `project`, or of the built-in one, with whichever of the content's own classes and villagers it lacks.
/// All else in it is kept.
pub fn with_own_classes(project: Option<&str>, content: &Content) -> Result<String, String> {
    with_classes(project, &content.manifest.classes, content.looks.rows(NameKind::Villager))
}

pub(super) fn with_classes<'a>(
    project: Option<&str>,
    enemies: &[EnemyKind],
    villagers: impl IntoIterator<Item = &'a str>,
) -> Result<String, String> {
    let not_one = |cause: &dyn std::fmt::Display| format!("this is not a Tiled project: {cause}");
    let mut project: Value =
        serde_json::from_str(project.unwrap_or(&built_in())).map_err(|error| not_one(&error))?;
    let types = project.as_object_mut().map(|keys| keys.entry("propertyTypes").or_insert(json!([])));
    let types = types.and_then(Value::as_array_mut).ok_or_else(|| not_one(&"it has no list of classes"))?;
    let own: Vec<_> = enemies.iter().copied().map(enemy_class).collect();
    for mut declaration in declarations(&own) {
        if types.iter().all(|known| known["name"] != declaration["name"]) {
            let last = types.iter().filter_map(|known| known["id"].as_u64()).max().unwrap_or_default();
            declaration["id"] = last.saturating_add(1).into();
            types.push(declaration);
        }
    }
    let list = types.iter_mut().find(|known| known["name"] == VILLAGERS);
    if let Some(names) = list.and_then(|list| list.get_mut("values")?.as_array_mut()) {
        let lacking = villagers.into_iter().map(Value::from).filter(|name| !names.contains(name));
        names.extend(lacking.collect::<Vec<_>>());
    }
    Ok(format!("{project:#}\n"))
}

/// The built-in project, with one line for each list of names and each class.
pub(super) fn built_in() -> String {
    let line = |(mut declaration, id): (Value, u32)| {
        declaration["id"] = id.into();
        format!("        {declaration}")
    };
    let lines: Vec<_> = declarations(&[]).into_iter().zip(1..).map(line).collect();
    format!(
        r#"{{
    "automappingRulesFile": "",
    "commands": [],
    "compatibilityVersion": 1100,
    "extensionsPath": "extensions",
    "folders": ["."],
    "propertyTypes": [
{}
    ]
}}
"#,
        lines.join(",\n")
    )
}

/// Every list of names and every class, with a game's `own` last.
fn declarations(own: &[Class]) -> Vec<Value> {
    let lists: BTreeMap<_, _> = CLASSES.iter().flat_map(|class| class.properties).filter_map(list).collect();
    let grounds =
        Ground::iter().map(|ground| class(&ground.to_string(), GROUND, &["object", "tile"], [].iter()));
    let objects =
        CLASSES.iter().chain(own).map(|row| class(&row.name, row.marker, &["object", "tile"], row.offered()));
    lists.into_values().chain(grounds).chain(objects).collect()
}

fn list(property: &Property) -> Option<(&'static str, Value)> {
    let PropertyKind::Choice { list_name, names, default } = property.kind else { return None };
    let values = Vec::from_iter(default.is_empty().then(String::new).into_iter().chain(names()));
    let declaration = json!({ "name": list_name, "type": "enum", "storageType": "string", "values": values, "valuesAsFlags": false });
    Some((list_name, declaration))
}

fn class<'a>(
    name: &str,
    marker: Marker,
    uses: &[&str],
    properties: impl Iterator<Item = &'a Property>,
) -> Value {
    let mut members: Vec<_> = properties.map(member).collect();
    members.sort_by_key(|member| member["name"].to_string());
    let colour = format!("#ff{:06x}", marker.colour);
    json!({ "name": name, "type": "class", "color": colour, "drawFill": marker.is_filled, "useAs": uses, "members": members })
}

pub(super) fn member(&Property { name, kind }: &Property) -> Value {
    match kind {
        PropertyKind::Text(_) => json!({ "name": name, "type": "string", "value": "" }),
        PropertyKind::Flag => json!({ "name": name, "type": "bool", "value": false }),
        PropertyKind::Number { default } => json!({ "name": name, "type": "float", "value": default }),
        PropertyKind::Count => json!({ "name": name, "type": "int", "value": 0 }),
        PropertyKind::Choice { list_name, default, .. } => {
            json!({ "name": name, "type": "string", "propertyType": list_name, "value": default })
        }
    }
}
