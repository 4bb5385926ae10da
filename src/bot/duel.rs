//! The bot in the Oni Trial. It imagines ways to strike, without knowing what the oni will choose next, and
//! takes the best one that leaves it a way out.

use std::collections::VecDeque;

use crate::duel::hero::Act;
use crate::duel::{Duel, Event, MIDDLE, Side, oni};
use crate::input::{Action, Actions};
use crate::rules::trial::{BLADE_REACH, DASH_TICKS, OVERHELD_TICKS};
use crate::rules::yaku::Charge;

/// Ticks of walking before a strike: toward the oni, or if negative away.
const APPROACHES: [i32; 9] = [0, 5, 12, 20, 32, 48, -5, -12, -24];
/// Ticks of rising before the charge begins. With none it strikes from the ground.
const RISES: [Option<u32>; 4] = [None, Some(4), Some(9), Some(18)];
/// Ticks that it may wait before it gets out of the way.
const HESITATIONS: [u32; 3] = [0, 10, 24];
/// How far ahead a way out must be safe.
const FORESIGHT: u32 = 56;
/// How long it keeps to a way out before it looks for a strike again.
const GLANCE: usize = 12;
/// A strike's points are weighed against its ticks plus these, the time that any strike costs.
const OVERHEAD_TICKS: f32 = 120.0;

#[derive(Clone, Debug)]
pub struct Duellist {
    /// The level that it charges to.
    level: Charge,
    plan: VecDeque<Actions>,
    /// What the oni was doing as the plan was made.
    seen: Option<oni::Act>,
}

impl Default for Duellist {
    fn default() -> Self {
        Self::limited_to(Charge::Three)
    }
}

impl Duellist {
    pub fn limited_to(level: Charge) -> Self {
        Self { level, plan: VecDeque::new(), seen: None }
    }

    pub fn actions(&mut self, duel: &Duel) -> Actions {
        if duel.stop > 0 || !duel.oni.can_be_hit() {
            self.plan.clear();
        } else if self.seen.replace(duel.oni.act) != Some(duel.oni.act) || self.plan.is_empty() {
            let now = Rollout::of(duel);
            let safe_strike =
                self.strikes(&now).into_iter().find(|rollout| escapes(rollout).any(|end| !end.is_spoilt));
            self.plan = safe_strike.map_or_else(|| bide(&now), |rollout| rollout.held).into();
        }
        self.plan.pop_front().unwrap_or_default()
    }

    /// The strikes that would land, the best first.
    fn strikes(&self, now: &Rollout) -> Vec<Rollout> {
        let hero = &now.duel.hero;
        let mut rollouts = Vec::new();
        if hero.act == Act::Charge {
            let last = if self.level == Charge::Three { OVERHELD_TICKS - 1 } else { self.level.ticks() };
            for release in
                (Charge::One.ticks()..=last).rev().step_by(3).chain([self.level.ticks(), hero.age + 1])
            {
                rollouts.extend((release > hero.age).then(|| now.clone().release_at(release)));
            }
        } else if hero.act == Act::Free || hero.can_cancel() {
            let declared = now.duel.tally.can_declare().then(|| now.clone().hold(Action::Up.into(), 1));
            for start in declared.iter().chain([now]) {
                let approaches = if hero.act == Act::Free { &APPROACHES[..] } else { &[0] };
                for near in approaches.iter().map(|&ticks| start.clone().approach(ticks)) {
                    let poised = RISES.into_iter().flat_map(|rise| near.risen(rise));
                    rollouts.extend(poised.map(|rollout| rollout.charge().release_at(self.level.ticks())));
                }
            }
        }
        let worth = |rollout: &Rollout| {
            let gain = rollout.duel.tally.score.0 as f32 - now.duel.tally.score.0 as f32;
            gain / (rollout.held.len() as f32 + OVERHEAD_TICKS)
        };
        rollouts.retain(|rollout| !rollout.is_spoilt && worth(rollout) > 0.0);
        rollouts.sort_by(|a, b| worth(b).total_cmp(&worth(a)));
        rollouts
    }
}

