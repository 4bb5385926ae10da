//! Tile layers and objects that are there only after or before a text has played.

use glam::Vec2;

use super::*;
use crate::assets::check;
use crate::console::{Console, STATUS_HEIGHT};
use crate::level::{Ground, Played};

const MARKS: &str = r#"<tileset firstgid="1" source="tilesets/marks.tsx"/>"#;
const WALL: u32 = 2;
const GAP: u32 = 3;
/// The ends of a span that lasts from one shipped plot to the next.
const BETWEEN: &[(&str, &str)] = &[("after", "plot1"), ("before", "plot2")];

fn properties(list: &[(&str, &str)]) -> String {
    let all: String =
        list.iter().map(|(name, value)| format!(r#"<property name="{name}" value="{value}"/>"#)).collect();
    format!("<properties>{all}</properties>")
}

fn layer_with(attributes: &str, list: &[(&str, &str)], gids: [u32; 8]) -> String {
    layer(attributes, gids).replacen("<data", &(properties(list) + "<data"), 1)
}

fn object(attributes: &str, list: &[(&str, &str)]) -> String {
    format!("<object {attributes}>{}</object>\n", properties(list))
}

fn played(ids: &[&str]) -> Played {
    ids.iter().map(|&id| id.into()).collect()
}

fn problems(body: &str) -> Vec<String> {
    let folder = Folder::new();
    folder.write("levels/room.tmx", map("", &format!("{MARKS}{body}")));
    check(Arc::new(Disk), folder.source()).iter().map(Problem::to_string).collect()
}

#[test]
fn a_layer_is_shown_only_in_its_span_even_if_tiled_hides_it() {
    let layers = [
        layer("", [1; 8]),
        layer_with("", &[("before", "plot1")], [2; 8]),
        layer_with(r#"visible="0""#, BETWEEN, [3; 8]),
        format!(
            r#"<group visible="0">{}{}</group>"#,
            properties(&[("after", "plot1")]),
            layer(r#"visible="0""#, [4; 8])
        ),
    ];
    let (map, _) = Folder::new().read(map("", &format!("{TILESET}{}", layers.concat()))).unwrap();
    let corner = |ids| {
        let mut console = Console::new();
        console.load(map.sceneries.after(&map.level.after(&played(ids)).played).framebuffer());
        console.board_picture()[(0, STATUS_HEIGHT as u32)]
    };
    let tiles = noise(16, 16);
    assert_eq!(corner(&["other"]), tiles[(8, 0)]);
    assert_eq!(corner(&["plot1"]), tiles[(0, 8)]);
    assert_eq!(corner(&["plot1", "plot2"]), tiles[(0, 0)]);
}

#[test]
fn the_highest_layer_that_is_there_decides_the_ground() {
    let folder = Folder::new();
    let layers = layer_with("", BETWEEN, [GAP; 8]) + &layer("", [0, WALL, 0, 0, 0, 0, 0, 0]);
    folder.write("levels/room.tmx", map("", &format!("{MARKS}{layers}")));
    let (content, _) = folder.loader().load().unwrap();
    let ground = |ids| {
        let level = content.world.level("room").unwrap().after(&played(ids));
        [4.0, 12.0].map(|x| level.ground.at(Vec2::new(x, 4.0)))
    };
    assert_eq!(ground(&[]), [Ground::Floor, Ground::Wall]);
    assert_eq!(ground(&["plot1"]), [Ground::Gap, Ground::Wall]);
    assert_eq!(ground(&["plot1", "plot2"]), [Ground::Floor, Ground::Wall]);
}

#[test]
fn an_object_takes_from_its_layer_each_end_that_it_leaves_open() {
    let objects =
        object(r#"id="1" type="gem""#, &[]) + &object(r#"id="2" type="gem""#, &[("before", "plot3")]);
    let body = format!("<objectgroup>{}{objects}</objectgroup>", properties(BETWEEN));
    let (map, _) = Folder::new().read(map("", &body)).unwrap();
    let there = |ids| Vec::from_iter(map.level.after(&played(ids)).things.iter().map(|thing| thing.object.0));
    assert_eq!([there(&[]), there(&["plot1"]), there(&["plot1", "plot2"])], [vec![], vec![1, 2], vec![2]]);
}

#[test]
fn a_span_that_can_never_hold_is_named_with_its_line() {
    let never = &[("after", "plot1"), ("before", "plot1")];
    let objects = |object: String| format!("<objectgroup>\n{object}</objectgroup>");
    let faults = [
        (
            layer_with(r#"name="snow""#, never, [0; 8]),
            ["map.tmx:3", "layer \"snow\" is both `after` and `before`"],
        ),
        (objects(object(r#"type="gem""#, never)), ["map.tmx:4", "so it is never there"]),
        (
            objects(object(r#"type="lock" width="32" height="16""#, BETWEEN)),
            ["map.tmx:4", "a lock is always there"],
        ),
        (
            objects((0..33).map(|n| object(r#"type="gem""#, &[("after", &format!("text{n}"))])).collect()),
            ["map.tmx:2", "the limit of 32 texts"],
        ),
    ];
    for (body, parts) in faults {
        // An object's fault is a warning, and a layer's or the map's an error.
        let problem = Folder::new()
            .read(map("", &body))
            .map_or_else(|error| error, |(_, mut warnings)| warnings.remove(0));
        assert_eq!(problem.is_error(), parts[0] != "map.tmx:4");
        assert_says(&problem, &parts);
    }
}

#[test]
fn check_names_missing_texts_and_what_cannot_be_reached_while_it_is_there() {
    let objects = [
        object(r#"type="hero" x="8" y="8""#, &[]),
        object(r#"id="7" type="gem" x="28" y="8""#, &[]),
        object(r#"id="8" type="gem" x="28" y="8""#, &[("before", "plot1")]),
        object(r#"id="9" type="gem" x="8" y="8""#, &[("after", "plot99")]),
    ];
    let walls = layer_with("", &[("before", "plot1")], [0, 0, WALL, WALL, 0, 0, WALL, WALL]);
    let snow = layer_with(r#"name="snow""#, &[("before", "thaw")], [0; 8]);
    let mut said = problems(&format!("{walls}{snow}<objectgroup>\n{}</objectgroup>", objects.concat()));
    said.retain(|problem| problem.contains("room.tmx"));
    let wanted = [
        ["room.tmx:7: object 9", "`after` \"plot99\", but no file in levels/text/ has that text"],
        ["room.tmx:6: object 8", "cannot be reached"],
        ["room.tmx:3: layer \"snow\"", "`before` \"thaw\""],
    ];
    assert_eq!(said.len(), wanted.len(), "{said:#?}");
    for (problem, parts) in said.iter().zip(wanted) {
        assert!(parts.iter().all(|part| problem.contains(part)), "wanted {parts:?} in {problem}");
    }
}
