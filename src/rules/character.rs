//! All that the two heroes carry from place to place, and into a save.

use std::collections::BTreeSet;

use enum_map::{Enum, EnumMap};
use serde::{Deserialize, Serialize};
use strum::Display;

use super::skills::ULTIMATE_KILLS;
use super::vitals::{BAR, L_MAX};
use super::{Energy, Experience, Health, Loadout, Orb, Spell, Spellbook, Upgrade, Vitals, tree};

const FIRST_LEVEL_COST: Experience = Experience(60.0);
/// How much more each level costs than the one before.
const LEVEL_COST_STEP: Experience = Experience(42.0);

/// Which hero has the body.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Enum, Display, Serialize, Deserialize)]
#[strum(serialize_all = "snake_case")]
#[serde(rename_all = "snake_case")]
pub enum Form {
    #[default]
    Fang,
    Onimaru,
}

impl Form {
    pub fn other(self) -> Self {
        match self {
            Self::Fang => Self::Onimaru,
            Self::Onimaru => Self::Fang,
        }
    }
}

/// What has been earned and found.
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
}

/// The kills that one hero has put toward an ultimate.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Meter(u8);

impl Meter {
    pub(crate) const FULL: Self = Self(ULTIMATE_KILLS);

    pub fn kills(self) -> u8 {
        self.0
    }

    pub fn is_full(self) -> bool {
        self.0 >= ULTIMATE_KILLS
    }

    pub(crate) fn add_kill(&mut self) {
        self.0 = self.0.saturating_add(1).min(ULTIMATE_KILLS);
    }
}

/// The heroes' lasting state.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Character {
    pub form: Form,
    pub build: Build,
    pub vitals: Vitals,
    pub meters: EnumMap<Form, Meter>,
}

impl Character {
    /// Brings every value within what play can reach, which those of a save edited by hand may not be.
    pub(crate) fn mend(&mut self) {
        for upgrade in std::mem::take(&mut self.build.upgrades) {
            if !self.build.upgrades.contains(&upgrade) {
                self.build.upgrades.push(upgrade);
            }
        }
        self.build.experience = self.build.experience.max(Experience::ZERO).min(self.build.level_cost());
        self.meters.values_mut().for_each(|meter| meter.0 = meter.0.min(ULTIMATE_KILLS));
        self.vitals.health = self.vitals.health.max(Health::ZERO).min(self.max_health());
        self.vitals.set_l(self.vitals.l());
        self.vitals.gain_s(Energy::ZERO);
    }

    /// Takes an upgrade. A new health bar comes filled.
    pub fn take(&mut self, upgrade: Upgrade) {
        if self.build.upgrades.contains(&upgrade) {
            return;
        }
        let before = self.build.loadout();
        self.build.upgrades.push(upgrade);
        let after = self.build.loadout();
        self.vitals.heal(BAR * f32::from(after.health_bars - before.health_bars), &after);
    }

    /// Spends one of the choices that levels have earned.
    pub fn choose(&mut self, upgrade: Upgrade) {
        self.forgo_choice();
        self.take(upgrade);
    }

    /// Spends one on nothing, for when no upgrade is left to take.
    pub(crate) fn forgo_choice(&mut self) {
        self.build.choices = self.build.choices.saturating_sub(1);
    }

    /// Fills health and S.
    pub(crate) fn rest(&mut self) {
        self.vitals.health = self.max_health();
        self.vitals.gain_s(L_MAX);
    }

    pub fn max_health(&self) -> Health {
        self.build.loadout().max_health()
    }
}