/// With no strike to make, it keeps out of harm and near enough to make the next.
fn bide(now: &Rollout) -> Vec<Actions> {
    let rank = |end: &Rollout| {
        let Duel { hero, oni, tally, .. } = &end.duel;
        let astray =
            (hero.body.distance(&oni.body) - BLADE_REACH).abs() + (hero.body.feet.x - MIDDLE).abs() / 4.0;
        (tally.lives, tally.has_shield(), tally.row, -(astray as i32))
    };
    let mut plan = escapes(now).max_by_key(rank).map(|end| end.held).unwrap_or_default();
    let first_press =
        plan.iter().position(|held| held.contains(Action::Confirm) || held.contains(Action::Skill1));
    plan.truncate(first_press.unwrap_or(0) + GLANCE);
    plan
}

/// Where each way of standing, walking, jumping or dashing leads.
fn escapes(from: &Rollout) -> impl Iterator<Item = Rollout> {
    const NONE: Actions = Actions::NONE;
    let (jump, dash) = (Actions::from(Action::Confirm), Actions::from(Action::Skill1));
    let ways = [NONE, Action::Left.into(), Action::Right.into()];
    let presses = HESITATIONS
        .into_iter()
        .flat_map(move |wait| [(wait, jump, NONE), (wait, dash, NONE), (wait, dash, jump)]);
    [(0, NONE, NONE)].into_iter().chain(presses).flat_map(move |(wait, first, second)| {
        ways.into_iter().map(move |way| {
            let start = from.clone().hold(NONE, from.duel.stop + wait);
            let burst = start.hold(way | first, 1).hold(way, DASH_TICKS / 2).hold(way | second, 1);
            burst.hold(way, FORESIGHT.saturating_sub(wait + DASH_TICKS / 2))
        })
    })
}

/// An imagined future, and what is held in each tick to get there.
#[derive(Clone)]
struct Rollout {
    duel: Duel,
    held: Vec<Actions>,
    /// Whether it has a wound or a miss in it.
    is_spoilt: bool,
}

impl Rollout {
    fn of(duel: &Duel) -> Self {
        Self { duel: duel.imagined(duel.tick.into()), held: Vec::new(), is_spoilt: false }
    }

    fn hold(mut self, held: Actions, ticks: u32) -> Self {
        for _ in 0..ticks {
            self.duel.step(held);
            self.held.push(held);
            self.is_spoilt |=
                self.duel.events().iter().any(|event| matches!(event, Event::Wounded | Event::Missed));
        }
        self
    }

    fn toward_oni(&self) -> Side {
        Side::toward(self.duel.hero.body.feet.x, self.duel.oni.body.feet.x)
    }

    fn approach(self, ticks: i32) -> Self {
        let way = if ticks < 0 { self.toward_oni().other() } else { self.toward_oni() };
        self.hold(way.action().into(), ticks.unsigned_abs())
    }

    /// The futures in which he has risen for so many ticks, either straight up or toward the oni.
    fn risen(&self, ticks: Option<u32>) -> Vec<Self> {
        let hero = &self.duel.hero;
        match ticks {
            None if hero.act == Act::Free && !hero.has_attacked => vec![self.clone()],
            Some(ticks) if hero.can_cancel() || !hero.body.is_airborne() => {
                [Actions::NONE, self.toward_oni().action().into()]
                    .map(|way| self.clone().hold(way | Action::Confirm.into(), 1).hold(way, ticks))
                    .into()
            }
            _ => Vec::new(),
        }
    }

    /// Faces the oni and presses attack.
    fn charge(self) -> Self {
        let way = self.toward_oni();
        let turn = if way == self.duel.hero.body.facing { Actions::NONE } else { way.action().into() };
        self.hold(turn | Action::Attack.into(), 1)
    }

    /// Lets go when the charge is that old, and follows the cut until it connects or misses.
    fn release_at(self, age: u32) -> Self {
        let more = age.saturating_sub(self.duel.hero.age + 1);
        let mut rollout = self.hold(Action::Attack.into(), more).hold(Actions::NONE, 1);
        while matches!(rollout.duel.hero.act, Act::Strike { connected: false, .. })
            && !rollout.is_spoilt
            && rollout.duel.outcome.is_none()
        {
            rollout = rollout.hold(Actions::NONE, 1);
        }
        rollout
    }
}
