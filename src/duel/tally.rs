//! The score, and all that hangs on it: the row, lives, the dash shield and Riichi.

use std::collections::BTreeMap;

use serde::Serialize;

use super::Event;
use crate::rules::trial::*;
use crate::rules::yaku::{self, Charge, Moment, Points, Yaku};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Hit {
    pub tick: u32,
    pub level: Charge,
    pub yaku: BTreeMap<Yaku, Points>,
    pub multiplier: u32,
    pub points: Points,
    pub damage: u32,
}

impl Hit {
    /// An airborne level 3 in Riichi: the best that there is.
    pub fn is_perfect(&self) -> bool {
        self.level == Charge::Three
            && [Yaku::Air, Yaku::Riichi].iter().all(|yaku| self.yaku.contains_key(yaku))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Riichi {
    /// It can be declared once these points have been scored.
    Owed(Points),
    /// It has been declared, and has this many ticks left.
    Declared(u32),
}

#[derive(Clone, Debug, Serialize)]
pub struct Tally {
    pub score: Points,
    pub lives: u32,
    /// How many hits have connected in a row.
    pub row: u32,
    pub riichi: Riichi,
    /// The points still to be scored before the dash shield returns.
    pub shield_owed: Points,
    pub last_hit: Option<Hit>,
    pub best_hit: Points,
    pub best_row: u32,
    /// The part of the score that the lives left added at the end.
    pub life_bonus: Points,
    /// How many extra lives have been awarded.
    extra_lives: usize,
}

impl Default for Tally {
    fn default() -> Self {
        Self {
            score: Points::ZERO,
            lives: LIVES,
            row: 0,
            riichi: Riichi::Owed(Points::ZERO),
            shield_owed: Points::ZERO,
            last_hit: None,
            best_hit: Points::ZERO,
            best_row: 0,
            life_bonus: Points::ZERO,
            extra_lives: 0,
        }
    }
}

impl Tally {
    pub fn in_riichi(&self) -> bool {
        matches!(self.riichi, Riichi::Declared(_))
    }

    pub(crate) fn can_declare(&self) -> bool {
        self.riichi == Riichi::Owed(Points::ZERO) && self.score >= RIICHI_COST
    }

    pub fn has_shield(&self) -> bool {
        self.shield_owed == Points::ZERO
    }

    /// Says whether Riichi was declared.
    pub(super) fn declare(&mut self, events: &mut Vec<Event>) -> bool {
        let allowed = self.can_declare();
        if allowed {
            (self.score, self.riichi) = (self.score - RIICHI_COST, Riichi::Declared(RIICHI_TICKS));
        }
        events.push(if allowed { Event::RiichiDeclared } else { Event::RiichiRefused });
        allowed
    }

    pub(super) fn run_riichi(&mut self, events: &mut Vec<Event>) {
        match &mut self.riichi {
            Riichi::Declared(1) => self.end_riichi(events),
            Riichi::Declared(left) => *left -= 1,
            Riichi::Owed(_) => {}
        }
    }

    pub(super) fn end_riichi(&mut self, events: &mut Vec<Event>) {
        if self.in_riichi() {
            self.riichi = Riichi::Owed(RIICHI_RETURNS_AFTER);
            events.push(Event::RiichiEnded);
        }
    }

    /// Scores a hit. The row and Riichi are the tally's to add to `moment`.
    pub(super) fn hit(&mut self, tick: u32, level: Charge, moment: Moment, events: &mut Vec<Event>) -> &Hit {
        let (counts, in_riichi) = (u32::from(level > Charge::Zero), self.in_riichi());
        self.row += counts;
        let yaku: BTreeMap<_, _> =
            yaku::hand(&Moment { row: self.row * counts, in_riichi, ..moment }).collect();
        let blow = level.blow(in_riichi);
        let points = yaku.values().copied().sum::<Points>() * blow.multiplier;
        (self.best_hit, self.best_row) = (self.best_hit.max(points), self.best_row.max(self.row));
        // In this order, the hit that ends Riichi pays nothing toward the next one.
        self.award(points, events);
        self.end_riichi(events);
        self.last_hit.insert(Hit {
            tick,
            level,
            yaku,
            multiplier: blow.multiplier,
            points,
            damage: blow.damage,
        })
    }

    fn award(&mut self, points: Points, events: &mut Vec<Event>) {
        self.score = self.score + points;
        if let Riichi::Owed(owed) = &mut self.riichi {
            *owed = *owed - points;
        }
        if !self.has_shield() && points >= self.shield_owed {
            events.push(Event::ShieldReturned);
        }
        self.shield_owed = self.shield_owed - points;
        while EXTRA_LIVES_AT.get(self.extra_lives).is_some_and(|&due| self.score >= due) {
            (self.extra_lives, self.lives) = (self.extra_lives + 1, self.lives + 1);
            events.push(Event::LifeGained);
        }
    }

    pub(super) fn miss(&mut self, events: &mut Vec<Event>) {
        self.row = 0;
        events.push(Event::Missed);
        self.end_riichi(events);
    }

    pub(super) fn wound(&mut self, events: &mut Vec<Event>) {
        (self.row, self.lives) = (0, self.lives - 1);
        events.push(Event::Wounded);
        self.end_riichi(events);
    }

    pub(super) fn break_shield(&mut self, events: &mut Vec<Event>) {
        self.shield_owed = SHIELD_RETURNS_AFTER;
        events.push(Event::ShieldBroke);
    }

    pub(super) fn add_life_bonus(&mut self) {
        self.life_bonus = LIFE_BONUS * self.lives;
        self.score = self.score + self.life_bonus;
    }
}
