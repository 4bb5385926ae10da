//! Ground that comes from shapes: those of Tiled's collision editor, and objects whose class is a ground.

use super::*;
use crate::level::{Cell, Ground};

/// The ground of a map of 6x4 cells, a row at a time.
#[track_caller]
fn ground(body: &str) -> [String; 4] {
    let (map, warnings) =
        Folder::new().read(map(r#"width="3" height="2" tilewidth="16" tileheight="16""#, body)).unwrap();
    assert_eq!(warnings, []);
    let letter = |row, col| match map.level.ground.get(Cell { row, col }) {
        Ground::Floor => '.',
        Ground::Wall => '#',
        other => other.to_string().remove(0),
    };
    [0, 1, 2, 3].map(|row| (0..6).map(|col| letter(row, col)).collect())
}

/// A tileset of one tile of 16x16, which has these attributes and collision shapes.
fn tile(attributes: &str, shapes: &str) -> String {
    format!(
        r#"<tileset firstgid="1" tilewidth="16" tileheight="16"><image source="tiles.png"/>
        <tile id="0" {attributes}><objectgroup>{shapes}</objectgroup></tile></tileset>"#
    )
}

fn tiles(gids: [u32; 6]) -> String {
    format!(r#"<layer width="3" height="2"><data encoding="csv">{}</data></layer>"#, csv(&gids))
}

fn objects(objects: &str) -> String {
    format!("<objectgroup>{objects}</objectgroup>")
}

#[test]
fn a_collision_shape_is_a_wall_that_flips_with_its_tile() {
    let corner = tile("", r#"<object x="8" width="8" height="8"/><object x="1" y="9"><point/></object>"#);
    assert_eq!(
        ground(&(corner + &tiles([1, 1 | 1 << 31, 1 | 1 << 30, 1 | 1 << 29, 0, 0]))),
        [".##...", ".....#", "......", "#....."]
    );
}

#[test]
fn a_shape_has_its_own_class_and_otherwise_adds_only_to_a_tile_that_can_be_walked_on() {
    let top = r#"<object width="16" height="8"/>"#;
    let first_two =
        |tileset: String| ground(&(tileset + &tiles([1, 0, 0, 0, 0, 0]))).map(|row| row[..2].to_owned());
    assert_eq!(first_two(tile(r#"type="ice""#, top)), ["##", "ii", "..", ".."]);
    assert_eq!(first_two(tile(r#"type="deep""#, top)), ["dd", "dd", "..", ".."]);
    assert_eq!(
        first_two(tile(r#"type="Collision""#, &top.replace("/>", r#" type="lava"/>"#))),
        ["ll", "##", "..", ".."]
    );
}

#[test]
fn a_shape_that_is_thinner_than_a_cell_leaves_no_hole_and_stays_in_its_tile() {
    for fence in [
        r#"<object y="14" width="16" height="2"/>"#,
        r#"<object y="16"><polyline points="0,0 16,0"/></object>"#,
        r#"<object y="14"><polygon points="0,0 16,0 16,2 0,2"/></object>"#,
    ] {
        assert_eq!(
            ground(&(tile("", fence) + &tiles([1, 1, 0, 0, 0, 0]))),
            ["......", "####..", "......", "......"],
            "{fence}"
        );
    }
}

#[test]
fn any_shape_whose_class_is_a_ground_lays_it() {
    let cases = [
        (
            r#"<object type="collision" x="8" width="16" height="16"/>"#,
            [".##...", ".##...", "......", "......"],
        ),
        (
            r#"<object type="Wall" x="32" width="32" height="8" rotation="90"/>"#,
            ["...#..", "...#..", "...#..", "...#.."],
        ),
        (
            r#"<object type="water" width="48" height="32"><ellipse/></object>"#,
            [".wwww.", "wwwwww", "wwwwww", ".wwww."],
        ),
        (
            r#"<object type="gap"><polygon points="0,0 34,0 0,34"/></object>"#,
            ["gggg..", "ggg...", "gg....", "g....."],
        ),
        (r#"<object type="ice" x="41" y="30"><point/></object>"#, ["......", "......", "......", ".....i"]),
    ];
    for (object, wanted) in cases {
        assert_eq!(ground(&objects(object)), wanted, "{object}");
    }
}

#[test]
fn shapes_and_tiles_decide_in_the_order_of_their_layers() {
    let (walls, bridge) =
        (objects(r#"<object type="wall" width="48" height="8"/>"#), tiles([0, 1, 0, 0, 0, 0]));
    let floor = tile(r#"type="floor""#, "");
    assert_eq!(ground(&format!("{floor}{walls}{bridge}"))[0], "##..##");
    assert_eq!(ground(&format!("{floor}{bridge}{walls}"))[0], "######");
}

#[test]
fn a_tile_object_brings_its_tiles_shapes_at_its_own_size() {
    let trunk = tile("", r#"<object y="8" width="8" height="8"/>"#);
    let tree = objects(r#"<object gid="1" x="16" y="32" width="32" height="32"/>"#);
    assert_eq!(ground(&(trunk + &tree)), ["......", "......", "..##..", "..##.."]);
}
