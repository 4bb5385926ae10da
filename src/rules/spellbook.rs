//! The spell bar: which spells are known, in what order, how far raised, and which is chosen.

use std::collections::BTreeMap;

use enum_map::{Enum, EnumMap};
use serde::{Deserialize, Serialize};

use super::{Rank, Spell};

/// The bar has a slot for every spell that there is.
pub const SLOTS: usize = Spell::LENGTH;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "SavedSpellbook", into = "SavedSpellbook")]
pub struct Spellbook {
    slots: [Option<Spell>; SLOTS],
    ranks: EnumMap<Spell, Rank>,
    chosen: Option<Spell>,
    /// Runes found and not yet spent.
    pub runes: u8,
}

impl Spellbook {
    pub fn slots(&self) -> &[Option<Spell>; SLOTS] {
        &self.slots
    }

    /// The known spells, in the bar's order.
    pub fn known(&self) -> impl DoubleEndedIterator<Item = Spell> + Clone + '_ {
        self.slots.iter().flatten().copied()
    }

    pub fn knows(&self, spell: Spell) -> bool {
        self.slots.contains(&Some(spell))
    }

    pub fn chosen(&self) -> Option<Spell> {
        self.chosen
    }

    /// How many upgrades the spell has had.
    pub fn rank(&self, spell: Spell) -> Rank {
        self.ranks[spell]
    }

    /// Puts a new spell in the first free slot. The first one learnt is chosen.
    pub(crate) fn learn(&mut self, spell: Spell) {
        if !self.knows(spell)
            && let Some(free) = self.slots.iter_mut().find(|slot| slot.is_none())
        {
            *free = Some(spell);
            self.chosen.get_or_insert(spell);
        }
    }

    /// Takes a spell off the bar. It keeps its rank for when it is learnt again.
    pub(super) fn forget(&mut self, spell: Spell) {
        self.slots = self.slots.map(|slot| slot.filter(|&known| known != spell));
        self.chosen = self.chosen.filter(|&chosen| chosen != spell).or_else(|| self.known().next());
    }

    pub(crate) fn learn_at(&mut self, spell: Spell, rank: Rank) {
        self.learn(spell);
        self.ranks[spell] = self.ranks[spell].max(rank).min(Rank::TOP);
    }

    pub fn choose(&mut self, spell: Spell) {
        if self.knows(spell) {
            self.chosen = Some(spell);
        }
    }

    pub(crate) fn choose_next(&mut self) {
        self.chosen = following(self.known(), self.chosen);
    }

    pub(crate) fn choose_previous(&mut self) {
        self.chosen = following(self.known().rev(), self.chosen);
    }

    /// Exchanges two slots. The cursor stays with its spell.
    pub fn swap(&mut self, first: usize, second: usize) {
        self.slots.swap(first, second);
    }

    /// The spells that a rune could raise.
    pub(crate) fn raisable(&self) -> impl Iterator<Item = Spell> + '_ {
        self.known().filter(|&spell| self.rank(spell) < Rank::TOP)
    }

    /// Whether there is both a rune and something to spend it on.
    pub fn can_raise(&self) -> bool {
        self.runes > 0 && self.raisable().next().is_some()
    }

    /// Spends a rune on a spell, if there is one and the spell can take it.
    pub fn raise(&mut self, spell: Spell) {
        if self.runes > 0 && self.raisable().any(|raisable| raisable == spell) {
            self.runes -= 1;
            self.ranks[spell].0 += 1;
        }
    }
}

/// The spell after `current`, wrapping round.
fn following(spells: impl Iterator<Item = Spell> + Clone, current: Option<Spell>) -> Option<Spell> {
    spells.clone().skip_while(|&spell| Some(spell) != current).nth(1).or_else(|| spells.clone().next())
}

/// A spellbook as a save holds it. The list may be of any length and the map may leave spells out, so a save
/// opens in a game that has more spells than the one that wrote it.
#[derive(Serialize, Deserialize)]
struct SavedSpellbook {
    slots: Vec<Option<Spell>>,
    ranks: BTreeMap<Spell, Rank>,
    chosen: Option<Spell>,
    runes: u8,
}

impl From<Spellbook> for SavedSpellbook {
    fn from(Spellbook { slots, ranks, chosen, runes }: Spellbook) -> Self {
        Self { slots: slots.into(), ranks: ranks.into_iter().collect(), chosen, runes }
    }
}

impl From<SavedSpellbook> for Spellbook {
    fn from(saved: SavedSpellbook) -> Self {
        let ranks =
            EnumMap::from_fn(|spell| saved.ranks.get(&spell).copied().unwrap_or_default().min(Rank::TOP));
        let mut book = Self { ranks, runes: saved.runes, ..Self::default() };
        for (place, &spell) in saved.slots.iter().enumerate() {
            match spell {
                Some(spell) if place >= SLOTS => book.learn(spell),
                Some(spell) if !book.knows(spell) => book.slots[place] = Some(spell),
                _ => {}
            }
        }
        book.chosen = saved.chosen.filter(|&spell| book.knows(spell)).or_else(|| book.known().next());
        book
    }
}
