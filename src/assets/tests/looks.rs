//! Tile layers look as they do in Tiled: each is compared with what its `tmxrasterizer` draws.

use std::process::Command;

use image::GenericImageView;

use super::*;
use crate::console::{Console, Framebuffer, STATUS_HEIGHT};

const FLIP_SHIFT: u32 = 29;
pub const ALL_FOUR: [u32; 8] = [1, 2, 3, 4, 4, 0, 2, 1];

pub fn ours(map: &Map, tick: u64) -> RgbaImage {
    let mut console = Console::new();
    console.load(map.scenery.framebuffer());
    map.scenery.animate(console.framebuffer_mut(), Framebuffer::BOUNDS, tick);
    let size = map.level.bounds().size().as_uvec2();
    console.board_picture().view(0, STATUS_HEIGHT as u32, size.x, size.y).to_image()
}

pub fn tileds(path: &Path) -> RgbaImage {
    let (folder, text) = (Folder::new(), std::fs::read_to_string(path).unwrap());
    let mut command = Command::new("tmxrasterizer");
    for node in roxmltree::Document::parse(&text).unwrap().descendants() {
        // Tiled draws the outlines of objects too, so only a layer of nothing but tile objects is shown.
        if node.has_tag_name("objectgroup") && node.attribute("name") != Some("art") {
            command.args(["--hide-layer", node.attribute("name").unwrap_or_default()]);
        }
    }
    command.arg("--no-smoothing").arg(path).arg(folder.path("out.png")).env("QT_QPA_PLATFORM", "offscreen");
    let output = command.output().expect("tmxrasterizer, of the package tiled, should be installed");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    image::open(folder.path("out.png")).unwrap().into_rgba8()
}

/// Tiled's picture may run on to the right and below, where an offset or a block of an infinite map takes it.
#[track_caller]
pub fn assert_matches(path: &Path, tolerance: u8) {
    let (ours, tileds) = (ours(&read(path).unwrap().0, 0), tileds(path));
    assert!(ours.pixels().any(|pixel| pixel[3] > 0), "nothing was drawn");
    for (x, y, pixel) in ours.enumerate_pixels() {
        let wanted = tileds[(x, y)];
        let close = pixel.0.iter().zip(wanted.0).all(|(ours, wanted)| ours.abs_diff(wanted) <= tolerance);
        assert!(close, "{}: {pixel:?} at ({x}, {y}), where Tiled has {wanted:?}", path.display());
    }
}

#[track_caller]
pub fn assert_as_in_tiled(folder: &Folder, attributes: &str, body: &str) {
    assert_matches(&folder.write("map.tmx", map(attributes, body)), 0);
}

