//! The powers in play: firing them, and what they do while they last.

use enum_map::EnumMap;
use glam::Vec2;
use serde::Serialize;
use strum::IntoEnumIterator;

use super::Hero;
use crate::field::outbox::Outbox;
use crate::field::{HeroEvent, Lack};
use crate::input::{Action, Buttons};
use crate::rules::powers::{self, LEAST_MOMENTUM, MOMENTUM_TIME, QUICK_PACE};
use crate::rules::{Loadout, Percent, Power, Rank, Ticks};

#[derive(Clone, Debug, Default, Serialize)]
pub struct Powers {
    /// For each that is active, its rank and its time left.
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

/// With no `buttons`, no power can be fired, but those that are active go on.
pub fn run(hero: &mut Hero, buttons: Option<&mut Buttons>, loadout: &Loadout, out: &mut Outbox) {
    for active in hero.powers.active.values_mut() {
        active.take_if(|(_, left)| left.run(Ticks::ONE));
    }
    if let Some(buttons) = buttons {
        for power in Power::iter() {
            if let Some(rank) = loadout.powers[power].filter(|_| hero.powers.rank(power).is_none())
                && buttons.take(Powers::key(power))
            {
                fire(hero, power, rank, loadout, out);
            }
        }
    }
    let building = hero.powers.rank(Power::Quick).is_some() && hero.velocity != Vec2::ZERO;
    hero.powers.momentum =
        if building { (hero.powers.momentum + Ticks::ONE / MOMENTUM_TIME).min(1.0) } else { 0.0 };
    if let Some(flay) = hero.powers.rank(Power::Flay).map(powers::flay) {
        for _ in 0..flay.shots_a_tick {
            let direction = out.dice.direction();
            out.fire(flay.shot, hero.pos, direction, hero.usual_credit());
        }
    }
}

fn fire(hero: &mut Hero, power: Power, rank: Rank, loadout: &Loadout, out: &mut Outbox) {
    if !hero.character.vitals.spend_l(power.cost(loadout)) {
        return out.report(hero.id, HeroEvent::Refused(Lack::L(power)));
    }
    hero.powers.active[power] = Some((rank, power.time(rank)));
    match power {
        Power::Reflect => hero.powers.reflections = powers::reflect(rank).count,
        Power::Comet => out.fire(powers::comet(rank), hero.pos, hero.aim, hero.usual_credit()),
        Power::Quick | Power::Flay | Power::Time => {}
    }
    out.report(hero.id, HeroEvent::PowerFired(power));
}
