//! What lies on the ground to be picked up, and what each thing is worth.

use serde::Serialize;

use super::vitals::{BAR, L_MAX};
use super::words::Word;
use super::{Build, Energy, Experience, Loadout, Orb, Spell, Ticks, Vitals};

pub const SMALL_GEM: Experience = Experience(5.0);
/// The share of a level that a large gem gives.
pub(crate) const LARGE_GEM_SHARE: f32 = 0.25;
pub const SMALL_SOUL_L: Energy = Energy(10.0);
pub const SMALL_SOUL_S: Energy = Energy(25.0);
pub const LARGE_SOUL_L: Energy = Energy(60.0);

/// What a kill may drop, with its chance.
pub(crate) const DROPS: [(Item, f32); 3] =
    [(Item::Gem(Size::Small), 0.17), (Item::Soul(Size::Small), 0.11), (Item::Heart(Size::Small), 0.05)];
/// How long a dropped pickup stays.
pub(crate) const DROP_LIFE: Ticks = Ticks::secs(20.0);
/// How near the hero must come to take a pickup.
pub(crate) const REACH: f32 = 12.0;
/// How near the hero must come for a dropped pickup to fly over.
pub(crate) const MAGNET: f32 = 36.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Size {
    Small,
    Large,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Item {
    Gem(Size),
    Soul(Size),
    Heart(Size),
    Rune,
    DashItem,
    Spell(Spell),
    Orb(Orb),
    Word(Word),
    /// Room for one more sentence.
    Line,
}

impl Item {
    /// Whether it changes the heroes for good.
    pub fn is_treasure(self) -> bool {
        !matches!(self, Self::Gem(_) | Self::Soul(_) | Self::Heart(_))
    }
}

impl Build {
    /// Gains what an item gives the whole party, and returns how many levels that made.
    pub fn collect(&mut self, item: Item) -> u16 {
        match item {
            Item::Gem(Size::Small) => return self.gain(SMALL_GEM),
            Item::Gem(Size::Large) => return self.gain(self.level_cost() * LARGE_GEM_SHARE),
            Item::Rune => self.spells.runes = self.spells.runes.saturating_add(1),
            Item::DashItem => self.dash_item = true,
            Item::Spell(spell) => {
                self.wake_onimaru();
                self.spells.learn(spell);
                self.spells.choose(spell);
            }
            Item::Orb(orb) => _ = self.orbs.insert(orb),
            Item::Word(word) => self.words.adopt(word),
            Item::Line => _ = self.words.add_room(),
            Item::Soul(_) | Item::Heart(_) => {}
        }
        0
    }
}

impl Vitals {
    /// Gains what an item gives the one hero who picks it up.
    pub(crate) fn collect(&mut self, item: Item, loadout: &Loadout) {
        match item {
            Item::Soul(Size::Small) => {
                self.gain_l(SMALL_SOUL_L);
                self.gain_s(SMALL_SOUL_S);
            }
            Item::Soul(Size::Large) => {
                self.gain_l(LARGE_SOUL_L);
                self.gain_s(L_MAX);
            }
            Item::Heart(Size::Small) => self.heal(BAR, loadout.max_health()),
            Item::Heart(Size::Large) => self.heal(loadout.max_health(), loadout.max_health()),
            Item::Gem(_)
            | Item::Rune
            | Item::DashItem
            | Item::Spell(_)
            | Item::Orb(_)
            | Item::Word(_)
            | Item::Line => {}
        }
    }
}
