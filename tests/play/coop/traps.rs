//! The ways in which co-op has gone wrong in other games.

use glyphbound::field::Pose;

use super::*;

const TEXT: &str = "[plot scene]\nFang: Well.\n[tutorial hint]\nStop and read.\n";

fn passage(at: Vec2) -> Object {
    patch("passage", at, &[("to", "cave:mouth")])
}

/// The first hero walks left into a fire, timed to fall on the very tick on which the second, walking right, comes to
/// `objects`. With `both`, the second falls on that tick too.
fn fall_as_the_other_reaches(objects: impl Fn(Vec2) -> Vec<Object>, both: bool) -> Couch {
    // Each is 1.6 px short of touching after 49 steps, and there on the 50th.
    let (fires, goal) = ([east(-95.0), east(115.0)].map(fire), east(120.0));
    let mut couch =
        Couch::among(&[&fires[..1 + usize::from(both)], &objects(goal)].concat(), TEXT, "health:1");
    couch.hold_until([&[], &[]], |couch| {
        couch.field().events().iter().any(|event| matches!(event, Event::HazardFired(_)))
    });
    couch.hold(50, [&[Left], &[Right]]);
    let has = |wanted: fn(&Event) -> bool| couch.field().events().iter().any(wanted);
    assert!(has(|event| matches!(event, Event::Hero(FIRST, HeroEvent::Died))), "the fall was mistimed");
    assert_eq!(has(|event| matches!(event, Event::Hero(SECOND, HeroEvent::Died))), both);
    assert!(has(|event| {
        use HeroEvent::{LevelGained, PassageEntered, StoryReached};
        matches!(event, Event::Hero(SECOND, PassageEntered(_) | StoryReached(_) | LevelGained))
    }));
    couch
}

fn stand_with_health(couch: &Couch) -> bool {
    couch.each(|hero| hero.is_alive() && hero.vitals().health.0 > 0.0) == [true; 2]
}

#[test]
fn a_fall_on_the_tick_of_a_passage_arrives_on_his_feet_and_two_are_one_death() {
    for (both, area) in [(false, "cave"), (true, "forest")] {
        let mut couch = fall_as_the_other_reaches(|at| vec![passage(at)], both);
        couch.reach([&[], &[]], SceneName::Field);
        assert_eq!((couch.game.campaign().unwrap().area(), couch.deaths()), (area, both.into()));
        assert!(stand_with_health(&couch));
    }
}

#[test]
fn a_fall_on_the_tick_of_a_scene_loses_neither_the_hero_nor_the_scene() {
    for both in [false, true] {
        let mut couch = fall_as_the_other_reaches(|at| vec![patch("story", at, &[("plays", "scene")])], both);
        couch.reach([&[], &[]], SceneName::Plot).wait(30).tap(SECOND, Confirm);
        let places = couch.each(|hero| hero.pos);
        assert!(stand_with_health(&couch) && places[0].distance(places[1]) < 48.0);
        assert_eq!((couch.game.campaign().unwrap().progress.plots, couch.deaths()), (1, both.into()));
    }
}

#[test]
fn a_fall_on_the_tick_of_a_level_up_still_leaves_him_his_turn() {
    // A gem is taken from nearer than a patch is touched from.
    let gems = |at: Vec2| vec![object("gem", at - Vec2::X * 9.0, &[("large", "true")]); 4];
    let mut couch = fall_as_the_other_reaches(gems, false);
    couch.reach([&[], &[]], SceneName::LevelUp).wait(40);
    assert!(!couch.each(Hero::is_alive)[0]);
    assert_eq!(couch.tap(FIRST, Confirm).field().party.build.upgrades.len(), 1);
    couch.hold_until([&[], &[]], stand_with_health);
    assert_eq!(couch.deaths(), 0);
}

#[test]
fn the_leap_that_the_first_finds_takes_the_second_over_the_gap() {
    let mut play = apart(Arena::new().band(Ground::Gap, 104, 32).with("dash_item", at(-60, 0)));
    assert_eq!(count!(play, Event::Hero(FIRST, HeroEvent::Collected { .. })), 1);
    play.hold_both(10, [&[], &[Right]]).hold_both(1, [&[], &[Right, Confirm]]).wait(40);
    assert!(play.places()[1].x > 136.0 && play.wounds().is_empty());
}

#[test]
fn every_boss_goes_for_each_hero_even_if_only_the_first_is_near_and_attacks() {
    for boss in ["big_charger", "kiln", "moth_queen", "redactor"] {
        let mut play = apart(Arena::new().area("fight", at(-96, -16), at(8, 32)).with(boss, at(-160, 0)));
        play.assists.damage_taken.0 = 0;
        play.hold(10, &[Left]).meet_boss().hold_both(100, [&[], &[Right]]);
        let mut aimed_at = [false; 2];
        for _ in 0..1200 {
            let enemy = play.attack().enemy(0);
            if matches!(enemy.stance.pose, Pose::WindUp | Pose::Attacking | Pose::Firing) {
                aimed_at[enemy.quarry.hero.unwrap().index()] = true;
            }
        }
        assert_eq!(aimed_at, [true; 2], "{boss}");
        assert!(
            count!(play, Event::Hero(SECOND, HeroEvent::Hurt { .. })) > 0,
            "{boss} never hurt the second"
        );
    }
}

#[test]
fn nobody_is_left_off_screen_to_press_things() {
    // The second stands by a plate and a sign, and the first walks off for several screens.
    let arena = Arena::sized(320, 44).with("plate", at(20, 30)).set("name", "plate");
    let mut play = arena.for_two().play();
    for _ in 0..900 {
        play.hold_both(1, [&[Right], &[]]);
        assert_eq!(play.each(|hero| play.field.stage.screen().contains(hero.pos)), [true; 2]);
    }
    play.hold_both(40, [&[], &[Down]]);
    assert!(!play.prop("plate").on && play.places()[1].x > 640.0);
}

#[test]
fn the_second_player_can_join_again_after_continue_and_each_moves_only_his_own_hero() {
    let mut couch = Couch::among(&[], "", "").continued(Players::One);
    assert_eq!(couch.hold(10, [&[], &[Down]]).each(|hero| hero.pos), [HOME]);
    let before = couch.change(PartyChange::Join).each(|hero| hero.pos);
    let after = couch.hold(10, [&[Up], &[Down]]).each(|hero| hero.pos);
    assert_eq!([0, 1].map(|seat| (after[seat] - before[seat]).round()), [at(0, -16), at(0, 16)]);
}

#[test]
fn when_a_text_stops_time_for_one_it_stops_for_both_and_either_ends_it() {
    for [reader, walker] in [[FIRST, SECOND], [SECOND, FIRST]] {
        let place = east(if reader == FIRST { -18.0 } else { 38.0 });
        let mut couch = Couch::among(&[patch("story", place, &[("plays", "hint")])], TEXT, "");
        let before = couch.reach([&[], &[]], SceneName::Tutorial).each(|hero| hero.pos);
        assert_eq!(couch.hold(30, [&[Down, Attack], &[Down, Attack]]).each(|hero| hero.pos), before);
        assert!(couch.field().shots.is_empty());
        assert_eq!(couch.tap(walker, Confirm).game.scene(), SceneName::Field);
    }
}
