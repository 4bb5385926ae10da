//! Sheets of scenery in an assets folder: repainting them, sharing them, and files that have gone or are not used.

use std::fs::File;
use std::time::{Duration, SystemTime};

use super::*;
use crate::assets::{Content, Loader, Source, check};
use crate::console::{Console, STATUS_HEIGHT};

const SHEET: &str = "charset/level/cave/rocks.png";

fn room(tileset: &str) -> String {
    map("", &format!(r#"<tileset firstgid="1" source="{tileset}"/>{}"#, layer("", [8; 8])))
}

fn tileset(image: &str) -> String {
    format!(r#"<tileset tilewidth="8" tileheight="8"><image source="{image}"/></tileset>"#)
}

/// A folder whose map `room` is filled with the tile at column 2, row 1 of a sheet of 5x3 glyphs.
fn cave() -> Folder {
    let folder = Folder::new();
    folder.paint(SHEET, &noise(40, 24));
    folder.write("levels/tilesets/cave/rocks.tsx", tileset("../../../charset/level/cave/rocks.png"));
    folder.write("levels/room.tmx", room("tilesets/cave/rocks.tsx"));
    folder
}

fn showing(content: &Content, area: &str) -> Console {
    let mut console = Console::new();
    console.load(content.scenery(area).unwrap().framebuffer());
    console
}

fn corner_pixel(content: &Content, area: &str) -> Rgba<u8> {
    showing(content, area).picture()[(0, STATUS_HEIGHT as u32)]
}

#[test]
fn a_sheet_of_any_size_shows_is_watched_and_can_be_repainted() {
    let folder = cave();
    let mut loader = folder.loader();
    let (before, warnings) = loader.load().unwrap();
    assert_eq!((warnings, check(Arc::new(Disk), folder.source())), (vec![], vec![]));
    for watched in ["charset/level/cave", "levels/tilesets/cave"] {
        assert!(loader.folders().contains(&folder.path(watched).canonicalize().unwrap()), "{watched}");
    }
    folder.paint(SHEET, &RgbaImage::from_pixel(40, 24, Rgba([1, 2, 3, 255])));
    let (after, _) = loader.load().unwrap();
    assert_eq!(corner_pixel(&after, "room"), Rgba([1, 2, 3, 255]));
    // Content that was loaded before the change, and never shown, is still as it was loaded.
    assert_eq!(corner_pixel(&before, "room"), noise(40, 24)[(16, 8)]);
}

#[test]
fn a_glyph_of_a_sheet_is_named_by_its_file_column_and_row() {
    let folder = cave();
    let marks = r#"<tileset firstgid="100" source="tilesets/marks.tsx"/>"#;
    let first = r#"<tileset firstgid="1" source="tilesets/forest/trees.tsx"/><tileset firstgid="9000""#;
    let text =
        room("tilesets/cave/rocks.tsx").replace(r#"<tileset firstgid="1""#, first).replace("8,", "9007,");
    folder.write("levels/room.tmx", text.replace("<layer", &format!("{marks}<layer")));
    let console = showing(&folder.loader().load().unwrap().0, "room");
    let found = console.glyphs_at(IVec2::new(0, STATUS_HEIGHT))[0];
    assert_eq!((Path::new(&found.page.file), found.place), (folder.path(SHEET).as_path(), IVec2::new(2, 1)));
}

#[test]
fn maps_that_cut_one_sheet_in_different_ways_each_show_their_own_tiles() {
    let folder = cave();
    let shifted =
        tileset("../charset/level/cave/rocks.png").replace("<tileset", r#"<tileset firstgid="1" margin="1""#);
    folder.write("levels/shifted.tmx", map("", &(shifted + &layer("", [1; 8]))));
    let (content, sheet) = (folder.loader().load().unwrap().0, noise(40, 24));
    assert_eq!(["room", "shifted"].map(|area| corner_pixel(&content, area)), [sheet[(16, 8)], sheet[(1, 1)]]);
}

#[test]
fn a_room_on_a_page_that_is_no_longer_shipped_plays_while_its_folder_holds_the_page() {
    let folder = Folder::new();
    folder.paint("charset/level/old-1.png", &noise(128, 48));
    folder.write("levels/tilesets/old-1.tsx", tileset("../../charset/level/old-1.png"));
    let room = folder.write("levels/room.tmx", room("tilesets/old-1.tsx"));
    let (content, warnings) = folder.loader().load().unwrap();
    assert_eq!((corner_pixel(&content, "room"), warnings), (noise(128, 48)[(56, 0)], vec![]));

    for file in ["charset/level/old-1.png", "levels/tilesets/old-1.tsx"] {
        std::fs::remove_file(folder.path(file)).unwrap();
        let loose = Loader::new(Arc::new(Disk), Source { folder: None, map: Some(room.clone()) });
        for mut loader in [folder.loader(), loose] {
            assert_says(&loader.load().err().unwrap(), &["room.tmx", file, "no such file", "CHANGELOG.md"]);
        }
    }
}

#[test]
fn a_missing_file_from_anywhere_else_does_not_point_to_the_changelog() {
    let problem = Folder::new().read(room("mine.tsx")).err().unwrap();
    assert!(problem.message.ends_with("mine.tsx: there is no such file"), "{problem}");
}

#[test]
fn art_that_nothing_uses_makes_one_warning_that_names_the_newest_first() {
    let folder = cave();
    for number in 1..=30 {
        folder.paint(&format!("charset/level/old-{number}.png"), &noise(128, 48));
        folder.write(&format!("levels/tilesets/old-{number}.tsx"), "<tileset/>");
    }
    let repainted = File::options().write(true).open(folder.path("charset/level/old-13.png")).unwrap();
    let later: SystemTime = repainted.metadata().unwrap().modified().unwrap() + Duration::from_secs(60);
    repainted.set_modified(later).unwrap();
    let (_, warnings) = folder.loader().load().unwrap();
    assert_eq!(warnings.len(), 1);
    assert_says(&warnings[0], &["nothing uses charset/level/old-13.png, ", "and 56 more", "CHANGELOG.md"]);
    assert_eq!(check(Arc::new(Disk), folder.source()), warnings);
}

#[test]
fn a_shipped_sheet_that_the_folders_maps_pass_over_is_warned_of_once_it_is_repainted() {
    let (folder, trees) = (Folder::new(), "charset/level/loom/ground.png");
    folder.write("levels/loom.tmx", map("", ""));
    folder.write(trees, crate::assets::built_in::file(Path::new(trees)).unwrap());
    assert_eq!(folder.loader().load().unwrap().1, []);
    folder.paint(trees, &noise(8, 8));
    assert_says(&folder.loader().load().unwrap().1[0], &["nothing uses", trees]);
}

#[test]
fn art_that_a_loose_map_or_the_story_shows_is_in_use() {
    let folder = cave();
    std::fs::remove_file(folder.path("levels/room.tmx")).unwrap();
    let loose = folder.write("elsewhere/room.tmx", room("../levels/tilesets/cave/rocks.tsx"));
    for picture in ["moon", "portrait-hermit"] {
        folder.paint(&format!("charset/pictures/{picture}.png"), &noise(8, 8));
    }
    let warnings = || {
        Loader::new(Arc::new(Disk), Source { map: Some(loose.clone()), ..folder.source() }).load().unwrap().1
    };
    assert_says(&warnings()[0], &["nothing uses", "moon.png", "portrait-hermit.png"]);
    folder.write("levels/text/mine.txt", "[plot mine]\n> picture moon\nHermit: Look up.\n");
    assert_eq!(warnings(), []);
}

#[test]
fn a_new_page_is_in_use_once_the_looks_name_it() {
    let folder = Folder::new();
    folder.paint("charset/enemies/mine.png", &noise(128, 48));
    assert_says(&folder.loader().load().unwrap().1[0], &["nothing uses charset/enemies/mine.png;"]);
    folder.write("charset/looks.toml", "animations.glint = { page = 'enemies/mine', cell = [0, 0] }");
    assert_eq!(folder.loader().load().unwrap().1, []);
}
