//! The Tiled project, and the manual, list the classes of the catalogue.

use std::collections::BTreeSet;

use strum::VariantNames;

use super::*;
use crate::assets::project::{built_in as project, member};
use crate::level::{CLASSES, Class, Level, Property, PropertyKind, ThingKind};

const PROJECT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/levels/glyphbound.tiled-project");
const REWRITE: &str = "REWRITE_TILED_PROJECT";

#[test]
fn the_tiled_project_is_written_from_the_catalogue() {
    if std::env::var_os(REWRITE).is_some() {
        std::fs::write(PROJECT, project()).unwrap();
    }
    assert!(
        std::fs::read_to_string(PROJECT).unwrap().lines().eq(project().lines()),
        "levels/glyphbound.tiled-project is out of date. To rewrite it: {REWRITE}=1 cargo test --lib tiled_project"
    );
}

/// The level that has one object of `class`, named `a:b`, with these properties.
fn level_of(class: &Class, properties: &[(&str, String)]) -> Option<Level> {
    let properties: String = properties
        .iter()
        .map(|(name, value)| format!(r#"<property name="{name}" value="{value}"/>"#))
        .collect();
    let object = format!(
        r#"<object id="1" name="a:b" type="{}" width="32" height="16"><properties>{properties}</properties></object>"#,
        class.name
    );
    let (map, warnings) =
        Folder::new().read(map("", &format!("<objectgroup>{object}</objectgroup>"))).ok()?;
    // An object that lacks a property that it needs is left out, with a warning.
    if map.level.things.is_empty() && map.level.locks.is_empty() {
        return None;
    }
    assert_eq!(warnings, [], "{}", class.name);
    Some(Level::clone(&map.level))
}

/// A good value, other than the default, for each property of the class.
fn samples(class: &Class) -> Vec<(&'static str, String)> {
    let sample = |property: &Property| match property.kind {
        PropertyKind::Text(_) if property.name == "only" => "hard".into(),
        PropertyKind::Text(_) if property.name == "wears" => "flame+twice".into(),
        PropertyKind::Text(_) => "a:b".into(),
        PropertyKind::Flag => "true".into(),
        PropertyKind::Number { .. } | PropertyKind::Count => "7".into(),
        PropertyKind::Choice { names, .. } => names().pop().unwrap(),
    };
    class.properties.iter().map(|property| (property.name, sample(property))).collect()
}

#[test]
fn a_class_offers_every_property_that_it_needs_and_none_that_it_ignores() {
    for class in CLASSES.iter() {
        let all = samples(class);
        let level =
            level_of(class, &all).unwrap_or_else(|| panic!("`{}` needs another property", class.name));
        assert_eq!(level.things.len() + level.locks.len(), 1, "{}", class.name);
        for (name, _) in &all {
            let others: Vec<_> = all.iter().filter(|(other, _)| other != name).cloned().collect();
            assert_ne!(level_of(class, &others).as_ref(), Some(&level), "`{}` ignores `{name}`", class.name);
        }
    }
}

#[test]
fn every_name_that_tiled_offers_for_a_property_is_understood() {
    for (class, property) in
        CLASSES.iter().flat_map(|class| class.properties.iter().map(move |one| (class, one)))
    {
        let PropertyKind::Choice { names, .. } = property.kind else { continue };
        for name in names() {
            let chosen = [samples(class), vec![(property.name, name.clone())]].concat();
            assert!(level_of(class, &chosen).is_some(), "`{}` refuses {name}", class.name);
        }
    }
}

/// Tiled shows a class's defaults, but does not save them.
#[test]
fn the_defaults_that_tiled_shows_are_the_games_own() {
    for class in CLASSES.iter() {
        let shown =
            |property: &Property| (property.name, member(property)["value"].to_string().replace('"', ""));
        let defaults: Vec<_> = class.properties.iter().map(shown).collect();
        assert_eq!(level_of(class, &defaults), level_of(class, &[]), "{}", class.name);
    }
}

#[test]
fn every_kind_of_thing_has_a_class_and_every_class_a_name_of_its_own() {
    let things = CLASSES.iter().flat_map(|class| level_of(class, &samples(class)).unwrap().things);
    let kinds: Vec<_> = things.map(|thing| format!("{:?}", thing.kind)).collect();
    for variant in ThingKind::VARIANTS {
        let is_made = kinds.iter().any(|kind| kind.split([' ', '(']).next() == Some(variant));
        assert!(is_made, "no row of level/catalogue.rs makes a ThingKind::{variant}");
    }
    assert_eq!(BTreeSet::from_iter(CLASSES.iter().map(|class| &class.name)).len(), CLASSES.len());
}

#[test]
fn the_manual_names_every_class() {
    let manual = include_str!("../../../docs/maps.md");
    for class in CLASSES.iter() {
        assert!(manual.contains(&format!("`{}`", class.name)), "docs/maps.md lacks `{}`", class.name);
    }
}
