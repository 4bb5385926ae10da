//! Files as people save them: in any letter case, with slips in them, and with broken work lying among them.

use super::*;
use crate::assets::{check, load_with_stand_ins};
use crate::console::{Bank, PageKey};
use crate::level::ThingKind;

fn objects(objects: &str) -> String {
    map("", &format!("<objectgroup>\n{objects}</objectgroup>"))
}

fn object(class: &str, property: &str, value: &str) -> String {
    format!(
        "<object type=\"{class}\"><properties><property name=\"{property}\" value=\"{value}\"/></properties></object>\n"
    )
}

#[test]
fn letter_case_makes_no_difference_to_a_file_or_a_folder() {
    let folder = Folder::new();
    folder.paint("Charset/PLAYER/Fang.PNG", &noise(128, 32));
    folder.paint("LEVELS/Art/T.png", &noise(16, 16));
    let sets =
        TILESET.replace("tiles.png", "art/t.PNG") + r#"<tileset firstgid="9" source="Tilesets/Marks.tsx"/>"#;
    folder.write("LEVELS/Room.TMX", map("", &(sets + &layer("", [1, 9, 0, 0, 0, 0, 0, 0]))));
    folder.write("LEVELS/my.WORLD", r#"{ "maps": [{ "fileName": "room.tmx", "x": -800, "y": 0 }] }"#);
    let (content, warnings) = folder.loader().load().unwrap();
    assert_eq!((content.world.level("room").unwrap().origin().x, warnings), (-800, vec![]));
    let fang = content.charset.get(PageKey::page(Bank::Player, "fang"));
    let page = content.charset.pages().find(|page| Some(page.block) == fang).unwrap();
    assert_eq!(Path::new(&page.file), folder.path("Charset/PLAYER/Fang.PNG"));
}

#[test]
fn a_faulty_object_is_a_warning_and_the_rest_plays() {
    let faulty = "<object type=\"sign\"/>\n<object type=\"gem\" x=\"far\"/>\n<object gid=\"9\"/>\n<object><text>Hi</text></object>\n";
    let (map, warnings) = Folder::new().read(objects(&format!(r#"{faulty}<object type="gem"/>"#))).unwrap();
    assert_eq!((map.level.things.len(), warnings.len()), (1, 4));
    for parts in
        [[":4:", "`says`"], [":5:", "\"far\""], [":6:", "tile 9"], [":7:", "text, which is not shown"]]
    {
        assert_says(warnings.iter().find(|warning| warning.to_string().contains(parts[0])).unwrap(), &parts);
    }
}

#[test]
fn an_unknown_property_names_the_nearest_and_like_warnings_are_grouped() {
    let (map, warnings) = Folder::new().read(objects(&object("rambler", "Helth", "300").repeat(40))).unwrap();
    assert_eq!((map.level.things.len(), warnings.len()), (40, 1));
    assert_says(
        &warnings[0],
        &["map.tmx:4", "`helth`", "nearest known one is `health`", "39 more like it, on lines 5, 6"],
    );

    let slip = r#"<properties><property name="aftr" value="plot1"/></properties><data"#;
    let (_, warnings) =
        Folder::new().read(super::map("", &layer("", [0; 8]).replace("<data", slip))).unwrap();
    assert_says(&warnings[0], &["`aftr`", "`after`"]);
}

#[test]
fn a_projects_class_defaults_come_under_an_objects_own_properties() {
    let folder = Folder::new();
    let members = r#"[{ "name": "Says", "type": "string", "value": "usual" }]"#;
    folder.write(
        "mine.tiled-project",
        format!(r#"{{ "propertyTypes": [{{ "name": "sign", "members": {members} }}] }}"#),
    );
    let path = folder.write(
        "levels/room.tmx",
        objects(&format!(r#"<object type="sign"/>{}"#, object("sign", "says", "own"))),
    );
    let (content, _) = folder.loader().load().unwrap();
    for level in [&read(&path).unwrap().0.level, content.world.level("room").unwrap()] {
        let kinds = Vec::from_iter(level.things.iter().map(|thing| thing.kind.clone()));
        assert_eq!(kinds, ["usual", "own"].map(|says| ThingKind::Sign { says: says.into() }));
    }
}

#[test]
fn a_sheet_that_has_changed_its_size_is_named_with_both_sizes() {
    let folder = Folder::new();
    let saved =
        |size: &str, gid| map("", &(TILESET.replace("/>", &format!(" {size}/>")) + &layer("", [gid; 8])));
    let (_, warnings) = folder.read(saved(r#"width="8" height="16""#, 1)).unwrap();
    assert_says(&warnings[0], &["tiles.png is 16x16", "was 8x16", "renumbers"]);
    assert_says(
        &folder.read(saved(r#"width="16" height="24""#, 5)).err().unwrap(),
        &["tiles.png is 16x16", "was 16x24"],
    );
    assert_eq!(folder.read(saved(r#"width="16" height="8""#, 1)).unwrap().1, []);
}

#[test]
fn a_world_places_an_infinite_map_by_its_first_tile() {
    let folder = Folder::new();
    let tiles = r#"<layer width="4" height="2"><data encoding="csv"><chunk x="-16" y="32" width="1" height="1">1</chunk></data></layer>"#;
    let hero = r#"<objectgroup><object type="hero" x="-100" y="260"/></objectgroup>"#;
    folder.write(
        "levels/room.tmx",
        map(r#"infinite="1""#, &(TILESET.replace("tiles.png", "../tiles.png") + tiles + hero)),
    );
    folder.write("levels/mine.world", r#"{ "maps": [{ "fileName": "room.tmx", "x": -1000, "y": 4000 }] }"#);
    let (content, _) = folder.loader().load().unwrap();
    let level = content.world.level("room").unwrap();
    assert_eq!((level.origin().to_array(), level.start().to_array()), ([-1128, 4256], [-1100.0, 4260.0]));
}

#[test]
fn a_missing_tileset_or_image_is_an_error_only_if_one_of_its_tiles_is_used() {
    let folder = Folder::new();
    let sets = r#"<tileset firstgid="5" source="gone.tsx"/><tileset firstgid="9"><tile id="0"><image source="gone.png"/></tile></tileset>"#;
    let using = |gid| folder.read(map("", &format!("{TILESET}{sets}{}", layer("", [gid; 8]))));
    assert_eq!(using(1).unwrap().1.len(), 2);
    assert_says(&using(5).err().unwrap(), &["map.tmx", "gone.tsx"]);
    assert_says(&using(9).err().unwrap(), &["map.tmx", "gone.png"]);
}

#[test]
fn a_broken_picture_is_an_error_only_once_something_uses_it() {
    let folder = Folder::new();
    folder.write("charset/pictures/wip.png", "half a picture");
    assert_says(&folder.loader().load().unwrap().1[0], &["wip.png", "not a readable PNG", "nothing uses it"]);
    folder.write("levels/text/mine.txt", "[plot mine]\n> picture wip\n");
    assert_says(&folder.loader().load().err().unwrap(), &["wip.png", "not a readable PNG"]);
}

#[test]
fn a_broken_map_is_an_error_only_if_it_may_be_played() {
    let folder = Folder::new();
    folder.write("levels/wip.tmx", "<map");
    let playing = |name: &str| folder.loader().also_reading(Some(name.into()));
    assert_says(&playing("forest").load().unwrap().1[0], &["wip.tmx", "nothing uses it"]);
    assert!(playing("wip").load().is_err() && check(Arc::new(Disk), folder.source())[0].is_error());

    let mut loader = playing("forest");
    folder.write("levels/wip.tmx", map("", ""));
    assert!(loader.load().is_ok());
    folder.write("levels/wip.tmx", "<map");
    assert!(loader.load().is_err(), "the heroes may be in it by now");

    folder.write("levels/room.tmx", objects(&object("passage", "to", "WIP:door")));
    assert!(playing("forest").load().is_err());
}

#[test]
fn built_in_art_stands_in_for_what_is_broken_but_no_map_does() {
    let folder = Folder::new();
    let opened = || load_with_stand_ins(Arc::new(Disk), |storage| Loader::new(storage, folder.source()));
    folder.write("levels/room.tmx", map("", ""));
    for file in [
        "charset/player/Fang.png",
        "charset/level/loom/rugs.png",
        "charset/looks.toml",
        "levels/tunes/boss.tune",
    ] {
        folder.write(file, "half a file");
    }
    assert!(folder.loader().load().is_err() && opened().unwrap().world.level("room").is_some());
    folder.write("levels/forest.tmx", "<map");
    assert!(opened().is_none());
}
