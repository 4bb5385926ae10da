//! The keyboard as two players share it. A key belongs to one half, so that it never moves both heroes.

use enum_map::enum_map;

use super::bindings::Bindings;
use super::keys::Key;
use crate::field::{HeroId, PerSeat};
use crate::game::BindingPlace;
use crate::input::Action;

/// The first player's keys, at the left, and the second's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Halves(PerSeat<Bindings<Key>>);

impl Halves {
    /// The usual halves, with some rows of each stated outright.
    pub(super) fn with([left, right]: PerSeat<Vec<(Action, Vec<Key>)>>) -> Self {
        let Self([usual_left, usual_right]) = Self::default();
        let (usual_left, usual_right) = (usual_left.without(&right), usual_right.without(&left));
        Self([usual_left.with(left), usual_right.with(right)])
    }

    pub(crate) fn of(&self, seat: HeroId) -> &Bindings<Key> {
        &self.0[seat.index()]
    }

    /// Whose a key is. One that a file gives to both is the second player's.
    pub(crate) fn owner(&self, key: Key) -> HeroId {
        HeroId(self.0[1].actions(key).next().is_some().into())
    }

    /// If the other player had that key, he gets the one that it replaces.
    pub(crate) fn rebind(&mut self, seat: HeroId, action: Action, key: Key) {
        let [left, right] = &mut self.0;
        let (own, other) = if seat == HeroId::LEADER { (left, right) } else { (right, left) };
        let replaced = own.of(action).first().copied();
        own.rebind(action, BindingPlace::First, key);
        other.give_up(key, replaced.filter(|&old| own.actions(old).next().is_none()));
    }
}

impl Default for Halves {
    fn default() -> Self {
        let names = |action| match action {
            Action::Rewind => ["Z", "Backspace"],
            Action::Up => ["W", "Up"],
            Action::Down => ["S", "Down"],
            Action::Left => ["A", "Left"],
            Action::Right => ["D", "Right"],
            Action::Attack => ["F", "K"],
            Action::Skill1 => ["G", "L"],
            Action::Skill2 => ["H", "Semicolon"],
            Action::Confirm => ["Space", "Enter"],
            Action::Switch => ["E", "O"],
            Action::Ultimate => ["R", "I"],
            Action::PrevSpell => ["C", "Comma"],
            Action::NextSpell => ["V", "Period"],
            Action::Quick => ["1", "6"],
            Action::Reflect => ["2", "7"],
            Action::Flay => ["3", "8"],
            Action::Time => ["4", "9"],
            Action::Comet => ["5", "0"],
            Action::Map => ["X", "M"],
            Action::Pause => ["Escape", "P"],
            Action::Click => ["", ""],
        };
        Self([0, 1].map(|half| Bindings(enum_map! { action => Key::all_named(names(action)[half]) })))
    }
}

#[cfg(test)]
mod tests {
    use strum::IntoEnumIterator;

    use super::*;

    fn assert_each_action_has_its_own_key(halves: &Halves) {
        for action in Action::iter().filter(|&action| action != Action::Click) {
            for seat in HeroId::ALL {
                let key = halves.of(seat).of(action)[0];
                let does = HeroId::ALL.map(|seat| halves.of(seat).actions(key).collect::<Vec<_>>());
                assert_eq!((halves.owner(key), does.concat()), (seat, vec![action]), "{key}");
                assert_eq!(key.to_string().parse(), Ok(key));
            }
        }
    }

    #[test]
    fn no_key_does_two_things_whichever_is_rebound_to_it() {
        let mut halves = Halves::default();
        assert_each_action_has_its_own_key(&halves);
        for (seat, action, key) in [(0, Action::Attack, "Up"), (1, Action::Map, "Up"), (1, Action::Map, "K")]
        {
            halves.rebind(HeroId(seat), action, key.parse().unwrap());
            assert_each_action_has_its_own_key(&halves);
        }
    }
}
