//! The powers that a hero has active, and what they do for him while they last.

use enum_map::EnumMap;
use serde::Serialize;

use crate::input::Action;
use crate::rules::powers::{LEAST_MOMENTUM, QUICK_PACE};
use crate::rules::{Percent, Power, Rank, Ticks, powers};

#[derive(Clone, Debug, Default, Serialize)]
pub struct Powers {
    /// The rank and the time left of each power that is active.
    pub active: EnumMap<Power, Option<(Rank, Ticks)>>,
    /// Quick's momentum, from 0 to 1.
    pub momentum: f32,
    /// How many more bullets Reflect sends back.
    pub reflections: u8,
}

impl Powers {
    /// The action that fires a power.
    pub(crate) fn key(power: Power) -> Action {
        match power {
            Power::Quick => Action::Quick,
            Power::Reflect => Action::Reflect,
            Power::Flay => Action::Flay,
            Power::Time => Action::Time,
            Power::Comet => Action::Comet,
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = Power> {
        self.active.iter().filter_map(|(power, active)| active.map(|_| power))
    }

    /// The rank of a power that is active.
    pub fn rank(&self, power: Power) -> Option<Rank> {
        self.active[power].map(|(rank, _)| rank)
    }

    /// How much of a tick passes for everything but the heroes.
    pub(crate) fn world_pace(&self) -> Ticks {
        let quick = self.rank(Power::Quick).map_or(Percent::WHOLE, |_| QUICK_PACE);
        let distortion = self.rank(Power::Time).map_or(Percent::WHOLE, |rank| powers::distortion(rank).pace);
        Ticks(quick.factor() * distortion.factor())
    }

    /// The factor on the hero's walking speed.
    pub(crate) fn haste(&self) -> f32 {
        self.rank(Power::Quick).map_or(1.0, |rank| powers::quick(rank).speed.factor())
    }

    pub(in crate::field) fn evasion(&self) -> Option<Percent> {
        self.rank(Power::Quick).map(|rank| powers::quick(rank).evasion)
    }

    /// Hands over the momentum, if there is enough and the hero is `running_into` the enemy.
    pub(in crate::field) fn spend_momentum(&mut self, running_into: bool) -> Option<f32> {
        (running_into && self.momentum >= LEAST_MOMENTUM).then(|| std::mem::take(&mut self.momentum))
    }

    /// Uses one of Reflect's count, if it is up.
    pub(in crate::field) fn spend_reflection(&mut self) -> bool {
        let reflects = self.active[Power::Reflect].is_some();
        if reflects {
            self.reflections -= 1;
            self.active[Power::Reflect].take_if(|_| self.reflections == 0);
        }
        reflects
    }
}
