//! Shield: a bubble that takes hits.

use super::*;
use glyphbound::field::HeroEvent;

fn bubble(play: &Play) -> Option<f32> {
    play.hero().casting.bubble.map(|bubble| bubble.health.0)
}

#[test]
fn shield_absorbs_bullets_and_blows_until_its_health_is_gone() {
    for arena in [Arena::new().turret(-100), Arena::new().with("charger", at(-100, 0))] {
        let mut play = arena.cast("shield");
        play.attack().until(|play| bubble(play).is_none());
        assert!(play.wounds().is_empty() && count!(play, by a hero: HeroEvent::BubbleStruck { .. }) > 0);
    }
    let health = |level| bubble(&once(at_level(level, Arena::new()), "shield"));
    assert!(health(10) > health(1) && cost("shield") > cost("slash"));
}

#[test]
fn shield_enlarges_the_hit_box() {
    let grazing = || Arena::new().with("turret", at(100, 12)).set("facing", "left");
    assert_eq!(grazing().play().wait(200).wounds(), NONE);
    assert_eq!(count!(once(grazing(), "shield").wait(140), by a hero: HeroEvent::BubbleStruck { .. }), 1);
}

#[test]
fn shield_1_knocks_attackers_back() {
    let recoil = |spell| {
        let mut play = Arena::new().with("rambler", at(30, 0)).cast(spell);
        play.attack().until(|play| count!(play, by a hero: HeroEvent::BubbleStruck { .. }) == 1);
        play.wait(20).enemy_pos(0).x
    };
    assert!(recoil("shield:1") > recoil("shield") + 20.0);
}

#[test]
fn shield_2_returns_weak_bullets_which_then_harm_enemies() {
    let returned =
        |spell| once(Arena::new().with("spitter", at(100, 0)).set("health", 900), spell).wait(160).damage(0);
    assert!(returned("shield:1") == 0.0 && returned("shield:2") > 0.0);
}

#[test]
fn shield_2_absorbs_a_strong_bullet_instead() {
    let mut play = at_level(99, Arena::new().with("spinner", at(140, 0))).cast("shield:2");
    let on_the_bubble =
        |event: &Event| matches!(event, Event::ShotEnded { pos, .. } if pos.distance(START) < 20.0);
    play.attack().until(|play| !play.ticks_of(on_the_bubble).is_empty());
    assert!(count!(play, by a hero: HeroEvent::Reflected { .. }) == 0 && play.wounds().is_empty());
}

#[test]
fn only_shield_3_can_be_recast_while_it_stands_and_that_refills_it() {
    let recast = |spell| {
        let mut play = Arena::new().with("rambler", at(30, 0)).cast(spell);
        let full = bubble(play.attack());
        play.until(|play| bubble(play) < full);
        play.hold(100, &[Left]).attack();
        (count!(play, by a hero: HeroEvent::Cast { .. }), bubble(&play) == full)
    };
    assert_eq!((recast("shield:2"), recast("shield:3")), ((1, false), (2, true)));
}
