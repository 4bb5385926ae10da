//! The yaku, and what a hit scores.

use glyphbound::duel::oni::Act;
use glyphbound::rules::trial::BLADE_REACH;

use super::*;

/// The last hit's yaku, besides the base.
fn extras(dojo: &Dojo) -> Vec<(Yaku, u32)> {
    dojo.last_hit().yaku.iter().skip(1).map(|(&yaku, points)| (yaku, points.0)).collect()
}

/// Where the oni stands to be met that far along the blade.
fn along_blade(share: f32) -> f32 {
    BLADE_REACH * share + OniKind::Aka.rule().width / 2.0
}

#[test]
fn every_hit_earns_the_base_of_20() {
    let mut dojo = Dojo::new(NEAR);
    assert_eq!(dojo.strike(Charge::One).last_hit().yaku, [(Yaku::Base, Points(20))].into());
    assert_eq!(dojo.score(), 20);
}

#[test]
fn a_hit_from_the_air_earns_50() {
    assert_eq!(extras(Dojo::new(NEAR).hop().strike(Charge::One)), [(Yaku::Air, 50)]);
}

#[test]
fn the_outer_third_of_the_blade_earns_50() {
    assert_eq!(extras(Dojo::new(along_blade(0.65)).strike(Charge::One)), []);
    for share in [0.68, 0.99] {
        assert_eq!(extras(Dojo::new(along_blade(share)).strike(Charge::One)), [(Yaku::Clean, 50)]);
    }
    assert_eq!(Dojo::new(along_blade(1.02)).strike(Charge::One).settle().score(), 0);
}

#[test]
fn an_oni_who_faces_away_earns_70() {
    let mut dojo = Dojo::new(NEAR);
    dojo.hold(&[Right], 32).tap(&[Left]).strike(Charge::One);
    assert_eq!(extras(&dojo), [(Yaku::WrongWay, 70)]);
}

#[test]
fn an_oni_who_moves_earns_30() {
    let mut dojo = Dojo::new(NEAR + 14.0);
    dojo.duel.oni.begin(Act::Walk, 60);
    dojo.duel.oni.body.velocity.x = -OniKind::Aka.rule().walk_speed;
    assert_eq!(extras(dojo.strike(Charge::One)), [(Yaku::Moving, 30)]);
}

#[test]
fn an_oni_who_attacks_earns_70_until_he_is_only_recovering() {
    let mut dojo = Dojo::new(50.0);
    dojo.provoke(OniMove::Stomp);
    assert_eq!(extras(dojo.clone().strike(Charge::One)), [(Yaku::Attacking, 70)]);
    dojo.hold_until(&[], |duel| duel.oni.act == Act::Attack(OniMove::Stomp)).duel.shots.clear();
    assert_eq!(extras(dojo.clone().strike(Charge::Zero)), [(Yaku::Attacking, 70)]);
    assert_eq!(extras(dojo.wait(10).strike(Charge::One)), []);
}

#[test]
fn hit_n_in_a_row_earns_10_times_n_from_the_second_on() {
    let mut dojo = Dojo::new(NEAR);
    assert_eq!(extras(dojo.hit(Charge::One)), []);
    for n in 2..=12 {
        assert_eq!(extras(dojo.hit(Charge::One)), [(Yaku::Combo, 10 * n)]);
    }
}

#[test]
fn a_miss_or_a_wound_ends_the_row() {
    for mishap in [Dojo::miss, Dojo::take_a_wound] {
        let mut dojo = Dojo::new(NEAR);
        assert_eq!(extras(mishap(dojo.hit(Charge::One).hit(Charge::One)).hit(Charge::One)), []);
        assert_eq!(extras(dojo.hit(Charge::One)), [(Yaku::Combo, 20)]);
    }
}

#[test]
fn level_0_neither_adds_to_the_row_nor_ends_it() {
    let mut dojo = Dojo::new(NEAR);
    dojo.hit(Charge::One).hit(Charge::Zero).hit(Charge::Zero).hit(Charge::One);
    assert_eq!(extras(&dojo), [(Yaku::Combo, 20)]);
}

#[test]
fn a_hit_in_riichi_earns_100() {
    assert_eq!(extras(Dojo::rich().tap(&[Up]).strike(Charge::One)), [(Yaku::Riichi, 100)]);
}

#[test]
fn a_hit_scores_the_sum_of_its_yaku_times_the_multiplier() {
    let mut dojo = Dojo::rich();
    let before = dojo.hit(Charge::One).tap(&[Up]).score();
    dojo.pose(along_blade(0.9)).hop().strike(Charge::Three);
    assert_eq!(dojo.score() - before, (20 + 50 + 50 + 20 + 100) * 256);
    assert_eq!(dojo.last_hit().points.0, dojo.score() - before);
}

#[test]
fn a_strike_hits_once() {
    let mut dojo = Dojo::new(NEAR);
    assert_eq!((dojo.strike(Charge::One).wait(60).score(), dojo.oni().health), (20, STOUT - 1));
}
