//! The spell bar, and runes.

use super::*;

#[test]
fn next_and_previous_spell_skip_empty_slots_and_wrap() {
    let mut play = Arena::new().give("flame,hex").build(|build| build.spells.swap(2, 7)).play();
    let mut press = |key| play.tap(key).build().spells.chosen().unwrap();
    assert_eq!(
        [NextSpell, NextSpell, PrevSpell, PrevSpell].map(&mut press),
        [Spell::Hex, Spell::Blast, Spell::Hex, Spell::Flame]
    );
}

#[test]
fn a_rune_raises_one_known_spell_and_is_kept_while_there_is_nothing_to_raise() {
    let arena = Arena::new().with("rune", at(0, 0)).with("spell", at(40, 0)).set("kind", "slash");
    let mut play = arena.give("blast:3").play();
    assert!(!play.wait(1).build().spells.can_raise());
    assert!(play.hold(30, &[Right]).build().spells.can_raise());
    play.field.party.build.spells.raise(Spell::Slash);
    let spells = &play.build().spells;
    assert_eq!((spells.rank(Spell::Slash), spells.runes), (Rank(1), 0));
}
