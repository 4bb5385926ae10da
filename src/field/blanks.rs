//! How the blanks of a field stand: the words that they hold, and where the dots have rolled.
//! None of it is saved and all of it ends with the lock box, so no word can be left behind.

use glam::Vec2;
use serde::Serialize;

use crate::level::{Edit, Level, Loan, LockId, ThingId, ThingKind};
use crate::rules::Ticks;
use crate::rules::words::Then;

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Dot {
    pub thing: ThingId,
    pub pos: Vec2,
}

#[derive(Clone, Debug, Serialize)]
pub struct Blanks {
    /// The loans in the order that they were made.
    pub(super) loans: Vec<Loan>,
    /// The loans as the field last answered them.
    pub(super) answered: Vec<Loan>,
    /// Whether the loose things are to go back to where the map has them.
    pub(super) starts_again: bool,
    /// The lock box in which the loans were made.
    pub(super) lock: Option<LockId>,
    /// The time until the lent words next burst.
    pub(super) rest: Ticks,
    /// The dots that are not yet on a stem.
    pub(super) dots: Vec<Dot>,
}

impl Blanks {
    pub(super) fn new(level: &Level, lock: Option<LockId>, is_on: impl Fn(ThingId) -> bool) -> Self {
        let dots = level.things().filter(|&(id, thing)| thing.kind == ThingKind::Dot && !is_on(id));
        Self {
            loans: Vec::new(),
            answered: Vec::new(),
            starts_again: false,
            lock,
            rest: Ticks::ZERO,
            dots: dots.map(|(thing, dot)| Dot { thing, pos: dot.pos() }).collect(),
        }
    }

    pub fn loans(&self) -> &[Loan] {
        &self.loans
    }

    pub fn word_in(&self, blank: ThingId) -> Option<Then> {
        self.loans.iter().find(|loan| loan.blank == blank).map(|loan| loan.word)
    }

    pub fn dots(&self) -> &[Dot] {
        &self.dots
    }

    /// Whether an edit has been made that the field has yet to answer.
    pub(crate) fn is_stirred(&self) -> bool {
        self.starts_again || self.loans != self.answered
    }

    pub(super) fn edit(&mut self, blank: ThingId, edit: Edit) {
        edit.apply(blank, &mut self.loans);
        self.starts_again |= edit == Edit::StartAgain;
    }
}
