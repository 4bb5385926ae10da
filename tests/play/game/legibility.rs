//! What makes the screen easy to read: light and silhouettes, smooth ground, a named death, the bar and the map.

use std::ops::Range;

use glyphbound::assets::looks::palette::{EMBER, GOLD, MIST, PSI, WHITE};
use glyphbound::console::{Rgb, STATUS_HEIGHT};
use glyphbound::input::Action::{Attack, Down, Left, Map, Right, Switch};
use glyphbound::level::Ground;

use super::viewer::{FLOOR, LAVA, LEAVES, Sight, Viewer, brightness};
use super::*;

const BOX: &str = r#"<object id="2" class="lock" x="0" y="0" width="640" height="344"/>"#;

/// A map whose ground is `ground` in a rectangle that begins this far east of the start.
fn ground_ahead(ground: Ground, distance: f32, gifts: &[&str]) -> Viewer {
    let mut map = GroundMap::new(IVec2::ZERO, CELLS);
    let area = Rect::new(Vec2::new(START.x + distance, 64.0), Vec2::new(96.0, 72.0));
    map.cells_under(area).for_each(|cell| map.set(cell, ground));
    Viewer::of(Player::on(world(vec![level_on("bare", map, &[])], ""), gifts))
}

fn is_dead(player: &Player) -> bool {
    player.scene() == SceneName::Death
}

#[test]
fn the_hero_has_a_rim_of_light_only_while_there_is_something_to_fight() {
    let lit = |class| {
        let sight = Viewer::among(&[object(class, Vec2::new(500.0, 300.0), &[])], &[]).wait(25).look();
        sight.around(START, 14).filter(|&colour| colour == PSI).count()
    };
    assert!(lit("rambler") > lit("dummy") + 40);
}

#[test]
fn a_pointer_hangs_over_the_hero_only_in_a_crowd() {
    let is_pointed_at = |enemies: i32| {
        let crowd: Vec<_> =
            (0..enemies).map(|n| object("rambler", Vec2::new(500.0, 40.0 * n as f32 + 60.0), &[])).collect();
        let sight = Viewer::among(&crowd, &[]).wait(25).look();
        sight.around(START - Vec2::Y * 18.0, 4).any(|colour| colour == PSI)
    };
    assert_eq!([2, 6].map(is_pointed_at), [false, true]);
}

