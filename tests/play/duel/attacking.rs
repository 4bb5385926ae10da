//! Charging, striking, and what cancels what.

use glyphbound::rules::trial::{DASH_SPEED, OVERHELD_TICKS, STRIKE_TICKS};

use super::*;

/// The damage, the multiplier and whether the oni is knocked back: without Riichi, then in it.
fn row(level: Charge) -> [(u32, u32, bool); 2] {
    [&[][..], &[Up]].map(|taps| {
        let mut dojo = Dojo::rich();
        let before = dojo.oni().clone();
        dojo.tap(taps).strike(level).settle();
        let (hit, oni) = (dojo.last_hit(), dojo.oni());
        assert_eq!((hit.level, hit.damage), (level, before.health - oni.health));
        (hit.damage, hit.multiplier, oni.body.feet.x > before.body.feet.x)
    })
}

#[test]
fn level_0_does_no_damage_and_scores_nothing_in_riichi_or_out() {
    assert_eq!(row(Charge::Zero), [(0, 0, false), (0, 0, false)]);
}

#[test]
fn level_1_does_1_at_times_1_and_2_in_riichi() {
    assert_eq!(row(Charge::One), [(1, 1, false), (2, 1, false)]);
}

#[test]
fn level_2_does_2_at_times_32_and_knocks_back_in_riichi() {
    assert_eq!(row(Charge::Two), [(2, 32, false), (2, 32, true)]);
}

#[test]
fn level_3_does_2_at_times_128_and_knocks_back_and_3_at_times_256_in_riichi() {
    assert_eq!(row(Charge::Three), [(2, 128, true), (3, 256, true)]);
}

#[test]
fn holding_attack_charges_through_levels_0_to_3_and_letting_go_strikes_at_the_level_shown() {
    let (mut dojo, mut levels) = (Dojo::new(AFAR), Vec::new());
    for _ in 1..OVERHELD_TICKS {
        let struck = dojo.hold(&[Attack], 1).clone().wait(1).swings();
        let shown = dojo.clone().hold(&[Attack], 1).duel.hero.charge().unwrap();
        assert_eq!((dojo.swings(), struck), (vec![], vec![shown.into()]));
        levels.push(u8::from(shown));
    }
    levels.dedup();
    assert_eq!(levels, [0, 1, 2, 3]);
}

#[test]
fn an_overheld_charge_goes_off_by_itself_at_level_2_and_only_once() {
    let mut dojo = Dojo::new(NEAR);
    assert_eq!(dojo.hold(&[Attack], 300).swings(), [2]);
    assert_eq!(dojo.last_hit().multiplier, 32);
}

#[test]
fn an_airborne_hero_who_charges_only_drifts_slowly_down() {
    let mut dojo = Dojo::new(AFAR);
    let from = dojo.hop().body().feet;
    let moved = dojo.hold(&[Attack, Right], 40).body().feet - from;
    assert!(moved.x == 0.0 && (1.0..24.0).contains(&moved.y), "{moved}");
}

#[test]
fn a_charge_in_the_air_keeps_dash_speed_and_the_jumps_arc() {
    let mut dojo = Dojo::new(AFAR);
    dojo.hold(&[Right, Skill1], 4).hold(&[Right, Confirm], 4);
    let uncharged = dojo.clone().hold(&[Right], 30).body().feet;
    assert_eq!(dojo.hold(&[Right, Attack], 30).body().feet, uncharged);
    assert_eq!((dojo.speed(&[Right, Attack]), dojo.duel.hero.charge()), (DASH_SPEED, Some(Charge::Two)));
    assert_eq!(dojo.speed(&[Attack]), 0.0, "letting go of the direction hovers");
}

#[test]
fn a_dash_cancels_a_charge_on_the_ground() {
    let mut by_skill = Dojo::new(AFAR);
    by_skill.hold(&[Attack], 30).hold(&[Attack, Skill1], 1);
    let mut by_taps = Dojo::new(AFAR);
    by_taps.hold(&[Attack], 30).hold(&[Attack, Left], 1).hold(&[Attack], 1).hold(&[Attack, Left], 1);
    for mut dojo in [by_skill, by_taps] {
        dojo.hold(&[Attack], 60).wait(5);
        assert_eq!((dojo.count(Event::Dashed), dojo.swings()), (1, vec![]));
    }
}

#[test]
fn a_dash_does_not_cancel_a_charge_in_the_air() {
    let mut dojo = Dojo::new(AFAR);
    dojo.hop().hold(&[Attack], 10).hold(&[Attack, Skill1], 20).wait(1);
    assert_eq!((dojo.count(Event::Dashed), dojo.swings()), (0, vec![2]));
}

#[test]
fn there_is_one_attack_to_a_stay_in_the_air() {
    let mut dojo = Dojo::new(AFAR);
    // From this height he is still in the air when the first strike is over.
    dojo.duel.hero.body.feet.y -= 200.0;
    dojo.strike(Charge::One).hold_until(&[], |duel| duel.hero.act == hero::Act::Free).tap(&[Attack]);
    assert!(dojo.body().is_airborne());
    assert_eq!(dojo.settle().swings(), [1]);
    assert_eq!(dojo.hop().strike(Charge::One).swings(), [1, 1]);
}

#[test]
fn a_jump_cancels_the_recovery_of_a_level_2_or_3_hit_on_the_ground_or_in_the_air() {
    for level in [Charge::Two, Charge::Three] {
        for mut dojo in [Dojo::new(NEAR), Dojo::new(NEAR).hop().clone()] {
            let height = dojo.strike(level).wait(STRIKE_TICKS).body().feet.y;
            assert!(dojo.hop().body().feet.y < height - 40.0, "{level:?}");
        }
    }
}

#[test]
fn after_that_jump_the_hero_may_attack_again_without_landing() {
    let mut dojo = Dojo::new(NEAR);
    dojo.hop().strike(Charge::Two).tap(&[Confirm]).strike(Charge::Two);
    assert_eq!((dojo.duel.tally.row, dojo.count(Event::Landed)), (2, 0));
}

#[test]
fn a_jump_pressed_during_the_pause_of_a_blow_still_cancels() {
    let mut dojo = Dojo::new(NEAR);
    dojo.hold(&[Attack], Charge::Three.ticks()).wait(1).tap(&[Confirm]);
    assert!(dojo.hold_until(&[], |duel| duel.stop == 0).wait(1).body().is_airborne());
}

#[test]
fn a_weaker_hit_or_a_miss_cannot_be_cancelled() {
    for (level, distance) in
        [(Charge::Zero, NEAR), (Charge::One, NEAR), (Charge::Two, AFAR), (Charge::Three, AFAR)]
    {
        let mut dojo = Dojo::new(distance);
        assert_eq!(dojo.strike(level).wait(STRIKE_TICKS).hop().count(Event::Jumped), 0, "{level:?}");
    }
}
