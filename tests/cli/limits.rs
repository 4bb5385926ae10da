//! Each row of the manual's table of limits, under a cap on memory and processor time: a heavy case that is within
//! the limit runs, and one that is just over it is refused by name.
#![cfg(target_os = "linux")]

use std::fs::{self, File};
use std::io::Write;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use flate2::Compression;
use flate2::write::ZlibEncoder;

use crate::{Home, Run};

const MEGABYTE: usize = 1 << 20;
/// The promise is of memory in use, so to cap the address space at the same figure is stricter.
const MOST_KILOBYTES: usize = 256 * 1024;
/// Many times what any case takes, so that only a hang reaches it.
const MOST_SECONDS: u32 = 60;

const HERO: &str = r#"<object type="hero" x="100" y="100"/>"#;
const PLAY_ROOM: &str = "screenshot out.png --assets mine --level room --ticks 5";

pub fn capped(home: &Home, arguments: &str) -> Run {
    home.shell(&format!(r#"ulimit -v {MOST_KILOBYTES} && ulimit -t {MOST_SECONDS} && exec "$G" {arguments}"#))
}

#[track_caller]
fn assert_runs(home: &Home, arguments: &str) {
    let run = capped(home, arguments);
    assert!(run.status == Some(0) && run.err.is_empty(), "{run:?}");
}

#[track_caller]
fn assert_room_plays(home: &Home, room: impl AsRef<[u8]>) {
    home.write("mine/levels/room.tmx", room);
    assert_runs(home, PLAY_ROOM);
}

#[track_caller]
fn assert_room_is_refused(home: &Home, room: impl AsRef<[u8]>, words: &[&str]) {
    home.write("mine/levels/room.tmx", room);
    capped(home, PLAY_ROOM).is_refused_with(words);
}

fn map(width: usize, height: usize, body: &str) -> String {
    format!(r#"<map width="{width}" height="{height}" tilewidth="8" tileheight="8">{body}</map>"#)
}

/// A full board with a hero and these objects.
fn board_of(objects: &str) -> String {
    map(500, 250, &format!("<objectgroup>{HERO}{objects}</objectgroup>"))
}

/// A layer that `tile` fills, given each place's number.
fn layer(width: usize, height: usize, tile: impl Fn(u32) -> u32) -> String {
    let mut packed = ZlibEncoder::new(Vec::new(), Compression::fast());
    packed
        .write_all(&Vec::from_iter((0..(width * height) as u32).flat_map(|at| tile(at).to_le_bytes())))
        .unwrap();
    let data = STANDARD.encode(packed.finish().unwrap());
    format!(
        r#"<layer width="{width}" height="{height}"><data encoding="base64" compression="zlib">{data}</data></layer>"#
    )
}

fn tileset(first: u32, image: &str) -> String {
    format!(r#"<tileset firstgid="{first}" tilewidth="8" tileheight="8"><image source="{image}"/></tileset>"#)
}

/// A PNG of one translucent colour. It is small and quick to make, and as large as any other once it is decoded.
fn png(width: u32, height: u32, shade: u8) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width, height);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_depth(png::BitDepth::One);
    encoder.set_palette(vec![shade, 90, 40]);
    encoder.set_trns(vec![200]);
    encoder
        .write_header()
        .unwrap()
        .write_image_data(&vec![0; (width.div_ceil(8) * height) as usize])
        .unwrap();
    bytes
}

/// `xml`, and then spaces up to `length` bytes.
fn padded(xml: &str, length: usize) -> String {
    xml.to_owned() + &" ".repeat(length - xml.len())
}

/// A world that places each of `maps` at the same `x`.
fn world(maps: impl IntoIterator<Item = String>, x: i32) -> String {
    let placed = maps.into_iter().map(|name| serde_json::json!({ "fileName": name, "x": x, "y": -x }));
    serde_json::json!({ "maps": Vec::from_iter(placed) }).to_string()
}

#[test]
fn a_map_has_500_by_250_cells_and_16_tile_layers() {
    let home = Home::new();
    home.write("mine/levels/tiles.png", png(64, 64, 0));
    let layers = |count| tileset(1, "tiles.png") + &layer(500, 250, |at| 1 + at % 61).repeat(count);
    assert_room_plays(&home, map(500, 250, &layers(16)));
    assert_room_is_refused(&home, map(500, 250, &layers(17)), &["room.tmx", "16 tile layers"]);
    assert_room_is_refused(&home, map(501, 250, ""), &["room.tmx", "500x250"]);
    assert_room_is_refused(&home, map(500, 251, ""), &["room.tmx", "500x250"]);
}

#[test]
fn a_json_map_has_the_same_size_and_750_000_values() {
    let home = Home::new();
    home.write("mine/levels/tiles.png", png(64, 64, 0));
    let json = |layers: &str| {
        let tileset = r#"{"firstgid":1,"tilewidth":8,"tileheight":8,"image":"tiles.png"}"#;
        format!(
            r#"{{"width":500,"height":250,"tilewidth":8,"tileheight":8,"tilesets":[{tileset}],"layers":[{layers}]}}"#
        )
    };
    let play = |text: String| {
        home.write("mine/levels/room.tmj", text);
        capped(&home, PLAY_ROOM)
    };
    // Tiles that lie between cells take the most memory.
    let full = format!(
        r#"{{"width":500,"height":250,"parallaxx":0.5,"data":[{}]}}"#,
        vec!["  61"; 125_000].join(",")
    );
    let run = play(json(&vec![full; 16].join(",")));
    assert!(run.status == Some(0) && run.err.is_empty(), "{run:?}");
    play(json(&(r#"{"a":{}},"#.repeat(1_500_000) + "{}")))
        .is_refused_with(&["room.tmj", "750000 JSON values"]);
    play(json(&format!(r#"{{"name":"{}"}}"#, "&".repeat(15 * MEGABYTE))))
        .is_refused_with(&["room.tmj", "too long"]);
    play(json(&"[".repeat(MEGABYTE))).is_refused_with(&["room.tmj", "JSON"]);
}

#[test]
fn a_maps_images_and_tile_objects_have_250_layers_and_cover_16_boards() {
    let home = Home::new();
    home.write("mine/levels/tiles.png", png(8, 8, 0));
    let room = |layers: String| map(500, 250, &(tileset(1, "tiles.png") + &layers));
    let vast = r#"<objectgroup><object gid="1" y="2000" width="4000" height="2000"/></objectgroup>"#;
    assert_room_plays(&home, room(vast.repeat(16)));
    assert_room_is_refused(&home, room(vast.repeat(17)), &["room.tmx", "16 boards"]);
    let small = r#"<imagelayer><image source="tiles.png"/></imagelayer>"#;
    assert_room_plays(&home, room(small.repeat(250)));
    assert_room_is_refused(&home, room(small.repeat(251)), &["room.tmx", "250 layers"]);
}

#[test]
fn a_maps_shapes_have_50_million_cells_and_edges() {
    let (home, wall) = (Home::new(), r#"<object type="grass" width="4000" height="2000"/>"#);
    assert_room_plays(&home, board_of(&wall.repeat(390)));
    assert_room_is_refused(&home, board_of(&wall.repeat(400)), &["room.tmx", "50 million"]);
}

#[test]
fn a_map_has_20_000_objects() {
    let rambler =
        |at: usize| format!(r#"<object type="rambler" x="{}" y="{}"/>"#, at % 200 * 20, at / 200 * 20);
    let (home, crowd) = (Home::new(), |count| board_of(&String::from_iter((1..count).map(rambler))));
    assert_room_plays(&home, crowd(20_000));
    assert_room_is_refused(&home, crowd(20_001), &["room.tmx", "20,000"]);
}

#[test]
fn a_map_has_500_templates_and_a_tileset_that_they_share_counts_once() {
    let home = Home::new();
    home.write("mine/levels/tiles.png", png(8, 8, 0));
    home.write("mine/levels/tiles.tsx", padded(&tileset(1, "tiles.png"), MEGABYTE));
    let stamp = |number| {
        let template =
            r#"<template><tileset firstgid="1" source="tiles.tsx"/><object type="gem" gid="1"/></template>"#;
        home.write(&format!("mine/levels/{number}.tx"), template);
        format!(r#"<object template="{number}.tx"/>"#)
    };
    let room = |count| board_of(&String::from_iter((0..count).map(stamp)));
    assert_room_plays(&home, room(500));
    assert_room_is_refused(&home, room(501), &["room.tmx", "500 templates"]);
}

#[test]
fn a_map_has_128_mb_with_every_byte_of_its_templates() {
    let (home, template) = (Home::new(), r#"<template><object type="gem"/></template>"#);
    let room =
        board_of(&String::from_iter((0..8).map(|number| format!(r#"<object template="{number}.tx"/>"#))));
    home.write("mine/levels/0.tx", padded(template, 16 * MEGABYTE));
    for number in 1..7 {
        fs::hard_link(home.path("mine/levels/0.tx"), home.path(&format!("mine/levels/{number}.tx"))).unwrap();
    }
    home.write("mine/levels/7.tx", padded(template, 16 * MEGABYTE - room.len()));
    assert_room_plays(&home, &room);
    assert_room_is_refused(&home, room + " ", &["room.tmx", "7.tx", "128 MB"]);
}

#[test]
fn a_world_has_1000_maps() {
    let home = Home::new();
    // Each has a sheet of 4 MB, and a shipped tileset, that they must all share.
    home.write("mine/levels/tiles.png", png(1024, 1024, 0));
    let tilesets =
        tileset(1, "tiles.png") + r#"<tileset firstgid="20000" source="tilesets/forest/water.tsx"/>"#;
    let (room, name) =
        (map(8, 8, &(tilesets + &layer(8, 8, |at| 1 + at))), |number| format!("room{number}.tmx"));
    let play = "screenshot out.png --assets mine --level room999";
    (0..1000).for_each(|number| home.write(&format!("mine/levels/{}", name(number)), &room));
    home.write("mine/levels/mine.world", world((0..1000).map(name), 0));
    assert_runs(&home, play);

    home.write("mine/levels/room1000.tmx", &room);
    capped(&home, play).is_refused_with(&["mine/levels", "1000 maps"]);
    home.write("mine/levels/mine.world", world((0..1001).map(name), 0));
    capped(&home, play).is_refused_with(&["mine.world", "1000 maps"]);
}

#[test]
fn a_maps_images_and_the_changed_pictures_each_have_4096_by_4096_pixels() {
    let home = Home::new();
    let vast = tileset(1, "vast.png") + &layer(500, 250, |at| 1 + 2 * at);
    home.write("mine/levels/vast.png", png(4096, 4096, 0));
    home.write("mine/levels/dot.png", png(1, 1, 0));
    home.write("mine/charset/pictures/logo.png", png(4096, 4096, 1));
    let with_dot = map(500, 250, &(vast.clone() + &tileset(300_000, "dot.png")));
    assert_room_is_refused(&home, with_dot, &["room.tmx", "dot.png", "4096x4096"]);
    assert_room_plays(&home, map(500, 250, &vast));
    home.write("mine/charset/pictures/night.png", png(1, 1, 0));
    capped(&home, PLAY_ROOM).is_refused_with(&["night.png", "4096x4096"]);
}

#[test]
fn the_images_of_maps_that_are_not_shown_take_no_memory() {
    let home = Home::new();
    for number in 0..5 {
        home.write(&format!("mine/levels/{number}.png"), png(4096, 4096, number));
        home.write(&format!("mine/levels/{number}.tmx"), map(8, 8, &tileset(1, &format!("{number}.png"))));
    }
    assert_room_plays(&home, board_of(""));
}

#[test]
fn a_text_file_has_16_mb() {
    let home = Home::new();
    assert_room_plays(&home, padded(&board_of(""), 16 * MEGABYTE));
    assert_room_is_refused(&home, padded(&board_of(""), 16 * MEGABYTE + 1), &["room.tmx", "16 MB"]);
    home.write("mine/levels/set.tsx", padded("<tileset/>", 16 * MEGABYTE + 1));
    assert_room_is_refused(
        &home,
        map(8, 8, r#"<tileset firstgid="1" source="set.tsx"/>"#),
        &["set.tsx", "16 MB"],
    );
}

#[test]
fn the_looks_file_has_1_mb() {
    let (home, looks) = (Home::new(), include_str!("../../charset/looks.toml"));
    home.write("mine/charset/looks.toml", padded(looks, MEGABYTE));
    assert_room_plays(&home, board_of(""));
    home.write("mine/charset/looks.toml", padded(looks, MEGABYTE + 1));
    capped(&home, PLAY_ROOM).is_refused_with(&["looks.toml", "1 MB"]);
}

#[test]
fn the_story_has_1_mb() {
    let (home, line) = (Home::new(), "Elder: A.\n");
    let story = |bytes: usize| format!("[dialogue mine]\n{}", line.repeat(bytes / line.len()));
    home.write("mine/levels/text/mine.txt", story(MEGABYTE * 9 / 10));
    assert_room_plays(&home, board_of(""));
    home.write("mine/levels/text/mine.txt", story(MEGABYTE));
    capped(&home, PLAY_ROOM).is_refused_with(&["mine.txt", "1 MB"]);
}

#[test]
fn a_maps_objects_cover_50_boards() {
    let home = Home::new();
    let bridges = r#"<object type="bridge" width="4000" height="2000"/>"#.repeat(50);
    assert_room_plays(&home, map(500, 250, &format!("<objectgroup>{bridges}</objectgroup>")));
    let strip = r#"<object type="bridge" width="4000" height="8"/>"#;
    assert_room_is_refused(&home, board_of(&(bridges + strip)), &["room.tmx", "50 boards"]);
}

#[test]
fn a_maps_conditions_make_500_000_links() {
    let home = Home::new();
    let plates = r#"<object type="plate" name="a" x="900" y="900"/>"#.repeat(500);
    let door =
        r#"<object type="door" x="400"><properties><property name="when" value="a"/></properties></object>"#;
    assert_room_plays(&home, board_of(&(plates.clone() + &door.repeat(1000))));
    assert_room_is_refused(&home, board_of(&(plates + &door.repeat(1001))), &["room.tmx", "500000 links"]);
}

#[test]
fn the_properties_of_a_maps_objects_and_of_its_tiles_each_hold_32_mb() {
    let (home, value) = (Home::new(), "x".repeat(MEGABYTE));
    let properties = format!(r#"<properties><property name="note" value="{value}"/></properties>"#);
    home.write(
        "mine/levels/gem.tx",
        format!(r#"<template><object type="gem">{properties}</object></template>"#),
    );
    home.write("mine/levels/set.tsx", format!(r#"<tileset><tile id="0">{properties}</tile></tileset>"#));
    let room = |tilesets, gems| {
        let gems = r#"<objectgroup><object template="gem.tx"/></objectgroup>"#.repeat(gems);
        map(8, 8, &(r#"<tileset firstgid="1" source="set.tsx"/>"#.repeat(tilesets) + &gems))
    };
    home.write("mine/levels/room.tmx", room(31, 31));
    let run = capped(&home, PLAY_ROOM);
    assert!(run.status == Some(0) && run.err.lines().count() == 1 && run.err.contains("`note`"), "{run:?}");
    assert_room_is_refused(&home, room(32, 0), &["set.tsx", "tiles'", "32 MB"]);
    assert_room_is_refused(&home, room(0, 32), &["room.tmx", "objects'", "32 MB"]);
}

#[test]
fn a_png_has_64_mb() {
    let (home, room) = (Home::new(), map(8, 8, &(tileset(1, "fat.png") + &layer(8, 8, |_| 1))));
    home.write("mine/levels/fat.png", png(4096, 4096, 0));
    let file = File::options().write(true).open(home.path("mine/levels/fat.png")).unwrap();
    file.set_len(64 * MEGABYTE as u64).unwrap();
    assert_room_plays(&home, &room);
    file.set_len(64 * MEGABYTE as u64 + 1).unwrap();
    assert_room_is_refused(&home, &room, &["fat.png", "64 MB"]);
    capped(&home, "crt mine/levels/fat.png out.png").is_refused_with(&["fat.png", "64 MB"]);
}

#[test]
fn the_pages_and_pictures_have_128_mb_together() {
    let home = Home::new();
    let fatten = |name: &str, megabytes: u64| {
        let path = format!("mine/charset/pictures/{name}.png");
        home.write(&path, png(8, 8, 0));
        File::options().write(true).open(home.path(&path)).unwrap().set_len(megabytes << 20).unwrap();
    };
    fatten("logo", 64);
    fatten("night", 60);
    assert_room_plays(&home, board_of(""));
    fatten("night", 64);
    capped(&home, PLAY_ROOM).is_refused_with(&["night.png", "128 MB"]);
}

#[test]
fn a_map_lies_within_250_000_pixels_of_the_origin() {
    let home = Home::new();
    home.write("mine/levels/mine.world", world(["room.tmx".into()], 250_000));
    assert_room_plays(&home, board_of(""));
    home.write("mine/levels/mine.world", world(["room.tmx".into()], 250_001));
    capped(&home, PLAY_ROOM).is_refused_with(&["mine.world", "room.tmx", "250000 pixels"]);
}

#[test]
fn a_picture_that_is_written_may_be_larger_than_memory() {
    let home = Home::new();
    home.write("vast.png", png(3700, 3700, 0));
    assert_runs(&home, "crt vast.png out.png");
    assert_eq!(image::image_dimensions(home.path("out.png")).unwrap(), (11_100, 11_100));
    assert_runs(&home, "screenshot out.png --level arena.tmx --board --crt");
    assert_eq!(image::image_dimensions(home.path("out.png")).unwrap(), (12_000, 6048));

    capped(&home, "crt vast.png out.png --scale 4").is_refused_with(&["out.png", "too large"]);
    home.write("wide.png", png(100_000, 8, 0));
    assert_runs(&home, "crt wide.png out.png");
    home.write("wide.png", png(100_001, 8, 0));
    capped(&home, "crt wide.png out.png").is_refused_with(&["out.png", "100,000"]);
}
