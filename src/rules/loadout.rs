//! The loadout: the whole effect of a set of upgrades. The simulation reads this, never an upgrade.

use enum_map::EnumMap;
use serde::Serialize;

use super::tree::Benefit;
use super::vitals::{BAR, STARTING_BARS};
use super::{Energy, Health, Percent, Power, Rank, Upgrade};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Loadout {
    pub damage_taken: Percent,
    pub damage_dealt: Percent,
    pub regeneration: Percent,
    pub power_cost: Percent,
    pub health_bars: u8,
    pub powers: EnumMap<Power, Option<Rank>>,
}

impl Loadout {
    /// Folds upgrades, in any order: the best of each line counts.
    pub fn of(upgrades: &[Upgrade]) -> Self {
        let bare = Self {
            damage_taken: Percent::WHOLE,
            damage_dealt: Percent::WHOLE,
            regeneration: Percent::WHOLE,
            power_cost: Percent::WHOLE,
            health_bars: STARTING_BARS,
            powers: EnumMap::default(),
        };
        upgrades.iter().fold(bare, |loadout, upgrade| loadout.with(upgrade.benefit()))
    }

    pub fn with(mut self, benefit: Benefit) -> Self {
        match benefit {
            Benefit::DamageTaken(share) => self.damage_taken = self.damage_taken.min(share),
            Benefit::DamageDealt(share) => self.damage_dealt = self.damage_dealt.max(share),
            Benefit::Regeneration(share) => self.regeneration = self.regeneration.max(share),
            Benefit::PowerCost(share) => self.power_cost = self.power_cost.min(share),
            Benefit::HealthBars(bars) => self.health_bars = self.health_bars.max(bars),
            Benefit::Power(power, rank) => self.powers[power] = self.powers[power].max(Some(rank)),
        }
        self
    }

    pub fn max_health(&self) -> Health {
        BAR * f32::from(self.health_bars)
    }
}

impl Power {
    /// The L that firing it takes, after a loadout's discount.
    pub(crate) fn cost(self, loadout: &Loadout) -> Energy {
        self.full_cost() * loadout.power_cost.factor()
    }
}