pub fn tileset(first: u32, attributes: &str, body: &str) -> String {
    format!(r#"<tileset firstgid="{first}" name="t{first}" {attributes}>{body}</tileset>"#)
}

/// Four tiles from number 5 on, with every level of alpha.
pub fn glass(folder: &Folder) -> String {
    let mut picture = noise(16, 16);
    picture
        .pixels_mut()
        .zip(0..=u8::MAX)
        .for_each(|(pixel, alpha)| *pixel = Rgba([pixel[2], pixel[0], 200, alpha]));
    folder.paint("glass.png", &picture);
    tileset(5, r#"tilewidth="8" tileheight="8""#, r#"<image source="glass.png"/>"#)
}

#[test]
fn every_shipped_map_matches_tmxrasterizer() {
    for path in Files::BuiltIn.list("levels", "tmx").unwrap() {
        assert_matches(&Path::new(env!("CARGO_MANIFEST_DIR")).join(path), 0);
    }
}

#[test]
fn every_layer_format_gives_the_same_picture() {
    let folder = Folder::new();
    let picture = |layer: String| ours(&folder.read(map("", &format!("{TILESET}{layer}"))).unwrap().0, 0);
    let from_csv = picture(layer("", ALL_FOUR));
    assert_eq!(from_csv[(8, 0)], noise(16, 16)[(8, 0)]);
    for compression in ["", "zlib", "gzip", "zstd"] {
        assert!(picture(packed_layer(compression, &ALL_FOUR)) == from_csv, "{compression}");
    }
}

#[test]
fn all_eight_flips_turn_whole_tiles() {
    let (folder, flipped) =
        (Folder::new(), layer("", std::array::from_fn(|flip| 1 | (flip as u32) << FLIP_SHIFT)));
    folder.paint("wide.png", &noise(24, 16));
    let square = tileset(1, r#"tilewidth="16" tileheight="16""#, r#"<image source="tiles.png"/>"#);
    let wide = tileset(1, r#"tilewidth="24" tileheight="16""#, r#"<image source="wide.png"/>"#);
    assert_as_in_tiled(&folder, "", &format!("{TILESET}{flipped}"));
    assert_as_in_tiled(&folder, r#"tilewidth="16" tileheight="16""#, &format!("{square}{flipped}"));
    assert_as_in_tiled(&folder, r#"tilewidth="24" tileheight="24""#, &format!("{wide}{flipped}"));
}

#[test]
fn large_tiles_overlap_in_the_render_order() {
    let folder = Folder::new();
    let large = tileset(1, r#"tilewidth="16" tileheight="16""#, r#"<image source="tiles.png"/>"#);
    for order in ["right-down", "right-up", "left-down", "left-up"] {
        let body = format!("{large}{}", layer("", [1, 1, 0, 1, 0, 1, 1, 0]));
        assert_as_in_tiled(&folder, &format!(r#"renderorder="{order}""#), &body);
    }
}

#[test]
fn alpha_blends_and_a_layer_on_a_canopy_stays_on_it() {
    let folder = Folder::new();
    let layers = [
        layer("", [1; 8]),
        layer(r#"name="Canopy""#, [5, 6, 7, 8, 0, 2, 6, 0]),
        layer("", [8, 7, 6, 5, 5, 6, 3, 0]),
    ];
    assert_as_in_tiled(&folder, "", &format!("{TILESET}{}{}", glass(&folder), layers.concat()));
}

#[test]
fn groups_pass_down_their_offset_and_visibility() {
    let shown = format!(r#"<group offsetx="8">{}</group>"#, layer(r#"offsety="8""#, [2; 8]));
    let hidden =
        format!(r#"<group visible="0">{}</group>{}"#, layer("", [3; 8]), layer(r#"visible="0""#, [4; 8]));
    assert_as_in_tiled(&Folder::new(), "", &format!("{TILESET}{}{shown}{hidden}", layer("", [1; 8])));
}

#[test]
fn opacity_and_tint_come_within_a_level_of_tiled() {
    let folder = Folder::new();
    let faint =
        format!(r#"<group opacity="0.9">{}</group>"#, layer(r#"opacity="0.35""#, [2, 3, 4, 5, 6, 7, 0, 0]));
    let tinted = layer(r##"tintcolor="#ff8040""##, [0, 0, 0, 0, 0, 0, 2, 3]);
    let body = format!("{TILESET}{}{}{faint}{tinted}", glass(&folder), layer("", [1; 8]));
    assert_matches(&folder.write("map.tmx", map("", &body)), 1);
}

#[test]
fn margin_spacing_and_a_key_colour_are_honoured() {
    let (folder, mut picture) = (Folder::new(), noise(25, 24));
    picture
        .enumerate_pixels_mut()
        .filter(|(x, y, _)| (x + y) % 3 == 0)
        .for_each(|(.., pixel)| pixel.0 = [255, 0, 255, 255]);
    folder.paint("spaced.png", &picture);
    let attributes = r#"tilewidth="8" tileheight="8" margin="3" spacing="2""#;
    let spaced = tileset(1, attributes, r#"<image source="spaced.png" trans="ff00ff"/>"#);
    assert_as_in_tiled(&folder, "", &format!("{spaced}{}", layer("", ALL_FOUR)));
}

#[test]
fn an_image_may_have_grown_since_the_tileset_was_saved() {
    let folder = Folder::new();
    folder.paint("grown.png", &noise(24, 24));
    let image = r#"<image source="grown.png" width="16" height="16"/>"#;
    folder.write(
        "sets/old.tsx",
        format!(
            r#"<tileset tilewidth="8" tileheight="8" tilecount="4" columns="2">{}</tileset>"#,
            image.replace("grown", "../grown")
        ),
    );
    let body =
        format!(r#"<tileset firstgid="1" source="sets/old.tsx"/>{}"#, layer("", [1, 2, 3, 4, 5, 7, 8, 9]));
    assert_as_in_tiled(&folder, "", &body);
}

#[test]
fn a_collection_of_images_and_a_tile_offset_are_placed() {
    let body = r#"<tileoffset x="8" y="0"/><tile id="6"><image source="tiles.png"/></tile>"#;
    let collection = tileset(1, r#"tilewidth="16" tileheight="16""#, body);
    assert_as_in_tiled(&Folder::new(), "", &format!("{collection}{}", layer("", [0, 0, 0, 0, 7, 0, 0, 0])));
}

#[test]
fn an_infinite_map_starts_at_its_first_block_and_takes_its_objects_along() {
    let folder = Folder::new();
    let tiles: Vec<u32> = (0..256).map(|n| if n > 40 { n % 5 } else { 0 }).collect();
    let chunk = |x, y| format!(r#"<chunk x="{x}" y="{y}" width="16" height="16">{}</chunk>"#, csv(&tiles));
    let layer = format!(
        r#"<layer width="4" height="2"><data encoding="csv">{}{}</data></layer>"#,
        chunk(-16, -32),
        chunk(16, 0)
    );
    let hero = r#"<objectgroup name="o"><object id="1" type="hero" x="-100" y="4"/></objectgroup>"#;
    assert_as_in_tiled(&folder, r#"infinite="1""#, &format!("{TILESET}{layer}{hero}"));
    assert_eq!(read(&folder.path("map.tmx")).unwrap().0.level.start().to_array(), [28.0, 260.0]);
}

#[test]
fn an_animated_tile_shows_each_frame_for_its_time() {
    let folder = Folder::new();
    let frames = r#"<frame tileid="1" duration="100"/><frame tileid="2" duration="200"/>"#;
    let animated = TILESET
        .replace("</tileset>", &format!(r#"<tile id="0"><animation>{frames}</animation></tile></tileset>"#));
    assert_as_in_tiled(&folder, "", &format!("{animated}{}", layer("", ALL_FOUR)));
    let (map, sheet) = (read(&folder.path("map.tmx")).unwrap().0, noise(16, 16));
    let (first, second) = (sheet[(8, 0)], sheet[(0, 8)]);
    assert_eq!([5, 6, 17, 18].map(|tick| ours(&map, tick)[(0, 0)]), [first, second, second, first]);
}
