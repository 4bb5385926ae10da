//! The state's `duel` object.

use glam::Vec2;
use serde::Serialize;

use crate::duel::{Duel, Hit, Side, TrialEnd};
use crate::rules::oni::OniKind;
use crate::rules::yaku::{Charge, Points};

#[derive(Debug, Serialize)]
pub(super) struct DuelState<'a> {
    score: Points,
    lives: u32,
    riichi: bool,
    finished: bool,
    last_hit: Option<&'a Hit>,
    outcome: Option<TrialEnd>,
    life_bonus: Points,
    combo: u32,
    shield: bool,
    hero: HeroState,
    oni: OniState,
}

#[derive(Debug, Serialize)]
struct HeroState {
    pos: Vec2,
    facing: Side,
    charge: Option<Charge>,
}

#[derive(Debug, Serialize)]
struct OniState {
    kind: OniKind,
    pos: Vec2,
    facing: Side,
    health: u32,
    attacking: bool,
}

impl<'a> DuelState<'a> {
    pub(super) fn of(Duel { tally, hero, oni, outcome, .. }: &'a Duel) -> Self {
        Self {
            score: tally.score,
            lives: tally.lives,
            riichi: tally.in_riichi(),
            finished: outcome.is_some(),
            last_hit: tally.last_hit.as_ref(),
            outcome: *outcome,
            life_bonus: tally.life_bonus,
            combo: tally.row,
            shield: tally.has_shield(),
            hero: HeroState { pos: hero.rect().centre(), facing: hero.body.facing, charge: hero.charge() },
            oni: OniState {
                kind: oni.kind,
                pos: oni.rect().centre(),
                facing: oni.body.facing,
                health: oni.health,
                attacking: oni.is_attacking(),
            },
        }
    }
}
