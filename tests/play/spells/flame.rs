//! Flame: a fireball that burns.

use super::*;

#[test]
fn flame_leaves_a_short_burn() {
    let mut play = once(post(), "flame");
    assert_eq!(play.statuses(0), [Burning]);
    assert!(play.wait(120).hits(0).len() > 3 && play.statuses(0).is_empty());
}

#[test]
fn flame_1_burns_harder_and_longer() {
    assert!(duration(post(), "flame:1", Burning) > duration(post(), "flame", Burning));
    assert!(once(post(), "flame:1").hits(0)[1] > once(post(), "flame").hits(0)[1]);
}

#[test]
fn flame_2_spreads_by_touch_and_then_dies_out() {
    let huddle = || post().post(at(74, 0)).post(at(88, 0)).post(at(130, 0));
    let burning = |play: &Play| [1, 2, 3].map(|n| play.statuses(n) == [Burning]);
    assert_eq!(burning(&once(huddle(), "flame:1")), [false; 3]);
    let mut play = once(huddle(), "flame:2");
    assert_eq!(burning(&play), [true, true, false]);
    assert_eq!(burning(play.wait(300)), [false; 3]);
}

#[test]
fn flame_3_explodes_on_impact() {
    let beside = |spell| once(post().post(at(60, 28)), spell).damage(1);
    assert!(beside("flame:2") == 0.0 && beside("flame:3") > 0.0);
}
