//! Switching areas, dying, travelling, saving and reloading.

use glyphbound::game::screens::map::MapItem;
use glyphbound::input::Action::{Attack, Confirm, Down, Left, Map, Right, Up};
use serde_json::json;

use super::*;

const FAR: i32 = 4800;

fn waystone(at: Vec2, title: &str) -> Object {
    object("waystone", at, &[("title", title)])
}

/// Two maps joined by passages, with a waystone in each and a rune in the first.
fn two_maps() -> Arc<World> {
    let forest = [
        waystone(east(40.0), "Gate"),
        object("rune", east(100.0), &[]),
        patch("passage", east(200.0), &[("to", "cave:from_forest")]),
        entry(east(150.0), "from_cave"),
    ];
    let cave = [
        patch("passage", east(-60.0), &[("to", "forest:from_cave")]),
        entry(START, "from_forest"),
        waystone(east(100.0), "Pool"),
    ];
    world(vec![level("forest", 0, &forest), level("cave", FAR, &cave)], "")
}

fn entry(at: Vec2, name: &str) -> Object {
    Object { name: name.into(), ..object("entry", at, &[]) }
}

fn walk_into(player: &mut Player, way: Action, area: &str) {
    player.hold_until(&[way], |player| player.campaign().area() == area);
}

/// Fires along the row that the hero walks.
fn turret(x: f32) -> Object {
    object("turret", east(x), &[("facing", "left"), ("awake", "true")])
}

#[test]
fn a_passage_switches_area_and_offset_behind_a_quick_fade() {
    let mut player = Player::on(two_maps(), &[]);
    player.reach(&[Right], SceneName::Transit);
    assert_eq!(player.state("/offset"), json!([0, 0]));
    let ticks = player.reach(&[], SceneName::Field);
    assert!(ticks <= 20 && player.play().darkness() == 1.0);
    assert_eq!((player.state("/area"), player.state("/offset")), (json!("cave"), json!([-FAR, 0])));
    assert_eq!(player.hero().pos, east(FAR as f32));
    assert_eq!(player.wait(20).play().darkness(), 0.0);
}

#[test]
fn what_was_taken_stays_taken_on_coming_back() {
    let mut player = Player::on(two_maps(), &[]);
    walk_into(&mut player, Right, "cave");
    walk_into(&mut player, Left, "forest");
    assert_eq!(player.hero().pos, east(150.0));
    assert_eq!(player.hold(&[Left], 80).play().build().spells.runes, 1);
}

#[test]
fn walking_off_an_edge_enters_the_adjoining_map_and_no_other() {
    let width = CELLS.x * 8;
    let mut player = Player::on(world(vec![level("west", 0, &[]), level("east", width, &[])], ""), &[]);
    walk_into(&mut player, Right, "east");
    assert!(player.hero().pos.abs_diff_eq(Vec2::new(width as f32, START.y), 16.0));
    assert_eq!(player.state("/offset"), json!([-width, 0]));
    assert_eq!(player.hold(&[Up], 200).campaign().area(), "east");
    walk_into(&mut player, Left, "west");
}

#[test]
fn death_returns_to_the_last_waystone_within_two_seconds_with_what_was_earned() {
    let things = [
        waystone(east(40.0), "Gate"),
        object("rune", east(140.0), &[]),
        object("charger", east(500.0), &[]),
        turret(530.0),
    ];
    let mut player = Player::among(&things, "", &[]);
    player.reach(&[Right], SceneName::Death);
    assert!(player.reach(&[], SceneName::Field) <= 120);
    assert!(player.hero().pos.distance(east(40.0)) < 24.0);
    assert_eq!((player.state("/hero/health"), player.state("/progress/deaths")), (json!(500.0), json!(1)));
    assert_eq!(player.play().build().spells.runes, 1);
}

#[test]
fn with_no_waystone_death_restarts_the_map() {
    let prey = object("spitter", START + Vec2::Y * 30.0, &[("health", "1")]);
    let mut player = Player::among(&[prey, turret(300.0)], "", &["health:1"]);
    let enemies = |player: &Player| player.play().field.crowd.iter().count();
    player.tap(&[Attack]).hold_until(&[], |player| enemies(player) == 1);
    player.hold(&[Right], 30).reach(&[], SceneName::Death);
    player.reach(&[], SceneName::Field);
    assert_eq!((player.hero().pos, enemies(&player)), (START, 2));
}

