//! Slash: a flying blade.

use super::*;

#[test]
fn slash_is_a_strong_wide_blade_that_flies_until_a_wall() {
    assert!(
        straight(Arena::new().post(at(80, 14)), "slash", 1).damage(0) > 4.0 * once(post(), "blast").damage(0)
    );
    assert!(pushed("slash") > 10.0 && cost("slash") > cost("blast"));
    assert!(straight(Arena::new().post(at(300, 0)), "slash", 1).wait(60).damage(0) > 0.0);
    assert_eq!(straight(post().band(Ground::Wall, 32, 8), "slash", 1).damage(0), 0.0);
}

#[test]
fn with_no_wall_in_its_way_slash_ends_far_off_screen() {
    let mut play = Arena::sized(300, 44).cast("slash");
    play.attack().until(|play| play.field.shots[0].pos.x > play.field.stage.screen().max.x + 48.0);
    assert!(play.until(|play| play.field.shots.is_empty()) < 30);
}

#[test]
fn slash_1_is_bigger() {
    let damage = |spell| straight(Arena::new().post(at(80, 19)), spell, 1).damage(0);
    assert!(damage("slash") == 0.0 && damage("slash:1") > 0.0);
}

#[test]
fn slash_2_is_much_faster_and_pierces() {
    let speed = |spell| Arena::new().cast(spell).attack().field.shots[0].velocity.length();
    assert!(speed("slash:2") > 1.8 * speed("slash:1"));
    let second = |spell| once(post().post(at(120, 0)), spell).hits(1).len();
    assert_eq!((second("slash:1"), second("slash:2")), (0, 1));
}

#[test]
fn slash_3_knocks_back_heavily() {
    assert!(pushed("slash:3") > 2.0 * pushed("slash:2"));
}
