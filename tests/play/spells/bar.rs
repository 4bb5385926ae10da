//! The spell bar, and runes.

use super::*;

#[test]
fn next_and_previous_spell_skip_empty_slots_and_wrap() {
    let mut play =
        Arena::new().give("flame,hex").character(|character| character.build.spells.swap(2, 7)).play();
    let mut press = |key| play.tap(key).field.hero.build().spells.chosen().unwrap();
    assert_eq!(
        [NextSpell, NextSpell, PrevSpell, PrevSpell].map(&mut press),
        [Spell::Hex, Spell::Blast, Spell::Hex, Spell::Flame]
    );
}

#[test]
fn a_rune_raises_one_known_spell_and_is_kept_while_there_is_nothing_to_raise() {
    let arena = Arena::new().with("rune", at(0, 0)).with("spell", at(40, 0)).set("kind", "slash");
    let mut play = arena.give("blast:3").play();
    assert!(!play.wait(1).field.hero.build().spells.can_raise());
    assert!(play.hold(30, &[Right]).field.hero.build().spells.can_raise());
    play.field.hero.edit(|character| character.build.spells.raise(Spell::Slash));
    let spells = &play.field.hero.build().spells;
    assert_eq!((spells.rank(Spell::Slash), spells.runes), (Rank(1), 0));
}
