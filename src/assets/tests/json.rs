//! A map means the same in every form that Tiled saves it in.

use std::process::Command;

use super::looks::{ALL_FOUR, assert_as_in_tiled, ours};
use super::*;
use crate::level::ThingKind;

/// Has Tiled itself save the file `from` as JSON.
fn export(folder: &Folder, what: &str, from: &str, to: &str) {
    let mut tiled = Command::new("tiled");
    tiled.args([what, "json"]).args([from, to].map(|name| folder.path(name)));
    tiled.env("QT_QPA_PLATFORM", "offscreen").env("XDG_CONFIG_HOME", folder.path("settings"));
    let output = tiled.output().expect("tiled should be installed");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
}

#[test]
fn the_json_that_tiled_exports_plays_and_looks_as_its_xml() {
    let folder = Folder::new();
    let set = r#"<tileset name="s" tilewidth="8" tileheight="8" objectalignment="top"><tileoffset x="1" y="2"/>
        <image source="tiles.png" trans="102030"/>
        <tile id="0" type="gap"><animation><frame tileid="1" duration="50"/><frame tileid="3" duration="90"/></animation></tile>
        <tile id="2"><objectgroup><object id="1" x="0" y="0"><polygon points="0,0 8,0 8,8"/></object></objectgroup></tile></tileset>"#;
    folder.write("set.tsx", set);
    export(&folder, "--export-tileset", "set.tsx", "set.tsj");
    let rest = r##"<group offsetx="3" opacity="0.5" tintcolor="#804020">
        <imagelayer repeatx="1" offsetx="0" offsety="9"><image source="tiles.png"/></imagelayer>
        <objectgroup><object id="1" gid="2147483650" x="20" y="3" width="8" height="8"/>
        <object id="2" name="a &amp; &quot;b&quot;" type="gem" x="4" y="4.5"><point/><properties><property name="large" type="bool" value="true"/></properties></object>
        <object id="3" type="lava" x="8" y="0" width="16" height="16"><ellipse/></object>
        <object id="4" type="rambler"><properties><property name="health" type="float" value="7.5"/></properties></object>
        </objectgroup></group>"##;
    for (attributes, tiles) in
        [("", layer("", ALL_FOUR)), (r#"infinite="1""#, packed_layer("zlib", &ALL_FOUR))]
    {
        let xml = folder.write(
            "map.tmx",
            map(attributes, &format!(r#"<tileset firstgid="1" source="set.tsx"/>{tiles}{rest}"#)),
        );
        export(&folder, "--export-map", "map.tmx", "map.tmj");
        let text = std::fs::read_to_string(folder.path("map.tmj")).unwrap().replace("set.tsx", "set.tsj");
        let [(xml, _), (json, _)] = [xml, folder.write("map.tmj", text)].map(|path| read(&path).unwrap());
        assert!(xml.level.things.len() == 2 && xml.level == json.level, "{attributes}");
        assert!([0, 4].iter().all(|&tick| ours(&xml, tick) == ours(&json, tick)), "{attributes}");
    }
}

#[test]
fn a_layer_of_xml_tiles_is_drawn_as_in_tiled() {
    let tiles = String::from_iter(
        ALL_FOUR.map(|gid| if gid == 0 { "<tile/>".into() } else { format!(r#"<tile gid="{gid}"/>"#) }),
    );
    let (folder, whole) =
        (Folder::new(), format!(r#"{TILESET}<layer width="4" height="2"><data>{tiles}</data></layer>"#));
    assert_as_in_tiled(&folder, "", &whole);
    let chunked =
        whole.replace(&tiles, &format!(r#"<chunk x="0" y="0" width="4" height="2">{tiles}</chunk>"#));
    assert_as_in_tiled(&folder, r#"infinite="1""#, &chunked);
}

fn json_map(objects: &str) -> String {
    format!(
        "\u{feff}{{\"width\":4,\"height\":2.0,\"tilewidth\":8,\"tileheight\":8,\r\n\"layers\":[{{\"type\":\"objectgroup\",\"objects\":[\r\n{objects}]}}]}}"
    )
}

#[test]
fn a_fault_in_json_is_told_by_its_own_line() {
    let (folder, objects) =
        (Folder::new(), "{\"type\":\"gem\",\"name\":\"a\\nb\"},\n\n{\"id\":7,\n\"type\":\"dragon\"}");
    let (_, warnings) = read(&folder.write("map.json", json_map(objects))).unwrap();
    assert_says(&warnings[0], &["map.json:5: object 7", "dragon"]);
    let refusal = |text: &str| read(&folder.write("map.json", text)).err().unwrap();
    assert_says(&refusal(&json_map("{},\n{]")), &["map.json:4", "not well-formed JSON"]);
    assert_says(&refusal(&json_map("")[..70]), &["map.json", "truncated"]);
    assert_says(&refusal(r#"{"type":"tileset"}"#), &["map.json", "<map> is wanted"]);
}

#[test]
fn a_json_template_is_inherited_and_a_list_is_its_items_in_either_form() {
    let folder = Folder::new();
    let list = r#"[{"name":"when","type":"list","value":[{"type":"string","value":"a"},{"type":"string","value":"!b"}]}]"#;
    folder
        .write("door.tj", format!(r#"{{"type":"template","object":{{"type":"door","properties":{list}}}}}"#));
    let plates = r#"{"type":"plate","name":"a"},{"type":"plate","name":"b"}"#;
    let (json, _) =
        read(&folder.write("map.tmj", json_map(&format!(r#"{{"template":"door.tj"}},{plates}"#)))).unwrap();
    let xml = r#"<objectgroup><object type="door"><properties><property name="when" type="list">
        <item value="a"/><item value="!b"/></property></properties></object>
        <object type="plate" name="a"/><object type="plate" name="b"/></objectgroup>"#;
    assert_eq!(json.level, folder.read(map("", xml)).unwrap().0.level);
    assert_eq!((&json.level.things[0].kind, json.level.things[0].when.terms.len()), (&ThingKind::Door, 2));
}

#[test]
fn a_folders_json_maps_are_found_and_stand_in_for_built_in_ones() {
    let folder = Folder::new();
    for name in ["one.tmj", "two.json", "Yard.tmj", "both.tmj"] {
        folder.write(&format!("levels/{name}"), json_map(r#"{"type":"gem"}"#));
    }
    folder.write("levels/both.tmx", map("", ""));
    folder.write("levels/notes.json", r#"{"type":"tileset"}"#);
    let (content, warnings) = folder.loader().load().unwrap();
    let things =
        ["one", "two", "yard", "both", "notes"].map(|name| Some(content.world.level(name)?.things.len()));
    assert_eq!(things, [Some(1), Some(1), Some(1), Some(0), None]);
    assert_says(&warnings[0], &["both.tmj", "both.tmx has the same name"]);
}
