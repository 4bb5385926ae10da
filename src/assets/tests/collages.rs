//! Scenery that does not lie on whole cells looks as it does in Tiled: image layers, tile objects and odd offsets.

use super::looks::{ALL_FOUR, assert_as_in_tiled, assert_matches, glass, ours, tileds, tileset};
use super::*;
use crate::console::{Console, Heat, STATUS_HEIGHT};
use crate::level::Played;

/// Room for pictures to lie about in.
const ROOMY: &str = r#"width="12" height="10""#;

fn image_layer(attributes: &str, file: &str) -> String {
    format!(r#"<imagelayer {attributes}><image source="{file}"/></imagelayer>"#)
}

fn art(attributes: &str, objects: &[&str]) -> String {
    let objects = String::from_iter(objects.iter().map(|attributes| format!("<object {attributes}/>")));
    format!(r#"<objectgroup name="art" {attributes}>{objects}</objectgroup>"#)
}

/// A collection whose one tile, number 9, is not a whole number of glyphs.
fn odd(folder: &Folder) -> String {
    folder.paint("odd.png", &noise(13, 21));
    tileset(9, r#"tilewidth="13" tileheight="21""#, r#"<tile id="0"><image source="odd.png"/></tile>"#)
}

fn showing(map: &Map) -> Console {
    let mut console = Console::new();
    console.load(map.scenery.framebuffer());
    console
}

#[test]
fn image_layers_lie_between_tile_layers_at_any_offset() {
    let folder = Folder::new();
    let (sets, _) = (format!("{TILESET}{}", glass(&folder)), odd(&folder));
    let layers = [
        image_layer("", "odd.png"),
        layer("", [0, 1, 0, 2, 3, 0, 4, 0]),
        format!(r#"<group offsetx="3">{}</group>"#, image_layer(r#"offsetx="8" offsety="5""#, "odd.png")),
        layer("", [0, 0, 5, 0, 0, 6, 0, 0]),
        image_layer(r#"visible="0""#, "gone.png"),
    ];
    assert_matches(&folder.write("map.tmx", map(ROOMY, &(sets + &layers.concat()))), 1);
}

#[test]
fn an_image_layer_repeats_along_either_axis() {
    let folder = Folder::new();
    odd(&folder);
    for repeats in [r#"repeatx="1""#, r#"repeaty="1""#, r#"repeatx="1" repeaty="1""#] {
        assert_as_in_tiled(
            &folder,
            ROOMY,
            &image_layer(&format!(r#"{repeats} offsetx="19" offsety="30""#), "odd.png"),
        );
    }
}

#[test]
fn tile_layers_and_tilesets_take_offsets_of_any_size() {
    let folder = Folder::new();
    let nudged = TILESET.replace("<image", r#"<tileoffset x="3" y="1"/><image"#);
    let layers = layer("", ALL_FOUR) + &layer(r#"offsetx="5" offsety="2.4""#, [2, 0, 0, 3, 0, 1, 4, 0]);
    for set in [TILESET, &nudged] {
        assert_as_in_tiled(&folder, ROOMY, &format!("{set}{layers}"));
    }
}

#[test]
fn tiles_of_any_size_are_cut_and_flipped() {
    let folder = Folder::new();
    folder.paint("fives.png", &noise(23, 15));
    let sheet = tileset(1, r#"tilewidth="11" tileheight="7" spacing="1""#, r#"<image source="fives.png"/>"#);
    let flipped =
        layer(r#"offsety="32""#, std::array::from_fn(|flip| [9, 4][flip % 2] | (flip as u32) << 29));
    let attributes = format!(r#"{ROOMY} tilewidth="24" tileheight="24""#);
    assert_as_in_tiled(
        &folder,
        &attributes,
        &format!("{sheet}{}{}{flipped}", odd(&folder), layer("", ALL_FOUR)),
    );
}

#[test]
fn tile_objects_are_placed_flipped_and_ordered() {
    let folder = Folder::new();
    let objects = [
        r#"gid="9" x="20" y="40""#,
        r#"gid="2147483657" x="25.2" y="33.7" width="13" height="21""#,
        r#"gid="1073741833" x="60" y="70""#,
        r#"gid="2" x="22" y="30" type="wall""#,
        r#"gid="3" x="50" y="20" visible="0""#,
    ];
    for order in ["", r#"draworder="index" offsetx="7""#] {
        let centred = odd(&folder).replace("name=", r#"objectalignment="topright" name="#);
        for odd in [odd(&folder), centred] {
            assert_as_in_tiled(&folder, ROOMY, &format!("{TILESET}{odd}{}", art(order, &objects)));
        }
    }
}

#[test]
fn tile_objects_are_scaled_and_turned() {
    let folder = Folder::new();
    let exact = [
        r#"gid="9" x="2" y="66" width="26" height="63""#,
        r#"gid="9" x="40" y="10" width="13" height="21" rotation="90""#,
        r#"gid="2147483657" x="90" y="40" width="13" height="21" rotation="180""#,
    ];
    assert_as_in_tiled(&folder, ROOMY, &(odd(&folder) + &art("", &exact)));

    // Where the middle of a pixel falls all but on an edge, Tiled's own rounding decides.
    let slanted = art("", &[r#"gid="9" x="20" y="50" width="31" height="40" rotation="25""#]);
    let path = folder.write("map.tmx", map(ROOMY, &(odd(&folder) + &slanted)));
    let (ours, tileds) = (ours(&read(&path).unwrap().0, 0), tileds(&path));
    let differing = ours.enumerate_pixels().filter(|&(x, y, &pixel)| pixel != tileds[(x, y)]).count();
    assert!(differing < 31 * 40 / 25, "{differing}");
}

#[test]
fn a_template_shows_a_tile_of_a_set_that_the_map_does_not_list() {
    let folder = Folder::new();
    folder.write("set.tsx", odd(&folder));
    folder.write("t/tree.tx", r#"<template><tileset firstgid="1" source="../set.tsx"/><object gid="1" width="13" height="21"/></template>"#);
    let (stamped, _) = folder.read(map(ROOMY, &art("", &[r#"template="t/tree.tx" x="9" y="30""#]))).unwrap();
    // `tmxrasterizer` reads no templates, so it is given the same object written out.
    let plain = map(ROOMY, &(odd(&folder) + &art("", &[r#"gid="9" x="9" y="30""#])));
    assert!(ours(&stamped, 0) == tileds(&folder.write("map.tmx", plain)));
}

#[test]
fn the_game_draws_its_own_things_and_the_map_every_other_tile_object() {
    let objects = art(
        "",
        &[
            r#"gid="1" y="8" type="gem""#,
            r#"gid="1" x="8" y="8" type="tree""#,
            r#"gid="1" x="16" y="8" type="trigger""#,
        ],
    );
    let (map, warnings) = Folder::new().read(map("", &format!("{TILESET}{objects}"))).unwrap();
    let picture = ours(&map, 0);
    let tile = noise(16, 16)[(0, 0)];
    assert_eq!([0, 8, 16].map(|x| picture[(x, 0)]), [Rgba([0; 4]), tile, tile]);
    assert_says(&warnings[0], &["unknown class \"tree\""]);
}

#[test]
fn what_lies_on_a_canopy_stays_on_it() {
    let folder = Folder::new();
    let layers = [
        layer("", [1; 8]),
        image_layer(r#"name="canopy" offsetx="3""#, "glass.png"),
        layer(r#"offsetx="1""#, [0, 6, 2, 0, 0, 0, 0, 0]),
        layer(r#"name="canopy""#, [0, 0, 0, 0, 3, 7, 0, 0]),
    ];
    assert_matches(
        &folder.write("map.tmx", map("", &format!("{TILESET}{}{}", glass(&folder), layers.concat()))),
        2,
    );
}

#[test]
fn parallax_moves_a_layer_with_the_view_but_not_on_the_whole_board() {
    let folder = Folder::new();
    let far = format!(
        r#"<group parallaxx="0.5">{}</group>"#,
        image_layer(r#"parallaxx="0.5" offsetx="100""#, "tiles.png")
    );
    assert_as_in_tiled(&folder, r#"width="200" parallaxoriginx="320""#, &far);
    let mut console = showing(&read(&folder.path("map.tmx")).unwrap().0);
    for (scroll, x) in [(0, 100), (40, 90)] {
        console.camera.scroll.x = scroll;
        assert_eq!(console.picture()[(x, STATUS_HEIGHT as u32)], noise(16, 16)[(0, 0)], "{scroll}");
        let found = console.glyphs_at(IVec2::new(x as i32 + 8, STATUS_HEIGHT))[0];
        assert!(found.page.file.ends_with("tiles.png") && found.place == IVec2::X);
    }
}

#[test]
fn a_tile_object_is_animated_and_comes_with_the_story() {
    let frames = r#"<tile id="0"><animation><frame tileid="1" duration="100"/><frame tileid="2" duration="100"/></animation></tile>"#;
    let later = r#"<object gid="4" x="16" y="8"><properties><property name="after" value="plot1"/></properties></object>"#;
    let body = TILESET.replace("</tileset>", &format!("{frames}</tileset>"))
        + &art("", &[r#"gid="1" x="3" y="8""#]).replace("</objectgroup>", &format!("{later}</objectgroup>"));
    let ((map, _), sheet) = (Folder::new().read(map("", &body)).unwrap(), noise(16, 16));
    assert_eq!([0, 6].map(|tick| ours(&map, tick)[(3, 0)]), [sheet[(8, 0)], sheet[(0, 8)]]);

    let mut console = Console::new();
    console.load(map.sceneries.after(&map.level.after(&Played::from(["plot1".into()])).played).framebuffer());
    assert_eq!(
        [ours(&map, 0)[(16, 0)], console.picture()[(16, STATUS_HEIGHT as u32)]],
        [Rgba([0; 4]), sheet[(8, 8)]]
    );
}

#[test]
fn a_fight_dims_an_image_layer_as_it_does_tiles() {
    let folder = Folder::new();
    let dimmed = |body: String| {
        let mut console = showing(&folder.read(map("", &body)).unwrap().0);
        let cells = console.cells_in_view();
        console.framebuffer_mut().dim(1.0);
        console
            .framebuffer_mut()
            .flatten(cells, |cell| if cell == IVec2::X { Heat::Glows } else { Heat::Dims });
        console.picture()
    };
    let tiles = dimmed(format!("{TILESET}{}", layer("", [1, 2, 0, 0, 3, 4, 0, 0])));
    assert!(tiles == dimmed(image_layer("", "tiles.png")) && tiles[(0, 16)] != noise(16, 16)[(0, 0)]);
}
