//! Blast: the shot that Onimaru wakes with.

use super::*;

#[test]
fn blast_is_the_cheapest_and_weakest_shot() {
    assert!(Spell::iter().all(|spell| cost("blast") <= cost(&spell.to_string())));
    let damage = |spell| once(post(), spell).hits(0)[0];
    assert!(
        ["slash", "flame", "bolt", "hex", "bounce"].into_iter().all(|spell| damage("blast") <= damage(spell))
    );
}

#[test]
fn blast_1_holds_for_a_strong_shot() {
    assert_eq!(post().cast("blast").charge().wait(30).hits(0).len(), 1);
    let hits = post().cast("blast:1").charge().wait(30).hits(0);
    assert!(hits.len() == 2 && hits[1] > 5.0 * hits[0]);
}

#[test]
fn blast_2_knocks_back() {
    assert!(pushed("blast:1") == 0.0 && pushed("blast:2") > 10.0);
}

#[test]
fn blast_3_homes_with_a_full_charge() {
    let damage = |spell, ticks| straight(Arena::new().post(at(110, 80)), spell, ticks).damage(0);
    assert!(damage("blast:2", 60) == 0.0 && damage("blast:3", 30) == 0.0 && damage("blast:3", 60) > 0.0);
}
