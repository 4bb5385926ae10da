//! Lives, and how a trial ends.

use glyphbound::duel::{LYING_TICKS, TrialEnd};
use glyphbound::rules::trial::Grade;

use super::*;

#[test]
fn the_hero_has_3_lives_and_a_hit_costs_one() {
    let mut dojo = Dojo::new(NEAR);
    assert_eq!([(); 3].map(|()| dojo.take_a_wound().duel.tally.lives), [2, 1, 0]);
    dojo.hold_until(&[], |duel| duel.outcome.is_some());
    assert_eq!((dojo.duel.outcome, dojo.score()), (Some(TrialEnd::Lost), 0));
}

#[test]
fn one_attack_costs_one_life_however_long_it_lasts() {
    let mut dojo = Dojo::new(NEAR);
    dojo.provoke(OniMove::Whirl).hold_until(&[], |duel| !duel.oni.is_attacking());
    assert_eq!(dojo.duel.tally.lives, 2);
}

#[test]
fn an_extra_life_comes_at_50_000_and_150_000_and_300_000() {
    let mut dojo = Dojo::new(NEAR);
    for (due, lives) in [(50_000, 3), (150_000, 4), (300_000, 5)] {
        assert_eq!(dojo.earn(due - dojo.score() - 20).duel.tally.lives, lives);
        assert_eq!(dojo.earn(20).duel.tally.lives, lives + 1);
    }
    assert_eq!(dojo.earn(300_000).duel.tally.lives, 6);
}

#[test]
fn passing_the_same_score_again_after_riichi_brings_no_second_life() {
    let mut dojo = Dojo::new(NEAR);
    assert_eq!(dojo.earn(50_000).tap(&[Up]).miss().score(), 45_000);
    assert_eq!(dojo.earn(10_000).duel.tally.lives, 4);
}

#[test]
fn a_full_trial_is_five_oni_in_turn_and_each_life_left_adds_50_000_at_its_end() {
    let (mut dojo, mut met) = (Dojo::open(0), Vec::new());
    dojo.take_a_wound();
    let mut earned = 0;
    while dojo.duel.outcome.is_none() {
        met.push(dojo.oni().kind);
        while dojo.oni().health > 0 {
            earned = dojo.pose(NEAR).strike(Charge::One).settle().score();
        }
        dojo.hold_until(&[], |duel| duel.oni.health > 0 || duel.outcome.is_some());
    }
    assert_eq!(met, [OniKind::Aka, OniKind::Ao, OniKind::Kaze, OniKind::Rai, OniKind::Onimaru]);
    assert_eq!((dojo.duel.outcome, dojo.score()), (Some(TrialEnd::Won), earned + 2 * 50_000));
}

#[test]
fn a_won_trial_waits_for_the_hero_to_land() {
    let mut dojo = Dojo::new(NEAR);
    (dojo.duel.round, dojo.duel.oni.health) = (4, 1);
    dojo.strike(Charge::One).wait(LYING_TICKS - 10).hop().hold_until(&[], |duel| duel.outcome.is_some());
    assert_eq!((dojo.count(Event::Jumped), dojo.body().is_airborne()), (1, false));
}

#[test]
fn a_final_score_has_the_highest_grade_that_it_reaches() {
    let grades = [0, 99_999, 100_000, 1_200_000].map(Points).map(Grade::of);
    assert_eq!(grades, [Grade::Novice, Grade::Novice, Grade::Swordsman, Grade::MoonCutter]);
    assert_eq!([Grade::Master.next(), Grade::MoonCutter.next()], [Some(Grade::MoonCutter), None]);
}
