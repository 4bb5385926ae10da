//! Doors, plates, bridges, sealed fights, and what a map remembers.

use glyphbound::field::Event;
use glyphbound::input::Action::{Left, Right};
use glyphbound::level::Ground;

use crate::arena::{Arena, START, at, count};

/// Two rooms side by side. The first seals as the hero walks right, and has a second wave.
fn ambush() -> Arena {
    let rooms =
        Arena::sized(160, 44).area("lock", -START, at(640, 352)).area("lock", at(320, -176), at(640, 352));
    let fight = rooms.area("fight", at(16, -176), at(16, 352)).set("name", "fight");
    fight
        .with("spitter", at(290, 20))
        .set("health", 1)
        .with("spitter", at(290, -20))
        .set("health", 1)
        .set("wave", 1)
}

#[test]
fn a_door_bars_the_way_until_its_plate_is_pressed() {
    let arena = Arena::new().area("door", at(32, -176), at(16, 352)).set("when", "plate");
    let mut play = arena.with("plate", at(-32, 0)).set("name", "plate").play();
    assert!(play.hold(60, &[Right]).pos().x < 32.0);
    assert!(play.hold(40, &[Left]).hold(90, &[Right]).pos().x > 48.0);
}

#[test]
fn timed_plates_open_a_door_only_while_all_are_down_and_then_it_stays_open() {
    let plates = [-40, 40]
        .into_iter()
        .fold(Arena::new(), |arena, x| arena.with("plate", at(x, 0)).set("name", "plates").set("hold", 2));
    let mut play =
        plates.area("door", at(-16, 64), at(32, 16)).set("name", "door").set("when", "plates").play();
    assert!(!play.hold(25, &[Left]).hold(25, &[Right]).wait(130).hold(25, &[Right]).prop("door").on);
    assert!(play.hold(50, &[Left]).wait(300).prop("door").on);
}

#[test]
fn a_bridge_makes_a_gap_into_floor_once_its_condition_holds() {
    let arena =
        Arena::new().band(Ground::Gap, 32, 96).area("bridge", at(32, -16), at(96, 32)).set("when", "guard");
    let mut play = arena.with("spitter", at(-24, 0)).set("name", "guard").set("health", 1).play();
    assert_eq!(play.wait(1).ground(at(80, 0)), Ground::Gap);
    assert!(play.attack().hold(100, &[Right]).pos().x > 140.0 && play.wounds().is_empty());
}

#[test]
fn a_fight_seals_its_box_until_every_wave_is_dead() {
    let mut play = ambush().play();
    assert!(play.find(1).is_none(), "the second wave has not come");
    assert!(play.hold(260, &[Right]).pos().x < 320.0);
    play.attack().wait(70);
    assert!(play.is_dead(0) && play.hold(30, &[Right]).pos().x < 320.0);
    play.attack().wait(70);
    assert!(count!(play, Event::FightWon) == 1 && play.hold(60, &[Right]).pos().x > 330.0);
}

#[test]
fn a_map_remembers_a_won_fight_but_starts_an_unfinished_one_again() {
    let mut play = ambush().play();
    play.hold(170, &[Right]).attack().wait(20);
    assert!(play.is_dead(0) && ambush().play_recalling(&play.field.memory()).find(0).is_some());
    play.wait(60).attack().wait(70);
    let again = ambush().play_recalling(&play.field.memory());
    assert!(again.prop("fight").on && again.field.crowd.iter().count() == 0);
}

#[test]
fn the_aura_of_a_new_level_spares_the_waves_to_come() {
    let gems = (0..4).fold(ambush(), |arena, _| arena.with("gem", at(200, 0)).set("large", true));
    let mut play = gems.play();
    play.hold_until(&[Right], |play| play.field.aura.is_some());
    play.wait(60);
    assert!(play.is_dead(0) && !play.is_dead(1) && play.find(1).is_some());
}
