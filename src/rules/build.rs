//! All that a party shares: its level, upgrades, spells, words and finds.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::spells::SpellRow;
use super::words::Words;
use super::{Experience, Health, Loadout, Orb, Spell, Spellbook, Upgrade, tree};

const FIRST_LEVEL_COST: Experience = Experience(60.0);
/// How much more each level costs than the one before.
const LEVEL_COST_STEP: Experience = Experience(42.0);

/// What the heroes have earned and found between them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Build {
    pub level: u16,
    pub experience: Experience,
    /// Levels gained whose upgrade is still to be chosen.
    pub choices: u16,
    pub upgrades: Vec<Upgrade>,
    pub spells: Spellbook,
    pub orbs: BTreeSet<Orb>,
    pub dash_item: bool,
    #[serde(default)]
    pub words: Words,
    /// Whether Onimaru is up only because there are two players, and Blast is on loan.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub onimaru_is_early: bool,
}

impl Default for Build {
    fn default() -> Self {
        Self {
            level: 1,
            experience: Experience::ZERO,
            choices: 0,
            upgrades: Vec::new(),
            spells: Spellbook::default(),
            orbs: BTreeSet::new(),
            dash_item: false,
            words: Words::default(),
            onimaru_is_early: false,
        }
    }
}

impl Build {
    pub fn loadout(&self) -> Loadout {
        Loadout::of(&self.upgrades)
    }

    /// The upgrades that a level-up would offer now.
    pub fn offer(&self) -> Vec<Upgrade> {
        tree::offer(&self.upgrades)
    }

    /// Onimaru wakes with Blast, so he is there exactly when a spell is known.
    pub fn has_onimaru(&self) -> bool {
        self.spells.chosen().is_some()
    }

    pub(crate) fn wake_onimaru(&mut self) {
        self.spells.learn(Spell::Blast);
        self.onimaru_is_early = false;
    }

    /// Gives a second player an Onimaru who has Blast, even if the story has not woken him.
    pub(crate) fn rouse_onimaru(&mut self) {
        self.onimaru_is_early |= !self.has_onimaru();
        if self.onimaru_is_early {
            self.spells.learn(Spell::Blast);
        }
    }

    /// Lets an Onimaru who is up early go back to sleep.
    pub(crate) fn rest_onimaru(&mut self) {
        if std::mem::take(&mut self.onimaru_is_early) {
            self.spells.forget(Spell::Blast);
        }
    }

    /// A spell as the party would cast it now.
    pub(crate) fn spell_row(&self, spell: Spell) -> SpellRow {
        spell.row(self.spells.rank(spell), self.level)
    }

    /// The experience that the present level takes to fill.
    pub fn level_cost(&self) -> Experience {
        FIRST_LEVEL_COST + LEVEL_COST_STEP * f32::from(self.level.saturating_sub(1))
    }

    /// Adds experience, and returns how many levels that made.
    pub(crate) fn gain(&mut self, experience: Experience) -> u16 {
        let before = self.level;
        self.experience += experience;
        while self.experience >= self.level_cost() && self.level < u16::MAX {
            self.experience -= self.level_cost();
            self.level += 1;
        }
        let gained = self.level - before;
        self.choices = self.choices.saturating_add(gained);
        gained
    }

    /// Takes an upgrade, and returns the health that it gives each hero: a new bar comes filled.
    #[must_use]
    pub(crate) fn take(&mut self, upgrade: Upgrade) -> Health {
        let before = self.loadout().max_health();
        if !self.upgrades.contains(&upgrade) {
            self.upgrades.push(upgrade);
        }
        self.loadout().max_health() - before
    }

    /// Spends one of the choices that levels have earned.
    pub(crate) fn spend_choice(&mut self) {
        self.choices = self.choices.saturating_sub(1);
    }

    /// Brings every value within what play can reach, which those of a save edited by hand may not be.
    pub(super) fn mend(&mut self) {
        for upgrade in std::mem::take(&mut self.upgrades) {
            _ = self.take(upgrade);
        }
        self.experience = self.experience.max(Experience::ZERO).min(self.level_cost());
    }
}
