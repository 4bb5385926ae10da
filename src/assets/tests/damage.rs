//! However a file is damaged, reading it ends in a map or a message.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use super::*;
use crate::console::{Console, Rect};

const AWKWARD: &[&str] = &[
    "",
    "0",
    "-1",
    "1",
    "7",
    "16",
    "0.5",
    "499",
    "4096",
    "65528",
    "-9999999",
    "2147483647",
    "-2147483648",
    "4294967295",
    "3758096385",
    "1e38",
    "NaN",
    "inf",
    "x",
    "map.tmx",
    "set.tsx",
    "gem.tx",
];

/// A map that uses nearly everything, with its tileset, its template and its project.
fn files() -> [(&'static str, String); 4] {
    let set = r#"<tileset tilewidth="8" tileheight="8" tilecount="4" margin="0" spacing="0" objectalignment="top">
        <tileoffset x="0" y="8"/><image source="tiles.png" trans="102030"/>
        <tile id="0" type="wall"><animation><frame tileid="1" duration="50"/><frame tileid="3" duration="1"/></animation></tile>
        <tile id="1"><objectgroup><object x="1" y="1" width="5" height="6" rotation="10"><ellipse/></object>
        <object type="gap" x="0" y="0"><polyline points="0,0 8,3"/></object></objectgroup></tile>
        <tile id="9" x="0" y="0" width="16" height="8"><image source="tiles.png"/></tile></tileset>"#;
    let gem = r#"<template><tileset firstgid="1" source="set.tsx"/><object type="gem" gid="2" width="8" height="8"/></template>"#;
    let rest = r##"<group offsetx="8" offsety="0" opacity="0.5" tintcolor="#804020"><layer width="4" height="2">
        <data encoding="csv"><chunk x="-16" y="0" width="2" height="1">1,10</chunk></data></layer>
        <objectgroup offsetx="2"><object id="1" template="gem.tx" x="4" y="4" rotation="30"/>
        <object id="2" type="lock" x="0" y="0" width="32" height="16"/>
        <object id="3" type="laser" x="1" y="1"><polygon points="0,0 9,9"/>
        <properties><property name="every" value="2"/><property name="when" value="a"/></properties></object>
        <object id="4" gid="2" x="9" y="9" width="11" height="7" rotation="20" opacity="0.5"/>
        <object id="5" type="wall" x="3" y="3" rotation="5"><polygon points="0,0 20,1 9,14"/></object>
        </objectgroup></group><imagelayer name="canopy" offsetx="3" offsety="1" parallaxx="0.5" repeatx="1">
        <image source="tiles.png"/></imagelayer>
        <layer width="2" height="1" offsetx="3" parallaxy="2"><data><tile gid="2"/><tile/></data></layer>"##;
    let project = r#"{"propertyTypes":[{"name":"gem","members":[{"name":"large","value":"true"}]}]}"#;
    let layers = layer("", [1, 2, 3, 4, 10, 0, 1, 1]) + &packed_layer("zlib", &[2; 8]);
    let body = format!(r#"<tileset firstgid="1" source="set.tsx"/>{layers}{rest}"#);
    let map = map(r#"infinite="1" parallaxoriginx="4""#, &body);
    [("map.tmx", map), ("set.tsx", set.into()), ("gem.tx", gem.into()), ("my.tiled-project", project.into())]
}

/// Much the same map as JSON, with its tileset inside it.
const JSON: &str = r##"{"type":"map","width":4,"height":2,"tilewidth":8,"tileheight":8,"infinite":false,"tilesets":[
    {"firstgid":1,"tilewidth":8,"tileheight":8,"margin":0,"image":"tiles.png","imagewidth":16,"imageheight":16,
    "tileoffset":{"x":0,"y":1},"tiles":[{"id":0,"type":"wall","animation":[{"tileid":1,"duration":50},{"tileid":3,"duration":1}]},
    {"id":1,"objectgroup":{"objects":[{"x":1,"y":1,"width":5,"height":6,"ellipse":true}]}}]}],"layers":[
    {"type":"tilelayer","width":4,"height":2,"x":0,"y":0,"data":[1,2,3,4,0,2147483650,1,1]},
    {"type":"tilelayer","encoding":"base64","chunks":[{"x":0,"y":0,"width":1,"height":1,"data":"AgAAAA=="}]},
    {"type":"group","offsetx":3,"opacity":0.5,"tintcolor":"#804020","layers":[
    {"type":"imagelayer","image":"tiles.png","repeaty":true,"parallaxx":0.5,"offsety":2},
    {"type":"objectgroup","objects":[{"id":1,"template":"gem.tx","x":4,"y":4},
    {"id":2,"gid":2,"x":9,"y":9,"width":11,"height":7,"rotation":20},
    {"id":3,"type":"wall","x":3,"y":3,"polygon":[{"x":0,"y":0},{"x":20,"y":1},{"x":9,"y":14}]},
    {"id":4,"type":"door","properties":[{"name":"when","type":"list","value":[{"value":"a"}]}]}]}]}]}"##;
const AWKWARD_JSON: &[&str] =
    &["null", "true", "[]", "{}", "[1]", "[[{}]]", r#"{"a":1}"#, r#""\u0000<&""#, "1e300"];

fn folder() -> Folder {
    let folder = Folder::new();
    files().into_iter().for_each(|(name, text)| drop(folder.write(name, text)));
    folder
}

/// Reads the folder's map and draws it, and says whether it could be read.
fn try_out(folder: &Folder) -> bool {
    let read = read(&folder.path("map.tmx"));
    match &read {
        Ok((map, _)) => {
            let mut console = Console::new();
            console.load(map.scenery.framebuffer());
            map.scenery.animate(console.framebuffer_mut(), Rect::new(0, 0, 80, 45), 3);
            console.picture();
        }
        Err(problem) => assert_says(problem, &[&folder.0.path().display().to_string()]),
    }
    read.is_ok()
}

#[test]
fn the_files_are_sound_before_they_are_damaged() {
    let folder = folder();
    assert!(try_out(&folder));
    folder.write("map.tmx", JSON);
    assert!(try_out(&folder));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 400,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_attribute_value_causes_a_panic(
        file in 0..4usize,
        edits in prop::collection::vec((any::<Index>(), select(AWKWARD)), 1..4),
    ) {
        let (folder, (name, text)) = (folder(), &files()[file]);
        let mut parts: Vec<&str> = text.split('"').collect();
        for (which, value) in edits {
            let values = parts.len() / 2;
            parts[2 * which.index(values) + 1] = value;
        }
        folder.write(name, parts.join("\""));
        try_out(&folder);
    }

    #[test]
    fn no_changed_or_lost_bytes_cause_a_panic(
        name in select(&["map.tmx", "set.tsx", "gem.tx", "my.tiled-project", "tiles.png"][..]),
        edits in prop::collection::vec((any::<Index>(), 0..40usize, any::<Option<u8>>()), 1..3),
    ) {
        let folder = folder();
        let mut bytes = std::fs::read(folder.path(name)).unwrap();
        for (start, length, byte) in edits {
            let start = start.index(bytes.len());
            let length = if byte.is_some() { 1 } else { length };
            bytes.splice(start..bytes.len().min(start + length), byte);
        }
        folder.write(name, bytes);
        try_out(&folder);
    }

    #[test]
    fn no_json_value_or_lost_bytes_cause_a_panic(
        edits in prop::collection::vec((any::<Index>(), select([AWKWARD, AWKWARD_JSON].concat())), 1..4),
        cut in prop::option::weighted(0.2, (any::<Index>(), 0..40usize)),
    ) {
        let mut text = JSON.to_owned();
        for (which, value) in edits {
            let is_plain = |&(at, _): &(usize, &str)| !text[at + 2..].starts_with(['[', '{']);
            let start = which.get(&Vec::from_iter(text.match_indices("\":").filter(is_plain))).0 + 2;
            let length = text[start..].find([',', '}']).unwrap_or(0);
            let is_json = serde_json::from_str::<serde_json::Value>(value).is_ok();
            text.replace_range(start..start + length, &if is_json { value.into() } else { format!("\"{value}\"") });
        }
        if let Some((start, length)) = cut {
            let start = start.index(text.len());
            text.replace_range(start..text.len().min(start + length), "");
        }
        let folder = folder();
        // The form of a file is told by what it holds.
        folder.write("map.tmx", text);
        try_out(&folder);
    }

    #[test]
    fn no_declared_picture_size_causes_a_panic(width in any::<u32>(), height in any::<u32>(), shrink in 0..32u32) {
        let folder = folder();
        folder.write("tiles.png", pngs::header_only(width >> shrink, height >> shrink));
        prop_assert!(!try_out(&folder));
    }
}