#[test]
fn heroes_and_enemies_under_the_canopy_show_as_silhouettes() {
    let mut viewer = Viewer::on_tiles(r#"<object id="3" class="dummy" x="300" y="200"/>"#);
    let sight = viewer.hold_until(&[Right], |player| player.hero().pos.x > 300.0).wait(20).look();
    let (hero, dummy) = (viewer.player.hero().pos, Vec2::new(300.0, 200.0));
    let shown = |at| sight.around(at, 8).filter(|&colour| colour != LEAVES).count();
    assert!(shown(hero) > 100 && shown(dummy) > 80);
    assert_eq!(shown(dummy + 40.0), 0);
    let (Rgb(hero_red, hero_green, _), Rgb(dummy_red, dummy_green, _)) =
        (sight.at(hero - Vec2::Y * 5.0), sight.at(dummy));
    assert!(hero_green > hero_red && dummy_red > dummy_green, "friend and foe have one colour");
}

#[test]
fn a_hero_behind_a_tall_prop_shows_through_it() {
    let shrine = object("shrine", START + Vec2::Y * 6.0, &[]);
    let mut viewer = Viewer::among(&[shrine], &[]);
    let behind: Vec<_> = viewer.wait(1).look().around(START, 4).collect();
    let bare: Vec<_> = viewer.hold(&[Left], 40).look().around(START, 4).collect();
    assert!(behind.iter().zip(&bare).filter(|(behind, bare)| behind != bare).count() > 48);
}

#[test]
fn scenery_eases_back_while_a_box_is_sealed_but_lava_stays_bright() {
    let fight = r#"<object id="3" class="fight" x="120" y="0" width="16" height="344"/>
        <object id="4" class="spitter" x="165" y="100"><properties><property name="health" value="1"/></properties></object>"#;
    let mut viewer = Viewer::on_tiles(&format!("{BOX}{fight}"));
    let sample = |viewer: &mut Viewer| {
        let sight = viewer.look();
        [(500.0, 200.0), (300.0, 200.0), (500.0, 320.0)].map(|point| sight.at(point.into()))
    };
    let is_sealed = |player: &Player| player.state("/sealed") == true;
    assert_eq!(sample(viewer.wait(1)), [FLOOR, LEAVES, LAVA]);
    let [easing, ..] = sample(viewer.hold_until(&[Right], is_sealed).wait(12));
    let [floor, leaves, lava] = sample(viewer.wait(30));
    assert!(brightness(floor) < brightness(easing) && brightness(easing) < brightness(FLOOR));
    assert!(brightness(leaves) < brightness(LEAVES) * 9 / 10);
    assert!(
        u32::from(floor.1 - floor.0) * brightness(FLOOR) < u32::from(FLOOR.1 - FLOOR.0) * brightness(floor)
    );
    assert_eq!(lava, LAVA);
    viewer.tap(Attack).hold_until(&[], |player| !is_sealed(player));
    assert_eq!(sample(viewer.wait(60)), [FLOOR, LEAVES, LAVA]);
}

#[test]
fn burnt_ground_covers_its_cells_and_follows_no_cell_line() {
    let mut viewer = ground_ahead(Ground::Grass, 28.0, &["flame"]);
    let sight = viewer.tap(Switch).tap(Right).tap(Attack).wait(900).look();
    let bare = sight.at(Vec2::new(400.0, 200.0));
    assert!(sight.around(Vec2::new(176.0, 100.0), 33).all(|colour| colour != bare));
    let top_at = |x: i32| {
        (40..100).find(|&y| (0..4).all(|down| sight.at(Vec2::new(x as f32, (y + down) as f32)) != bare))
    };
    let tops: Vec<_> = (128..224).map(|x| top_at(x).unwrap()).collect();
    let longest_level_stretch = tops.chunk_by(|left, right| left == right).map(<[_]>::len).max().unwrap();
    assert!(longest_level_stretch < 32, "{tops:?}");
    assert_eq!(sight.at(Vec2::new(126.0, 62.0)), bare, "the corner is square");
}

#[test]
fn ice_shows_cracks_before_it_gives_way() {
    let mut viewer = ground_ahead(Ground::Deep, 12.0, &["frost"]);
    let ice = east(36.0);
    let light = |viewer: &mut Viewer| viewer.look().around(ice, 8).collect::<Vec<_>>();
    let is_ice = |player: &Player| player.play().field.stage.terrain.ground().at(ice) == Ground::Ice;
    let sound = light(viewer.tap(Switch).tap(Right).hold(&[Attack], 10).wait(90));
    assert_eq!(light(viewer.wait(20)), sound);
    while light(viewer.wait(20)) == sound {}
    assert!(is_ice(&viewer.wait(40).player));
    assert!(!is_ice(&viewer.wait(90).player));
}

#[test]
fn death_slows_the_world_darkens_all_but_the_hero_and_names_the_killer() {
    let turret = object("turret", east(300.0), &[("facing", "left")]);
    let mut viewer = Viewer::among(&[turret], &["health:1"]);
    let turret_light = |sight: &Sight| sight.around(east(300.0), 6).map(brightness).sum::<u32>();
    let alive = viewer.wait(1).look();
    viewer.hold(&[Down], 1).hold_until(&[], is_dead);
    let time = viewer.player.play().field.world_time;
    let dead = viewer.wait(60).look();
    assert!(viewer.player.play().field.world_time - time < 10.0);
    assert!(turret_light(&dead) < turret_light(&alive) / 2);
    assert!(dead.around(viewer.player.hero().pos, 10).any(|colour| colour == WHITE));
    assert!(dead.around(viewer.player.hero().pos, 12).filter(|&colour| colour == PSI).count() > 30, "no rim");
    assert!(dead.says("Undone by", MIST, 1) && dead.says("A Turret", EMBER, 2));
}

#[test]
fn a_champion_that_kills_is_called_by_its_own_name() {
    let champion = object("rambler", east(40.0), &[("champion", "Old Thicket")]);
    let sight = Viewer::among(&[champion], &["health:1"]).hold_until(&[], is_dead).wait(60).look();
    assert!(sight.says("Old Thicket", EMBER, 2));
}

#[test]
fn the_names_of_two_champions_keep_clear_of_each_other_even_at_the_top_of_the_screen() {
    for y in [200.0, 36.0] {
        let champions = ["Q", "Z"].map(|name| object("spitter", Vec2::new(400.0, y), &[("champion", name)]));
        let sight = Viewer::among(&champions, &[]).wait(2).look();
        assert!(sight.says("Q", GOLD, 1) && sight.says("Z", GOLD, 1), "at {y}");
    }
}

#[test]
fn a_sign_that_is_asked_with_an_enemy_near_says_why_it_is_silent() {
    let objects = [object("sign", east(14.0), &[("says", "notice")]), object("turret", east(150.0), &[])];
    let world = world(vec![level("bare", 0, &objects)], "[dialogue notice]\nKeep out.");
    let mut viewer = Viewer::of(Player::on(world, &[]));
    let excuses = |viewer: &mut Viewer| viewer.look().says("enemies near", MIST, 1);
    assert!(!excuses(viewer.wait(2)));
    assert!(excuses(viewer.tap(Action::Confirm)));
}

#[test]
fn a_death_by_the_ground_names_the_ground() {
    for (ground, name) in [(Ground::Lava, "Lava"), (Ground::Gap, "A long fall")] {
        let mut viewer = ground_ahead(ground, 20.0, &["health:1"]);
        assert!(viewer.hold_until(&[Right], is_dead).wait(60).look().says(name, EMBER, 2), "{name}");
    }
}

/// How many rows of the status bar have something drawn in these columns.
fn rows_used(viewer: &mut Viewer, columns: Range<i32>) -> usize {
    let sight = viewer.look();
    let is_used =
        |&y: &i32| columns.clone().any(|x| sight.pixel(IVec2::new(x, y)) != sight.pixel(IVec2::new(639, y)));
    (0..STATUS_HEIGHT).filter(is_used).count()
}

#[test]
fn the_status_bar_shows_only_what_the_player_has() {
    let parts = [("onimaru", 250..390), ("D", 392..515), ("dash_item", 548..566), ("ultimate", 568..636)];
    for (gift, _) in &parts {
        let mut viewer = Viewer::among(&[], &[gift]);
        for (part, columns) in &parts {
            assert_eq!(rows_used(&mut viewer, columns.clone()) > 0, part == gift, "{part} with {gift}");
        }
    }
}

#[test]
fn the_leaps_icon_is_sixteen_pixels_square() {
    let mut viewer = Viewer::among(&[], &["dash_item"]);
    let columns = (547..568).filter(|&x| rows_used(&mut viewer, x..x + 1) > 0).count();
    assert_eq!((columns, rows_used(&mut viewer, 547..568)), (16, 16));
}

#[test]
fn the_status_bar_shows_a_rune_that_is_kept() {
    let mut viewer = Viewer::among(&[object("rune", east(40.0), &[])], &[]);
    assert_eq!(rows_used(&mut viewer, 216..248), 0);
    assert!(rows_used(viewer.hold(&[Right], 40), 216..248) > 10);
}

/// Two screens side by side. In the first are a rune on the way, a rune and a shrine off it, and a small gem.
fn treasure_map() -> Viewer {
    let things = [
        object("rune", east(40.0), &[]),
        object("rune", Vec2::new(300.0, 250.0), &[]),
        object("shrine", Vec2::new(500.0, 250.0), &[]),
        object("gem", Vec2::new(100.0, 250.0), &[]),
        object("orb", Vec2::new(1100.0, 250.0), &[("kind", "seek")]),
    ];
    let ground = GroundMap::new(IVec2::ZERO, IVec2::new(160, 43));
    Viewer::of(Player::on(world(vec![level_on("bare", ground, &things)], ""), &[]))
}

/// Which of the treasure map's finds, after the first, have a mark on the open map.
fn marked(viewer: &mut Viewer) -> [bool; 4] {
    let sight = viewer.tap(Map).look();
    viewer.tap(Map);
    [300, 500, 100, 1100].map(|x| {
        // The map is drawn at 3 px a cell, from this corner.
        let place = IVec2::new(28, 114) + IVec2::new(x, 250) * 3 / 8;
        glyphbound::console::Rect::at(place, IVec2::ZERO).grown(9).points().any(|at| sight.pixel(at) == WHITE)
    })
}

#[test]
fn the_map_marks_finds_that_were_seen_and_left_and_a_save_keeps_them() {
    let mut viewer = treasure_map();
    assert_eq!(marked(viewer.wait(1)), [true, true, false, false]);
    let walk_to = |x: f32| move |player: &Player| player.hero().pos.x > x;
    viewer.hold_until(&[Right], walk_to(296.0)).hold_until(&[Down], |player| player.hero().pos.y > 290.0);
    assert_eq!(marked(viewer.hold_until(&[Right], walk_to(900.0))), [false, true, false, true]);

    let save = viewer.player.game.save().unwrap();
    assert_eq!(marked(&mut Viewer::of(viewer.player.continued(&save))), [false, true, false, true]);
}

#[test]
fn the_map_has_a_legend_and_counts_the_areas_runes_and_secrets() {
    let sight = treasure_map().hold(&[Right], 40).tap(Map).look();
    for name in ["Goal", "Waystone", "Rune", "Spell", "Orb", "Treasure", "Shrine", "Secrets"] {
        assert!(sight.says(name, MIST, 1), "{name}");
    }
    assert!(sight.says("1 of 3", WHITE, 1) && sight.says("0 of 2", WHITE, 1));

    let mut viewer = Viewer::among(&[object("rune", east(40.0), &[])], &[]);
    let sight = viewer.hold(&[Right], 40).tap(Map).look();
    assert!(sight.says("1 of 1", GOLD, 1) && !sight.says("Secrets", MIST, 1));
}
