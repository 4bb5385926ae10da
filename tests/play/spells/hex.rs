//! Hex: a curse that drains.

use super::*;

#[test]
fn hex_drains_beside_any_other_status_and_more_as_the_hero_grows() {
    let mut play = post().give("splash").cast("hex");
    play.attack().wait(45).choose("splash").attack();
    assert_eq!(play.statuses(0), [Wet, Cursed]);
    let drain = |level| once(at_level(level, post()), "hex").hits(0)[1];
    assert!(drain(10) > drain(1) && cost("hex") > cost("slash"));
}

#[test]
fn a_curse_lasts_less_on_an_enemy_with_high_defence() {
    let armoured = Arena::new().with("bulwark", at(0, 60)).set("health", 9000);
    assert!(duration(armoured, "hex", Cursed) + 120 < duration(post(), "hex", Cursed));
}

#[test]
fn hex_1_charges_a_big_ball_that_hits_several() {
    let cursed = |spell| post().post(at(110, 16)).cast(spell).charge().wait(60).statuses(1);
    assert_eq!((cursed("hex"), cursed("hex:1")), (vec![], vec![Cursed]));
}

#[test]
fn hex_2_stacks_in_drain_and_time() {
    let twice = |spell| {
        let mut play = post().cast(spell);
        let curses = play.attack().wait(45).attack().wait(30).enemy(0).ailments.curses();
        let time = play.until(|play| play.statuses(0).is_empty());
        (time, *play.hits(0).last().unwrap(), curses)
    };
    let (plain, stacked) = (twice("hex:1"), twice("hex:2"));
    assert!(stacked.0 > plain.0 + 300 && stacked.1 == 2.0 * plain.1);
    assert_eq!((plain.2, stacked.2), (1, 2));
}

#[test]
fn hex_3s_charged_ball_heals_25_on_its_first_hit() {
    let health = |spell| post().post(at(110, 0)).give("health:300").cast(spell).charge().wait(50).health();
    assert_eq!(health("hex:2"), 300.0);
    assert_near(health("hex:3"), 325.0, 3.0);
    let mut play =
        Arena::new().with("turret", at(60, 0)).set("facing", "up").give("health:300").cast("hex:3");
    assert_eq!(play.charge().wait(50).health(), 300.0, "what cannot be hurt gives nothing");
}
