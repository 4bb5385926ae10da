//! A map that cannot be shown is refused, or warned of, by file and fault.

use super::*;

#[track_caller]
fn assert_refused(folder: &Folder, text: impl AsRef<[u8]>, parts: &[&str]) {
    let problem = folder.read(text).err().expect("the map should be refused");
    assert_says(&problem, &[&["map.tmx"], parts].concat());
}

#[test]
fn layer_data_must_be_what_the_layer_declares() {
    let folder = Folder::new();
    let data = |data: &str| format!(r#"<layer name="l" width="4" height="2">{data}</layer>"#);
    let cases = [
        (data(r#"<data encoding="csv">1,2,3</data>"#), "3 tiles where a 4x2 layer needs 8"),
        (
            data(r#"<data encoding="csv"><chunk x="0" y="0" width="16" height="16">1</chunk></data>"#),
            "too short",
        ),
        (data(r#"<data encoding="csv">1,x</data>"#), "\"x\" where a tile number"),
        (data(r#"<data encoding="base64" compression="zlib">AAAA</data>"#), "cannot be decompressed"),
        (data(r#"<data><tile gid="1"/></data>"#), "1 tiles where a 4x2 layer needs 8"),
        (packed_layer("zstd", &vec![0; 1 << 20]), "too much data"),
        (layer("", [0, 0, 0, 0, 0, 5, 0, 0]), "at (1, 1): tile 5"),
    ];
    for (body, fault) in cases {
        assert_refused(&folder, map("", &format!("{TILESET}\n{body}")), &[":4:", fault]);
    }
}

#[test]
fn each_limit_is_refused_by_name() {
    let folder = Folder::new();
    let objects = format!("<objectgroup>{}</objectgroup>", "<object/>".repeat(20_001));
    let vast = r#"<layer width="2000000000" height="2000000000"><data encoding="csv">1</data></layer>"#;
    let nested = format!("{}{}", "<group>".repeat(50_000), "</group>".repeat(50_000));
    assert_refused(&folder, map(r#"width="501""#, ""), &["501x2", "500x250"]);
    assert_refused(
        &folder,
        map(r#"height="126" tileheight="16""#, ""),
        &["4x126 tiles", "500x125 tiles of 8x16"],
    );
    assert_refused(&folder, map("", vast), &["500x250"]);
    assert_refused(&folder, map("", &layer("", [0; 8]).repeat(17)), &["16 tile layers"]);
    assert_refused(&folder, map("", &objects), &["20,000"]);
    assert_refused(&folder, map("", &nested), &["nested"]);
    let door =
        r#"<object type="door" name="a"><properties><property name="when" value="a"/></properties></object>"#;
    assert_refused(
        &folder,
        map("", &format!("<objectgroup>{}</objectgroup>", door.repeat(800))),
        &["500000 links"],
    );
    folder.write("fat.tsx", format!("<tileset>{}</tileset>", " ".repeat(15 << 20)));
    assert_refused(&folder, map("", &r#"<tileset firstgid="1" source="fat.tsx"/>"#.repeat(999)), &["128 MB"]);
    let stamped = |number| {
        folder.write(&format!("{number}.tx"), r#"<template><object type="gem"/></template>"#);
        format!(r#"<objectgroup><object template="{number}.tx"/></objectgroup>"#)
    };
    assert_refused(&folder, map("", &(0..501).map(stamped).collect::<String>()), &["500 templates"]);
    let bridges = r#"<object type="bridge" width="4000" height="2000"/>"#.repeat(51);
    assert_refused(&folder, map("", &format!("<objectgroup>{bridges}</objectgroup>")), &["50 boards"]);
    assert_refused(&folder, map("", &" ".repeat(16 << 20)), &["16 MB"]);
    assert_refused(
        &folder,
        map("", &TILESET.replace("name=\"t\"", r#"tilecount="4000000000""#)),
        &["tilecount"],
    );
    assert!(folder.read(map(r#"width="500" height="250""#, &layer("", [0; 8]).repeat(16))).is_ok());
}

#[test]
fn overlapping_tiles_take_planes_only_where_they_are_painted() {
    let folder = Folder::new();
    let wide = r#"<tileset firstgid="1" tilewidth="16" tileheight="8"><image source="wide.png"/></tileset>"#;
    let text = map("", &format!("{wide}{}", layer("", [1; 8]).repeat(9)));
    folder.paint("wide.png", &noise(16, 8));
    assert_refused(&folder, &text, &["overlap", "16 tile layers"]);
    folder.paint("wide.png", &RgbaImage::from_fn(16, 8, |x, _| Rgba([9, 9, 9, if x < 8 { 255 } else { 0 }])));
    assert!(folder.read(text).is_ok());
}

#[test]
fn a_maps_images_share_one_limit_which_is_checked_before_decoding() {
    let folder = Folder::new();
    folder.write("vast.png", pngs::header_only(4096, 4096));
    let vast = TILESET.replace("tiles.png", "vast.png").replace("firstgid=\"1\"", "firstgid=\"5\"");
    assert_refused(&folder, map("", &format!("{TILESET}{vast}")), &["vast.png", "4096x4096 pixels in all"]);
}

#[test]
fn a_file_that_is_missing_or_of_the_wrong_kind_is_named() {
    let folder = Folder::new();
    folder.write("loop.tx", r#"<template><object template="loop.tx"/></template>"#);
    let whole = map("", &format!("{TILESET}{}", layer("", [1; 8])));
    assert_refused(&folder, whole.replace("tiles.png", "gone.png"), &["gone.png", "no such file"]);
    assert_refused(&folder, whole.replace("tiles.png", "loop.tx"), &["loop.tx", "not a readable PNG"]);
    assert_refused(&folder, whole.replace("tiles.png", "."), &["not a file"]);
    assert_refused(&folder, map("", r#"<tileset firstgid="1" source="map.tmx"/>"#), &["<tileset> is wanted"]);
    assert_refused(
        &folder,
        map("", r#"<objectgroup><object template="loop.tx"/></objectgroup>"#),
        &["loop.tx", "cannot nest"],
    );
    assert_refused(&folder, &whole[..whole.len() - 30], &["truncated"]);
    assert_refused(&folder, b"<map>\n\xff", &[":2:", "UTF-8"]);
}

#[test]
fn only_orthogonal_maps_of_whole_glyphs_are_shown() {
    let folder = Folder::new();
    assert_refused(&folder, map(r#"orientation="isometric""#, ""), &["isometric"]);
    assert_refused(&folder, map(r#"tilewidth="12""#, ""), &["tilewidth is 12", "multiple of 8"]);
    assert_refused(
        &folder,
        map("", &TILESET.replace("tilewidth=\"8\"", "tilewidth=\"0\"")),
        &["tilewidth is 0"],
    );
}

#[test]
fn what_the_console_cannot_show_is_named_in_a_warning() {
    let cases = [
        (r#"<imagelayer><image source="sky.jpg"/></imagelayer>"#.into(), "its layer is not shown"),
        (r#"<objectgroup><object gid="1" y="4"/></objectgroup>"#.into(), "cut off"),
        (layer(r#"mode="multiply""#, [1; 8]), "blend mode"),
        (layer(r#"offsety="-8""#, [1; 8]), "cut off"),
        (r#"<objectgroup><object id="7" type="dragon"/></objectgroup>"#.into(), "unknown class \"dragon\""),
    ];
    for (body, warning) in cases {
        let (_, warnings) = Folder::new().read(map("", &format!("{TILESET}\n{body}"))).unwrap();
        assert_says(&warnings[0], &["map.tmx:4:", warning]);
    }
}
