//! Health and the two soul energies.

use serde::{Deserialize, Serialize};

use super::{Energy, Health, Percent, Ticks};

/// One bar of health.
pub(crate) const BAR: Health = Health(100.0);
pub(crate) const STARTING_BARS: u8 = 5;
/// Health regained in a second at 100% regeneration.
pub(crate) const REGENERATION: Health = Health(3.0);
/// The invulnerability that follows a hit.
pub(crate) const GRACE: Ticks = Ticks::secs(0.7);

pub const L_FLOOR: Energy = Energy(100.0);
pub const L_MAX: Energy = Energy(300.0);
/// The share of extra damage that full L gives.
pub(crate) const FULL_L_BONUS: f32 = 0.5;
/// S regained in a second.
pub(crate) const S_RECHARGE: Energy = Energy(12.0);

/// Health, L and S. Every change keeps `0 <= s <= l` and L between its floor and its maximum.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Vitals {
    pub health: Health,
    l: Energy,
    s: Energy,
}

impl Default for Vitals {
    fn default() -> Self {
        Self { health: BAR * f32::from(STARTING_BARS), l: L_FLOOR, s: L_FLOOR }
    }
}

impl Vitals {
    pub fn l(&self) -> Energy {
        self.l
    }

    pub fn s(&self) -> Energy {
        self.s
    }

    /// The factor by which L raises damage.
    pub fn might(&self) -> f32 {
        1.0 + FULL_L_BONUS * ((self.l - L_FLOOR) / (L_MAX - L_FLOOR))
    }

    pub(crate) fn heal(&mut self, amount: Health, max_health: Health) {
        self.health = (self.health + amount).min(max_health);
    }

    pub(crate) fn wound(&mut self, amount: Health) {
        self.health = (self.health - amount).max(Health::ZERO);
    }

    /// One tick of regeneration at `rate`, which only ever finishes a part-filled bar.
    pub(crate) fn regenerate(&mut self, rate: Percent) {
        let top_of_bar = BAR * (self.health / BAR).ceil();
        let gain = REGENERATION * (rate.factor() / Ticks::PER_SECOND);
        self.health = (self.health + gain).min(top_of_bar);
    }

    /// One tick of S recharging.
    pub(crate) fn recharge(&mut self) {
        self.gain_s(S_RECHARGE * (1.0 / Ticks::PER_SECOND));
    }

    pub(crate) fn set_l(&mut self, l: Energy) {
        self.l = l.max(L_FLOOR).min(L_MAX);
        self.s = self.s.min(self.l);
    }

    pub(crate) fn gain_l(&mut self, amount: Energy) {
        self.set_l(self.l + amount);
    }

    pub fn gain_s(&mut self, amount: Energy) {
        self.s = (self.s + amount).max(Energy::ZERO).min(self.l);
    }

    /// Whether paying `cost` would leave L at its floor or above.
    pub(crate) fn can_spend_l(&self, cost: Energy) -> bool {
        self.l - cost >= L_FLOOR
    }

    /// Pays `cost` in L, if that leaves it at the floor or above.
    #[must_use]
    pub(crate) fn spend_l(&mut self, cost: Energy) -> bool {
        let affordable = self.can_spend_l(cost);
        if affordable {
            self.set_l(self.l - cost);
        }
        affordable
    }

    /// Pays `cost` in S, if there is enough.
    #[must_use]
    pub(crate) fn spend_s(&mut self, cost: Energy) -> bool {
        let affordable = self.s >= cost;
        if affordable {
            self.s -= cost;
        }
        affordable
    }
}
