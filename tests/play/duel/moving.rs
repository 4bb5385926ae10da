//! Walking, jumping, dashing and the dash shield.

use glyphbound::duel::{FLOOR, Shot, WALLS};
use glyphbound::rules::oni::OniMissile;
use glyphbound::rules::trial::{DASH_SPEED, DASH_TICKS, DOUBLE_TAP_TICKS, WALK_SPEED};

use super::*;

fn ticks_to_land(dojo: &mut Dojo) -> u32 {
    let from = dojo.duel.tick;
    dojo.hold_until(&[], |duel| !duel.hero.body.is_airborne()).duel.tick - from
}

/// Dashes through orbs that hang so far ahead, and says how many lives that cost.
fn dash_through(dojo: &mut Dojo, distances: &[f32]) -> u32 {
    dojo.pose(AFAR).hold_until(&[], |duel| duel.hero.mercy == 0);
    let (chest, lives) = (dojo.duel.hero.rect().centre(), dojo.duel.tally.lives);
    let orb = |&ahead: &f32| Shot {
        missile: OniMissile::Orb,
        pos: chest + glam::Vec2::X * ahead,
        velocity: glam::Vec2::ZERO,
    };
    dojo.duel.shots.extend(distances.iter().map(orb));
    lives - dojo.tap(&[Skill1]).settle().duel.tally.lives
}

#[test]
fn left_and_right_move_the_hero_as_far_as_the_walls() {
    let mut dojo = Dojo::new(AFAR);
    assert_eq!([dojo.speed(&[Right]), dojo.speed(&[]), dojo.speed(&[Left])], [WALK_SPEED, 0.0, -WALK_SPEED]);
    assert_eq!(dojo.hold(&[Left], 300).body().feet.x, WALLS.start);
    assert_eq!(dojo.hold(&[Right], 300).body().feet.x, WALLS.end);
}

#[test]
fn confirm_jumps_over_any_onis_head() {
    let mut dojo = Dojo::new(AFAR);
    dojo.hold(&[Confirm], 1).hold_until(&[], |duel| duel.hero.body.velocity.y >= 0.0);
    assert!(Course::Full.oni().iter().all(|kind| kind.rule().height < FLOOR - dojo.body().feet.y));
    assert_eq!(dojo.settle().body().feet.y, FLOOR);
}

#[test]
fn there_is_no_double_jump() {
    let (mut once, mut twice) = (Dojo::new(AFAR), Dojo::new(AFAR));
    once.tap(&[Confirm]).wait(22);
    twice.tap(&[Confirm]).wait(20).tap(&[Confirm]);
    assert_eq!(ticks_to_land(&mut twice), ticks_to_land(&mut once));
}

#[test]
fn down_twice_in_the_air_falls_fast_and_once_does_not() {
    let fall = |taps: &[Action]| {
        ticks_to_land(Dojo::new(AFAR).tap(&[Confirm]).wait(20 - 2 * taps.len() as u32).tap(taps))
    };
    assert_eq!(fall(&[Down]), fall(&[]));
    assert!(fall(&[Down, Down]) < fall(&[]) / 2);
}

#[test]
fn left_or_right_twice_dashes_that_way() {
    assert_eq!(Dojo::new(AFAR).tap(&[Right, Right]).speed(&[]), DASH_SPEED);
    assert_eq!(Dojo::new(AFAR).tap(&[Left, Left]).speed(&[]), -DASH_SPEED);
}

#[test]
fn two_slow_presses_or_two_different_ones_are_no_dash() {
    let mut dojo = Dojo::new(AFAR);
    dojo.tap(&[Right]).wait(DOUBLE_TAP_TICKS).tap(&[Right, Left, Right]);
    assert_eq!(dojo.count(Event::Dashed), 0);
}

#[test]
fn skill_1_makes_the_same_dash() {
    let length = |dojo: &mut Dojo, press: Action| {
        let from = dojo.body().feet.x;
        (dojo.tap(&[press]).settle().body().feet.x - from).round()
    };
    assert_eq!(length(&mut Dojo::new(AFAR), Skill1), length(Dojo::new(AFAR).tap(&[Right]), Right));
    assert_eq!(Dojo::new(AFAR).hold(&[Left, Skill1], 1).speed(&[]), -DASH_SPEED);
}

