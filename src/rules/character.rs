//! What one hero carries from place to place: his form, his vitals and his ultimate meters.

use enum_map::{Enum, EnumMap};
use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantNames};

use super::coop::REVIVED_HEALTH;
use super::skills::ULTIMATE_KILLS;
use super::vitals::L_MAX;
use super::{Build, Energy, Health, Loadout, Vitals};

/// Whether a hero is Fang or Onimaru.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Enum,
    Display,
    EnumString,
    VariantNames,
    Serialize,
    Deserialize,
)]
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

/// What one hero has of his own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Character {
    pub form: Form,
    pub vitals: Vitals,
    pub meters: EnumMap<Form, Meter>,
}

impl Character {
    /// Brings every value within what play can reach, which those of a save edited by hand may not be.
    pub(super) fn mend(&mut self, loadout: &Loadout) {
        self.meters.values_mut().for_each(|meter| meter.0 = meter.0.min(ULTIMATE_KILLS));
        self.vitals.health = self.vitals.health.max(Health::ZERO).min(loadout.max_health());
        self.vitals.set_l(self.vitals.l());
        self.vitals.gain_s(Energy::ZERO);
    }

    /// The other half of him, as it comes loose: the other form, with all else alike.
    pub(crate) fn other_half(self) -> Self {
        Self { form: self.form.other(), ..self }
    }

    /// Takes `other` back into one body, with his ultimate meter.
    pub(crate) fn rejoin(&mut self, other: &Self, build: &Build) {
        self.meters[other.form] = other.meters[other.form];
        if !build.has_onimaru() {
            self.form = Form::Fang;
        }
    }

    pub(crate) fn trade(&mut self, other: &mut Self) {
        std::mem::swap(&mut self.form, &mut other.form);
        std::mem::swap(&mut self.meters, &mut other.meters);
    }

    /// Gives him at least the health of a hero who has been revived.
    pub(crate) fn revive(&mut self, loadout: &Loadout) {
        self.vitals.health = self.vitals.health.max(loadout.max_health() * REVIVED_HEALTH.factor());
    }

    /// Fills health and S.
    pub(crate) fn rest(&mut self, loadout: &Loadout) {
        self.vitals.health = loadout.max_health();
        self.vitals.gain_s(L_MAX);
    }
}
