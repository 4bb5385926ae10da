//! Declaring Riichi, and how it ends.

use super::*;

fn in_riichi(dojo: &Dojo) -> bool {
    dojo.duel.tally.in_riichi()
}

#[test]
fn up_declares_riichi_for_5_000_points() {
    let mut dojo = Dojo::new(NEAR);
    assert!(in_riichi(dojo.earn(5_640).tap(&[Up])));
    assert_eq!(dojo.score(), 640);
}

#[test]
fn the_player_must_have_the_5_000() {
    let mut dojo = Dojo::new(NEAR);
    assert!(!in_riichi(dojo.earn(4_980).tap(&[Up])));
    assert_eq!(dojo.score(), 4_980);
    assert!(in_riichi(dojo.earn(20).tap(&[Up])));
}

#[test]
fn up_in_riichi_costs_nothing_more() {
    assert_eq!(Dojo::new(NEAR).earn(12_000).tap(&[Up, Up]).score(), 7_000);
}

#[test]
fn a_stick_declares_only_when_it_is_nearly_straight_up() {
    let declares = |(x, y): (i8, i8)| in_riichi(Dojo::rich().tilt(x, y, 3));
    assert_eq!([(0, -100), (25, -96), (-25, -96)].map(declares), [true; 3]);
    assert_eq!([(50, -86), (-70, -70), (96, -25), (0, -40), (0, 100)].map(declares), [false; 5]);
}

#[test]
fn riichi_lasts_8_seconds() {
    let mut dojo = Dojo::rich();
    assert!(in_riichi(dojo.hold(&[Up], 8 * 60)));
    assert!(!in_riichi(dojo.wait(1)));
}

#[test]
fn declaring_cancels_a_charge_on_the_ground_or_in_the_air() {
    for mut dojo in [Dojo::rich(), Dojo::rich().hop().clone()] {
        let swings = dojo.swings();
        dojo.hold(&[Attack], 30).hold(&[Attack, Up], 1);
        assert_eq!(dojo.duel.hero.charge(), None);
        assert!(in_riichi(dojo.wait(1)) && dojo.swings() == swings);
        assert!(dojo.strike(Charge::One).last_hit().yaku.contains_key(&Yaku::Riichi));
    }
}

#[test]
fn a_refused_declaration_leaves_the_charge_alone() {
    assert_eq!(Dojo::new(NEAR).hold(&[Attack], 30).hold(&[Attack, Up], 15).wait(1).swings(), [3]);
}

#[test]
fn riichi_ends_on_a_hit_of_any_level() {
    for level in [Charge::Zero, Charge::One, Charge::Two, Charge::Three] {
        assert!(!in_riichi(Dojo::rich().tap(&[Up]).strike(level)), "{level:?}");
    }
}

#[test]
fn riichi_ends_on_a_miss_or_a_wound() {
    for mishap in [Dojo::miss, Dojo::take_a_wound] {
        assert!(!in_riichi(mishap(Dojo::rich().tap(&[Up]))));
    }
}

#[test]
fn riichi_can_be_declared_again_42_000_points_after_its_end() {
    let by_a_hit: fn(&mut Dojo) -> &mut Dojo = |dojo| dojo.hit(Charge::Three).miss();
    for end in [by_a_hit, Dojo::miss, Dojo::take_a_wound, |dojo| dojo.wait(8 * 60)] {
        let mut dojo = Dojo::rich();
        assert!(!in_riichi(end(dojo.tap(&[Up])).earn(41_980).tap(&[Up])));
        assert!(in_riichi(dojo.earn(20).tap(&[Up])));
    }
}