#[test]
fn a_stick_walks_and_dashes_by_two_flicks_but_not_by_trembling() {
    let mut dojo = Dojo::new(AFAR);
    let from = dojo.body().feet.x;
    assert!(dojo.tilt(50, 0, 2).tilt(40, 0, 2).tilt(50, 0, 2).body().feet.x > from);
    assert_eq!(dojo.count(Event::Dashed), 0);
    assert_eq!(dojo.wait(30).tilt(-90, 0, 2).wait(2).tilt(-90, 0, 1).speed(&[]), -DASH_SPEED);
}

#[test]
fn there_is_no_dash_in_the_air() {
    let mut dojo = Dojo::new(AFAR);
    dojo.hop().tap(&[Right, Right, Skill1]).settle().wait(10);
    assert_eq!(dojo.count(Event::Dashed), 0);
}

#[test]
fn a_jump_cancels_the_dashs_recovery_and_nothing_else_does() {
    let mut dojo = Dojo::new(AFAR);
    dojo.hold(&[Skill1], 1).wait(DASH_TICKS + 1);
    assert!(dojo.clone().speed(&[Left]) > 0.0, "he is still skidding");
    assert_eq!(dojo.clone().hold(&[Attack], 2).duel.hero.charge(), None);
    assert!(dojo.hold(&[Confirm], 1).body().is_airborne());
}

#[test]
fn holding_a_direction_through_that_jump_keeps_the_dashs_speed_until_it_is_let_go() {
    for (way, sign) in [(Right, 1.0), (Left, -1.0)] {
        let mut dojo = Dojo::new(AFAR);
        dojo.duel.hero.body.feet.x = glyphbound::duel::MIDDLE - 280.0 * sign;
        dojo.hold(&[way, Skill1], 1).hold(&[way], DASH_TICKS + 4).hold(&[way, Confirm], 1);
        assert_eq!(dojo.hold(&[way], 20).speed(&[way]), sign * DASH_SPEED);
        assert_eq!(dojo.clone().wait(1).speed(&[way]), sign * WALK_SPEED);
        dojo.hold_until(&[way], |duel| !duel.hero.body.is_airborne());
        assert_eq!(dojo.hold(&[way], 5).speed(&[way]), sign * DASH_SPEED, "landing does not end it");
    }
}

#[test]
fn a_direction_pressed_only_after_that_jump_has_walking_speed() {
    let mut dojo = Dojo::new(AFAR);
    dojo.hold(&[Skill1], 1).wait(DASH_TICKS + 1).hold(&[Confirm], 1);
    assert_eq!(dojo.speed(&[Right]), WALK_SPEED);
}

#[test]
fn the_shield_makes_the_first_dash_that_is_hit_wholly_harmless_and_breaks() {
    let mut dojo = Dojo::new(NEAR);
    dojo.hit(Charge::One).hit(Charge::One);
    assert_eq!((dash_through(&mut dojo, &[]), dojo.duel.tally.has_shield()), (0, true));
    assert_eq!(dash_through(&mut dojo, &[20.0, 45.0, 70.0]), 0);
    assert_eq!((dojo.duel.tally.has_shield(), dojo.duel.tally.row), (false, 2));
    dojo.duel.shots.clear();
    assert_eq!(dash_through(&mut dojo, &[20.0]), 1);
}

#[test]
fn the_shield_does_nothing_outside_a_dash() {
    let mut dojo = Dojo::new(NEAR);
    let tally = &dojo.take_a_wound().duel.tally;
    assert_eq!((tally.lives, tally.has_shield()), (2, true));
}

#[test]
fn the_shield_returns_20_000_points_after_the_break() {
    let mut dojo = Dojo::new(NEAR);
    dash_through(dojo.earn(15_000), &[20.0]);
    assert!(!dojo.earn(19_980).duel.tally.has_shield());
    assert!(dojo.earn(20).duel.tally.has_shield());
    assert_eq!(dash_through(&mut dojo, &[20.0]), 0);
}
