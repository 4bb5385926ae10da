//! A fallen hero, his revival, and what the heroes can do to each other.

use glyphbound::rules::coop::REVIVED_HEALTH;

use super::*;

/// In a sealed fight that cannot hurt them, the second hero has fallen 160 px from the first.
fn one_down() -> Play {
    let fight =
        Arena::new().area("fight", at(-16, -16), at(32, 32)).with("spitter", at(-80, 120)).set("health", 1);
    let mut play = apart(fight.area("fire_floor", at(80, -4), at(8, 8)));
    play.field.party.heroes[SECOND].character.vitals.health.0 = 1.0;
    play.hold_both(2, [&[], &[Right]]).until(|play| play.each(Hero::is_alive) == [true, false]);
    play.assists.damage_taken.0 = 0;
    play.wait(50).clone()
}

#[test]
fn standing_near_for_two_seconds_revives_him_with_part_of_his_health() {
    let mut play = one_down();
    play.hold_until(&[Right], |play| play.each(Hero::revival)[1] > 0.0);
    assert_eq!(play.hold(1, &[Right]).until(|play| play.each(Hero::is_alive)[1]), 118);
    assert_eq!(play.each(|hero| hero.vitals().health.0)[1], 500.0 * REVIVED_HEALTH.factor());
}

#[test]
fn ending_the_fight_revives_him() {
    let mut play = one_down();
    play.assists.auto_fire = true;
    play.until(|play| play.field.stage.fight.is_none());
    assert_eq!(play.ticks_of(|event| event.of_hero(SECOND) == Some(HeroEvent::Revived)), [play.field.tick]);
}

#[test]
fn a_knot_does_nothing_and_in_the_end_slides_to_the_other() {
    let mut play = one_down();
    let before = play.places()[1];
    assert_eq!(play.hold_both(30, [&[], &[Left, Attack, Switch]]).places()[1], before);
    assert_eq!(count!(play, Event::Hero(SECOND, HeroEvent::Cast { .. })), 0);
    play.until(|play| play.each(Hero::is_alive)[1]);
    assert!(play.gap() < 32.0 && play.field.stage.fight.is_some());
}

#[test]
fn one_who_falls_for_good_in_a_gap_is_drawn_out_of_it() {
    let mut play = apart(Arena::new().band(Ground::Gap, 96, 32).give("health:1"));
    play.hold_both_until([&[], &[Right]], |play| !play.each(Hero::is_alive)[1]);
    play.until(|play| play.each(Hero::is_alive)[1]);
    assert_eq!(play.ground(play.places()[1]), Ground::Floor);
}

#[test]
fn it_is_a_death_only_when_both_are_down() {
    let mut couch = Couch::among(&[fire(east(50.0))], "", "health:1");
    couch
        .hold(20, [&[], &[Right]])
        .hold_until([&[], &[]], |couch| couch.each(Hero::is_alive) == [true, false]);
    assert_eq!((couch.wait(30).game.scene(), couch.deaths()), (SceneName::Field, 0));
    couch.hold(30, [&[Right], &[]]).reach([&[], &[]], SceneName::Death).reach([&[], &[]], SceneName::Field);
    assert_eq!((couch.each(|hero| hero.vitals().health.0), couch.deaths()), (vec![500.0; 2], 1));
}

#[test]
fn neither_can_harm_the_other_but_water_carries_bolt() {
    let wounds = |arena: Arena, spell| {
        let mut play = arena.give(spell).for_two().play();
        play.hold_both(1, [&[Right], &[Left]]);
        (0..4).for_each(|_| _ = play.hold_both(50, [&[Attack], &[Attack]]).wait(10));
        play.ticks_of(|event| matches!(event.of_hero(FIRST), Some(HeroEvent::Hurt { .. }))).len()
            + play.ticks_of(|event| matches!(event.of_hero(SECOND), Some(HeroEvent::Hurt { .. }))).len()
    };
    for spell in ["blast:3", "slash:3", "flame:3", "bolt:3", "splash:3", "frost:3", "hex:3", "bounce:3"] {
        assert_eq!(wounds(Arena::new(), spell), 0, "{spell}");
    }
    assert!(wounds(Arena::new().ground(Ground::Water, at(-32, -16), at(40, 32)), "bolt") > 0);
}
