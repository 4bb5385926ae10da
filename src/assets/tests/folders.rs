//! A folder of assets over the built-in ones: falling back, loading again, and `check`.

use super::*;
use crate::assets::{Content, Loader, Source, built_in, check};

fn load(source: Source) -> Result<(Content, Vec<Problem>), Problem> {
    Loader::new(Arc::new(Disk), source).load()
}

fn room(objects: &str) -> String {
    let marks = r#"<tileset firstgid="1" source="tilesets/marks.tsx"/>"#;
    map("", &format!("{marks}{}<objectgroup>\n{objects}</objectgroup>", layer("", [1; 8])))
}

fn object(class: &str, property: &str, value: &str) -> String {
    format!(
        "<object type=\"{class}\"><properties><property name=\"{property}\" value=\"{value}\"/></properties></object>\n"
    )
}

#[test]
fn loading_again_keeps_what_is_unchanged_and_recovers_from_a_broken_file() {
    let folder = Folder::new();
    for leftover in
        ["levels/.DS_Store", "levels/._room.tmx", "levels/a.tiled-session", "charset/player/fang.png~"]
    {
        folder.write(leftover, "not for the game");
    }
    folder.write("levels/room.tmx", room(""));
    let mut loader = folder.loader();
    let (first, _) = loader.load().unwrap();
    let same =
        |a: &Content, b: &Content, area| Arc::ptr_eq(a.scenery(area).unwrap(), b.scenery(area).unwrap());

    folder.write("levels/room.tmx", &room("")[..60]);
    assert_says(&loader.load().err().unwrap(), &["room.tmx"]);
    folder.write("levels/room.tmx", room(r#"<object type="gem"/>"#));
    let (mended, _) = loader.load().unwrap();
    assert_eq!(mended.world.level("room").unwrap().things.len(), 1);
    assert!(same(&first, &mended, "forest") && Arc::ptr_eq(&first.charset, &mended.charset));
    assert_ne!(first.digest, mended.digest);

    folder.paint("charset/level/marks.png", &noise(128, 48));
    let (repainted, _) = loader.load().unwrap();
    assert!(!same(&mended, &repainted, "room") && !Arc::ptr_eq(&mended.charset, &repainted.charset));
    assert_eq!(mended.digest, repainted.digest);
}

#[test]
fn a_world_places_its_maps_and_a_loose_map_lies_at_the_origin() {
    let folder = Folder::new();
    folder.write("levels/room.tmx", room(""));
    folder.write("levels/mine.world", r#"{ "maps": [{ "fileName": "room.tmx", "x": -800, "y": 4000 }] }"#);
    let loose = folder.write("loose.tmx", map("", TILESET));
    let (content, _) = load(Source { map: Some(loose), ..folder.source() }).unwrap();
    let origins = ["room", "loose"].map(|name| content.world.level(name).unwrap().origin().to_array());
    assert_eq!(origins, [[-800, 4000], [0, 0]]);
}

#[test]
fn a_world_of_too_many_maps_is_refused_before_they_are_read() {
    let (folder, maps) = (Folder::new(), [r#"{ "fileName": "room.tmx", "x": 0, "y": 0 }"#; 1001].join(","));
    folder.write("levels/mine.world", format!(r#"{{ "maps": [{maps}] }}"#));
    assert_says(&folder.loader().load().err().unwrap(), &["mine.world", "1000 maps"]);
}

#[test]
fn check_reports_every_problem_in_one_run() {
    let folder = Folder::new();
    folder.paint("charset/player/fang.png", &noise(384, 96));
    folder.paint("charset/enemies/odd.png", &noise(100, 48));
    folder.write(
        "levels/lost.tmx",
        map("", &(TILESET.replace("tiles.png", "one.png") + &TILESET.replace("tiles.png", "two.png"))),
    );
    folder.write("levels/text/mine.txt", "[dialogue mine]\nFang: \u{e000}\n");
    let objects = [
        ("dragon", "a", "b"),
        ("door", "when", "lever"),
        ("sign", "says", "lost"),
        ("passage", "to", "forest:sky"),
    ];
    folder.write(
        "levels/room.tmx",
        room(&objects.map(|(class, name, value)| object(class, name, value)).concat()),
    );
    let walled = layer(r#"name="walls""#, [1, 1, 2, 2, 1, 1, 2, 2])
        + r#"<objectgroup><object type="hero" x="8" y="8"/>
        <object id="9" type="gem" x="28" y="8"/></objectgroup></map>"#;
    folder.write("levels/walled.tmx", room("").replace("</map>", &walled));
    let wanted = [
        ["fang.png: it is 384x96", "must be 128x32: it looks like a 3x export"],
        ["odd.png: it is 100x48", "must be 128x48"],
        ["lost.tmx:3", "one.png"],
        ["lost.tmx:3", "two.png"],
        ["mine.txt:2", "U+E000"],
        ["walled.tmx:6: object 9", "cannot be reached"],
        ["room.tmx:4", "dragon"],
        ["room.tmx:5", "lever"],
        ["room.tmx:6", "\"lost\""],
        ["room.tmx:7", "\"sky\""],
    ];
    assert_check_says(&folder, &wanted);
}

#[test]
fn check_says_what_keeps_a_blank_from_working() {
    let folder = Folder::new();
    let long = "long ".repeat(9);
    let texts =
        format!("[note none]\nNo gap.\n[note two]\n___ and ___\n[note long]\n{long}___\n[note good]\nA ___.");
    folder.write("levels/text/mine.txt", texts);
    let objects = [
        object("blank", "says", "none"),
        object("blank", "says", "two"),
        object("blank", "says", "long"),
        object("blank", "says", "good"),
        object("ring", "when", ""),
        object("word", "kind", "please"),
        object("dot", "a", "b"),
        r#"<object type="ring" width="8" height="32"/>"#.into(),
    ];
    folder.write("levels/room.tmx", room(&objects.concat()));
    let wanted = [
        ["room.tmx:4", "\"none\" must have ___ once"],
        ["room.tmx:5", "\"two\" must have ___ once"],
        ["room.tmx:6", "40 letters or fewer"],
        ["room.tmx:7", "has no ring"],
        ["room.tmx:8", "must name its blank"],
        ["room.tmx:9", "`kind` is \"please\", but must be dash, switch"],
        ["room.tmx:10", "in no ring"],
        ["room.tmx:11", "must be a circle"],
    ];
    assert_check_says(&folder, &wanted);
}

/// Gives how many problems there are in all.
#[track_caller]
fn assert_check_says(folder: &Folder, wanted: &[[&str; 2]]) -> usize {
    let problems: Vec<String> =
        check(Arc::new(Disk), folder.source()).iter().map(Problem::to_string).collect();
    for parts in wanted {
        let is_said = problems.iter().any(|problem| parts.iter().all(|part| problem.contains(part)));
        assert!(is_said, "wanted {parts:?} in {problems:#?}");
    }
    problems.len()
}

#[test]
fn a_faulty_layer_object_or_tune_does_not_hide_the_next() {
    let folder = Folder::new();
    let short = r#"<layer name="short" width="4" height="2"><data encoding="csv">1</data></layer>"#;
    let objects = "<object template=\"gone.tx\"/><object template=\"gone.tx\"/>\n<object x=\"far\"/>\n<object type=\"dragon\"/>";
    folder.write("levels/room.tmx", room(objects).replace("<objectgroup>", &format!("{short}<objectgroup>")));
    folder.write("levels/tunes/boss.tune", "tempo fast\nloop nothing");
    folder.write("levels/tunes/title.tune", "\ntrack a kazoo");
    folder.write("levels/tunes/effects.txt", "hit kazoo\nhurt sine loud=1");
    let wanted = [
        ["room.tmx:3", "too short"],
        ["room.tmx:4", "gone.tx"],
        ["room.tmx:5", "far"],
        ["room.tmx:6", "dragon"],
        ["boss.tune:1", "tempo"],
        ["title.tune:2", "kazoo"],
        ["effects.txt:1", "pulse"],
        ["effects.txt:2", "loud"],
    ];
    assert_eq!(assert_check_says(&folder, &wanted), wanted.len());
}

#[test]
fn an_instrument_that_a_folder_lacks_is_the_built_in_one() {
    let folder = Folder::new();
    folder.write("levels/tunes/instruments.txt", "flute sine");
    assert_eq!(assert_check_says(&folder, &[["", ""]; 0]), 0);
}

#[test]
fn check_names_the_sounds_that_would_never_be_heard() {
    let folder = Folder::new();
    folder.write("levels/tunes/mine.tune", include_str!("../../../levels/tunes/title.tune"));
    folder.write(
        "levels/tunes/effects.txt",
        include_str!("../../../levels/tunes/effects.txt").replace("\nhurt ", "\nhrut "),
    );
    folder.write("levels/text/mine.txt", "[plot mine]\n> music yours\n> sound hurts");
    let wanted = [
        ["mine.tune", "never played"],
        ["effects.txt", "`hrut` is never played"],
        ["mine.txt:1", "no such tune"],
        ["mine.txt:1", "no such effect"],
    ];
    assert_eq!(assert_check_says(&folder, &wanted), wanted.len());
}

#[test]
fn a_text_or_a_sound_that_a_folder_does_not_define_is_the_built_in_one() {
    let folder = Folder::new();
    folder.write("levels/text/forest.txt", "[dialogue mine]\nFang: Mine.");
    folder.write("levels/text/mine.txt", "[plot intro]\nFang: Short.");
    folder.write("levels/tunes/effects.txt", "hurt sine");
    folder.write("levels/tunes/instruments.txt", "kazoo saw");
    assert_eq!(check(Arc::new(Disk), folder.source()), []);
    let ((content, _), built_in) = (folder.loader().load().unwrap(), Content::built_in());
    assert_eq!(content.world.script.texts().count(), built_in.world.script.texts().count() + 1);
    assert_eq!(content.world.script.get("intro").unwrap().beats.len(), 1);
    assert!(content.sounds.effect_names().eq(built_in.sounds.effect_names()));

    folder.write("levels/text/more.txt", "[plot intro]\nFang: Again.");
    assert_says(&folder.loader().load().err().unwrap(), &["more.txt", "already defined", "mine.txt"]);
}

#[test]
fn the_story_has_a_limit_that_comments_do_not_count_toward() {
    let folder = Folder::new();
    folder.write("levels/text/mine.txt", "# A word.\n".repeat(200_000));
    assert!(folder.loader().load().is_ok());
    folder.write("levels/text/mine.txt", format!("[note mine]\n{}", "A word.\n".repeat(200_000)));
    assert_says(&folder.loader().load().err().unwrap(), &["mine.txt", "1 MB"]);
}

/// Tiled's Terrain Brush paints on an empty layer only if a tile has the terrain at one corner and none elsewhere.
#[test]
fn every_terrain_set_but_the_forest_floor_can_be_painted_on_an_empty_layer() {
    let tilesets = built_in().filter(|(path, _)| path.extension() == Some("tsx".as_ref()));
    let mut closed = Vec::new();
    for (path, bytes) in tilesets {
        let tileset = roxmltree::Document::parse(str::from_utf8(bytes).unwrap()).unwrap();
        for set in tileset.descendants().filter(|node| node.has_tag_name("wangset")) {
            if !set.children().any(|tile| tile.attribute("wangid") == Some("0,2,0,0,0,0,0,0")) {
                closed.push(path);
            }
        }
    }
    assert_eq!(closed, ["levels/tilesets/forest/ground.tsx"]);
}

#[test]
fn a_file_that_is_damaged_past_its_header_is_refused_at_once_though_nothing_shows_it() {
    for file in ["charset/pictures/logo.png", "charset/level/hazards.png", "charset/level/loom/rugs.png"] {
        let (folder, (_, bytes)) = (Folder::new(), built_in().find(|(path, _)| *path == file).unwrap());
        folder.write(file, &bytes[..bytes.len() * 2 / 3]);
        assert_says(&folder.loader().load().err().unwrap(), &[file, "not a readable PNG"]);
    }
}

#[test]
fn the_built_in_files_pass_the_check() {
    assert_eq!(check(Arc::new(Disk), Source::default()), []);
}
