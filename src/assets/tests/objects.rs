//! What a map means to play: its ground and its objects.

use super::*;
use crate::level::{Ground, Level, ThingKind};
use crate::rules::{Item, Size};

fn classed(tiles: &str) -> String {
    TILESET.replace("</tileset>", &format!("{tiles}</tileset>"))
}

fn level(folder: &Folder, body: &str) -> Level {
    let (map, warnings) = folder.read(map("", body)).unwrap();
    assert_eq!(warnings, []);
    Level::clone(&map.level)
}

fn places(level: &Level) -> Vec<[f32; 2]> {
    level.things.iter().map(|thing| thing.pos().to_array()).collect()
}

#[test]
fn the_highest_classed_tile_decides_the_ground_even_when_hidden() {
    let tileset =
        classed(r#"<tile id="0" type="gap"/><tile id="1" class="Floor"/><tile id="2" type="WALL"/>"#);
    let layers = [
        layer("", [1; 8]),
        layer("", [0, 2, 4, 2, 0, 0, 0, 0]),
        layer(r#"visible="0""#, [0, 0, 0, 3, 0, 0, 0, 0]),
    ];
    let level = level(&Folder::new(), &format!("{tileset}{}", layers.concat()));
    let row = [4.0, 12.0, 20.0, 28.0].map(|x| level.ground.at(glam::Vec2::new(x, 4.0)));
    assert_eq!(row, [Ground::Gap, Ground::Floor, Ground::Gap, Ground::Wall]);
}

#[test]
fn an_object_stands_at_its_point_or_its_centre() {
    let objects = r#"<objectgroup offsetx="100">
        <object id="1" type="gem" x="3" y="4"><point/></object>
        <object id="2" class="Gem" x="0" y="0" width="10" height="20"/>
        <object id="3" type="gem" x="0" y="0" width="10" height="20" rotation="90"/>
        <object id="4" type="gem" x="5" y="5"><polygon points="0,0 -10,0 0,20"/></object>
    </objectgroup>"#;
    assert_eq!(
        places(&level(&Folder::new(), objects)),
        [[103.0, 4.0], [105.0, 10.0], [90.0, 5.0], [100.0, 15.0]]
    );
}

#[test]
fn a_tile_object_takes_its_tiles_class_and_hangs_from_its_anchor() {
    let tileset = classed(
        r#"<tile id="0" type="heart"><properties><property name="Large" value="true"/></properties></tile>"#,
    );
    let object = r#"<objectgroup><object id="1" gid="1" x="16" y="16" width="8" height="8"/></objectgroup>"#;
    for (alignment, centre) in
        [("unspecified", [20.0, 12.0]), ("center", [16.0, 16.0]), ("topright", [12.0, 20.0])]
    {
        let tileset = tileset.replace("name=\"t\"", &format!(r#"objectalignment="{alignment}""#));
        let level = level(&Folder::new(), &format!("{tileset}{object}"));
        assert_eq!(places(&level), [centre], "{alignment}");
        assert_eq!(level.things[0].kind, ThingKind::Pickup(Item::Heart(Size::Large)));
    }
}

#[test]
fn an_object_inherits_from_its_template_and_may_override_it() {
    let folder = Folder::new();
    let large = |value| format!(r#"<properties><property name="large" value="{value}"/></properties>"#);
    folder.write(
        "t/gem.tx",
        format!(r#"<template><object type="gem" width="8" height="4">{}</object></template>"#, large(true)),
    );
    let objects = format!(
        r#"<objectgroup><object id="1" template="t/gem.tx"/><object id="2" template="t/gem.tx">{}</object></objectgroup>"#,
        large(false).replace("false", "False")
    );
    let level = level(&folder, &objects);
    let kinds: Vec<_> = level.things.iter().map(|thing| thing.kind.clone()).collect();
    assert_eq!(kinds, [Size::Large, Size::Small].map(|size| ThingKind::Pickup(Item::Gem(size))));
    assert_eq!(places(&level), [[4.0, 2.0]; 2]);
}

#[test]
fn a_byte_order_mark_and_crlf_change_nothing() {
    let (folder, text) =
        (Folder::new(), map("", r#"<objectgroup><object id="1" type="hero" x="3" y="4"/></objectgroup>"#));
    let from_windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    assert_eq!(folder.read(from_windows).unwrap().0.level, folder.read(text).unwrap().0.level);
}

#[test]
fn the_tiled_project_declares_only_classes_that_the_game_knows_with_the_games_own_defaults() {
    let project: serde_json::Value =
        serde_json::from_str(include_str!("../../../levels/glyphbound.tiled-project")).unwrap();
    let for_objects = |class: &&serde_json::Value| {
        class["useAs"].as_array().is_some_and(|uses| uses.contains(&"object".into()))
    };
    let classes: Vec<_> = project["propertyTypes"].as_array().unwrap().iter().filter(for_objects).collect();
    let needed = r#"<property name="says" value="x"/><property name="plays" value="x"/><property name="to" value="a:b"/>"#;
    for class in &classes {
        let property = |member: &serde_json::Value| {
            format!(
                r#"<property name={} value="{}"/>"#,
                member["name"],
                member["value"].to_string().trim_matches('"')
            )
        };
        let defaults: String = class["members"].as_array().unwrap().iter().map(property).collect();
        let read = |properties: &str| {
            let object = format!(
                r#"<object id="1" type={} width="32" height="16"><properties>{properties}</properties></object>"#,
                class["name"]
            );
            Folder::new()
                .read(map("", &format!("<objectgroup>{object}</objectgroup>")))
                .ok()
                .map(|(map, _)| map.level)
        };
        // Tiled shows a class's defaults but does not save them.
        assert_eq!(read(&defaults), read(""), "{}", class["name"]);
        let kind = if class["name"] == "orb" { "launch" } else { "slash" };
        let level = read(&format!(
            r#"{needed}<property name="who" value="elder"/><property name="kind" value="{kind}"/>"#
        ))
        .unwrap();
        assert_eq!(level.things.len() + level.locks.len(), 1, "{}", class["name"]);
    }
    for (path, bytes) in
        crate::assets::built_in().filter(|(path, _)| path.extension() == Some("tmx".as_ref()))
    {
        for node in roxmltree::Document::parse(str::from_utf8(bytes).unwrap()).unwrap().descendants() {
            let Some(used) = node.attribute("type").filter(|_| node.has_tag_name("object")) else { continue };
            assert!(classes.iter().any(|class| class["name"] == used), "{} uses {used}", path.display());
        }
    }
}
