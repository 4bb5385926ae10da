//! What the difficulty changes about enemies: how many attack, how long they warn, and which are there.

use glyphbound::field::{Activity, Event, Memory, Pose};
use glyphbound::input::Action::Right;
use glyphbound::level::ObjectId;
use glyphbound::rules::Difficulty::{self, Hard, Normal, Story};

use super::{sealed, until_pose};
use crate::arena::{Arena, Play, assert_near, at, count};

fn unhurt(arena: &Arena, difficulty: Difficulty) -> Play {
    let mut play = arena.clone().difficulty(difficulty).play();
    play.assists.damage_taken.0 = 0;
    play
}

#[test]
fn on_story_no_more_than_two_attack_at_once_and_all_get_their_turn() {
    let row = (0..6).fold(Arena::new(), |arena, n| arena.with("spitter", at(n * 40 - 100, 100)));
    let watch = |difficulty| {
        let (mut play, mut most, mut attacked) = (unhurt(&row, difficulty), 0, [false; 6]);
        for _ in 0..900 {
            play.wait(1);
            let attackers = (0..6).filter(|&n| play.enemy(n).activity() == Activity::Attacking);
            most = most.max(attackers.inspect(|&n| attacked[n] = true).count());
        }
        assert_eq!(attacked, [true; 6]);
        most
    };
    assert!(watch(Story) == 2 && watch(Normal) > 3);
}

#[test]
fn on_story_an_enemys_a_bosss_and_a_zones_warnings_are_twice_as_long() {
    let wind_up = |play: &mut Play| {
        until_pose(play, Pose::WindUp).until(|play| play.enemy(0).stance.pose != Pose::WindUp)
    };
    let flight = |play: &mut Play| {
        play.until(|play| !play.field.zones.is_empty());
        play.until(|play| play.field.zones[0].live)
    };
    for class in ["charger", "big_charger", "ladle"] {
        let time = if class == "ladle" { flight } else { wind_up };
        let arena = Arena::new().with(class, at(120, 0));
        let [story, normal] = [Story, Normal].map(|difficulty| time(&mut unhurt(&arena, difficulty)) as f32);
        assert_near(story / normal, 2.0, 0.08);
    }
}

/// A guard on hard alone, whose death opens a door, and a heart on the other two.
fn guarded() -> Arena {
    let guard =
        Arena::new().with("spitter", at(30, 0)).set("health", 1).set("only", "hard").set("name", "guard");
    let door = guard.area("door", at(-64, -16), at(16, 32)).set("name", "door").set("when", "guard");
    door.with("heart", at(0, 100)).set("only", "Story, normal")
}

fn what_is_there(play: &Play) -> (bool, usize) {
    (play.find(0).is_some(), play.field.pickups.iter().filter(|pickup| pickup.thing.is_some()).count())
}

#[test]
fn only_leaves_an_enemy_or_a_pickup_out_and_a_door_that_waits_for_it_opens() {
    for (difficulty, there, open) in
        [(Story, (false, 1), true), (Normal, (false, 1), true), (Hard, (true, 0), false)]
    {
        let mut play = unhurt(&guarded(), difficulty);
        assert_eq!((what_is_there(play.wait(2)), play.prop("door").on), (there, open));
    }
}

#[test]
fn what_was_left_out_is_not_remembered_as_dead_or_taken() {
    let memory = unhurt(&guarded(), Normal).wait(2).field.memory();
    assert_eq!(what_is_there(&guarded().difficulty(Hard).play_recalling(&memory)), (true, 0));
}

#[test]
fn a_change_of_difficulty_brings_and_takes_them_at_once_but_never_brings_back_the_dead() {
    let mut play = unhurt(&guarded(), Hard);
    let change = |play: &mut Play, difficulty| {
        play.field.stage.difficulty = difficulty;
        what_is_there(play.wait(2))
    };
    assert!(change(&mut play, Story) == (false, 1) && play.prop("door").on);
    assert_eq!(change(&mut play, Hard), (true, 0));
    play.attack().wait(40);
    assert_eq!([Normal, Hard].map(|difficulty| change(&mut play, difficulty)), [(false, 1), (false, 0)]);
}

#[test]
fn a_sealed_fight_is_played_out_as_it_began_and_once_won_stays_empty() {
    let first = sealed().with("spitter", at(30, 0)).set("health", 1);
    let arena = first.with("spitter", at(30, 0)).set("health", 1).set("wave", 1).set("only", "hard");
    for (began, changed, arrivals) in [(Normal, Hard, 0), (Hard, Normal, 1)] {
        let mut play = unhurt(&arena, began);
        play.wait(2).field.stage.difficulty = changed;
        play.attack().wait(30).attack().wait(60);
        assert_eq!((count!(play, Event::FightWon), count!(play, Event::EnemyArrived { .. })), (1, arrivals));
        assert_eq!(play.hold(10, &[Right]).field.crowd.iter().count(), 0);
    }
}

#[test]
fn enemies_added_to_a_fight_since_a_save_won_it_are_not_there() {
    let arena = sealed().with("rambler", at(90, 0)).with("rambler", at(90, 40)).set("wave", 2);
    let fight_won = Memory([ObjectId(1)].into());
    assert_eq!(arena.play_recalling(&fight_won).field.crowd.iter().count(), 0);
}
