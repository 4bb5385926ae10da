//! What a clone of a field shares with its original, and that sharing never lets one change the other.

use std::ptr;

use glyphbound::input::Action::Right;
use glyphbound::level::Ground;

use crate::arena::{Arena, Play, at};

fn share_ground(a: &Play, b: &Play) -> bool {
    ptr::eq(a.field.stage.terrain.ground(), b.field.stage.terrain.ground())
}

#[test]
fn a_snapshot_shares_the_ground_the_idle_things_and_the_sleeping_enemies() {
    let arena = Arena::sized(240, 44).with("rambler", at(100, 100)).with("rambler", at(1400, 0));
    let mut play = arena.with("plate", at(-100, 0)).set("name", "plate").play();
    let snapshot = play.clone();
    play.hold(30, &[Right]);
    assert!(share_ground(&play, &snapshot) && ptr::eq(play.prop("plate"), snapshot.prop("plate")));
    assert!(ptr::eq(play.enemy(1), snapshot.enemy(1)));
    assert_ne!(play.enemy_pos(0), snapshot.enemy_pos(0));
}

#[test]
fn burning_grass_and_breaking_a_pot_leave_a_snapshot_as_it_was() {
    let arena = Arena::new().ground(Ground::Grass, at(16, -8), at(16, 16));
    let mut play = arena.area("pot", at(64, -8), at(16, 16)).set("name", "pot").cast("flame");
    let mut snapshot = play.clone();
    play.attack().wait(40).hold(80, &[Right]);
    let seen = |play: &Play| (play.ground(at(20, 0)), play.prop("pot").on, play.pos().x > 80.0);
    assert_eq!(seen(&play), (Ground::Floor, true, true));
    assert_eq!(seen(snapshot.hold(80, &[Right])), (Ground::Grass, false, false));
    assert!(!share_ground(&play, &snapshot));
}
