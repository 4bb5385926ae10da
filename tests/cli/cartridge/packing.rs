//! What `new` and `pack` write.

use std::fs;

use serde_json::Value;

use super::{CARTRIDGE, TINY, bytes, opened, succeeds, with_a_new_game, zip_start};
use crate::{ARENA, Home};

const OWN_FILES: [&str; 6] = [
    "cart.toml",
    "charset/enemies/acorn.png",
    "charset/looks.toml",
    "levels/camp.tmx",
    "levels/glade.tmx",
    "levels/text/game.txt",
];

/// The project is there only if loading reads the classes' defaults from it.
fn names(cartridge: &[u8]) -> Vec<String> {
    let zip = opened(cartridge);
    zip.file_names().filter(|name| !name.ends_with(".tiled-project")).map(String::from).collect()
}

#[test]
fn a_new_game_passes_check_and_has_all_that_tiled_needs() {
    let home = with_a_new_game();
    let check = succeeds(home.run("check nut-case"));
    assert_eq!((check.out.as_str(), check.err.as_str()), ("nut-case: 0 errors, 0 warnings\n", ""));
    assert!(home.read("nut-case/cart.toml").contains(r#"title = "Nut Case""#));
    let project: Value =
        serde_json::from_str(&home.read("nut-case/levels/glyphbound.tiled-project")).unwrap();
    assert!(project["propertyTypes"].as_array().unwrap().iter().any(|class| class["name"] == "acorn"));
    let sources = |file: &str| {
        let text = home.read(file);
        Vec::from_iter(text.split("source=\"").skip(1).map(|rest| rest.split('"').next().unwrap().to_owned()))
    };
    for tileset in [sources("nut-case/levels/camp.tmx"), sources("nut-case/levels/glade.tmx")].concat() {
        let tileset = format!("nut-case/levels/{tileset}");
        assert!(home.path(&tileset).with_file_name(&sources(&tileset)[0]).is_file(), "{tileset}");
    }
}

#[test]
fn new_overwrites_nothing_and_gives_each_game_saves_of_its_own() {
    let home = with_a_new_game();
    let manifest = home.read("nut-case/cart.toml");
    home.run("new nut-case").is_refused_with(&["cart.toml", "overwrites nothing"]);
    assert_eq!(home.read("nut-case/cart.toml"), manifest);

    home.write("taken/levels/glade.tmx", "mine");
    home.run("new taken").is_refused_with(&["glade.tmx"]);
    assert_eq!(
        (home.list("taken"), home.read("taken/levels/glade.tmx")),
        (vec!["levels".into()], "mine".into())
    );

    home.write("other/nut-case/levels/tilesets/marks.tsx", "mine");
    succeeds(home.run("new other/nut-case"));
    assert_eq!(home.read("other/nut-case/levels/tilesets/marks.tsx"), "mine");
    assert_ne!(home.read("other/nut-case/cart.toml"), manifest);
}

#[test]
fn the_bot_finishes_a_new_game_from_its_cartridge_and_nothing_is_unpacked() {
    let home = Home::new();
    home.write("game.png", &*CARTRIDGE);
    assert_eq!(succeeds(home.run("check game.png")).out, "game.png: 0 errors, 0 warnings\n");
    let run = home.run("simulate --assets game.png --bot --ticks 20000 --every 60");
    let states = run.states();
    assert!(states.iter().any(|state| state["enemies"].to_string().contains("acorn")));
    assert_eq!((&states.last().unwrap()["progress"]["finished"], run.err.as_str()), (&true.into(), ""));
    assert_eq!(home.list("."), ["arena.tmx", "game.png"]);
}

#[test]
fn a_cartridge_is_a_picture_and_a_zip_whose_offsets_count_it() {
    let picture = image::load_from_memory(&CARTRIDGE).unwrap().into_rgba8();
    assert_eq!(picture.dimensions(), (1152, 1296));
    assert_eq!((picture[(0, 0)][3], picture[(576, 540)][3]), (0, 255));
    assert!(CARTRIDGE[..zip_start(&CARTRIDGE)].ends_with(b"IEND\xae\x42\x60\x82"));
    assert_eq!(opened(&CARTRIDGE).offset(), 0);
    assert_eq!(names(&CARTRIDGE), OWN_FILES);
}

#[test]
fn pack_leaves_out_what_is_no_part_of_the_game_and_gives_the_same_bytes_each_time() {
    let home = with_a_new_game();
    succeeds(home.run("pack nut-case nut-case/game.png"));
    let first = bytes(&home, "nut-case/game.png");
    succeeds(home.run("export nut-case"));
    for leftover in [
        ".git/config",
        "diary.txt",
        "charset/.DS_Store",
        "charset/enemies/acorn.png~",
        "charset/enemies/acorn.aseprite",
        "levels/glade.tmx.bak",
        "levels/glyphbound.tiled-session",
        "levels/text/.game.txt.swp",
        "levels/text/#game.txt#",
        "levels/text/es/invoice.pdf",
        "levels/text/es/menus.ftl~",
        "levels/text/drafts/diary.txt",
    ] {
        home.write(&format!("nut-case/{leftover}"), "private");
    }
    home.write("nut-case/levels/abandoned.tmx", ARENA);
    home.write("nut-case/charset/pictures/older.png", &first);
    home.write("nut-case/charset/pictures/portrait-fang.old.png", &first);
    home.write("nut-case/levels/upload.json", r#"{"token": "private"}"#);
    let again = succeeds(home.shell(r#"cd nut-case && exec "$G" pack . game.png"#));
    assert!(
        ["nothing uses", "older.png", "portrait-fang.old.png"].iter().all(|part| again.err.contains(part)),
        "{again:?}"
    );
    assert_eq!(names(&bytes(&home, "nut-case/game.png")), OWN_FILES);
    assert!(bytes(&home, "nut-case/game.png") == first);
}

#[test]
fn pack_takes_the_readme_the_licences_and_the_palette_but_not_their_leftovers() {
    let home = Home::new();
    let papers = ["LICENSE-CC-BY-4.0", "Licence.TXT", "README.md", "charset/palette.gpl"];
    let private = ["README.md~", "LICENSE-MIT.bak", "readme.docx", "credits_draft.txt", "levels/README.md"];
    for (name, text) in TINY.into_iter().chain(papers.into_iter().chain(private).map(|name| (name, "1 2 3")))
    {
        home.write(&format!("tiny/{name}"), text);
    }
    succeeds(home.run("pack tiny game.png"));
    let mut packed = names(&bytes(&home, "game.png"));
    packed.retain(|name| TINY.iter().all(|(own, _)| own != name));
    assert_eq!(packed, papers);
}

#[test]
fn a_portrait_of_nobody_who_speaks_is_a_warning() {
    let home = with_a_new_game();
    home.write("nut-case/levels/text/more.txt", "[dialogue more]\nOld Tom: Evening.\n");
    let portrait = include_bytes!("../../../charset/pictures/portrait-elder.png");
    for name in ["Portrait-Old-Tom", "portrait-old-tim"] {
        home.write(&format!("nut-case/charset/pictures/{name}.png"), portrait);
    }
    let check = succeeds(home.run("check nut-case"));
    assert!(check.err.contains("nothing uses charset/pictures/portrait-old-tim.png;"), "{check:?}");
}

#[test]
fn a_cartridge_opens_over_broken_paint_with_a_warning_of_each_file() {
    let home = Home::new();
    home.write("game.png", &*CARTRIDGE);
    let paint = format!("me/painted-{:08x}", xxhash_rust::xxh3::xxh3_64(&CARTRIDGE) >> 32);
    let broken =
        ["enemies/acorn.png", "level/forest/ground.png"].map(|file| format!("{paint}/charset/{file}"));
    broken.iter().for_each(|file| home.write(file, "torn"));
    let run = succeeds(home.run("screenshot over.png --assets game.png --profile me --level glade"));
    assert!(broken.iter().all(|file| run.err.contains(file) && home.read(file) == "torn"), "{run:?}");
    succeeds(home.run("screenshot plain.png --assets game.png --level glade"));
    assert!(bytes(&home, "over.png") == bytes(&home, "plain.png"));
}

#[test]
fn a_game_with_no_title_keeps_its_folders_and_so_its_saves() {
    let home = Home::new();
    home.write("Plain/cart.toml", "\u{feff}start = \"room\"\r\n\r\n[enemies.imp]\r\nlike = \"dummy\"\r\n");
    home.write("Plain/levels/room.tmx", ARENA);
    succeeds(home.run("pack Plain renamed.png"));
    home.simulate("--assets Plain --profile me --slot 1 --ticks 5");
    home.simulate("--assets renamed.png --profile me --slot 2 --ticks 5");
    assert_eq!(home.list("me/games").len(), 1);
}

#[test]
fn pack_refuses_a_game_with_errors_or_no_changes_and_spoils_no_file() {
    let home = with_a_new_game();
    home.write("game.png", "the last cartridge");
    let acorn = bytes(&home, "nut-case/charset/enemies/acorn.png");
    home.run("pack nut-case nut-case/charset/enemies/acorn.png")
        .is_refused_with(&["acorn.png", "would be lost"]);
    assert_eq!(bytes(&home, "nut-case/charset/enemies/acorn.png"), acorn);
    home.run("pack nut-case nut-case").is_refused_with(&["not a file"]);
    home.run("pack nowhere game.png").is_refused_with(&["nowhere"]);
    home.write("same/levels/tilesets/marks.tsx", bytes(&home, "nut-case/levels/tilesets/marks.tsx"));
    home.run("pack same game.png").is_refused_with(&["same", "nothing to pack"]);

    let full_disk = home.shell(r#"trap '' XFSZ; ulimit -f 64; exec "$G" pack nut-case game.png"#);
    full_disk.is_refused_with(&["game.png", "could not be written"]);

    fs::remove_file(home.path("nut-case/levels/glade.tmx")).unwrap();
    let run = home.run("pack nut-case game.png");
    assert!(
        run.status == Some(1) && run.err.contains("camp.tmx") && run.err.contains("nothing is packed"),
        "{run:?}"
    );
    assert_eq!(home.read("game.png"), "the last cartridge");
    assert_eq!(home.list("."), ["arena.tmx", "game.png", "nut-case", "same"]);
}

#[test]
#[cfg(unix)]
fn pack_takes_nothing_from_outside_the_folder() {
    let home = with_a_new_game();
    let is_refused_for = |words: &str| {
        let run = home.run("pack nut-case game.png");
        assert!(
            run.status == Some(1) && run.err.contains(words) && !home.path("game.png").exists(),
            "{run:?}"
        );
    };
    home.write("elsewhere/notes.txt", "# private\n");
    let link = home.path("nut-case/levels/text/notes.txt");
    std::os::unix::fs::symlink(home.path("elsewhere/notes.txt"), &link).unwrap();
    is_refused_for("notes.txt: a link leads from here to outside");
    fs::remove_file(link).unwrap();

    home.write("elsewhere/tiles.png", bytes(&home, "nut-case/charset/enemies/acorn.png"));
    let tileset = r#"<tileset firstgid="1" tilewidth="8" tileheight="8"><image source="../../elsewhere/tiles.png"/></tileset></map>"#;
    home.write("nut-case/levels/camp.tmx", ARENA.replace("</map>", tileset));
    is_refused_for("outside the game's folder");
}