#[test]
fn a_waystone_travels_to_any_other_that_was_found() {
    let mut player = Player::on(two_maps(), &[]);
    walk_into(&mut player, Right, "cave");
    player.hold(&[Right], 60).tap(&[Confirm]);
    assert_eq!(player.scene(), SceneName::Map);
    assert_eq!(menu!(player.tap(&[Up]).game, Map).focused_item(), Some(&MapItem::Area("forest".into())));
    player.tap(&[Confirm, Down, Confirm]).reach(&[], SceneName::Field);
    assert_eq!(player.campaign().area(), "forest");
    assert!(player.hero().pos.distance(east(40.0)) < 24.0);
    assert_eq!(player.wait(2).last_save().summary().waystone, Some(ObjectId(2)), "the gate");
}

#[test]
fn the_map_key_shows_only_what_was_found_and_does_not_travel() {
    let mut player = Player::on(two_maps(), &[]);
    let items =
        |player: &Player| menu!(player.game, Map).buttons.iter().map(|b| b.item.clone()).collect::<Vec<_>>();
    assert_eq!(items(player.hold(&[Left], 5).tap(&[Map])), [MapItem::Area("forest".into())]);
    player.tap(&[Map]).hold(&[Right], 70).tap(&[Map, Down]);
    assert!(matches!(menu!(player.game, Map).focused_item(), Some(MapItem::Waystone(_))));
    assert_eq!(player.tap(&[Confirm]).scene(), SceneName::Map);
}

#[test]
fn entering_a_lock_box_explores_it() {
    let room = |x: f32, title| Object {
        rect: Rect::new(Vec2::X * x, Vec2::new(320.0, 344.0)),
        ..object("lock", START, &[("title", title)])
    };
    let mut player = Player::among(&[room(0.0, "Porch"), room(320.0, "Hall")], "", &[]);
    let explored = |player: &Player| player.campaign().progress.explored(&player.world.levels[0]).count();
    assert_eq!(explored(&player), 1);
    player.hold_until(&[Right], |player| explored(player) == 2);
    assert!(player.hero().pos.x >= 320.0);
}

#[test]
fn a_waystone_saves_and_continuing_loses_nothing() {
    let mut player = Player::on(two_maps(), &["A", "reach"]);
    walk_into(&mut player, Right, "cave");
    player.hold(&[Right], 60);
    let mut continued = player.continued(player.last_save());
    assert_eq!(continued.campaign().area(), "cave");
    assert!(continued.hero().pos.distance(east(FAR as f32 + 100.0)) < 24.0);
    assert_eq!(continued.play().build(), player.play().build());
    continued.hold(&[Up], 10);
    walk_into(&mut continued, Left, "forest");
    assert_eq!(continued.hold(&[Left], 80).play().build().spells.runes, 1, "the rune is not there twice");
}

#[test]
fn a_reloaded_map_keeps_the_hero_and_his_progress_by_object_id() {
    let runes = |first: f32| [object("rune", east(first), &[]), object("rune", east(300.0), &[])];
    let mut player = Player::among(&runes(20.0), "", &[]);
    let pos = player.hold(&[Right], 40).hero().pos;
    player.game.swap_world(world(vec![level("forest", 0, &runes(150.0))], ""));
    assert_eq!(player.hero().pos, pos);
    assert_eq!(player.hold(&[Right], 200).play().build().spells.runes, 2, "the moved one is still taken");
}

#[test]
fn a_clone_plays_on_exactly_as_the_original_does() {
    let mut player = Player::on(two_maps(), &[]);
    let before = player.hold(&[Right], 50).game.hash();
    let mut twin = Player { game: player.game.clone(), world: two_maps(), requests: Vec::new() };
    let [first, second] =
        [&mut player, &mut twin].map(|player| player.hold(&[Right, Attack], 200).game.hash());
    assert!(first == second && first != before);
}

#[test]
fn the_edge_of_a_map_that_lies_over_another_leads_nowhere() {
    let loose = level_on("loose", GroundMap::new(IVec2::ZERO, CELLS / 2), &[]);
    let mut player = Player::on(world(vec![loose, level("forest", 0, &[])], ""), &[]);
    assert_eq!(player.hold(&[Right], 200).campaign().area(), "loose");
    assert!((310.0..320.0).contains(&player.hero().pos.x));
}
