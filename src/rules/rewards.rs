//! What a kill pays the hero who made it. Each attack carries its own reward.

use serde::Serialize;

use super::{Character, Energy, Form};

/// The L that any kill gives.
pub const KILL_L: Energy = Energy(3.0);

/// What a kill pays on top of [`KILL_L`] and the enemy's experience.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Reward {
    pub l: Energy,
    pub s: Energy,
    /// The form whose ultimate the kill charges.
    pub meter: Option<Form>,
}

impl Reward {
    /// The reward of a hazard or an ultimate: nothing on top.
    pub(crate) const PLAIN: Self = Self { l: Energy::ZERO, s: Energy::ZERO, meter: None };
    pub const SABRE: Self = Self { l: KILL_L, s: Energy(12.0), meter: Some(Form::Fang) };

    /// The reward of most attacks: the kill counts toward the ultimate of the form that made it.
    pub(crate) const fn charging(form: Form) -> Self {
        Self { meter: Some(form), ..Self::PLAIN }
    }

    /// Pays for one kill, and returns the form whose meter that filled, if it filled one.
    pub(crate) fn pay(self, character: &mut Character) -> Option<Form> {
        character.vitals.gain_l(KILL_L);
        character.vitals.gain_l(self.l);
        character.vitals.gain_s(self.s);
        let form = self.meter.filter(|&form| !character.meters[form].is_full())?;
        character.meters[form].add_kill();
        character.meters[form].is_full().then_some(form)
    }
}
