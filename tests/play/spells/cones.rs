//! Splash and Frost, the two spells that fill a cone.

use super::*;
use glyphbound::field::HeroEvent;

#[test]
fn splash_wets_and_knocks_back_a_spread_for_no_damage() {
    let play = once(dummy().with("dummy", at(50, 22)).with("dummy", at(50, -22)), "splash");
    assert!((0..3).all(|n| play.statuses(n) == [Wet] && play.damage(n) == 0.0 && play.enemy_pos(n).x > 60.0));
}

#[test]
fn splash_1_and_frost_1_are_longer_and_wider() {
    let reached = |spell, pos| {
        let play = straight(Arena::new().post(pos), spell, 1);
        count!(play, Event::EnemyHit { .. }) > 0
    };
    for (base, raised, far, wide) in
        [("splash", "splash:1", at(100, 0), at(48, 40)), ("frost", "frost:1", at(116, 0), at(70, 36))]
    {
        assert!([far, wide].into_iter().all(|pos| !reached(base, pos) && reached(raised, pos)));
    }
}

#[test]
fn splash_2_wets_for_longer() {
    assert!(duration(post(), "splash:2", Wet) > duration(post(), "splash:1", Wet) + 120);
}

#[test]
fn splash_3_knocks_back_harder() {
    assert!(pushed("splash:3") > 1.5 * pushed("splash:2"));
}

#[test]
fn frost_is_a_costly_stream_whose_slowing_stacks_until_frozen_and_then_wears_off() {
    let mut play = post().cast("frost");
    let paces: Vec<f32> = (0..5).map(|_| play.hold(6, &[Attack]).enemy(0).ailments.pace()).collect();
    assert!(paces.windows(2).all(|pair| pair[0] > pair[1]), "{paces:?}");
    assert!(play.hold(30, &[Attack]).statuses(0) == [Frozen] && play.damage(0) == 0.0 && play.s() < 80.0);
    play.until(|play| play.statuses(0).is_empty());
    let thawing = [10, 60, 180].map(|ticks| play.wait(ticks).enemy(0).ailments.pace());
    assert!(thawing[0] < thawing[1] && thawing[1] < thawing[2] && thawing[2] == 1.0, "{thawing:?}");
    assert!(straight(dummy(), "frost", 60).enemy_pos(0).x > 90.0);
}

#[test]
fn frost_2_blows_a_gust_after_a_long_hold_that_turns_small_enemies_round() {
    let gust = |spell, ticks| count!(straight(Arena::new(), spell, ticks), by a hero: HeroEvent::Cast { charged: true, .. });
    assert_eq!([gust("frost:1", 70), gust("frost:2", 30), gust("frost:2", 70)], [0, 0, 1]);
    // On an islet beyond the stream's reach, but within the gust's.
    let islet = Arena::new().band(Ground::Deep, 112, 64).ground(Ground::Floor, at(128, -16), at(24, 32));
    for seed in 0..5 {
        let mut play = islet.clone().with("rambler", at(140, 0)).seed(seed).cast("frost:2");
        assert!(play.hold(62, &[Attack]).wait(1).enemy(0).facing.x > 0.95);
    }
}

#[test]
fn frost_3s_gust_freezes_at_once() {
    let statuses = |spell| straight(Arena::new().post(at(140, 0)), spell, 70).statuses(0);
    assert_eq!((statuses("frost:2"), statuses("frost:3")), (vec![], vec![Frozen]));
}
