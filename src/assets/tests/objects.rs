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
